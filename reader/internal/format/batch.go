package format

import (
	"github.com/puzzlemill/puzzlemill/internal/base/bytescan"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/parquetscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/pgn"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

// What a batch holds, unless one record is larger.
const (
	BatchBytes   = 128 << 10
	BatchRecords = 2000
)

// A Batch is a run of whole records, of which only the boundaries are known.
type Batch struct {
	First   int64 // the number of the first record
	NotUTF8 bool  // some record may have bytes that are not
	IsWhole bool  // its records' passages add up to the input: see WholeGames

	wholeEnd           int
	data               []byte
	piece              *piece // whose memory data is, or nil
	spans              []span
	problems           []error
	arounds            []*Around
	block              parquetscan.Block // of Parquet, in place of data
	isBlock, needsText bool
}

// A span is the place of one record in a batch.
type span struct {
	start, end int32
	problem    int32 // 1 + an index into problems, or 0, or -1 - an index into arounds
	quoted     bool  // a table row that cannot be split at every delimiter
	line       int64
}

// Len returns the number of records in b.
func (b *Batch) Len() int { return len(b.spans) }

// Size returns the bytes of input that b holds.
func (b *Batch) Size() int { return len(b.data) + b.block.Size() }

// LineOfFirst returns where the first record starts whose text, as the input has it, fits. It returns 0 if there is none.
func (b *Batch) LineOfFirst(fits func(text []byte) bool) int64 {
	for _, s := range b.spans {
		if s.problem <= 0 && fits(b.data[s.start:s.end]) {
			return s.line
		}
	}
	return 0
}

// reset empties b, and keeps its memory.
func (b *Batch) reset(first int64) {
	if b.piece != nil {
		b.piece.free()
	}
	if b.piece != nil || cap(b.data) > 4*BatchBytes { // one huge record must not keep its memory for good
		b.data = nil
	}
	*b = Batch{First: first, data: b.data[:0], spans: b.spans[:0], problems: b.problems[:0], arounds: b.arounds[:0], block: b.block}
	b.block.Reset()
}

// A Raw is one record as its format has it. It also holds the room for cutting it, some 8 KB, so each goroutine reuses one.
type Raw struct {
	Text   []byte
	Line   int64
	Fields []field.Field   // as far as they have been cut
	Row    parquetscan.Row // of Parquet

	quoted  bool
	cells   [][]byte // of a table row, as far as it has been split
	unsplit []byte   // the rest of that row, once it has a cell
	indexed int      // how many ends of its cells are in places
	scratch []byte   // holds cells without their quotes
	places  bytescan.Places
	tags    *pgn.Tags
	around  *Around
}

// Load sets raw to the i-th record of b. The error says why it could not even be delimited.
func (b *Batch) Load(i int, raw *Raw) error {
	s := &b.spans[i]
	raw.Text, raw.Line, raw.quoted = b.data[s.start:s.end:s.end], s.line, s.quoted
	raw.Fields = raw.Fields[:0]
	raw.cells = raw.cells[:0]
	if s.problem == 0 && !b.NotUTF8 && !b.isBlock {
		return nil
	}
	return b.loadRest(i, raw)
}

func (b *Batch) loadRest(i int, raw *Raw) error {
	if b.NotUTF8 {
		raw.Text = unpack.AsUTF8(raw.Text)
	}
	if problem := b.spans[i].problem; problem > 0 {
		return b.problems[problem-1]
	} else if problem < 0 {
		raw.around = b.arounds[-1-problem]
	}
	if b.isBlock {
		return b.loadRow(i, raw)
	}
	return nil
}

// Set is Load for text that is no record of a batch, and has no quotes around cells.
func (raw *Raw) Set(text []byte) {
	raw.Text, raw.quoted, raw.Fields, raw.cells = text, false, raw.Fields[:0], raw.cells[:0]
}
