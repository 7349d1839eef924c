package rules

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
)

// StartFEN is the position in which a game begins.
const StartFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

// Initial returns the position of StartFEN.
func Initial() Position {
	const home = Rank1 | Rank8
	return Position{
		roles: [6]Bitboard{
			Pawn: Rank1<<8 | Rank8>>8, Knight: (FileA<<1 | FileH>>1) & home, Bishop: (FileA<<2 | FileH>>2) & home,
			Rook: (FileA | FileH) & home, Queen: FileA << 3 & home, King: FileA << 4 & home,
		},
		us: Rank1 | Rank1<<8, them: Rank8 | Rank8>>8, castling: (FileA | FileH) & home, fullmove: 1,
	}
}

const longestNumber = 9 // digits

// SetFEN sets p from a FEN of one to six fields with spaces between
// them. Rights that cannot be used are dropped, and returned as faults.
// After an error, p is not to be used.
func (p *Position) SetFEN(fen []byte, chess960 bool) (faults Faults, err error) {
	length, whole := p.setUsualFEN(fen, chess960)
	if whole {
		return 0, nil
	}
	return p.finishFEN(fen, length, chess960)
}

// finishFEN reads what a kernel has left: all of fen if length is 0, else what follows a board of that length.
func (p *Position) finishFEN(fen []byte, length int, chess960 bool) (faults Faults, err error) {
	if length == 0 {
		var ok bool
		length, ok = p.setBoard(fen)
		if !ok {
			return 0, explainBoard(fen[:length])
		}
	}
	p.castling, p.enPassant, p.halfmove, p.fullmove = 0, 0, 0, 1
	p.turn, p.chess960 = White, chess960
	if kings := p.roles[King]; (kings & p.us).Many() || (kings & p.them).Many() {
		return 0, p.explainKings()
	}
	if !p.setUsualFields(fen, length+1) {
		faults, err = p.setFields(fen[min(length+1, len(fen)):])
	}
	if err == nil && p.exposed() {
		err = p.explainExposed()
	}
	return faults, err
}

// setFields reads what follows the board.
func (p *Position) setFields(text []byte) (faults Faults, err error) {
	field, text := cutField(text)
	switch {
	case len(field) == 0:
		p.setTurn(p.likelyTurn())
		return 0, nil
	case len(field) == 1 && field[0]|0x20 == 'w':
	case len(field) == 1 && field[0]|0x20 == 'b':
		p.setTurn(Black)
	default:
		return 0, code.BadFEN.Errorf("the side to move is %s, not w or b", code.Quote(field))
	}
	field, text = cutUnlessLeftOut(text, true)
	if len(field) > 0 && string(field) != "-" {
		faults, err = p.setCastling(field)
		if err != nil {
			return 0, err
		}
	}
	field, text = cutUnlessLeftOut(text, false)
	if len(field) > 0 && string(field) != "-" {
		sq, ok := parseSquare(field)
		if !ok {
			return 0, code.BadFEN.Errorf("the en passant field is %s, not a square or -", code.Quote(field))
		}
		faults |= p.setEnPassant(sq)
	}
	return faults, p.setCounters(text)
}

// cutUnlessLeftOut cuts the castling or the en passant field, unless what stands there can only be a later field.
func cutUnlessLeftOut(text []byte, isCastling bool) (field, rest []byte) {
	field, rest = cutField(text)
	if len(field) == 0 || field[len(field)-1]-'0' > 9 {
		return field, rest
	}
	_, isSquare := parseSquare(field)
	if isSquare && isCastling || field[0]-'0' <= 9 && len(bytes.Fields(text)) == 2 {
		return nil, text
	}
	return field, rest
}

func (p *Position) setCounters(text []byte) error {
	var counters [2]uint32
	rest := text
	for i := range counters {
		var field []byte
		field, rest = cutField(rest)
		for _, c := range field {
			if c-'0' > 9 || len(field) > longestNumber {
				return explainCounters(text)
			}
			counters[i] = counters[i]*10 + uint32(c-'0')
		}
	}
	if len(rest) > 0 {
		return explainCounters(text)
	}
	p.halfmove, p.fullmove = counters[0], max(counters[1], 1)
	return nil
}

func cutField(text []byte) (field, rest []byte) {
	for i, c := range text {
		if c == ' ' && i == 0 {
			return cutField(bytes.TrimLeft(text, " "))
		} else if c == ' ' {
			return text[:i], text[i+1:]
		}
	}
	return text, nil
}

func parseSquare(name []byte) (Square, bool) {
	if len(name) != 2 {
		return 0, false
	}
	file, rank := name[0]|0x20-'a', name[1]-'1'
	return Square(rank<<3 | file), file|rank < 8
}

// setTurn hands the move to c, in a position that has White to move.
func (p *Position) setTurn(c Color) {
	swap := (p.us ^ p.them) & -Bitboard(c)
	p.us, p.them, p.turn = p.us^swap, p.them^swap, c
}

// likelyTurn is the side in check, else the only side with a king, else White.
func (p *Position) likelyTurn() Color {
	if kings := p.roles[King]; p.exposed() || kings != 0 && kings&p.us == 0 {
		return Black
	}
	return White
}
