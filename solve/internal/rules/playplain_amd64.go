//go:build !purego

package rules

import (
	"encoding/binary"

	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
)

func (p *Position) playPlain(room []Move, line []byte, afterFirst *Position) (moves, length int) {
	if cpulevel.Current == cpulevel.Portable {
		return p.playPlainInGo(room, line, afterFirst)
	}
	return playPlainAVX2(p, room, line, afterFirst)
}

//go:noescape
func playPlainAVX2(p *Position, room []Move, line []byte, afterFirst *Position) (moves, length int)

// A plainCastling is what the kernel knows of one way to castle in standard chess.
type plainCastling struct {
	landings [2]fourLanes // of the rook and the king, in the lanes of their roles
	changed  Bitboard     // the squares that they leave and reach
	between  Bitboard
	walk     Bitboard // where the king must be safe
	text     uint64   // with the space after it
	size     int
	move     Move
}

// plainCastlings are by colour, and then short and long.
var plainCastlings [2][2]plainCastling

func fillPlainCastlings() {
	for c, king := range [2]Square{SquareAt(4, 0), SquareAt(4, 7)} {
		for side, rook := range [2]Square{king + 3, king - 4} {
			kingTo, rookTo := castlingTargets(king, rook)
			var text [8]byte
			size := copy(text[:], plainCastlingTexts[side])
			plainCastlings[c][side] = plainCastling{
				landings: [2]fourLanes{{Rook: rookTo.Bit()}, {King % 4: kingTo.Bit()}},
				changed:  king.Bit() | rook.Bit() | kingTo.Bit() | rookTo.Bit(),
				between:  Between(king, rook), walk: king.Bit() | rookTo.Bit() | kingTo.Bit(),
				text: binary.LittleEndian.Uint64(text[:]), size: size, move: NewMove(King, king, rook) | moveCastles,
			}
		}
	}
}
