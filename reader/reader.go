// Package reader turns bytes into Records: it opens and decompresses an input,
// recognises its format, splits it and decodes it. It knows no rules of chess.
package reader

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/bytescan"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

const (
	batchBytes     = 128 << 10
	batchRecords   = 2000
	leastRead      = 4 << 10
	shownOfProblem = 200 // the bytes kept as the Text of a record that could not be delimited
)

// ErrNotText is in the error for an input that cannot hold records, such as a picture.
var ErrNotText = sniff.ErrNotText

// ErrNoPositions is in the error for a table that has no column of records.
var ErrNoPositions = sniff.ErrNoPositions

// A Reader finds the records of one input. It is for one goroutine at a time.
type Reader struct {
	name    string
	source  *unpack.Source
	format  format // of text
	parquet *parquetInput
	layout  *sniff.Layout
	puzzles bool // see Outline
	options *settings

	pending  []byte // read, but not yet part of a whole record
	line     int64
	records  int64
	readSize int
	skipping bool     // inside a record that is too large
	err      error    // what ended the source; io.EOF if all went well
	ahead    []*Batch // read for a guess, and not yet passed on
	places   bytescan.Places

	setupMove      bool
	setupUnknown   bool
	metWindows1252 bool
}

// New returns a Reader of src, which may be compressed. It reads as much as it takes
// to recognise the format. The name goes into records and errors, and is a hint at the format.
func New(src io.Reader, name string, options Options) (*Reader, error) {
	settings, err := options.settle()
	if err != nil {
		return nil, err
	}
	r := &Reader{name: name, options: settings, line: 1}
	r.source, err = unpack.Open(src)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if err := r.recognise(); err != nil {
		r.Close()
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return r, nil
}

// Close frees what decompression holds. It does not close the source.
func (r *Reader) Close() { r.source.Close() }

// SetupMove reports whether the lines read so far start with the opponent's move.
func (r *Reader) SetupMove() bool { return r.setupMove }

// Records yields every record in turn, in one Record that it reuses. An error
// is the last thing yielded: it means that the input could not be read to its end.
func (r *Reader) Records() iter.Seq2[*Record, error] {
	return func(yield func(*Record, error) bool) {
		var batch Batch
		var rec Record
		for {
			if err := r.ReadBatch(&batch); err != nil {
				if !errors.Is(err, io.EOF) {
					yield(nil, err)
				}
				return
			}
			for i := range batch.Len() {
				batch.Decode(i, &rec)
				if !yield(&rec, nil) {
					return
				}
			}
		}
	}
}

// ReadBatch fills b with one record or more, reusing its memory, and returns io.EOF after the last.
// Once it has a whole record, it waits on a pipe only for those that show whether there is a setup move.
func (r *Reader) ReadBatch(b *Batch) error {
	if len(r.ahead) == 0 {
		if !r.fill(b) {
			return r.ending()
		}
		r.ahead = append(r.ahead, b)
	}
	r.settleSetupMove(0)
	*b = *r.ahead[0]
	b.setupMove, r.ahead = r.setupMove, slices.Delete(r.ahead, 0, 1)
	return nil
}

// fill reports false at the input's end.
func (r *Reader) fill(b *Batch) bool {
	if r.parquet != nil {
		r.readRows(b)
	} else {
		r.readText(b)
	}
	r.records += int64(b.Len())
	r.metWindows1252 = r.metWindows1252 || b.notUTF8
	return b.Len() > 0
}

func (r *Reader) startBatch(b *Batch, f format) {
	if cap(b.data) > 4*batchBytes {
		b.data = nil // one huge record must not keep its memory for good
	}
	*b = Batch{
		data: append(b.data[:0], r.pending...), spans: b.spans[:0], problems: b.problems[:0],
		file: r.name, format: f, origin: r.options, first: r.records + 1, chess960: r.options.Chess960,
		setupColumn: r.layout != nil && string(r.layout.NameOf(sniff.FEN)) == setupFENColumn,
	}
}

// readText fills b, which stays empty if the text has ended.
func (r *Reader) readText(b *Batch) {
	r.startBatch(b, r.format)
	c := cursor{Batch: b, line: r.line, places: &r.places}
	for fresh := r.records == 0 || r.err != nil; b.Len() == 0; fresh = false {
		if !fresh {
			b.data = r.readMore(b.data[:copy(b.data, b.data[c.at:])])
			c.at = 0
		}
		r.split(&c)
		if b.Len() == 0 && r.err != nil {
			r.pending, r.line = nil, c.line
			return
		}
	}
	r.pending, r.line = append(r.pending[:0], b.data[c.at:]...), c.line
	b.notUTF8 = !utf8.Valid(b.data[:c.at])
	r.readSize = min(max(c.at/b.Len()*batchRecords, leastRead), batchBytes)
}

func (r *Reader) split(c *cursor) {
	c.final, c.lineEnds = errors.Is(r.err, io.EOF), nil
	if r.skipping {
		r.skipping = !r.format.skip(c)
		if r.skipping {
			return
		}
	}
	r.format.split(c)
	if len(c.data)-c.at > limit.Record+len("\r\n") {
		c.emitProblem(len(c.data), limit.ErrTooLarge)
		r.skipping = true
	}
}

// readMore appends to data. Once a record outgrows a batch it reads in doubling
// steps, since each step has the record scanned from its start again.
func (r *Reader) readMore(data []byte) []byte {
	if len(data) > batchBytes {
		return r.read(data, max(min(len(data), limit.Record-len(data)), 0)+leastRead, true)
	}
	return r.read(data, r.readSize, r.source.Steady)
}

// read appends up to most bytes, and waits for all of them or else for one.
func (r *Reader) read(data []byte, most int, waitForAll bool) []byte {
	least := 1
	if waitForAll {
		least = most
	}
	data = slices.Grow(data, most)
	for start := len(data); r.err == nil && len(data) < start+least; {
		var n int
		n, r.err = r.source.Read(data[len(data) : start+most])
		data = data[:len(data)+n]
	}
	return data
}

func (r *Reader) ending() error {
	if errors.Is(r.err, io.EOF) {
		return io.EOF
	}
	return fmt.Errorf("%s:%d: %w", r.name, r.line, r.source.Explain(r.err))
}
