package rules

import "github.com/puzzlemill/puzzlemill/internal/base/code"

// setCastling reads KQkq, and the file letters of Shredder-FEN, which make the game Chess960 if one of them names a right.
func (p *Position) setCastling(field []byte) (faults Faults, err error) {
	for _, c := range field {
		if letter := c | 0x20; letter-'a' < 8 {
			p.chess960 = p.chess960 || p.namesRight(Color(c>>5&1), letter)
		} else if letter != 'k' && letter != 'q' && c != '-' {
			return 0, code.BadFEN.Errorf("the castling field is %s, not letters such as KQkq or -", code.Quote(field))
		}
	}
	for _, c := range field {
		if c == '-' {
			continue
		}
		rook := p.castlingRook(Color(c>>5&1), c|0x20)
		p.castling |= rook
		if rook == 0 {
			faults = BadCastling
		}
	}
	return faults, nil
}

func (p *Position) namesRight(c Color, file byte) bool {
	home := p.Side(c) & c.HomeRank()
	return p.roles[King]&home != 0 && p.roles[Rook]&home&(FileA<<(file-'a')) != 0
}

// castlingRook returns the rook that a lower-case castling letter means, if it can have that right.
func (p *Position) castlingRook(c Color, letter byte) Bitboard {
	home := p.Side(c) & c.HomeRank()
	king, rooks := p.roles[King]&home, p.roles[Rook]&home
	if !p.chess960 {
		king, rooks = king&(FileA<<4), rooks&(FileA|FileH)
	}
	west, east := rooks&(king-1), rooks&^(king-1)
	var rook Bitboard
	switch {
	case king == 0:
	case letter == 'q':
		rook = west & -west
	case letter != 'k':
		rook = rooks & (FileA << (letter - 'a'))
	case east != 0:
		rook = east.Last().Bit()
	}
	wing := east
	if rook&west != 0 {
		wing = west
	}
	if p.castling&wing&^rook != 0 { // one rook on each wing at most
		return 0
	}
	return rook
}

func (p *Position) setEnPassant(sq Square) Faults {
	them := p.turn.Other()
	passed := sq.Bit() & thirdRanks[them]
	origin := Forward(p.turn, passed)
	if Forward(them, passed)&p.roles[Pawn]&p.them == 0 || (passed|origin)&p.Occupied() != 0 {
		return BadEnPassant
	}
	p.offerEnPassant(sq)
	return 0
}
