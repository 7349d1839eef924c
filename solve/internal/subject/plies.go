package subject

import (
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// plies is what a walk through a game keeps from one position to the next.
type plies struct {
	lastPly  int // where the walk ends; 0 if there is none
	previous rules.Position

	nodes  []movetext.Node
	parsed bool // nodes are those of this record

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

// Nodes returns the moves of Played as the record writes them, with all that it says of them.
func (s *Subject) Nodes() []movetext.Node {
	if !s.parsed {
		s.nodes, s.parsed = nil, true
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

// PlayerFields has, for each side, the fields that may name its player: in PGN, in the JSON of Chess.com and Lichess, and in tables.
var PlayerFields = [2][]string{
	{"White", "white.username", "players.white.user.name", "white_username", "white_player", "white_name", "white_id"},
	{"Black", "black.username", "players.black.user.name", "black_username", "black_player", "black_name", "black_id"},
}

// Player returns the name that the record gives the player of a side, if any.
func (s *Subject) Player(side rules.Color) []byte {
	for _, name := range PlayerFields[side] {
		if field, _ := s.Record.Field(name); len(field.Value) > 0 && !field.JSON && string(field.Value) != "?" {
			return field.Value
		}
	}
	return nil
}
