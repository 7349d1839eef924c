package subject

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// plies is what a walk through a game keeps from one position to the next.
type plies struct {
	lastPly  int // where the walk ends; 0 if there is none
	previous rules.Position

	// met counts the positions since the last capture or pawn move, up to the one in counted, which lags until it is asked for.
	met       map[rules.Hash]int
	counted   rules.Position
	countedTo int // -1 before the first
}

// FirstPly starts a walk over the plies from first to last, of which 0 is the start. It reports whether the record has any of them.
func (s *Subject) FirstPly(first, last int) bool {
	if first > len(s.Played) {
		return false
	}
	s.Position = *s.Start()
	s.Kind, s.Shown, s.lastPly, s.countedTo = Ply, 0, min(last, len(s.Played)), -1
	for s.Shown < first {
		s.NextPly()
	}
	return true
}

// HasNextPly reports whether a walk goes on.
func (s *Subject) HasNextPly() bool { return s.Shown < s.lastPly }

// NextPly plays the next move.
func (s *Subject) NextPly() {
	s.previous = s.Position
	s.Position.Play(s.Played[s.Shown])
	s.Kind, s.Shown, s.Scanned, s.Err = Ply, s.Shown+1, false, nil
}

// Previous returns the position before the last move that leads to Position. There must be one.
func (s *Subject) Previous() *rules.Position {
	if s.Kind != Ply {
		s.previous = s.start
		for _, m := range s.Played[:s.Shown-1] {
			s.previous.Play(m)
		}
	}
	return &s.previous
}

// PlyField is our own column of a ply's number, when it is read again.
const PlyField = "ply"

// StoredPly is above 0 for a row of --each-ply whose copied fields are about an earlier position.
func (s *Subject) StoredPly() int {
	field, _ := s.Record.Field(PlyField)
	ply, _ := number.Whole(bytes.TrimSpace(field.Value))
	return ply
}

// Repetitions returns how often the position of a Ply has stood in the line, this time included.
func (s *Subject) Repetitions() int { return s.Occurrences(&s.Position) }

// Occurrences is Repetitions for any position that could follow the Ply.
func (s *Subject) Occurrences(p *rules.Position) int {
	if s.met == nil {
		s.met = map[rules.Hash]int{}
	}
	for ; s.countedTo < s.Shown; s.countedTo++ {
		if s.countedTo < 0 {
			s.counted = *s.Start()
		} else {
			s.counted.Play(s.Played[s.countedTo])
		}
		if s.countedTo < 0 || s.counted.HalfmoveClock() == 0 && !s.Played[s.countedTo].IsNull() {
			clear(s.met)
		}
		s.met[s.counted.Hash()]++
	}
	return s.met[p.Hash()]
}
