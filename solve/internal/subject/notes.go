package subject

import (
	"bytes"
	"encoding/json"

	"golang.org/x/text/unicode/norm"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/service"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// What a record says of its game besides the moves.

// notes are read at first use.
type notes struct {
	nodes  []movetext.Node
	parsed bool    // nodes are those of this record
	listed *listed // likewise, unless it is nil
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

// The Lichess API has evaluations and clocks in these lists, and not in comments.
const EvalField, ClockField = "analysis", "clocks"

// listed is what those two hold.
type listed struct {
	evals  []struct{ Eval, Mate *int }
	clocks []*int // in hundredths of a second
}

// lists must follow Written, which forgets those of the last record.
func (s *Subject) lists() *listed {
	if s.listed == nil {
		s.listed = new(listed)
		if evals, _ := s.Record.Field(EvalField); !evals.JSON || json.Unmarshal(evals.Value, &s.listed.evals) != nil {
			s.listed.evals = nil
		}
		if clocks, _ := s.Record.Field(ClockField); !clocks.JSON || json.Unmarshal(clocks.Value, &s.listed.clocks) != nil {
			s.listed.clocks = nil
		}
	}
	return s.listed
}

// Eval returns what the record's analysis holds a ply to be worth to White: centipawns, or moves to mate.
func (s *Subject) Eval(ply int) (value int, isMate, ok bool) {
	value, isMate, ok = s.Written(ply).Eval()
	if evals := s.lists().evals; !ok && 0 < ply && ply <= len(evals) {
		if given := evals[ply-1]; given.Mate != nil {
			return *given.Mate, true, true
		} else if given.Eval != nil {
			return *given.Eval, false, true
		}
	}
	return value, isMate, ok
}

// MoversEval is Eval by the engine that has played the move. It cannot show a mistake, which the mover did not see.
func (s *Subject) MoversEval(ply int) (value int, isMate, ok bool) {
	whiteStarts, starterMoves := s.Start().Turn() == rules.White, ply%2 == 1
	return s.Written(ply).MoversEval(whiteStarts == starterMoves)
}

// Clock returns the seconds left to the side whose move leads to a ply.
func (s *Subject) Clock(ply int) (seconds float64, ok bool) {
	seconds, ok = s.Written(ply).Clock()
	if clocks := s.lists().clocks; !ok && 0 < ply && ply <= len(clocks) && clocks[ply-1] != nil {
		return float64(*clocks[ply-1]) / 100, true
	}
	return seconds, ok
}

// Player returns the name that the record gives the player of a side, if any.
func (s *Subject) Player(side rules.Color) []byte {
	return CleanName(service.Player(s.Record, service.Side(side)))
}

// CleanName spells alike the names that look alike: without space around them, and with composed accents.
func CleanName(name []byte) []byte { return norm.NFC.Bytes(bytes.TrimSpace(name)) }
