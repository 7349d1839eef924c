package subject

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// plies is what a walk through a game keeps from one position to the next.
type plies struct {
	lastPly  int // where the walk ends; 0 if there is none
	previous rules.Position

	nodes  []movetext.Node
	parsed bool    // nodes are those of this record
	listed *listed // likewise, unless it is nil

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

// SetupFields are our own columns for the setup move, when they are read again.
var SetupFields = []string{"setup_fen", "setup_move"}

// Setup returns the opponent's move that has set a Puzzle, and the position before it; or nil. It is
// the last that the record plays before its line, or else that of SetupFields if it leads here.
func (s *Subject) Setup() (before *rules.Position, m rules.Move) {
	if s.Shown > 0 {
		return s.Previous(), s.Played[s.Shown-1]
	}
	fen, _ := s.Record.Field(SetupFields[0])
	if len(fen.Value) == 0 || fen.JSON {
		return nil, 0
	}
	written, _ := s.Record.Field(SetupFields[1])
	if _, err := s.previous.SetFEN(fen.Value, s.Position.Chess960()); err != nil {
		return nil, 0
	}
	m, refusal := s.previous.ParseWritten(written.Value)
	after := s.previous
	if refusal == nil {
		after.Play(m)
	}
	if refusal != nil || after.Hash() != s.Position.Hash() {
		return nil, 0
	}
	return &s.previous, m
}

// Nodes returns the moves of Played as the record writes them, with all that it says of them.
func (s *Subject) Nodes() []movetext.Node {
	if !s.parsed {
		s.nodes, s.listed, s.parsed = nil, nil, true
		if len(s.Record.Solution) > 0 {
			s.nodes = s.Record.Tree().Nodes
		}
		if len(s.Record.Moves) > 0 {
			s.nodes = append(movetext.Cell.Parse(s.Record.Moves).Nodes, s.nodes...)
		}
	}
	return s.nodes[:min(len(s.nodes), len(s.Played))]
}

var unwritten movetext.Node

// Written returns the node of the move that leads to a ply, or an empty one for the start.
func (s *Subject) Written(ply int) *movetext.Node {
	if nodes := s.Nodes(); 0 < ply && ply <= len(nodes) {
		return &nodes[ply-1]
	}
	return &unwritten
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
