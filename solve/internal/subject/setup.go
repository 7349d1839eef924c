package subject

import "github.com/puzzlemill/puzzlemill/solve/internal/rules"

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
