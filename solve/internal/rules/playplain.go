package rules

import (
	"encoding/binary"
	"math/bits"
)

// PlayPlain plays up to most moves from the start of line, for as long as they are plain and legal,
// and played has room to append them. It returns the rest of line, whose first move is for ParseMove.
//
// A plain move is in UCI or bare SAN, with one space after it. It is no castling, promotion or
// en passant, offers no en passant, and fits only one man even if pins are left aside.
// Unlike ParseMove, this has no branch on the role, which no processor can predict.
func (p *Position) PlayPlain(played []Move, line []byte, most int) ([]Move, []byte) {
	room := played[len(played):min(len(played)+most, cap(played))]
	moves, length := p.playPlain(room, line)
	return played[:len(played)+moves], line[min(length, len(line)):]
}

// plainOrigins is where a plain move may start on an empty board: by colour, by whether it captures, by role and by its end.
var plainOrigins [2][2][8][64]Bitboard

// A sanStart is what the first letter of a move in SAN says.
type sanStart struct {
	origins Bitboard
	role    Role
	isPiece uint8
}

var (
	sanStarts [256]sanStart
	// sanSeconds has the origins that a letter between the first and the square allows, for a pawn and for a piece.
	sanSeconds [2][256]Bitboard
)

func fillPlainOrigins() {
	for c := White; c <= Black; c++ {
		quiet, captures := &plainOrigins[c][0], &plainOrigins[c][1]
		for to := range Square(64) {
			for role := Knight; role <= King; role++ {
				quiet[role][to] = Attacks(c, role, to, 0)
				captures[role][to] = quiet[role][to]
			}
			if !c.Other().HomeRank().Has(to) {
				behind := Forward(c.Other(), to.Bit())
				quiet[Pawn][to] = behind | Forward(c.Other(), behind&thirdRanks[c])
				captures[Pawn][to] = PawnAttacks(c.Other(), to)
			}
		}
	}
	for role := Knight; role <= King; role++ {
		sanStarts[role.Letter()] = sanStart{Everywhere, role, 1}
	}
	for i := range 8 {
		sanStarts['a'+i] = sanStart{FileA << i, Pawn, 0}
		sanSeconds[1]['a'+i], sanSeconds[1]['1'+i] = FileA<<i, Rank1<<(8*i)
	}
	for i := range sanSeconds {
		sanSeconds[i][0], sanSeconds[i]['x'] = Everywhere, Everywhere
	}
}

// playPlainInGo returns how many moves it has put in room, and their length with a space after each.
func (p *Position) playPlainInGo(room []Move, line []byte) (moves, length int) {
	for ; moves < len(room) && length+4 <= len(line); moves++ {
		var role Role
		var origins Bitboard
		var to Square
		size, rest := 5, line[length:]
		uci := binary.LittleEndian.Uint32(rest) - ('a' | '1'<<8 | 'a'<<16 | '1'<<24)
		if uci&0xf8f8f8f8 == 0 && (len(rest) == 4 || rest[4] == ' ') {
			uci |= uci >> 5
			role, origins, to = p.RoleAt(Square(uci)), Square(uci).Bit(), Square(uci>>16&63)
		} else if len(rest) >= 8 {
			role, origins, to, size = readPlainSAN(binary.LittleEndian.Uint64(rest))
			origins &= p.roles[role]
		}
		origins &= p.us & plainOrigins[p.turn&1][p.them>>(to&63)&1][role&7][to&63]
		if origins.Many() {
			origins = p.unblocked(origins, to)
		}
		if origins == 0 {
			break
		}
		from := origins.First()
		if !p.playIfPlain(role, from, to) {
			break
		}
		room[moves] = NewMove(role, from, to)
		length += size
	}
	return moves, length
}

// readPlainSAN reads a move from the start of eight bytes. There are no origins if it is not plain.
func readPlainSAN(text uint64) (role Role, origins Bitboard, to Square, size int) {
	const ones = 0x0101010101010101
	end := uint(bits.TrailingZeros64((text-'1'*ones)&(ones<<7)|1<<63)) - 7 // in bits
	square := uint16(text>>((end-16)&63)) - ('a' | '1'<<8)
	before := text & (1<<((end-16)&63) - 1)
	var mark uint // of check or mate, in bits
	if byte(text>>(end&63))|8 == '+' {
		mark = 8
	}
	if third := before >> 16; end < 16 || square&0xf8f8 != 0 || third*(third-'x') != 0 || byte(text>>((end+mark)&63)) != ' ' {
		return Pawn, 0, 0, 0
	}
	start := &sanStarts[byte(text)]
	return start.role, start.origins & sanSeconds[start.isPiece&1][byte(before>>8)], Square(square|square>>5) & 63, int(end+mark)/8 + 1
}

// unblocked returns the one of the origins that has no man between it and to, and none if there are several.
func (p *Position) unblocked(origins Bitboard, to Square) Bitboard {
	for b := origins; b != 0; b = b.Rest() {
		if Between(to, b.First())&p.Occupied() != 0 {
			origins &^= b & -b
		}
	}
	if origins.Many() {
		return 0
	}
	return origins
}

// playIfPlain plays a move that the man could make on an empty board, if it is legal and offers no en passant.
func (p *Position) playIfPlain(role Role, from, to Square) bool {
	left, reached := from.Bit(), to.Bit()
	keep := ^(left | reached)
	movers, others := p.us&keep|reached, p.them&keep
	pawn := p.roles[Pawn] & left
	doubleStep := (pawn<<16 | pawn>>16) & reached
	if p.us&reached|Between(to, from)&p.Occupied()|(doubleStep<<1|doubleStep>>1)&others&p.roles[Pawn] != 0 {
		return false
	}
	king, halfmove := p.roles[King]&p.us, p.halfmove+1
	ifKing := -(king >> (from & 63) & 1)
	king ^= ifKing &^ keep
	if pawn|p.them&reached != 0 {
		halfmove = 0
	}
	if king != 0 && p.attacksKing(others, king.First(), p.turn, movers|others) {
		return false
	}
	r := &p.roles
	r[Pawn], r[Knight], r[Bishop], r[Rook], r[Queen], r[King] = r[Pawn]&keep, r[Knight]&keep, r[Bishop]&keep, r[Rook]&keep, r[Queen]&keep, r[King]&keep
	r[role] |= reached
	p.us, p.them, p.castling = others, movers, p.castling&keep&^(ifKing&p.turn.HomeRank())
	p.halfmove, p.fullmove = halfmove, p.fullmove+uint32(p.turn)
	p.enPassant, p.turn = 0, p.turn.Other()
	return true
}
