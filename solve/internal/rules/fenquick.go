package rules

import (
	"encoding/binary"
	"math/bits"

	"github.com/puzzlemill/puzzlemill/internal/base/word"
)

// Field lengths vary from one FEN to the next, so a loop over their bytes is
// mispredicted several times a record. This reads the usual ones a word at a time.

// A castlingField is the text of some rights, and the men that must be at home for them. A kernel reads its fields by name.
type castlingField struct {
	text         uint64
	bits         int // the length of text
	rooks, kings Bitboard
}

// usualRights holds the sixteen castling fields of standard chess, at rightsSlot of each.
var usualRights = func() (table [32]castlingField) {
	for set := range 16 {
		var text uint64
		var rooks Bitboard
		for i := 3; i >= 0; i-- {
			if set>>i&1 != 0 {
				text, rooks = text<<8|uint64("KQkq"[i]), rooks|[4]Square{7, 0, 63, 56}[i].Bit()
			}
		}
		text = max(text, '-')
		kings := (rooks<<4 | rooks>>3) & (FileA << 4)
		table[rightsSlot(text)] = castlingField{text, (bits.Len64(text) + 7) &^ 7, rooks, kings}
	}
	return table
}()

// rightsMultiplier was searched for, so that no two of the sixteen share a slot.
const rightsMultiplier = 0xafbd67f9

func rightsSlot(text uint64) uint32 { return uint32(text) * rightsMultiplier >> 27 }

// setUsualFields reads fields from fen[at:] that have good rights, no en passant square
// and short counters. For any others it reports false, and changes nothing.
func (p *Position) setUsualFields(fen []byte, at int) bool {
	if len(fen) < at+len("w - - 0 1") || at < 8 || p.chess960 {
		return false
	}
	head := binary.LittleEndian.Uint64(fen[at+1:]) // " KQkq - "
	length := bits.TrailingZeros64(word.Matches(head>>8, ' ')) &^ 7
	text := head >> 8 & (1<<(length&63) - 1)
	rights := &usualRights[rightsSlot(text)]
	atHome := (p.roles[Rook]&rights.rooks | p.roles[King]&rights.kings) & (p.us&Rank1 | p.them&Rank8)
	if rights.text != text || rights.bits != length || length == 0 {
		return false
	}
	const noEnPassant = ' ' | '-'<<8 | ' '<<16
	if atHome != rights.rooks|rights.kings || byte(head) != ' ' || head>>(length&63)>>8&0xffffff != noEnPassant {
		return false
	}
	tail := binary.LittleEndian.Uint64(fen[len(fen)-8:])
	second, first := word.LastTwoNumbers(tail)
	turn := fen[at]
	if hasShortCounters := first > 0 && first <= 3 && second <= 3; !hasShortCounters {
		return false
	}
	if at+length/8+first+second+6 != len(fen) || min(turn^'w', turn^'b') != 0 {
		return false
	}
	p.castling, p.fullmove = rights.rooks, max(lastDigits(tail, second), 1)
	p.halfmove = lastDigits(tail<<((8*second+8)&63), first)
	p.setTurn(Color(^turn & 1))
	return true
}

// lastDigits returns the value of the last one to three bytes of a word.
func lastDigits(text uint64, count int) uint32 {
	digits := uint32(text>>40) & 0x0f0f0f &^ (0xffffff >> (8 * count & 31))
	return digits&0xff*100 + digits>>8&0xff*10 + digits>>16
}
