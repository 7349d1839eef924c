// Package report turns Rows into bytes: tables, JSON and the other formats. It knows no rules of chess.
package report

import (
	"io"

	"github.com/puzzlemill/puzzlemill/internal/base/picture"
	"github.com/puzzlemill/puzzlemill/solve"
)

// Options say how rows are written. The zero value gives CSV with a header.
type Options struct {
	Format     string // the Name of one of Formats
	NoHeader   bool
	Continued  bool  // the output has been begun by another Writer,
	RowsBefore int64 // which wrote this many rows
	RawCells   bool  // leave text that a spreadsheet would run as it is
	Terminal   bool  // the output is a terminal, which must not get the input's control characters

	Attacks         bool   // pictures show the squares of every man
	Distances       bool   // pictures show the knight's distance to every square
	Colour, Unicode bool   // what the board format may use; Unicode only counts with Colour
	Directory       string // for SVG: write a file for each row there, and nothing to the output
	Boards          int    // for HTML: how many rows are drawn
	Title           string // of a worksheet or a page
	// Unordered says that the rows of one line of the input may come apart, as in a sort. JUnit then keeps a hash of each name.
	Unordered bool
	// MayWrite, if set, is asked about each file for Directory.
	MayWrite func(path string) error
	Table    string // for SQL; "" is puzzles
	// Counts says that the rows are groups from solve.RowOf, in a format that CanCount.
	Counts bool
	// Checked, if set, gives a page the verdicts of the whole run at its end, those of the rows that were left out among them.
	Checked func() Verdicts
	// Mends, if set, makes the format MendedBook. It is told of each record in turn, with a note unless that is Sound.
	Mends func(outcome Outcome, note string)
}

// Verdicts count the records that a run has checked.
type Verdicts struct{ OK, Wrong, Doubtful, Unknown, Bad int64 }

func (o Options) details() picture.Details {
	return picture.Details{Attacks: o.Attacks, Distances: o.Distances}
}

// A Writer writes rows in one format. It does no buffering of its own.
type Writer struct {
	out     io.Writer
	layout  layout
	started bool
	buffer  []byte
}

// A layout is a format, set up for some columns. Only appendRow may run on several goroutines.
type layout interface {
	appendRow(dst []byte, row *solve.Row) []byte
	begin(out io.Writer) error
	write(out io.Writer, rows []byte) error
	end(out io.Writer) error
}

// NewWriter returns a Writer for rows of the given columns.
func NewWriter(out io.Writer, columns []solve.Column, options Options) (*Writer, error) {
	format, err := FormatNamed(options.Format)
	if options.Mends != nil {
		format = MendedBook
	}
	if err == nil {
		err = format.Check(columns)
	}
	if err != nil {
		return nil, err
	}
	newLayout := format.layout
	if options.Counts && format.counts != nil {
		newLayout = format.counts
	}
	return &Writer{out: out, started: options.Continued, layout: newLayout(columns, options)}, nil
}

// Write writes one row, unless the plan's filter has left it out, or the format is OnlyPositions and the row
// is none. A bad record that the filter could not judge counts as wanted.
func (w *Writer) Write(row *solve.Row) error {
	if row.Filtered && row.Err == nil {
		return nil
	}
	w.buffer = w.Encode(w.buffer[:0], row)
	return w.WriteEncoded(w.buffer)
}

// Encode appends a row to dst, in a form that only WriteEncoded need understand.
// Unlike the other methods, it may be called from several goroutines.
func (w *Writer) Encode(dst []byte, row *solve.Row) []byte { return w.layout.appendRow(dst, row) }

// WriteEncoded writes any number of whole rows that Encode made.
func (w *Writer) WriteEncoded(rows []byte) error {
	if !w.started {
		w.started = true
		if err := w.layout.begin(w.out); err != nil {
			return err
		}
	}
	if len(rows) == 0 {
		return nil
	}
	return w.layout.write(w.out, rows)
}

// Close writes what ends the format. It does not close the output.
func (w *Writer) Close() error {
	if err := w.WriteEncoded(nil); err != nil {
		return err
	}
	return w.layout.end(w.out)
}

// Abort is Close for a run that has failed. It leaves SQL without its COMMIT.
func (w *Writer) Abort() error {
	if l, ok := w.layout.(interface{ abort() }); ok {
		l.abort()
	}
	return w.Close()
}

// stream serves the formats whose encoded rows are their output.
type stream struct{ header []byte }

func (s stream) begin(out io.Writer) error { return s.write(out, s.header) }

func (stream) write(out io.Writer, rows []byte) error {
	_, err := out.Write(rows)
	return err
}

func (stream) end(io.Writer) error { return nil }
