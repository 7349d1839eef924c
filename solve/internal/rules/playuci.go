package rules

import "encoding/binary"

// emptyReach is where a man may go on an empty board: by colour, by whether it captures, by role and by square.
var emptyReach [2][2][NoRole + 1][64]Bitboard

func fillEmptyReach() {
	for c := White; c <= Black; c++ {
		empty := Position{turn: c}
		for sq := range Square(64) {
			for role := Pawn; role <= King; role++ {
				emptyReach[c][0][role][sq], emptyReach[c][1][role][sq] = empty.Reach(role, sq), Attacks(c, role, sq, 0)
			}
			// Promotions are not plain.
			emptyReach[c][0][Pawn][sq] &^= Rank1 | Rank8
			emptyReach[c][1][Pawn][sq] &^= Rank1 | Rank8
		}
	}
}

// PlayPlainUCI plays up to most moves from the start of line, for as long as they are plain and legal:
// four letters and a space, and no castling, en passant or promotion. It appends them to played
// and returns the rest of line. Unlike ParseMove it has no branch on the role, which no processor can predict.
func (p *Position) PlayPlainUCI(played []Move, line []byte, most int) ([]Move, []byte) {
	for ; most > 0 && (len(line) == 4 || len(line) > 4 && line[4] == ' '); most-- {
		text := binary.LittleEndian.Uint32(line) - ('a' | '1'<<8 | 'a'<<16 | '1'<<24)
		from, to := Square(text&7|text>>5&56), Square(text>>16&7|text>>21&56)
		role := p.RoleAt(from)
		reach := emptyReach[p.turn&1][p.them>>(to&63)&1][role][from&63]
		m := NewMove(role, from, to)
		if text&0xf8f8f8f8 != 0 || p.us>>(from&63)&(reach&^p.us>>(to&63))&1 == 0 || Between(from, to)&p.Occupied() != 0 || !p.IsSafe(m) {
			break
		}
		p.After(m, p)
		played, line = append(played, m), line[min(5, len(line)):]
	}
	return played, line
}
