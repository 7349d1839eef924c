package rules

import (
	"encoding/binary"
	"math/bits"
)

// plainOrigins is where a plain move may start on an empty board: by colour, by whether it captures, by role and by its end.
// A kernel indexes it and between by these dimensions.
var plainOrigins [2][2][8][64]Bitboard

// A sanStart is what the first letter of a move in SAN says. A kernel relies on its size: see sanStartShift.
type sanStart struct {
	origins Bitboard
	role    Role
	seconds uint32 // where its half of sanSeconds starts
}

var (
	sanStarts [256]sanStart
	// sanSeconds has the origins that a letter between the first and the square allows, for a pawn and for a piece.
	sanSeconds [2 * forPieces]Bitboard
)

const forPieces = 256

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
		sanStarts[role.Letter()] = sanStart{Everywhere, role, forPieces}
	}
	for i := range 8 {
		sanStarts['a'+i] = sanStart{FileA << i, Pawn, 0}
		sanSeconds[forPieces+'a'+i], sanSeconds[forPieces+'1'+i] = FileA<<i, Rank1<<(8*i)
	}
	for _, half := range []int{0, forPieces} {
		sanSeconds[half], sanSeconds[half+'x'] = Everywhere, Everywhere
	}
}

// PlayPlain plays moves from the start of line for as long as they are plain and legal, and fit in room. It returns how many
// they are, and their length with a space after each. If afterFirst is not nil, it gets the position after the first of them.
//
// A plain move is in UCI or bare SAN, with one space after it. It is no promotion, en passant
// or castling of Chess960, and fits only one man even if pins are left aside.
// Unlike ParseMove, playing one takes no branch on the role, which no processor can predict.
func (p *Position) PlayPlain(room []Move, line []byte, afterFirst *Position) (moves, length int) {
	moves, length = p.playPlain(room, line, afterFirst)
	if moves == 0 {
		return 0, 0
	}
	if last := room[moves-1]; last.isDoubleStep() {
		p.offerEnPassant(last.To() ^ 8)
	}
	if afterFirst != nil && room[0].isDoubleStep() {
		afterFirst.offerEnPassant(room[0].To() ^ 8)
	}
	return moves, length
}

// isDoubleStep tests the role and the squares at once. Only a pawn's plain move has no bits above its squares.
func (m Move) isDoubleStep() bool { return Move(m.From()^m.To())|m&^(1<<12-1) == 16 }

// playPlainInGo offers no en passant, as no plain move could take it.
func (p *Position) playPlainInGo(room []Move, line []byte, afterFirst *Position) (moves, length int) {
	for ; moves < len(room) && length+4 <= len(line); moves++ {
		var m Move
		size := 5
		uci := binary.LittleEndian.Uint32(line[length:length+4]) - ('a' | '1'<<8 | 'a'<<16 | '1'<<24)
		if uci&0xf8f8f8f8 == 0 && (length+4 == len(line) || line[length+4] == ' ') {
			uci |= uci >> 5
			from, r := uci&63, &p.roles
			role := (r[Knight]|r[Rook]|r[King])>>from&1 + (r[Bishop]|r[Rook])>>from&1*2 + (r[Queen]|r[King])>>from&1*4
			m = Move(from|uci>>10&(63<<6)) | Move(role)*roleTwice
		} else if length+8 <= len(line) {
			m, size = p.findPlainSAN(binary.LittleEndian.Uint64(line[length : length+8]))
		}
		if !p.playIfPlain(m) {
			m, size = p.findPlainCastling(line[length:])
			if m == 0 {
				break
			}
			p.Play(m)
		}
		room[moves] = m
		if moves == 0 && afterFirst != nil {
			*afterFirst = *p
		}
		length += size
	}
	return moves, length
}

// plainCastlingTexts are for the short and the long way.
var plainCastlingTexts = [2]string{"O-O ", "O-O-O "}

// findPlainCastling returns 0 unless text has eight bytes, and starts with a legal castling.
func (p *Position) findPlainCastling(text []byte) (m Move, size int) {
	for side, spelled := range plainCastlingTexts {
		if len(text) >= 8 && string(text[:len(spelled)]) == spelled && !p.chess960 {
			m, _ = p.castle(side == 0)
			return m, len(spelled)
		}
	}
	return 0, 0
}

// findPlainSAN reads a move from the start of eight bytes, and returns 0 unless it is plain and fits one man.
func (p *Position) findPlainSAN(text uint64) (m Move, size int) {
	const ones = 0x0101010101010101
	end := uint(bits.TrailingZeros64((text-'1'*ones)&(ones<<7)|1<<63)) - 7 // in bits
	square := uint16(text>>((end-16)&63)) - ('a' | '1'<<8)
	before := text & (1<<((end-16)&63) - 1)
	var mark uint // of check or mate, in bits
	if byte(text>>(end&63))|8 == '+' {
		mark = 8
	}
	if third := before >> 16; end < 16 || square&0xf8f8 != 0 || third*(third-'x') != 0 || byte(text>>((end+mark)&63)) != ' ' {
		return 0, 0
	}
	start, to := &sanStarts[byte(text)], Square(square|square>>5)&63
	origins := start.origins & sanSeconds[start.seconds&forPieces|uint32(byte(before>>8))] & p.roles[start.role] & p.plainOrigins(start.role, to)
	if origins.Many() {
		origins = p.unblocked(origins, to)
	}
	if origins == 0 {
		return 0, 0
	}
	return NewMove(start.role, origins.First(), to), int(end+mark)/8 + 1
}

// plainOrigins returns our men that stand where one of a role could get to a square from, on an empty board.
func (p *Position) plainOrigins(role Role, to Square) Bitboard {
	return p.us & plainOrigins[p.turn&1][p.them>>(to&63)&1][role&7][to&63]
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

// playIfPlain takes a move whose role is that of the man on its square, if there is one.
func (p *Position) playIfPlain(m Move) bool {
	left, reached := m.From().Bit(), m.To().Bit()
	if left&^p.plainOrigins(m.Role(), m.To())|p.us&reached|Between(m.To(), m.From())&p.Occupied() != 0 {
		return false
	}
	halfmove, castling := p.halfmove+1, p.castling
	if p.roles[Pawn]&left|p.them&reached != 0 {
		halfmove = 0
	}
	king := p.roles[King] & p.us
	ifKing := -(king >> m.From() & 1)
	king ^= ifKing & (left | reached)
	castling &^= left | reached | ifKing&p.turn.HomeRank()
	movers, others := p.us^left^reached, p.them&^reached
	if king != 0 && p.attacksKing(others, king.First(), p.turn, movers|others) {
		return false
	}
	keep := ^(left | reached)
	p.roles[Pawn] &= keep
	p.roles[Knight] &= keep
	p.roles[Bishop] &= keep
	p.roles[Rook] &= keep
	p.roles[Queen] &= keep
	p.roles[King] &= keep
	p.roles[m.Role()] |= reached
	p.us, p.them, p.castling, p.halfmove = others, movers, castling, halfmove
	p.fullmove += uint32(p.turn)
	p.enPassant, p.turn = 0, p.turn.Other()
	return true
}
