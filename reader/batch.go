package reader

import (
	"fmt"

	"github.com/puzzlemill/puzzlemill/reader/internal/decode"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// A Batch is a run of whole records that are not yet decoded. Finding their
// boundaries is all that the reading goroutine does; any goroutine may then decode them.
type Batch struct {
	raw       format.Batch
	file      string
	reading   *decode.Reading
	setupMove bool
}

// Len returns the number of records in b.
func (b *Batch) Len() int { return b.raw.Len() }

// Size returns the bytes of input that b holds.
func (b *Batch) Size() int { return b.raw.Size() }

// First returns the number, within its file, of the first record of b.
func (b *Batch) First() int64 { return b.raw.First }

// A Decoder holds the room that decoding takes, some 10 KB, and the Record that it last made.
// Each goroutine needs its own. The zero value is ready to use.
type Decoder struct {
	record   Record
	decoded  decode.Record
	usualFor *decode.Reading // record has no rare parts, and the File of that input

	moves, solution []byte // in English
}

// Decode returns the i-th record of b, which lasts until d makes the next, or b is read into. Do not change it.
// Several goroutines may call it at once, each with its own Decoder.
func (b *Batch) Decode(i int, d *Decoder) *Record {
	r, from := &d.record, &d.decoded
	from.Decode(&b.raw, i, b.reading, b.setupMove)
	r.Line, r.Number, r.Kind = from.Raw.Line, b.raw.First+int64(i), Kind(from.Kind)
	r.SetupMove, r.Chess960, r.AmongGames = from.SetupMove, from.Chess960, from.AmongGames
	r.Text, r.FEN, r.Solution, r.Route = from.Raw.Text, from.FEN, from.Solution, (*Route)(from.Route)
	if d.usualFor != b.reading || from.HasRareParts() {
		d.takeRareParts(b)
	}
	return r
}

// takeRareParts copies what is the same for nearly all records of an input, and does what few inputs need.
func (d *Decoder) takeRareParts(b *Batch) {
	r, from := &d.record, &d.decoded
	r.File, r.decoded, d.usualFor = b.file, from, b.reading
	r.MustBeEven = b.reading.SetupMove == schema.Open
	r.Err, r.Warning, r.Diagram, r.Moves = from.Err, from.Warning, (*Diagram)(from.Diagram), from.Moves
	if from.HasRareParts() {
		d.usualFor = nil
	}
	from.Whole = nil
	if b.raw.IsWhole {
		from.Whole, d.usualFor = &b.raw, nil
	}
	if letters := b.reading.Letters; letters != nil {
		d.usualFor = nil
		d.translate(letters)
	}
	if r.Warning != "" && from.WarnsOfFile {
		r.Warning = fmt.Sprintf("%s: %s", r.File, r.Warning)
	} else if r.Warning != "" {
		r.Warning = fmt.Sprintf("%s:%d: %s", r.File, r.Line, r.Warning)
	}
}
