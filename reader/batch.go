package reader

import (
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

// A Batch is a run of whole records that are not yet decoded. Finding their
// boundaries is all that the reading goroutine does; any goroutine may then decode them.
type Batch struct {
	data        []byte
	spans       []span
	problems    []error
	file        string
	format      format
	origin      *settings // differs from one input to the next
	first       int64     // the number of the first record
	setupMove   bool
	setupColumn bool // the position is that of setupFENColumn
	chess960    bool
	notUTF8     bool // some record may be in Windows-1252
}

// A span is the place of one record in a batch.
type span struct {
	start, end int32
	problem    int32 // 1 + an index into problems, or 0
	quoted     bool  // a table row that cannot be split at every delimiter
	line       int64
}

// Len returns the number of records in b.
func (b *Batch) Len() int { return len(b.spans) }

// Size returns the bytes of input that b holds.
func (b *Batch) Size() int { return len(b.data) }

// First returns the number, within its file, of the first record of b.
func (b *Batch) First() int64 { return b.first }

// Decode sets rec to the i-th record of b. It is safe to call from several goroutines.
func (b *Batch) Decode(i int, rec *Record) {
	s := &b.spans[i]
	rec.reset()
	if rec.origin != b.origin {
		rec.origin = b.origin
		clear(rec.values[:]) // a table sets only those that it has
	}
	rec.File, rec.Line, rec.Number = b.file, s.line, b.first+int64(i)
	rec.Text, rec.quoted = b.data[s.start:s.end:s.end], s.quoted
	rec.format, rec.SetupMove, rec.Chess960 = b.format, b.setupMove, b.chess960
	if b.notUTF8 {
		rec.Text = unpack.AsUTF8(rec.Text)
	}
	if s.problem > 0 {
		rec.Err, rec.format = b.problems[s.problem-1], unreadable{}
		return
	}
	b.format.decode(rec)
	if b.setupColumn && !rec.SetupMove && len(rec.Moves) == 0 {
		move, _ := rec.Field(setupMoveColumn)
		rec.Moves = move.Given()
	}
}

// Our own columns, of which the second leads from the first to the position in question.
const setupFENColumn, setupMoveColumn = "setup_fen", "setup_move"

// A format is one way of writing records. Only split may change its state.
type format interface {
	// split emits the whole records at the cursor, and leaves it at the first that is not whole.
	split(c *cursor)
	// skip moves the cursor towards the end of a record that is too large, and reports whether it got there.
	skip(c *cursor) bool
	decode(rec *Record)
	value(rec *Record, r sniff.Role) []byte
	fields(rec *Record) []Field
}

// eager serves the formats that find all fields while decoding.
type eager struct{}

func (eager) value(rec *Record, r sniff.Role) []byte { return rec.values[r] }
func (eager) fields(rec *Record) []Field             { return rec.fields }

// byLine serves the formats in which a line's end is a fresh start.
type byLine struct{}

func (byLine) skip(c *cursor) bool {
	_, next, ok := c.lineAt(c.at)
	if ok {
		c.passLine(next)
	} else {
		c.at = len(c.data)
	}
	return ok
}

// unreadable is the format of a record whose bytes could not even be delimited.
type unreadable struct {
	eager
	byLine
}

func (unreadable) split(*cursor)  {}
func (unreadable) decode(*Record) {}
