package subject

import (
	"github.com/puzzlemill/puzzlemill/internal/base/seen"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// StableID names a puzzle. It must never change, as people keep their progress by it.
// It has only letters, which no program takes for a number.
func StableID(p *rules.Position, line []rules.Move) []byte {
	const letters, length = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", 10
	position := rules.WithoutCounters(p.AppendFEN(nil))
	key := seen.KeyOf(p.AppendUCIList(append(position, '\n'), line))
	id := make([]byte, length)
	for i, hash := 0, uint64(key[0])<<32|uint64(key[1]); i < length; i, hash = i+1, hash/uint64(len(letters)) {
		id[i] = letters[hash%uint64(len(letters))]
	}
	return id
}
