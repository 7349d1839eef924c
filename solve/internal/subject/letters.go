package subject

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// lookalikes are the languages whose moves often pass for English: R is a king in much of Europe, and P a Dutch knight.
var lookalikes = []string{"fr", "nl"}

// OtherLanguage explains a move that p has refused, if the record may be written in another language. It is else nil.
func (s *Subject) OtherLanguage(p *rules.Position, refused []byte) error {
	if move := s.Record.ForeignMove(); move != nil {
		return ForeignMove(move)
	}
	if namesNoMan := refused[0] == 'P' || refused[0] == 'R' && p.All(rules.Rook)&p.Us() == 0; !namesNoMan {
		return nil // a lone move with a slip is too often legal for another man
	}
	return s.legalAbroad(p, refused, refused)
}

// otherLanguageOfLine is OtherLanguage for the record's own line, all of which is evidence.
func (s *Subject) otherLanguageOfLine(p *rules.Position, refused []byte) error {
	err := s.OtherLanguage(p, refused)
	if err != nil || !bytes.ContainsAny(s.Record.Moves, "RP") && !bytes.ContainsAny(s.Record.Solution, "RP") {
		return err
	}
	if line := slices.Concat(s.Record.Moves, []byte{' '}, s.Record.Solution); movetext.Count(line) > 1 {
		return s.legalAbroad(&s.start, line, refused)
	}
	return nil
}

// legalAbroad returns an error if a line is legal in one of the lookalikes, and the record shows no letter that speaks against that.
func (s *Subject) legalAbroad(p *rules.Position, line, refused []byte) error {
	for _, language := range lookalikes {
		letters, _ := movetext.LettersOf(language)
		mayBeIn := s.Record.Letters() == nil && letters.English(s.Record.Moves) == nil && letters.English(s.Record.Solution) == nil
		if mayBeIn && isLegalIn(letters, *p, line) {
			const advice = "name the language with --piece-letters, which takes en too"
			return code.BadRecord.Errorf("%s is legal only in another language, such as %s: %s", code.Quote(refused), language, advice)
		}
	}
	return nil
}

func isLegalIn(letters *movetext.Letters, p rules.Position, line []byte) bool {
	for text, rest := movetext.Cut(letters.AppendEnglish(nil, movetext.Cell, line)); len(text) > 0; text, rest = movetext.Cut(rest) {
		move, refusal := p.ParseWritten(text)
		if refusal != nil {
			return false
		}
		p.Play(move)
	}
	return true
}

// ForeignMove returns the error for a record that has one.
func ForeignMove(move []byte) error {
	return code.BadRecord.Errorf("%s has a letter of another language: name that with --piece-letters", code.Quote(move))
}
