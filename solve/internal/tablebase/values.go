package tablebase

import "encoding/binary"

// packedValues are a part's values. They lie in blocks of Huffman codes, and each code's symbol is one value or a pair of symbols.
type packedValues struct {
	isConstant bool
	constant   int

	blockBits, spanBits uint8
	blockCount, padding uint64 // padding is how many more lengths there are than blocks

	// signposts has a block and an offset in it for the middle of each span of places. lengths has each block's values, less one.
	signposts, lengths, blocks []byte

	codes   []codeRange // by length; those that are too short have none
	symbols []symbol
	starts  *[1 << startBits]start
}

// A start is what the next few bits say, so that most codes are passed over without being decoded.
type start struct {
	values   uint16 // of all the codes that are whole within them
	length   uint8  // of those together
	shortest uint8  // that the first code may be
}

// A codeRange is the codes of one length. Longer codes are lower.
type codeRange struct {
	least       uint64 // in the highest bits
	firstSymbol uint64
}

// A symbol of one value has that for its left.
type symbol struct{ left, right, values uint16 }

const (
	longestCode   = 56 // which with a bit's offset in its byte still fits a word
	startBits     = 12
	noSymbol      = 0xfff
	longestSymbol = 256
)

// readCodes reports whether the codes and their symbols make sense.
func (v *packedValues) readCodes(c *cursor) bool {
	v.blockBits, v.spanBits, v.padding = c.byte(), c.byte(), uint64(c.byte())
	v.blockCount = uint64(c.uint16()) | uint64(c.uint16())<<16
	longest, shortest := int(c.byte()), int(c.byte())
	hasSizes := v.blockBits <= 16 && 0 < v.spanBits && v.spanBits <= 32
	hasLengths := 0 < shortest && shortest <= longest && longest <= longestCode
	if !hasSizes || !hasLengths {
		return false
	}
	v.codes = make([]codeRange, longest+1)
	for length := shortest; length <= longest; length++ {
		v.codes[length].firstSymbol = uint64(c.uint16())
	}
	var least uint64
	for length := longest - 1; length >= shortest; length-- {
		least = (least + v.codes[length].firstSymbol - v.codes[length+1].firstSymbol) / 2
		v.codes[length].least = least << (64 - length)
	}

	v.symbols = make([]symbol, c.uint16())
	for i := range v.symbols {
		low, high := c.uint16(), uint16(c.byte())
		v.symbols[i] = symbol{left: low & 0xfff, right: low>>12 | high<<4}
	}
	for i := range v.symbols {
		if !v.measure(uint16(i), longestSymbol) {
			return false
		}
	}
	v.listStarts(uint(shortest))
	return true
}

func (v *packedValues) listStarts(shortest uint) {
	v.starts = new([1 << startBits]start)
	for bits := range v.starts {
		s, highest := &v.starts[bits], uint64(bits+1)<<(64-startBits)-1
		length, i := v.decode(highest, shortest)
		s.shortest = uint8(length)
		for uint(s.length)+length <= startBits && i < uint64(len(v.symbols)) {
			s.values, s.length = s.values+v.symbols[i].values, s.length+uint8(length)
			length, i = v.decode(highest<<s.length, shortest)
		}
	}
}

// decode returns the length and the symbol of the code in a word's highest bits.
func (v *packedValues) decode(code uint64, atLeast uint) (length uint, symbol uint64) {
	length = atLeast
	for code < v.codes[length].least {
		length++
	}
	return length, v.codes[length].firstSymbol + (code-v.codes[length].least)>>(-length&63)
}

// measure counts a symbol's values. It fails on one that nests too deep, as one does that holds itself.
func (v *packedValues) measure(i uint16, depth int) bool {
	if int(i) >= len(v.symbols) || depth == 0 {
		return false
	}
	switch s := &v.symbols[i]; {
	case s.values > 0:
	case s.right == noSymbol:
		s.values = 1
	case v.measure(s.left, depth-1) && v.measure(s.right, depth-1):
		s.values = v.symbols[s.left].values + v.symbols[s.right].values
		return s.values <= longestSymbol
	default:
		return false
	}
	return true
}

// at returns the value at a place, and whether the data leads to one.
func (v *packedValues) at(place uint64) (value int, ok bool) {
	if v.isConstant {
		return v.constant, true
	}
	block, offset, ok := v.locate(place)
	if !ok {
		return 0, false
	}
	// A word that is read at a block's end goes on into what follows, which is at least the checksum.
	data, end, starts := v.blocks[block<<v.blockBits:cap(v.blocks)], uint(8)<<v.blockBits, v.starts
	for bit := uint(0); bit < end; {
		code := binary.BigEndian.Uint64(data[bit/8:]) << (bit % 8)
		passed := uint(0)
		next := starts[code>>(64-startBits)]
		for uint(next.values)-1 < uint(offset) && passed <= longestCode-startBits { // it has values, and not the wanted one
			offset, passed, code = offset-int(next.values), passed+uint(next.length), code<<(next.length&63)
			next = starts[code>>(64-startBits)]
		}
		if passed > 0 {
			bit += passed
			continue
		}
		length, i := v.decode(code, uint(next.shortest))
		if i >= uint64(len(v.symbols)) {
			break
		}
		s := v.symbols[i]
		if offset < int(s.values) {
			return v.within(s, offset), true
		}
		offset, bit = offset-int(s.values), bit+length
	}
	return 0, false
}

// locate walks from the nearest signpost to the block that holds a place.
func (v *packedValues) locate(place uint64) (block uint64, offset int, ok bool) {
	post, span := place>>v.spanBits*6, uint64(1)<<v.spanBits
	if post >= uint64(len(v.signposts)) {
		return 0, 0, false
	}
	block, offset = uint64(little.Uint32(v.signposts[post:])), int(little.Uint16(v.signposts[post+4:]))+int(place&(span-1)-span/2)
	length := func(block uint64) int { return int(little.Uint16(v.lengths[2*block:])) + 1 }
	for offset < 0 && block-1 < v.blockCount+v.padding {
		block--
		offset += length(block)
	}
	for block < v.blockCount && offset >= length(block) {
		offset -= length(block)
		block++
	}
	return block, offset, offset >= 0 && block < v.blockCount
}

func (v *packedValues) within(s symbol, offset int) int {
	for s.values > 1 {
		if left := v.symbols[s.left]; offset < int(left.values) {
			s = left
		} else {
			s, offset = v.symbols[s.right], offset-int(left.values)
		}
	}
	return int(s.left)
}
