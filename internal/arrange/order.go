package arrange

import (
	"encoding/binary"
	"math/bits"

	"github.com/puzzlemill/puzzlemill/solve"
)

// A SortKey is a column to sort by.
type SortKey struct {
	Column     string
	Descending bool
}

// The first byte of a cell's order. That of a whole number also tells its sign and its length.
const (
	orderOfZero  = 0x20
	orderOfFloat = 0x40
	orderOfText  = 0x41
	orderOfNull  = 0xff
)

// appendOrder appends bytes that compare as the cells do, with null last in both directions. None is the start of another.
func appendOrder(dst []byte, c *solve.Cell, descending bool) []byte {
	start := len(dst)
	switch c.Type {
	case solve.Null:
		return append(dst, orderOfNull)
	case solve.Int, solve.Bool:
		sign := c.Int >> 63
		length := (bits.Len64(uint64(c.Int^sign)) + 7) / 8
		dst = binary.BigEndian.AppendUint64(append(dst, byte(orderOfZero+(int64(length)^sign))), uint64(c.Int)<<(64-8*length))[:start+1+length]
	case solve.Float:
		size := uint64(c.Int) &^ (1 << 63)
		if c.Int < 0 {
			size = -size
		}
		dst = binary.BigEndian.AppendUint64(append(dst, orderOfFloat), size^1<<63)
	default:
		dst = append(dst, orderOfText)
		for _, b := range c.Text {
			if b <= 1 {
				dst = append(dst, 1)
			}
			dst = append(dst, b)
		}
		dst = append(dst, 0)
	}
	for i := start; descending && i < len(dst); i++ {
		dst[i] = ^dst[i]
	}
	return dst
}
