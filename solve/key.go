package solve

import (
	"bytes"
	"errors"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/seen"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A Share is one part of a split, such as 90 for "train". Only the ratios count.
type Share struct {
	Name   string
	Weight float64
}

func checkSplit(shares []Share) error {
	for _, share := range shares {
		if share.Name == "" || !(share.Weight > 0 && share.Weight < 1e15) {
			return errors.New("each part of a split needs a name and a share above 0")
		}
	}
	return nil
}

// Key is equal for rows that ask about the same position or route, whatever their
// counters and spelling. Checkpoints store it, so it stays the same in later releases. The row must have no error.
func (r *Row) Key() [3]uint32 {
	s := r.solver
	if s.facts&hasBitboards == 0 {
		return s.stableKey()
	}
	hash := s.position.Hash()
	return [3]uint32{uint32(hash.Index), uint32(hash.Index >> 32), uint32(hash.Check>>32 ^ hash.Check)}
}

// stableKey hashes the question as text, and a FEN by its first four fields.
// It must never change: people rely on a position staying in its part of a split.
func (s *Solver) stableKey() seen.Key {
	if s.facts&(hasBoard|hasRoute) == 0 { // the line broke before it reached a position
		return seen.KeyOf(s.rec.Text)
	}
	s.fen = s.appendQuestion(s.fen[:0])
	text := s.fen
	for range 2 {
		if s.facts&hasBitboards != 0 || len(s.rec.FEN) > 0 {
			text = text[:bytes.LastIndexByte(text, ' ')]
		}
	}
	if s.facts&hasBitboards != 0 && s.position.Chess960() { // HAha and KQkq may be one position
		fields := bytes.Fields(text)
		fields[2] = []byte(strings.NewReplacer("H", "K", "A", "Q", "h", "k", "a", "q").Replace(string(fields[2])))
		var standard rules.Position
		plain := bytes.Join(fields, []byte{' '})
		if _, err := standard.SetFEN(plain, false); err == nil && !standard.Chess960() && standard.Hash() == s.position.Hash() {
			text = plain
		}
	}
	return seen.KeyOf(text)
}

func (s *Solver) fillSplit(c *Cell) {
	shares := s.plan.options.Split
	var total float64
	for _, share := range shares {
		total += share.Weight
	}
	point, i := float64(s.stableKey()[0])/(1<<32), 0
	for reached := shares[0].Weight; i < len(shares)-1 && point >= reached/total; reached += shares[i].Weight {
		i++
	}
	s.setEscaped(c, Text, append(s.text, shares[i].Name...))
}
