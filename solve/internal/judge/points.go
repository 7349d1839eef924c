package judge

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A gradedMove is one that a suite gives points for.
type gradedMove struct {
	move   rules.Move
	points int
}

// gradedMoves reads them as the Strategic Test Suite has them: points in c8 for the moves in c9 or c7, or else both in c0.
// Those opcodes are comments, so what is not wholly of that form grades nothing.
func (t *trial) gradedMoves() []gradedMove {
	points := slices.Collect(list.Words(t.field("c8")))
	for _, opcode := range []string{"c9", "c7"} {
		if graded := pairUp(&t.Position, slices.Collect(list.Words(t.moves(opcode))), points); graded != nil {
			return graded
		}
	}
	var moves [][]byte
	points = nil
	for item := range list.Words(bytes.ReplaceAll(bytes.ReplaceAll(t.moves("c0"), []byte(" ="), []byte("=")), []byte("= "), []byte("="))) {
		at := max(bytes.LastIndexByte(item, '='), 0) // a promotion has one too
		moves, points = append(moves, item[:at]), append(points, item[at+1:])
	}
	return pairUp(&t.Position, moves, points)
}

// pairUp passes over an illegal move, which no engine could play anyway.
func pairUp(p *rules.Position, moves, points [][]byte) (graded []gradedMove) {
	if len(moves) != len(points) {
		return nil
	}
	for i, text := range moves {
		m, refusal := p.ParseMove(text)
		worth, err := strconv.ParseUint(string(points[i]), 10, 16)
		if err != nil || refusal.IsNoMove() {
			return nil
		} else if refusal == nil {
			graded = append(graded, gradedMove{m, int(worth)})
		}
	}
	return graded
}
