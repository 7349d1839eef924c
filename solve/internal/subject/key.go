package subject

import (
	"bytes"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/seen"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// Key is equal for subjects that are the same position or route, whatever their counters
// and spelling, or the same game. Checkpoints store it, so it must not change.
func (s *Subject) Key() seen.Key { return s.KeyAs(s.IsGame()) }

// KeyAs is Key for a caller who has asked IsGame already.
func (s *Subject) KeyAs(isGame bool) seen.Key {
	if isGame || !s.Kind.Playable() {
		return s.keyOfText(isGame)
	}
	return s.PositionKey()
}

// PositionKey is the Key of a playable subject's position, without any line.
func (s *Subject) PositionKey() seen.Key {
	hash := s.Position.Hash()
	if s.Symmetry != 0 {
		standard := s.Symmetry.Standard(&s.Position, nil).Position(&s.Position)
		hash = standard.Hash()
	}
	return seen.Key{uint32(hash.Index), uint32(hash.Index >> 32), uint32(hash.Check>>32 ^ hash.Check)}
}

// StableKey picks a subject's part of a split. It must never change, as people rely on a position staying in its part.
// It looks at no tag, since an export may lack them: a short game from a set-up position goes with that position.
func (s *Subject) StableKey() seen.Key { return s.keyOfText(s.hasShapeOfGame()) }

// keyOfText hashes the question as text, and a FEN by its first four fields.
func (s *Subject) keyOfText(withLine bool) seen.Key {
	if s.Kind == Bad { // the line broke before it reached a position
		return seen.KeyOf(s.Record.WholeText())
	}
	if !s.Kind.Playable() {
		s.question = s.AppendQuestion(s.question[:0])
		if len(s.Record.FEN) > 0 {
			return seen.KeyOf(rules.WithoutCounters(s.question))
		}
		return seen.KeyOf(s.question)
	}
	var line []rules.Move
	if withLine {
		line = s.Line()
	}
	image := s.Symmetry.Standard(&s.Position, line)
	p := image.Position(&s.Position)
	s.question = rules.WithoutCounters(p.AppendFEN(s.question[:0]))
	if p.Chess960() {
		s.question = withUsualRights(s.question, &p)
	}
	for _, m := range line {
		s.question = appendKeyMove(s.question, image.Move(m))
	}
	return seen.KeyOf(s.question)
}

// withUsualRights spells HAha as KQkq, where those are one position.
func withUsualRights(fen []byte, p *rules.Position) []byte {
	fields := bytes.Fields(fen)
	fields[2] = []byte(strings.NewReplacer("H", "K", "A", "Q", "h", "k", "a", "q").Replace(string(fields[2])))
	var standard rules.Position
	plain := bytes.Join(fields, []byte{' '})
	if _, err := standard.SetFEN(plain, false); err == nil && !standard.Chess960() && standard.Hash() == p.Hash() {
		return plain
	}
	return fen
}

// appendKeyMove spells a move in the same way for standard chess and Chess960.
func appendKeyMove(dst []byte, m rules.Move) []byte {
	if m.IsNull() {
		return append(dst, " -"...)
	}
	return append(m.To().AppendTo(m.From().AppendTo(append(dst, ' '))), m.Placed().Letter())
}
