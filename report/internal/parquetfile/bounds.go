package parquetfile

import (
	"bytes"
	"encoding/binary"
	"math"
)

// bounds are the least and the greatest value of a chunk, by which other programs skip it.
type bounds struct {
	isSet             bool
	low, high         int64 // of numbers; a Float has its bits
	lowText, highText []byte
}

// longestBound keeps long values out of the footer. A chunk that has one for a bound states neither.
const longestBound = 1 << 10

func (b *bounds) addInts(numbers []int64) {
	if len(numbers) == 0 {
		return
	}
	low, high := numbers[0], numbers[0]
	if b.isSet {
		low, high = b.low, b.high
	}
	for _, n := range numbers {
		low, high = min(low, n), max(high, n)
	}
	b.isSet, b.low, b.high = true, low, high
}

func (b *bounds) addFloats(numbers []int64) {
	float := func(bits int64) float64 { return math.Float64frombits(uint64(bits)) }
	for _, n := range numbers {
		if !b.isSet || float(n) < float(b.low) {
			b.low = n
		}
		if !b.isSet || float(n) > float(b.high) {
			b.high = n
		}
		b.isSet = true
	}
}

// addTexts takes at least one value, and needs room for eight bytes after the last.
func (b *bounds) addTexts(values *texts) {
	// A value whose first bytes lie between those of two others needs no closer look.
	headOf := func(value []byte) uint64 {
		return binary.BigEndian.Uint64(value[:8]) &^ (math.MaxUint64 >> (8 * min(len(value), 8)))
	}
	low, high := values.at(0), values.at(0)
	lowHead, highHead := headOf(low), headOf(high)
	for i := range values.len() {
		value := values.at(i)
		head := headOf(value)
		if head < lowHead || head == lowHead && bytes.Compare(value, low) < 0 {
			low, lowHead = value, head
		}
		if head > highHead || head == highHead && bytes.Compare(value, high) > 0 {
			high, highHead = value, head
		}
	}
	low, high = low[:min(len(low), longestBound+1)], high[:min(len(high), longestBound+1)]
	if !b.isSet || bytes.Compare(low, b.lowText) < 0 {
		b.lowText = bytes.Clone(low)
	}
	if !b.isSet || bytes.Compare(high, b.highText) > 0 {
		b.highText = bytes.Clone(high)
	}
	b.isSet = true
}

// spell returns the bounds as the footer has them.
func (b *bounds) spell(kind Kind) (low, high []byte) {
	const minusZero = math.MinInt64
	switch {
	case !b.isSet || max(len(b.lowText), len(b.highText)) > longestBound:
		return nil, nil
	case kind == Text || kind == List:
		return b.lowText, b.highText
	case kind == Bool:
		return []byte{byte(b.low)}, []byte{byte(b.high)}
	}
	least, most := b.low, b.high
	if kind == Float && least == 0 { // the zeros compare as equal, so either may be there
		least = minusZero
	}
	if kind == Float && most == minusZero {
		most = 0
	}
	return binary.LittleEndian.AppendUint64(nil, uint64(least)), binary.LittleEndian.AppendUint64(nil, uint64(most))
}
