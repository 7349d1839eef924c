package arrange

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/frame"
	"github.com/puzzlemill/puzzlemill/solve"
)

// A label is one value that a row is grouped by: its type, and then its number or its text. A list has one for each item.
type label []byte

// appendLabels appends a frame for each different label of a cell in a column of some type, and an empty one after them.
func appendLabels(dst []byte, c *solve.Cell, of solve.Type) []byte {
	switch {
	case c.Type == solve.Null:
		dst = append(dst, 1, byte(solve.Null))
	case c.Type == solve.Float && of == solve.Int, c.Type == solve.Int && of == solve.Float:
		return appendLabels(dst, new(c.As(of)), of)
	case c.Type < solve.Text || c.Type == solve.Float:
		dst = binary.LittleEndian.AppendUint64(append(dst, 9, byte(c.Type)), uint64(c.Int))
	case of != solve.List:
		dst = appendText(dst, c.Text)
	case c.Type == solve.JSON || len(c.Text) > longestUsualList:
		dst = appendItems(dst, c.Items())
	default:
		dst = appendWords(dst, c.Text)
	}
	return append(dst, 0)
}

func appendText(dst, text []byte) []byte {
	return append(append(binary.AppendUvarint(dst, uint64(len(text)+1)), byte(solve.Text)), text...)
}

// longestUsualList is the most bytes of a list in which each word may be sought among those before it.
const longestUsualList = 512

// appendItems appends a label for each different one.
func appendItems(dst []byte, items []string) []byte {
	met := make(map[string]bool, len(items))
	for _, item := range items {
		if !met[item] {
			met[item], dst = true, appendText(dst, []byte(item))
		}
	}
	return dst
}

// appendWords is appendItems for a short list, and allocates nothing.
func appendWords(dst, words []byte) []byte {
	start := len(dst)
	var met uint64 // a bit for each word so far, which spares most of them the search for their like
	for len(words) > 0 {
		length := bytes.IndexByte(words, ' ')
		if length < 0 {
			length = len(words)
		}
		last, bit := len(dst), uint64(1)<<((length*7+int(words[0]))%64)
		dst = appendText(dst, words[:length])
		if met&bit != 0 {
			dst = dropRepeat(dst, start, last)
		}
		met, words = met|bit, words[min(length+1, len(words)):]
	}
	return dst
}

// dropRepeat takes off the frame at last, if one from start on is the same.
func dropRepeat(frames []byte, start, last int) []byte {
	for earlier := frames[start:last]; len(earlier) > 0; _, earlier = frame.Cut(earlier) {
		if bytes.HasPrefix(earlier, frames[last:]) {
			return frames[:last]
		}
	}
	return frames
}

var nullLabel = label{byte(solve.Null)}

// number returns the value of a label that is an Int, a Bool or a Float.
func (l label) number() float64 {
	bits := binary.LittleEndian.Uint64(l[1:])
	if solve.Type(l[0]) == solve.Float {
		return math.Float64frombits(bits)
	}
	return float64(int64(bits))
}

func (l label) isVerdict(v solve.Verdict) bool { return string(l[1:]) == v.String() }

func (l label) cell() solve.Cell {
	switch t := solve.Type(l[0]); t {
	case solve.Int, solve.Bool:
		return solve.Cell{Type: t, Int: int64(binary.LittleEndian.Uint64(l[1:]))}
	case solve.Float:
		return solve.FloatCell(l.number())
	default:
		return solve.Cell{Type: t, Text: l[1:]}
	}
}

// labels are those of one row, by key column.
type labels [][]label

// read takes what appendLabels has made of each column in turn.
func (ls *labels) read(frames []byte) {
	*ls = (*ls)[:0]
	for len(frames) > 0 {
		*ls = slices.Grow(*ls, 1)[:len(*ls)+1]
		column := &(*ls)[len(*ls)-1]
		var content []byte
		for *column = (*column)[:0]; frames[0] != 0; *column = append(*column, content) {
			content, frames = frame.Cut(frames)
		}
		frames = frames[1:]
	}
}

// combinations returns how many groups the row is in, by some columns. An empty list counts as null.
func (ls labels) combinations(columns []int) int {
	count := 1
	for _, column := range columns {
		count = min(count*max(len(ls[column]), 1), mostGroups+1)
	}
	return count
}

// pick sets, for each of the columns, the label that the i-th of those groups has.
func (ls labels) pick(picked []label, columns []int, i int) {
	for _, column := range columns {
		picked[column] = nullLabel
		if count := len(ls[column]); count > 0 {
			picked[column], i = ls[column][i%count], i/count
		}
	}
}
