package parquetscan

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"sync"

	"github.com/parquet-go/parquet-go/encoding/rle"
	"github.com/parquet-go/parquet-go/format"
)

// A page is decoded by the library's codecs and encodings. They trust each count that they meet, so those are checked here.
type page struct {
	leaf   *node
	codec  format.CompressionCodec
	header format.PageHeader
	stored []byte

	decoded  sync.WaitGroup
	err      error
	unpacked []byte
	run
	rows, size int // the rows that start in it, and its bytes if it had no dictionary
}

var pagePool = sync.Pool{New: func() any { return new(page) }}

func (p *page) free() {
	const mostKept = 4 << 20
	if p != nil && cap(p.stored)+cap(p.unpacked) <= mostKept {
		p.dictionary = nil
		pagePool.Put(p)
	}
}

func (p *page) unpackedSize() int { return int(p.header.UncompressedPageSize) }

var (
	errCount = errors.New("a page has more or fewer values than it says")
	errLevel = errors.New("a page's levels do not fit the schema")
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// decode leaves any damage in p.err.
func (p *page) decode() {
	defer p.decoded.Done()
	defer guard(&p.err)
	if p.err != nil {
		return
	}
	if err := p.checkSum(); err != nil {
		panic(err)
	}
	data, used := p.decodeLevels()
	present := p.count
	if p.leaf.defined > 0 {
		present = bytes.Count(p.defines, []byte{p.leaf.defined})
	}
	p.values.reset(p.leaf)
	p.indexes, p.rows, p.size = p.indexes[:0], p.count, p.count
	if p.leaf.repetitions > 0 {
		p.rows = bytes.Count(p.repeats, []byte{0})
	}
	switch {
	case present == 0:
	case used == format.RLEDictionary || used == format.PlainDictionary: //nolint:staticcheck // DuckDB still writes the old name
		p.decodeIndexes(data, present)
		p.size += present * (len(p.dictionary.data)/p.dictionary.count + 1)
	default:
		p.values.decode(p.leaf, used, data, present)
		p.size += len(p.values.data)
	}
}

// decodeLevels returns the values that follow them, unpacked.
func (p *page) decodeLevels() (data []byte, used format.Encoding) {
	var repeats, defines []byte
	switch v1, v2 := &p.header.DataPageHeader, &p.header.DataPageHeaderV2; {
	case p.header.Type == format.DataPage && v1.Valid:
		data, used = p.unpack(p.stored, p.unpackedSize()), v1.V.Encoding
		if p.leaf.repetitions > 0 {
			repeats, data = cutRuns(data, v1.V.RepetitionLevelEncoding)
		}
		if p.leaf.defined > 0 {
			defines, data = cutRuns(data, v1.V.DefinitionLevelEncoding)
		}
	case p.header.Type == format.DataPageV2 && v2.Valid:
		repeats, data = cut(p.stored, int(v2.V.RepetitionLevelsByteLength))
		defines, data = cut(data, int(v2.V.DefinitionLevelsByteLength))
		used = v2.V.Encoding
		if v2.V.IsCompressed.V || !v2.V.IsCompressed.Valid {
			data = p.unpack(data, p.unpackedSize()-len(repeats)-len(defines))
		}
	default:
		panic(fmt.Errorf("a page of the type %s has no values", p.header.Type))
	}
	p.repeats = decodeLevels(p.repeats, repeats, p.leaf.repetitions, p.count)
	p.defines = decodeLevels(p.defines, defines, p.leaf.defined, p.count)
	return data, used
}

func cut(data []byte, length int) (first, rest []byte) {
	if length < 0 || length > len(data) {
		panic(errCount)
	}
	return data[:length], data[length:]
}

// cutRuns takes those that follow their length.
func cutRuns(data []byte, used format.Encoding) (runs, rest []byte) {
	if used != format.RLE {
		panic(fmt.Errorf("a page has levels or booleans in the encoding %s", used))
	}
	length, data := cut(data, 4)
	return cut(data, int(binary.LittleEndian.Uint32(length)))
}

// runsOf returns the runs that hold count values of a width in bits. It adds the padding that some writers leave out of the last.
func runsOf(data []byte, width, count int) []byte {
	const mostSurplus = 4096
	at := 0
	for left := uint64(count); left > 0; {
		head, size := binary.Uvarint(data[at:])
		values, length := head>>1, (width+7)/8
		if size <= 0 || values > left+mostSurplus {
			panic(errCount)
		}
		needed := length
		if isPacked := head&1 != 0; isPacked {
			values, length = 8*values, int(values)*width
			needed = (int(min(values, left))*width + 7) / 8
		} else if values == 0 {
			length, needed = 0, 0
		}
		if at+size+needed > len(data) {
			panic(errCount)
		}
		at, left = at+size+length, left-min(values, left)
	}
	if at > len(data) {
		return append(slices.Clip(data), make([]byte, at-len(data))...)
	}
	return data[:at]
}

func decodeLevels(room, runs []byte, most byte, count int) []byte {
	if most == 0 {
		return room[:0]
	}
	width := bits.Len8(most)
	levels := must((&rle.Encoding{BitWidth: width}).DecodeLevels(room, runsOf(runs, width, count)))[:count]
	if isUsual := bytes.Count(levels, []byte{0})+bytes.Count(levels, []byte{most}) == count; !isUsual && slices.Max(levels) > most {
		panic(errLevel)
	}
	return levels
}

func (p *page) decodeIndexes(data []byte, count int) {
	if p.dictionary == nil {
		panic(errors.New("a column lacks its dictionary"))
	}
	head, runs := cut(data, 1)
	if width := int(head[0]); width == 0 {
		p.indexes = append(p.indexes, make([]int32, count)...)
	} else {
		p.indexes = must((&rle.Encoding{BitWidth: width}).DecodeInt32(p.indexes, runsOf(runs, width, count)))[:count]
	}
	entries := uint32(p.dictionary.count)
	for _, index := range p.indexes {
		if uint32(index) >= entries {
			panic(errors.New("a value is not in its dictionary"))
		}
	}
}

func (p *page) decodeDictionary() (d *dictionary, err error) {
	defer guard(&err)
	if err := p.checkSum(); err != nil {
		return nil, err
	}
	d = new(dictionary)
	data, count := p.unpack(p.stored, p.unpackedSize()), int(p.header.DictionaryPageHeader.V.NumValues)
	if count < 0 || count > 8*len(data) {
		return nil, errCount
	}
	d.data = make([]byte, 0, len(data)+gatherBytes)
	d.reset(p.leaf)
	if count > 0 {
		d.decode(p.leaf, format.Plain, data, count)
	}
	d.survey(p.leaf.repetitions > 0)
	return d, nil
}
