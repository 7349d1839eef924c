// Package square owns the names of squares on a board of any size. A square is
// an image.Point that counts from a1 = (0,0); after file z comes aa.
package square

import (
	"fmt"
	"image"
	"strconv"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// AppendFile appends the letters of file x to dst.
func AppendFile(dst []byte, x int) []byte {
	if x >= 26 {
		dst = AppendFile(dst, x/26-1)
	}
	return append(dst, 'a'+byte(x%26))
}

// Append appends a name such as "e4" to dst.
func Append(dst []byte, p image.Point) []byte {
	if uint(p.X) < 26 && uint(p.Y) < 9 {
		return append(dst, 'a'+byte(p.X), '1'+byte(p.Y))
	}
	return strconv.AppendInt(AppendFile(dst, p.X), int64(p.Y)+1, 10)
}

// AppendXY appends "(x,y)" to dst, with a1 written as (origin,origin).
func AppendXY(dst []byte, p image.Point, origin int) []byte {
	dst = strconv.AppendInt(append(dst, '('), int64(p.X+origin), 10)
	dst = strconv.AppendInt(append(dst, ','), int64(p.Y+origin), 10)
	return append(dst, ')')
}

// AppendOptions appends those options of a knight pair that differ from the defaults, each after a space.
func AppendOptions(dst []byte, board, leaper image.Point, blocked []image.Point) []byte {
	if board != image.Pt(8, 8) {
		dst = fmt.Appendf(dst, " board=%dx%d", board.X, board.Y)
	}
	separator := " blocked="
	for _, at := range blocked {
		dst, separator = Append(append(dst, separator...), at), ","
	}
	if leaper != image.Pt(1, 2) {
		dst = fmt.Appendf(dst, " leaper=%d,%d", leaper.X, leaper.Y)
	}
	return dst
}

// Name returns what Append appends.
func Name(p image.Point) string { return string(Append(nil, p)) }

// Cut reads a name, in either case, from the start of text.
func Cut(text []byte) (p image.Point, rest []byte, ok bool) {
	const mostLetters, mostDigits = 3, 9
	letters := 0
	for ; letters < len(text) && ascii.IsLetter(text[letters]); letters++ {
		p.X = p.X*26 + int(text[letters]|0x20-'a') + 1
	}
	end := letters
	for ; end < len(text) && ascii.IsDigit(text[end]); end++ {
		p.Y = p.Y*10 + int(text[end]-'0')
	}
	hasFile, hasRank := 0 < letters && letters <= mostLetters, letters < end && end-letters <= mostDigits
	return p.Sub(image.Pt(1, 1)), text[end:], hasFile && hasRank
}

// On reports whether p lies on a board of the given width and height.
func On(p, size image.Point) bool { return uint(p.X) < uint(size.X) && uint(p.Y) < uint(size.Y) }

// Names returns the name of each square.
func Names(squares []image.Point) (names []string) {
	for _, at := range squares {
		names = append(names, Name(at))
	}
	return names
}
