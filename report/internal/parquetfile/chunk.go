package parquetfile

import (
	"slices"
	"sync"

	"github.com/parquet-go/parquet-go/format"
)

const (
	pageBytes = 128 << 10
	// Less than this is not worth a goroutine. So the many small chunks of a wide table are made in turn, with one encoder.
	asideBytes = 16 << 10
)

// cells are those of one page, as they came.
type cells struct {
	data    []byte   // each List that has items ends in a space too
	ends    []uint32 // in data, of each that is not null
	defined []byte   // 1 for each that is not null, and else 0
}

func (c *cells) addNull() { c.defined = append(c.defined, 0) }

// add takes the first bytes of from.
func (c *cells) add(from []byte, length int, isList bool) {
	const short = 16 // a copy of a fixed size needs no call
	if at := len(c.data); length <= short && len(from) >= short && cap(c.data)-at >= short {
		*(*[short]byte)(c.data[at : at+short]) = [short]byte(from)
		c.data = c.data[:at+length]
	} else {
		c.data = append(c.data, from[:length]...)
	}
	if isList && length > 0 {
		c.data = append(c.data, ' ')
	}
	c.ends, c.defined = append(c.ends, uint32(len(c.data))), append(c.defined, 1)
}

func (c *cells) size() int { return len(c.data) + 5*len(c.defined) }

// emptied keeps the memory, unless a huge cell has taken it.
func (c *cells) emptied() cells {
	if cap(c.data) > 2*pageBytes {
		return cells{}
	}
	return cells{c.data[:0], c.ends[:0], c.defined[:0]}
}

// A chunk is one column of the open row group.
type chunk struct {
	kind     Kind
	physical format.Type
	path     []string
	open     cells

	busy sync.WaitGroup // with the page before
	// These belong to the goroutine that is busy.
	spare cells
	contents
}

// contents are what has been made of a chunk's pages so far.
type contents struct {
	dictionaryPage []byte
	pages          [][]byte // each with its header
	unpackedBytes  int64
	values, nulls  int64
	encodings      []format.Encoding
	bounds         bounds
	err            error

	dictionary *dictionary // nil until a page uses one
	isPlain    bool        // too many values differ for a dictionary
	packing    packing
}

// turnPage starts to encode the open page, once the one before is done.
func (c *chunk) turnPage(isLast bool) {
	c.busy.Wait()
	page := c.open
	c.open, c.spare = c.spare, cells{}
	work := func() {
		e := encoderPool.Get().(*encoder)
		defer encoderPool.Put(e)
		if len(page.defined) > 0 {
			e.addPage(c, &page)
		}
		if isLast && c.dictionary != nil {
			e.addDictionary(c)
		}
	}
	if page.size() < asideBytes {
		work()
		return
	}
	c.busy.Go(func() {
		work()
		c.spare = page.emptied()
	})
}

func (c *contents) uses(encoding format.Encoding) {
	if !slices.Contains(c.encodings, encoding) {
		c.encodings = append(c.encodings, encoding)
	}
}

// describe takes the place of a chunk that has ended.
func (c *chunk) describe(offset int64) format.ColumnMetaData {
	data := format.ColumnMetaData{
		Type: c.physical, Encoding: c.encodings, PathInSchema: c.path, Codec: format.Zstd, NumValues: c.values,
		TotalUncompressedSize: c.unpackedBytes, TotalCompressedSize: int64(len(c.dictionaryPage)),
		DataPageOffset: offset + int64(len(c.dictionaryPage)), Statistics: format.Statistics{NullCount: c.nulls},
	}
	if c.dictionaryPage != nil {
		data.DictionaryPageOffset = offset
	}
	for _, page := range c.pages {
		data.TotalCompressedSize += int64(len(page))
	}
	data.Statistics.MinValue, data.Statistics.MaxValue = c.bounds.spell(c.kind)
	return data
}
