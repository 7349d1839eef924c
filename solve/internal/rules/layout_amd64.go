//go:build !purego

package rules

import "unsafe"

// The kernels find an element of a table by a shift, which is the logarithm of the element's size.
const (
	fourLanesShift     = 5
	squareLanesShift   = 7
	sanStartShift      = 4
	counterPlacesShift = 4
)

// Each line compiles only if both lengths are equal. If one fails, the kernels must change with the type.
var (
	_ [1 << fourLanesShift]byte     = [unsafe.Sizeof(fourLanes{})]byte{}
	_ [1 << squareLanesShift]byte   = [unsafe.Sizeof(squareLanes{})]byte{}
	_ [1 << sanStartShift]byte      = [unsafe.Sizeof(sanStart{})]byte{}
	_ [1 << counterPlacesShift]byte = [unsafe.Sizeof(counterPlaces{})]byte{}
	_ [4]byte                       = [unsafe.Sizeof(Move(0))]byte{}

	// The rays of a square are eight words in a row.
	_ [32]byte = [unsafe.Offsetof(squareLanes{}.down)]byte{}

	// The lanes of a Position's two registers.
	_ [0]byte = [Pawn]byte{}
	_ [1]byte = [Knight]byte{}
	_ [2]byte = [Bishop]byte{}
	_ [3]byte = [Rook]byte{}
	_ [4]byte = [Queen]byte{}
	_ [5]byte = [King]byte{}
	_ [6]byte = [(unsafe.Offsetof(Position{}.us) - unsafe.Offsetof(Position{}.roles)) / 8]byte{}
	_ [7]byte = [(unsafe.Offsetof(Position{}.them) - unsafe.Offsetof(Position{}.roles)) / 8]byte{}

	// One store sets both counters.
	_ [4]byte = [unsafe.Offsetof(Position{}.fullmove) - unsafe.Offsetof(Position{}.halfmove)]byte{}
	// The kernels write every field by name, so they would miss one more, even in the padding at the end.
	_ [88]byte = [unsafe.Sizeof(Position{})]byte{}
	_          = Position{[6]Bitboard{}, 0, 0, 0, uint32(0), uint32(0), Square(0), White, false}
)
