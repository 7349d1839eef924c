package report

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/frame"
	"github.com/puzzlemill/puzzlemill/internal/base/printable"
	"github.com/puzzlemill/puzzlemill/solve"
)

// MendedBook copies PGN that is read with reader.Options.Whole, but for the records that solve.Options.Mend has put right.
// It is not among the Formats: Options.Mends chooses it.
var MendedBook = Format{Name: "mended PGN", Needs: findingNeeds, layout: newMendedBook}

// An Outcome says what has become of a record in a mended book.
type Outcome uint8

// The outcomes.
const (
	Sound Outcome = iota
	Mended
	LeftAlone
	notCopied
)

// A mendedBook encodes a row as three frames: its outcome and whether it starts an input, a note, and its text.
type mendedBook struct {
	stream
	picker
	Options
	hasText bool
}

func newMendedBook(columns []solve.Column, options Options) layout {
	return &mendedBook{picker: newPicker(columns, findingNeeds), Options: options}
}

func (b *mendedBook) appendRow(dst []byte, row *solve.Row) []byte {
	mending := row.Mending()
	outcome, note := b.outcome(row, mending)
	text, err := row.Record.AppendPassage(nil, mending.Text)
	if err != nil {
		outcome, note = notCopied, fmt.Sprintf("--mend cannot copy the record: %v", err)
	}
	if outcome != Sound {
		note = printable.Line(fileAndLine(row) + ": " + note)
	}
	if b.Terminal {
		text = printable.Lines(text)
	}
	dst = frame.Append(dst, []byte{byte(outcome), byte(min(row.Record.Number-1, 1))})
	return frame.Append(frame.Append(dst, []byte(note)), text)
}

func (b *mendedBook) outcome(row *solve.Row, mending solve.Mending) (_ Outcome, note string) {
	cell := func(name string) string { return string(b.text(row.Cells(), name)) }
	switch {
	case row.Err == nil && row.Judgement().Verdict == solve.OK:
		return Sound, ""
	case row.Err == nil && mending.Text != nil:
		return Mended, "mended: " + strings.Join(mending.Changes, "; ")
	case row.Err == nil && mending.Obstacle != nil:
		return LeftAlone, fmt.Sprintf("left alone, as %v: %s: %s", mending.Obstacle, cell("verdict"), cell("detail"))
	}
	note = "left alone: " + cmp.Or(cell("error"), cell("verdict")+": "+cell("detail"))
	if strings.Contains(note, "--piece-letters") {
		note += "; convert the book with that flag and without --mend, and mend the copy"
	}
	return LeftAlone, note
}

func (b *mendedBook) write(out io.Writer, rows []byte) error {
	for len(rows) > 0 {
		var head, note, text []byte
		head, rows = frame.Cut(rows)
		note, rows = frame.Cut(rows)
		text, rows = frame.Cut(rows)
		outcome, startsInput := Outcome(head[0]), head[1] == 0
		if outcome == notCopied {
			return errors.New(string(note))
		}
		if startsInput && b.hasText { // the last input may have ended within a line
			text = append([]byte("\n\n"), text...)
		}
		b.hasText = true
		if _, err := out.Write(text); err != nil {
			return err
		}
		b.Mends(outcome, string(note))
	}
	return nil
}
