package subject

import (
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// OtherLanguage explains a move that p has refused, if the record may be written in another language. It is else nil.
// The move itself need not show that, as the French R is a king.
func (s *Subject) OtherLanguage(p *rules.Position, refused []byte) error {
	if move := s.Record.ForeignMove(); move != nil {
		return ForeignMove(move)
	}
	role := roleAbroad(p, refused[0])
	if role == rules.NoRole || s.Record.Letters() != nil {
		return nil
	}
	if _, refusal := p.ParseMove(append([]byte{role.Letter()}, refused[1:]...)); refusal != nil {
		return nil
	}
	const advice = "name the language with --piece-letters, which takes en too"
	return code.BadRecord.Errorf("%s is legal only if its %c is the English %c: %s", code.Quote(refused), refused[0], role.Letter(), advice)
}

// roleAbroad returns what a letter means in much of Europe, where its English meaning is unlikely.
func roleAbroad(p *rules.Position, letter byte) rules.Role {
	switch {
	case letter == 'P': // which English hardly writes
		return rules.Knight
	case letter == 'R' && p.All(rules.Rook)&p.Us() == 0:
		return rules.King
	}
	return rules.NoRole
}

// ForeignMove returns the error for a record that has one.
func ForeignMove(move []byte) error {
	return code.BadRecord.Errorf("%s has a letter of another language: name that with --piece-letters", code.Quote(move))
}
