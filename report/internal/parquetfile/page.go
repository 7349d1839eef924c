package parquetfile

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"hash/crc32"
	"math/bits"
	"slices"
	"sync"

	"github.com/parquet-go/bitpack"
	"github.com/parquet-go/parquet-go/encoding"
	"github.com/parquet-go/parquet-go/encoding/delta"
	"github.com/parquet-go/parquet-go/encoding/rle"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"github.com/puzzlemill/puzzlemill/internal/base/bytescan"
)

// An encoder is the room in which a page is made.
type encoder struct {
	packer
	repeats, defines []byte
	offsets          []uint32
	indexes          []int32
	places           bytescan.Places
	runs             []byte // of levels
	values           []byte // encoded
	lengthBytes      int    // how many of those come before the texts
	body             []byte // of the page as it is stored
}

var encoderPool = sync.Pool{New: func() any { return new(encoder) }}

// texts are values that lie in turn, each with a gap after it.
type texts struct {
	data    []byte
	offsets []uint32 // one more than there are values
	gap     uint32
}

func (t *texts) len() int { return len(t.offsets) - 1 }

func (t *texts) at(i int) []byte { return t.data[t.offsets[i] : t.offsets[i+1]-t.gap] }

func (e *encoder) addPage(c *chunk, page *cells) {
	header := format.DataPageHeaderV2{NumRows: int32(len(page.defined)), NumValues: int32(len(page.defined))}
	e.body, e.lengthBytes = e.body[:0], 0
	page.data = slices.Grow(page.data, keyBytes) // as keys and bounds are loaded past the end of a value
	values := texts{data: page.data}
	if c.kind == List {
		values.offsets, values.gap = e.findItems(page.data), 1
		e.findLevels(page, values.len())
		header.NumValues = int32(len(e.defines))
		header.RepetitionLevelsByteLength = e.addLevels(c, e.repeats, 1)
		header.DefinitionLevelsByteLength = e.addLevels(c, e.defines, 2)
	} else {
		e.offsets = append(append(e.offsets[:0], 0), page.ends...)
		values.offsets = e.offsets
		header.DefinitionLevelsByteLength = e.addLevels(c, page.defined, 1)
	}
	header.NumNulls = header.NumValues - int32(values.len())
	header.Statistics.NullCount = int64(header.NumNulls)
	encoded, used, err := e.encode(c, &values)
	header.Encoding, c.err = used, cmp.Or(c.err, err)
	c.uses(format.RLE)
	c.uses(used)
	c.values, c.nulls = c.values+int64(header.NumValues), c.nulls+int64(header.NumNulls)
	c.pages = append(c.pages, e.seal(c, &format.PageHeader{Type: format.DataPageV2, DataPageHeaderV2: thrift.New(header)}, encoded))
}

// findItems returns the offsets of those of all lists.
func (e *encoder) findItems(data []byte) []uint32 {
	offsets := append(e.offsets[:0], 0)
	for start := 0; start < len(data); start += bytescan.Window {
		spaces := e.places.Find(data[start:], ' ')
		offsets = slices.Grow(offsets, len(spaces))[:len(offsets)+len(spaces)]
		added := offsets[len(offsets)-len(spaces):][:len(spaces)]
		for i, at := range spaces {
			added[i] = uint32(start) + uint32(at) + 1
		}
	}
	e.offsets = offsets
	return offsets
}

// findLevels gives a level of each kind to each item, and to each list that is null or empty.
func (e *encoder) findLevels(page *cells, items int) {
	const isItem = 2 // 0 is null and 1 is empty, as in page.defined
	repeats, defines := filled(e.repeats, items+len(page.defined), 1), filled(e.defines, items+len(page.defined), isItem)
	at, start, ends := 0, uint32(0), page.ends
	for _, defined := range page.defined {
		end := start
		if defined != 0 {
			end, ends = ends[0], ends[1:]
		}
		repeats[at] = 0
		if end == start {
			defines[at] = defined
			at++
		} else {
			at += bytes.Count(page.data[start:end], []byte{' '})
		}
		start = end
	}
	e.repeats, e.defines = repeats[:at], defines[:at]
}

func filled(room []byte, count int, with byte) []byte {
	room = slices.Grow(room[:0], count)[:count]
	room[0] = with
	for done := 1; done < count; done *= 2 {
		copy(room[done:], room[:done])
	}
	return room
}

func (e *encoder) addLevels(c *chunk, levels []byte, width int) (length int32) {
	runs, err := (&rle.Encoding{BitWidth: width}).EncodeLevels(e.runs, levels)
	e.runs, e.body, c.err = runs, append(e.body, runs...), cmp.Or(c.err, err)
	return int32(len(runs))
}

// encode also widens the chunk's bounds. What it returns lasts until the next page.
func (e *encoder) encode(c *chunk, values *texts) (encoded []byte, used format.Encoding, err error) {
	numbers := encoding.Int64ValuesFromBytes(values.data)
	switch {
	case c.kind == Float:
		c.bounds.addFloats(numbers.Int64())
		return values.data, format.Plain, nil
	case c.kind == Bool:
		c.bounds.addInts(numbers.Int64())
		e.values = append(e.values[:0], make([]byte, (values.len()+7)/8)...)
		for i, n := range numbers.Int64() {
			e.values[i/8] |= byte(n) << (i % 8)
		}
		return e.values, format.Plain, nil
	case c.kind == Int:
		c.bounds.addInts(numbers.Int64())
		e.values, err = new(delta.BinaryPackedEncoding).EncodeInt64(e.values, numbers.Int64())
		return e.values, format.DeltaBinaryPacked, err
	case values.len() == 0:
		return nil, format.Plain, nil
	case e.index(c, values):
		return e.encodeIndexes(c.dictionary.len()), format.RLEDictionary, nil
	}
	values.closeGaps()
	c.bounds.addTexts(values)
	if values.areSerials() {
		e.values, err = new(delta.ByteArrayEncoding).EncodeByteArray(e.values, values.data, values.offsets)
		e.lengthBytes = min(len(e.values)-len(values.data)+values.sharedBytes(values.len()), len(e.values))
		return e.values, format.DeltaByteArray, err
	}
	e.values, err = new(delta.LengthByteArrayEncoding).EncodeByteArray(e.values, values.data, values.offsets)
	e.lengthBytes = len(e.values) - len(values.data)
	return e.values, format.DeltaLengthByteArray, err
}

// encodeIndexes makes one bit-packed run, and leaves repeats to zstd. Where the library ends its runs depends on the processor.
func (e *encoder) encodeIndexes(entries int) []byte {
	width := bits.Len(uint(entries - 1))
	if width < 8 { // then no index lies across two bytes, which pack better for it
		width = 1 << bits.Len(uint(max(width, 1)-1))
	}
	groups := (len(e.indexes) + 7) / 8
	e.indexes = append(e.indexes, make([]int32, 8*groups-len(e.indexes))...)
	e.values = binary.AppendUvarint(append(e.values[:0], byte(width)), uint64(groups<<1|1))
	start := len(e.values)
	e.values = append(e.values, make([]byte, groups*width+bitpack.PaddingInt32)...)
	bitpack.Pack(e.values[start:], e.indexes, uint(width))
	return e.values[:start+groups*width]
}

// areSerials reports whether the first values are too short for matches, and mostly repeat the one before, as sorted ids do.
func (t *texts) areSerials() bool {
	const sample, longest = 256, 16
	return t.len() >= sample && t.offsets[sample] <= sample*longest && 2*t.sharedBytes(sample) > int(t.offsets[sample])
}

// sharedBytes counts those at the start of each of the first values that the one before has too.
func (t *texts) sharedBytes(count int) (shared int) {
	for i := 1; i < count; i++ {
		before, value, same := t.at(i-1), t.at(i), 0
		for same < min(len(before), len(value)) && before[same] == value[same] {
			same++
		}
		shared += same
	}
	return shared
}

// index looks the values up in the chunk's dictionary. It reports false if that does not pay, for this page and all later ones.
func (e *encoder) index(c *chunk, values *texts) bool {
	if c.isPlain {
		return false
	}
	d := c.dictionary
	if d == nil {
		d = newDictionary()
	}
	e.indexes = slices.Grow(e.indexes[:0], values.len())[:values.len()]
	before := d.len()
	fits := d.index(e.indexes, values)
	if fits && (before > 0 || 2*d.len() <= values.len()) {
		c.dictionary = d
		return true
	}
	c.isPlain, c.packing = true, untried
	if before == 0 {
		d.free()
	} else {
		d.truncate(before)
	}
	return false
}

// closeGaps makes plain values of the items of lists, in place.
func (t *texts) closeGaps() {
	if t.gap == 0 {
		return
	}
	end := uint32(0)
	for i := range t.len() {
		item := t.at(i)
		t.offsets[i] = end
		end += uint32(copy(t.data[end:], item))
	}
	t.offsets[t.len()], t.data, t.gap = end, t.data[:end], 0
	for i, b := range t.data {
		if b == innerSpace[0] {
			t.data[i] = ' '
		}
	}
}

func (e *encoder) addDictionary(c *chunk) {
	values := &c.dictionary.texts
	values.data = slices.Grow(values.data, keyBytes)
	values.closeGaps()
	c.bounds.addTexts(values)
	e.values, e.body, e.lengthBytes = e.values[:0], e.body[:0], 0
	for i := range values.len() {
		e.values = append(binary.LittleEndian.AppendUint32(e.values, uint32(len(values.at(i)))), values.at(i)...)
	}
	header := format.DictionaryPageHeader{NumValues: int32(values.len()), Encoding: format.Plain}
	c.uses(format.Plain)
	c.packing = withMatches
	c.dictionaryPage = e.seal(c, &format.PageHeader{Type: format.DictionaryPage, DictionaryPageHeader: thrift.New(header)}, e.values)
	c.dictionary.free()
}

// seal packs the values after the levels that are in the body, and returns the whole page in memory of its own.
func (e *encoder) seal(c *chunk, header *format.PageHeader, values []byte) []byte {
	header.UncompressedPageSize = int32(len(e.body) + len(values))
	e.body = e.pack(e.body, values, e.lengthBytes, &c.packing)
	header.CompressedPageSize, header.CRC = int32(len(e.body)), int32(crc32.ChecksumIEEE(e.body))
	head, err := thrift.Marshal(protocol, header)
	c.err = cmp.Or(c.err, err)
	c.unpackedBytes += int64(len(head)) + int64(header.UncompressedPageSize)
	return bytes.Join([][]byte{head, e.body}, nil)
}
