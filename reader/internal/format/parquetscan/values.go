package parquetscan

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/parquet-go/parquet-go/encoding"
	"github.com/parquet-go/parquet-go/encoding/bytestreamsplit"
	"github.com/parquet-go/parquet-go/encoding/delta"
	"github.com/parquet-go/parquet-go/encoding/plain"
	"github.com/parquet-go/parquet-go/encoding/rle"
	"github.com/parquet-go/parquet-go/format"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/word"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

// values are some of a leaf's, none of them null, as a speller takes them.
type values struct {
	data    []byte
	offsets []uint32 // one more than there are values, unless those have a width
	width   int
	count   int
}

// widths is by physical type.
var widths = [...]int{format.Boolean: 1, format.Int32: 4, format.Int64: 8, format.Int96: 12, format.Float: 4, format.Double: 8}

// width returns the bytes of each value of a leaf, or 0 if they differ.
func (n *node) width() int {
	switch physical := n.Type.V; {
	case physical == format.ByteArray:
		return 0
	case physical >= 0 && int(physical) < len(widths):
		return widths[physical]
	case physical == format.FixedLenByteArray && n.TypeLength.V > 0 && n.TypeLength.V <= limit.Record:
		return int(n.TypeLength.V)
	}
	panic(fmt.Errorf("the column %q has no type that can be read", n.Name))
}

func (v *values) reset(leaf *node) {
	*v = values{data: v.data[:0], offsets: append(v.offsets[:0], 0), width: leaf.width()}
}

func (v *values) at(i int) []byte {
	if v.width > 0 {
		return v.data[i*v.width:][:v.width:v.width]
	}
	start, end := v.offsets[i], v.offsets[i+1]
	return v.data[start:end:end]
}

// add takes count of other's, from one on.
func (v *values) add(other *values, from, count int) {
	v.count += count
	if v.width > 0 {
		v.data = append(v.data, other.data[from*v.width:][:count*v.width]...)
		return
	}
	offsets, before := other.offsets[from:][:count+1], len(v.offsets)
	shift := uint32(len(v.data)) - offsets[0]
	v.data, v.offsets = append(v.data, other.data[offsets[0]:offsets[count]]...), append(v.offsets, offsets[1:]...)
	added := v.offsets[before:]
	for i := range added {
		added[i] += shift
	}
}

// gather takes those of a dictionary. In so tight a loop, the processor waits for many of them at once.
func (v *values) gather(d *dictionary, indexes []int32) {
	v.count += len(indexes)
	if v.width > 0 {
		for _, index := range indexes {
			v.data = append(v.data, d.at(int(index))...)
		}
		return
	}
	before, end := len(v.offsets), uint32(len(v.data))
	v.offsets = slices.Grow(v.offsets, len(indexes))[:before+len(indexes)]
	ends := v.offsets[before:][:len(indexes)]
	for i, index := range indexes {
		end += d.offsets[index+1] - d.offsets[index]
		ends[i] = end
	}
	at := uint32(len(v.data))
	v.data = slices.Grow(v.data, int(end-at)+gatherBytes)[:end]
	for i, index := range indexes {
		from := d.offsets[index]
		if ends[i]-at <= gatherBytes {
			value := [gatherBytes]byte(d.data[from : from+gatherBytes]) // by way of a variable, or it would be a call
			*(*[gatherBytes]byte)(v.data[at : at+gatherBytes]) = value
		} else {
			copy(v.data[at:ends[i]], d.data[from:])
		}
		at = ends[i]
	}
}

// gatherBytes is how much is copied at once for a value that is no longer than most FENs. A dictionary has that much room after it.
const gatherBytes = 64

// decode fills values that have been reset with count of them.
func (v *values) decode(leaf *node, used format.Encoding, data []byte, count int) {
	v.count = count
	switch physical := leaf.Type.V; {
	case physical == format.Boolean:
		v.decodeBooleans(used, data)
	case used == format.Plain && v.width > 0:
		v.data = append(v.data, data...)
	default:
		v.decodeAs(physical, used, data)
	}
	if v.width > 0 {
		v.data, _ = cut(v.data, count*v.width)
		return
	}
	if len(v.offsets) <= count || v.offsets[0] != 0 {
		panic(errCount)
	}
	v.offsets = v.offsets[:count+1]
	v.data, _ = cut(v.data, int(v.offsets[count]))
	if !slices.IsSorted(v.offsets) {
		panic(errors.New("a value has no length that can be"))
	}
}

func (v *values) decodeAs(physical format.Type, used format.Encoding, data []byte) {
	var by encoding.Encoding
	switch used {
	case format.DeltaBinaryPacked:
		by = new(delta.BinaryPackedEncoding)
		afterDeltas(data, v.count)
	case format.DeltaLengthByteArray:
		by = new(delta.LengthByteArrayEncoding)
		afterDeltas(data, v.count)
	case format.DeltaByteArray:
		by = new(delta.ByteArrayEncoding)
		afterDeltas(afterDeltas(data, v.count), v.count)
	case format.Plain:
		by = new(plain.Encoding)
	case format.ByteStreamSplit:
		by = new(bytestreamsplit.Encoding)
	default:
		panic(fmt.Errorf("a page has values in the encoding %s", used))
	}
	decode, room := v.decoderOf(physical)
	decoded := must(decode(room, slices.Clip(data), by))
	data, offsets := decoded.Data()
	v.data = data
	if v.width == 0 {
		v.offsets = offsets
	}
}

type decoder func(room encoding.Values, data []byte, by encoding.Encoding) (encoding.Values, error)

// decoderOf returns the library's for a type other than Boolean, and the memory of v as that wants it.
func (v *values) decoderOf(physical format.Type) (decoder, encoding.Values) {
	switch physical {
	case format.Int32:
		return encoding.DecodeInt32, encoding.Int32ValuesFromBytes(v.data)
	case format.Int64:
		return encoding.DecodeInt64, encoding.Int64ValuesFromBytes(v.data)
	case format.Int96:
		return encoding.DecodeInt96, encoding.Int96ValuesFromBytes(v.data)
	case format.Float:
		return encoding.DecodeFloat, encoding.FloatValuesFromBytes(v.data)
	case format.Double:
		return encoding.DecodeDouble, encoding.DoubleValuesFromBytes(v.data)
	case format.FixedLenByteArray:
		return encoding.DecodeFixedLenByteArray, encoding.FixedLenByteArrayValues(v.data, v.width)
	}
	return encoding.DecodeByteArray, encoding.ByteArrayValues(v.data, v.offsets)
}

// afterDeltas makes sure that data starts with count numbers in DELTA_BINARY_PACKED, and returns the rest.
func afterDeltas(data []byte, count int) []byte {
	next := func() uint64 {
		n, size := binary.Uvarint(data)
		if size <= 0 {
			panic(errCount)
		}
		data = data[size:]
		return n
	}
	const largestBlock = 1 << 16
	block, parts, total, _ := next(), next(), next(), next()
	isSound := parts > 0 && parts <= block && block <= largestBlock
	if !isSound || total != uint64(count) {
		panic(errCount)
	}
	var widths []byte
	for left, part := count-1, int(block/parts); left > 0; {
		next()
		widths, data = cut(data, int(parts))
		for _, width := range widths {
			if left <= 0 {
				break
			}
			if len(data) < (min(left, part)*int(width)+7)/8 {
				panic(errCount)
			}
			data, left = data[min(part*int(width)/8, len(data)):], left-part
		}
	}
	return data
}

func (v *values) decodeBooleans(used format.Encoding, data []byte) {
	if used != format.Plain {
		runs, _ := cutRuns(data, used)
		v.data = must((&rle.Encoding{BitWidth: 1}).DecodeLevels(v.data, runsOf(runs, 1, v.count)))
		return
	}
	data, _ = cut(data, (v.count+7)/8)
	for i := range v.count {
		v.data = append(v.data, data[i/8]>>(i%8)&1)
	}
}

func isASCII(text []byte) bool {
	var all uint64
	for ; len(text) >= 32; text = text[32:] {
		all |= binary.LittleEndian.Uint64(text) | binary.LittleEndian.Uint64(text[8:]) |
			binary.LittleEndian.Uint64(text[16:]) | binary.LittleEndian.Uint64(text[24:])
	}
	for _, c := range text {
		all |= uint64(c)
	}
	return all&(0x80*word.Ones) == 0
}

// areWords reports whether each value is some letters and digits.
func (v *values) areWords() bool {
	for i := 1; i < len(v.offsets); i++ {
		if v.offsets[i] == v.offsets[i-1] {
			return false
		}
	}
	return !slices.ContainsFunc(v.data, func(c byte) bool { return !ascii.IsAlphanumeric(c) })
}

// A dictionary does not change once it is read, so that Blocks can share it.
type dictionary struct {
	values
	longest          int
	isASCII, isWords bool
	moves            []uint64 // if all are words no longer than a move: each with a space after it, and that length in the last byte
}

func (d *dictionary) survey(isListed bool) {
	d.data = slices.Grow(d.data, gatherBytes)
	d.isASCII, d.isWords, d.longest = isASCII(d.data), d.areWords(), d.width
	for i := 1; i < len(d.offsets); i++ {
		d.longest = max(d.longest, int(d.offsets[i]-d.offsets[i-1]))
	}
	const longestMove = 6
	if !isListed || !d.isWords || d.width > 0 || d.longest > longestMove {
		return
	}
	d.moves = make([]uint64, d.count)
	for i := range d.moves {
		var spelled [8]byte
		length := copy(spelled[:], d.at(i))
		spelled[length], spelled[7] = ' ', byte(length+1)
		d.moves[i] = binary.LittleEndian.Uint64(spelled[:])
	}
}
