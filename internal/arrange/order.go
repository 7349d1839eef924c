package arrange

import (
	"encoding/binary"
	"math"
	"math/bits"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve"
)

// A SortKey is a column to sort by.
type SortKey struct {
	Column     string
	Descending bool
}

// The first byte of a cell's order. That of a whole number also tells its sign and its length.
// In both directions numbers come first, then text, and then null and empty text.
const (
	orderOfZero  = 0x20
	orderOfFloat = 0x40
	orderOfText  = 0xfd
	orderOfEmpty = 0xfe
	orderOfNull  = 0xff
)

// appendOrder appends bytes that compare as the cells of a column of some type do. None is the start of another.
func appendOrder(dst []byte, c *solve.Cell, of solve.Type, descending bool) []byte {
	start := len(dst)
	switch {
	case c.Type == solve.Null:
		return append(dst, orderOfNull)
	case c.Type == solve.Int && of == solve.Float: // a whole rating among others
		dst = appendFloat(dst, float64(c.Int))
	case c.Type == solve.Int || c.Type == solve.Bool:
		dst = append(appendWhole(dst, c.Int), 0)
	case c.Type == solve.Float && of == solve.Int: // a rating with a fraction
		dst = appendFloat(appendWhole(dst, int64(math.Floor(c.Float()))), c.Float())
	case c.Type == solve.Float:
		dst = appendFloat(dst, c.Float())
	case len(c.Text) == 0:
		return append(dst, orderOfEmpty)
	default:
		if x, isNumber := number.Decimal(c.Text); isNumber && of != solve.List {
			dst = appendSpelled(dst, x, c.Text)
		} else {
			dst, start = appendBytes(append(dst, orderOfText), c.Text), start+1
		}
	}
	if descending {
		invert(dst[start:])
	}
	return dst
}

func invert(order []byte) {
	for i := range order {
		order[i] = ^order[i]
	}
}

func appendWhole(dst []byte, n int64) []byte {
	sign := n >> 63
	length := (bits.Len64(uint64(n^sign)) + 7) / 8
	return binary.BigEndian.AppendUint64(append(dst, byte(orderOfZero+(int64(length)^sign))), uint64(n)<<(64-8*length))[:len(dst)+1+length]
}

func appendFloat(dst []byte, x float64) []byte {
	size := math.Float64bits(x) &^ (1 << 63)
	if x < 0 {
		size = -size
	}
	return binary.BigEndian.AppendUint64(append(dst, orderOfFloat), size^1<<63)
}

// appendSpelled takes a number of the input's. Its digits tell it from another that is too long to differ as a float.
func appendSpelled(dst []byte, x float64, text []byte) []byte {
	const exact = 1 << 53
	dst = appendFloat(dst, x)
	if math.Abs(x) < exact {
		return dst
	}
	start := len(dst)
	dst = appendBytes(append(dst, byte(len(text))), text)
	if x < 0 {
		invert(dst[start:])
	}
	return dst
}

func appendBytes(dst, text []byte) []byte {
	for _, b := range text {
		if b <= 1 {
			dst = append(dst, 1)
		}
		dst = append(dst, b)
	}
	return append(dst, 0)
}
