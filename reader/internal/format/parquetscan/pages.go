package parquetscan

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"

	"github.com/parquet-go/parquet-go/format"
)

// A chunk serves the pages of one leaf in one row group, in turn.
// The last may reach past its end, as old writers leave a dictionary's header out of the size.
type chunk struct {
	leaf       *node
	codec      format.CompressionCodec
	at, end    int64 // the pages that have not been read
	mostValues int64 // in one page
	dictionary *dictionary
	ahead      []*page // read, and being decoded
}

func newChunk(leaf *node, data *chunkData, rows int64) chunk {
	start := cmp.Or(data.DictionaryPageOffset, data.DataPageOffset)
	return chunk{leaf: leaf, codec: data.Codec, at: start, end: start + data.TotalCompressedSize, mostValues: max(data.NumValues, rows)}
}

// Where there are cores to spare, pages are decoded before their turn, each on a goroutine that needs no stopping.
const (
	mostPagesAhead  = 4        // of a chunk
	mostBytesAhead  = 8 << 20  // of all chunks, unpacked, and one page more
	leastBytesAhead = 16 << 10 // a smaller page is not worth a goroutine
)

// nextPage returns one with levels, or nil at the chunk's end. Like all that reads a page, it panics on damage.
func (r *Reader) nextPage(c *chunk) *page {
	for {
		var p *page
		if len(c.ahead) > 0 {
			p = c.ahead[0]
			c.ahead, r.bytesAhead = slices.Delete(c.ahead, 0, 1), r.bytesAhead-p.unpackedSize()
		} else {
			p = r.readPage(c)
			if p == nil {
				return nil
			}
			p.decoded.Add(1)
			r.readAhead(c, p)
			p.decode()
		}
		r.readAhead(c, p)
		p.decoded.Wait()
		if errors.Is(p.err, io.EOF) { // which would say that all went well
			p.err = io.ErrUnexpectedEOF
		}
		if p.err != nil {
			panic(fmt.Errorf("column %q: %w", c.leaf.Name, p.err))
		}
		if p.count > 0 {
			return p
		}
	}
}

func (r *Reader) readAhead(c *chunk, current *page) {
	for current.unpackedSize() >= leastBytesAhead && len(c.ahead) < r.pagesAhead && r.bytesAhead < mostBytesAhead {
		p := r.readPage(c)
		if p == nil {
			return
		}
		c.ahead, r.bytesAhead = append(c.ahead, p), r.bytesAhead+p.unpackedSize()
		p.decoded.Add(1)
		go p.decode()
	}
}

// readPage returns the next page of data as it is stored, or nil. One that has an error is the last.
func (r *Reader) readPage(c *chunk) *page {
	for c.at < c.end {
		p := pagePool.Get().(*page)
		p.leaf, p.codec, p.dictionary, p.header = c.leaf, c.codec, c.dictionary, format.PageHeader{}
		p.err = r.readStored(c, p)
		if p.err == nil && p.header.Type == format.DictionaryPage {
			c.dictionary, p.err = p.decodeDictionary()
			if p.err == nil {
				p.free()
				continue
			}
		}
		if p.err != nil {
			c.at = c.end
		}
		return p
	}
	return nil
}

var errPageOutside = errors.New("a page lies outside the file")

func (r *Reader) readStored(c *chunk, p *page) (err error) {
	defer guard(&err)
	if c.at < 0 || c.at >= r.size {
		return errPageOutside
	}
	length, err := r.readHeader(c.at, p)
	if err != nil {
		return err
	}
	body, size := c.at+int64(length), int(p.header.CompressedPageSize)
	c.at = body + int64(size)
	if size < 0 || c.at > r.size {
		return errPageOutside
	}
	p.count = int(max(p.header.DataPageHeader.V.NumValues, p.header.DataPageHeaderV2.V.NumValues))
	if int64(p.count) > c.mostValues || p.unpackedSize() < 0 {
		return errCount
	}
	return r.load(p, body, size)
}

// readHeader reads more each time that it does not have the whole, as a header does not give its own length.
func (r *Reader) readHeader(at int64, p *page) (length int, err error) {
	const usual, longest = 256, 64 << 20 // it may have two values
	for size := int64(usual); ; size *= 8 {
		if err := r.load(p, at, int(min(size, r.size-at))); err != nil {
			return 0, err
		}
		p.header = format.PageHeader{}
		length, err = unmarshal(p.stored, &p.header)
		isCut := errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF)
		if !isCut || size >= min(r.size-at, longest) {
			return length, err
		}
	}
}

func (r *Reader) load(p *page, at int64, size int) error {
	p.stored = slices.Grow(p.stored[:0], size)[:size]
	if n, err := r.src.ReadAt(p.stored, at); n < size {
		return err
	}
	return nil
}

func (p *page) checkSum() error {
	if p.header.CRC != 0 && uint32(p.header.CRC) != crc32.ChecksumIEEE(p.stored) {
		return errors.New("a page's checksum is wrong")
	}
	return nil
}
