// Package reader turns bytes into Records: it opens and decompresses an input,
// recognises its format, splits it and decodes it. It knows no rules of chess.
package reader

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

// ErrNotText is in the error for an input that cannot hold records, such as a picture.
var ErrNotText = sniff.ErrNotText

// ErrNoPositions is in the error for a table that has no column of records.
var ErrNoPositions = sniff.ErrNoPositions

// ErrNoSuchColumn is in the error for an input that lacks a column which Options name.
var ErrNoSuchColumn = schema.ErrNoSuchColumn

// A Reader finds the records of one input. It is for one goroutine at a time.
type Reader struct {
	name     string
	encoding unpack.Encoding // as the options name it
	language string          // likewise
	source   *unpack.Source
	input    *sniff.Input

	ahead         []*Batch // read for a guess, and not yet passed on
	metStrayBytes bool
	waiting       waiting
	review        *setupReview // nil unless one is under way
	mayMissLines  bool         // the first record alone has settled that no column holds them
	decoder       Decoder      // for the guesses
}

// New returns a Reader of src, which may be compressed. It reads as much as it takes
// to recognise the format. The name goes into records and errors, and is a hint at the format.
func New(src io.Reader, name string, options Options) (*Reader, error) {
	settled, err := options.settle()
	if err != nil {
		return nil, err
	}
	r := &Reader{name: name, language: options.PieceLetters}
	r.encoding, err = unpack.EncodingOf(options.Encoding)
	if err != nil {
		return nil, err
	}
	r.source, err = unpack.Open(src, r.encoding)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if r.source.Parquet != nil && options.Encoding != "" {
		r.Close()
		return nil, fmt.Errorf("%s: --encoding cannot work with Parquet, whose text is always UTF-8", name)
	}
	if !r.source.Steady {
		r.waiting.tell = options.OnWait
	}
	settled.Waits = r.waiting.begin
	r.input, err = sniff.Open(r.source, name, settled)
	r.waiting.end()
	if err != nil {
		r.Close()
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	r.warnOfEncoding()
	r.mayMissLines = settled.ByFirst && r.input.Parquet == nil && r.input.LacksLine()
	return r, nil
}

// Close frees what decompression holds. It does not close the source.
func (r *Reader) Close() { r.source.Close() }

// SetupMove reports whether the lines read so far start with the opponent's move.
func (r *Reader) SetupMove() bool { return r.input.SetupMove }

// ReadOnly lets the Reader leave out the fields that are not wanted and that have no role, where that
// saves work. Unless all are wanted, a record may then have no Text: see Record.WholeText. Call it before reading any.
func (r *Reader) ReadOnly(wanted func(field string) bool) { r.input.ReadOnly(wanted) }

// Records yields every record in turn, in one Record that it reuses. An error
// is the last thing yielded: it means that the input could not be read to its end.
func (r *Reader) Records() iter.Seq2[*Record, error] {
	return func(yield func(*Record, error) bool) {
		var batch Batch
		var decoder Decoder
		for {
			if err := r.ReadBatch(&batch); err != nil {
				if !errors.Is(err, io.EOF) {
					yield(nil, err)
				}
				return
			}
			for i := range batch.Len() {
				if !yield(batch.Decode(i, &decoder), nil) {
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
	if r.mayMissLines {
		r.reviewColumns(r.ahead[0])
	}
	if r.review != nil {
		r.reviewSetupMove(r.ahead[0])
	}
	if next := r.ahead[0]; next != b {
		*b, *next = *next, *b
		spareBatches.Put(next)
	}
	b.setupMove, r.ahead = r.SetupMove(), slices.Delete(r.ahead, 0, 1)
	return nil
}

// fill reports false at the input's end.
func (r *Reader) fill(b *Batch) bool {
	r.input.Source.Fill(&b.raw)
	b.file, b.reading, b.setupMove = r.name, r.input.Reading, false
	r.lookForStrayBytes(b)
	return b.Len() > 0
}

func (r *Reader) ending() error {
	line, err := r.input.Source.End()
	if errors.Is(err, io.EOF) {
		return io.EOF
	}
	return fmt.Errorf("%s:%d: %w", r.name, line, r.source.Explain(err))
}
