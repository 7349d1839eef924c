package number

import (
	"encoding/binary"
	"math/bits"
	"strconv"
)

// Append appends n in decimal. For the usual sizes it has no branch on the length, which cannot be predicted.
func Append(dst []byte, n int64) []byte {
	if uint64(n) >= 100 {
		return appendLarge(dst, n)
	}
	tens, start := byte(n)/10, len(dst)
	dst = append(dst, '0'+tens, 0)
	last := start + int(min(tens, 1))
	dst[last] = '0' + byte(n) - 10*tens
	return dst[:last+1]
}

// appendLarge splits up to eight digits into halves, quarters and bytes of one word, dividing all parts at once.
func appendLarge(dst []byte, n int64) []byte {
	if uint64(n) >= 1e8 {
		return strconv.AppendInt(dst, n, 10)
	}
	halves := uint64(uint32(n)/1e4) | uint64(uint32(n)%1e4)<<32
	hundreds := halves * 5243 >> 19 & 0x0000007f0000007f
	quarters := hundreds | (halves-100*hundreds)<<16
	tens := quarters * 103 >> 10 & 0x000f000f000f000f
	digits := tens | (quarters-10*tens)<<8
	zeros := bits.TrailingZeros64(digits) / 8
	return binary.LittleEndian.AppendUint64(dst, (digits|0x3030303030303030)>>(8*zeros&63))[:len(dst)+8-zeros]
}
