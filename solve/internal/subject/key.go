package subject

import (
	"bytes"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/seen"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// Key is equal for subjects that are the same position or route, whatever their counters
// and spelling, or the same game. Checkpoints store it, so it must not change.
func (s *Subject) Key() seen.Key {
	if !s.Kind.Playable() || s.isGame() {
		return s.StableKey()
	}
	hash := s.Position.Hash()
	return seen.Key{uint32(hash.Index), uint32(hash.Index >> 32), uint32(hash.Check>>32 ^ hash.Check)}
}

// StableKey hashes the question as text, and a FEN by its first four fields.
// It must never change: people rely on a position staying in its part of a split.
func (s *Subject) StableKey() seen.Key {
	if s.Kind == Bad { // the line broke before it reached a position
		return seen.KeyOf(s.Record.Text)
	}
	s.question = s.AppendQuestion(s.question[:0])
	text := s.question
	for range 2 {
		if s.Kind.Playable() || len(s.Record.FEN) > 0 {
			text = text[:bytes.LastIndexByte(text, ' ')]
		}
	}
	if s.Kind.Playable() && s.Position.Chess960() { // HAha and KQkq may be one position
		fields := bytes.Fields(text)
		fields[2] = []byte(strings.NewReplacer("H", "K", "A", "Q", "h", "k", "a", "q").Replace(string(fields[2])))
		var standard rules.Position
		plain := bytes.Join(fields, []byte{' '})
		if _, err := standard.SetFEN(plain, false); err == nil && !standard.Chess960() && standard.Hash() == s.Position.Hash() {
			text = plain
		}
	}
	if s.isGame() {
		for _, m := range s.Line() {
			text = appendKeyMove(text, m)
		}
	}
	return seen.KeyOf(text)
}

// appendKeyMove spells a move in the same way for standard chess and Chess960.
func appendKeyMove(dst []byte, m rules.Move) []byte {
	if m.IsNull() {
		return append(dst, " -"...)
	}
	return append(m.To().AppendTo(m.From().AppendTo(append(dst, ' '))), m.Placed().Letter())
}

// isGame tells a game, which is its moves, from a puzzle, which is its position. Besides a WholeGame,
// which claims no mate either, a line is one if it is longer than any solution, or was played on a clock and has no puzzle's id.
func (s *Subject) isGame() bool {
	switch {
	case s.Kind != Puzzle || len(s.Line()) == 0:
		return false
	case s.IsNoSolution():
		return true
	case !s.Record.FromPGN():
		return false
	}
	clock, _ := s.Record.Field("TimeControl")
	_, hasID := s.Record.Field("PuzzleId")
	return len(clock.Value) > 1 && !hasID
}

// IsNoSolution reports whether the line is a whole game, or longer than that of any puzzle.
func (s *Subject) IsNoSolution() bool {
	const longerThanPuzzles = 40
	return s.Record.WholeGame || len(s.Line()) >= longerThanPuzzles
}
