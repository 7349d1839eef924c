// Package rules owns the rules of chess on 8x8 bitboards: FEN, validation,
// legal moves and their notation. It is the tuned path, and allocates only for errors.
package rules

import "math/bits"

// A Square counts from a1 = 0 through b1 = 1 to h8 = 63.
type Square uint8

// File returns the square's file, from 0 for a.
func (sq Square) File() int { return int(sq & 7) }

// Rank returns the square's rank, from 0 for the first.
func (sq Square) Rank() int { return int(sq >> 3 & 7) }

// Distance returns the steps that a king needs between two squares of an empty board.
func (sq Square) Distance(to Square) int {
	files, ranks := sq.File()-to.File(), sq.Rank()-to.Rank()
	return max(files, -files, ranks, -ranks)
}

// Bit returns the set that holds only sq.
func (sq Square) Bit() Bitboard { return 1 << (sq & 63) }

// AppendTo appends the square's name, such as "e4", to dst.
func (sq Square) AppendTo(dst []byte) []byte { return append(dst, 'a'+byte(sq&7), '1'+byte(sq>>3)) }

func (sq Square) String() string { return string(sq.AppendTo(nil)) }

// SquareAt returns the square on a file and rank, both from 0.
func SquareAt(file, rank int) Square { return Square(rank<<3 | file) }

// A Bitboard is a set of squares.
type Bitboard uint64

// Sets of squares that the rules name.
const (
	FileA       Bitboard = 0x0101010101010101
	FileH                = FileA << 7
	Rank1       Bitboard = 0xff
	Rank8                = Rank1 << 56
	Everywhere           = ^Bitboard(0)
	darkSquares Bitboard = 0xaa55aa55aa55aa55
)

// Has reports whether sq is in b.
func (b Bitboard) Has(sq Square) bool { return b&sq.Bit() != 0 }

// Count returns the number of squares in b.
func (b Bitboard) Count() int { return bits.OnesCount64(uint64(b)) }

// First returns the lowest square of b, which must not be empty.
func (b Bitboard) First() Square { return Square(bits.TrailingZeros64(uint64(b))) }

// Last returns the highest square of b, which must not be empty.
func (b Bitboard) Last() Square { return Square(bits.Len64(uint64(b)) - 1) }

// Rest returns b without its lowest square.
func (b Bitboard) Rest() Bitboard { return b & (b - 1) }

// Many reports whether b has two squares or more.
func (b Bitboard) Many() bool { return b&(b-1) != 0 }

func (b Bitboard) rotate(by uint8) Bitboard { return Bitboard(bits.RotateLeft64(uint64(b), int(by))) }

// A Color is one of the two sides.
type Color uint8

// The two sides.
const (
	White Color = iota
	Black
)

// Other returns the opposing side.
func (c Color) Other() Color { return c ^ 1 }

func (c Color) String() string { return [2]string{"white", "black"}[c&1] }

// HomeRank returns the rank on which the side's pieces start.
func (c Color) HomeRank() Bitboard { return homeRanks[c&1] }

var homeRanks = [2]Bitboard{Rank1, Rank8}

// A Role is a kind of man.
type Role uint8

// The roles, in order of worth.
const (
	Pawn Role = iota
	Knight
	Bishop
	Rook
	Queen
	King
	NoRole
)

const roleLetters = "PNBRQK??"

// Letter returns the role's upper-case letter.
func (r Role) Letter() byte { return roleLetters[r&7] }
