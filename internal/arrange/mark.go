package arrange

import (
	"errors"
	"fmt"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/printable"
	"github.com/puzzlemill/puzzlemill/internal/base/seen"
	"github.com/puzzlemill/puzzlemill/solve"
)

// Rows are the encoded rows of some records that follow one another, with what Take must know of them.
type Rows struct {
	Text []byte
	// Unfinished says that the last rows are of one more record, which has others to come.
	Unfinished bool

	marks []Mark
	notes []string // one for each hasWarning and hasNote
	// The rows that have no mark.
	plain, filtered int64
}

// Reset empties r, and keeps its memory.
func (r *Rows) Reset() { *r = Rows{Text: r.Text[:0], marks: r.marks[:0], notes: r.notes[:0]} }

// Weight returns about how many bytes r holds on to.
func (r *Rows) Weight() int {
	const markBytes = 72
	return cap(r.Text) + markBytes*cap(r.marks)
}

// AddPlain counts a row that needs no mark, and whose text has been appended.
func (r *Rows) AddPlain() { r.plain++ }

// AddFiltered counts a row that needs no mark, and that the filter has left out.
func (r *Rows) AddFiltered() { r.filtered++ }

// A Mark is what Take must know of one row. Where no step depends on order, a plain row needs none.
type Mark struct {
	start, end int // in the Text of its Rows
	ticket     uint64
	key        seen.Key
	flags      flags
	solve.Judgement
}

type flags uint16

const (
	isBad flags = 1 << iota
	isSkipped
	isFiltered
	isNoProblem
	isCrossChecked
	isDisputed
	hasWarning
	hasNote
)

func (f flags) count(flag flags) int64 { return int64(min(f&flag, 1)) }

// InShard reports whether the record with this number in its input is the run's own.
func (a *Arranger) InShard(number int64) bool {
	return a.Shards <= 1 || (number-int64(a.Shard))%int64(a.Shards) == 0
}

// NeedsMark reports whether row must go through Mark and Add.
func (a *Arranger) NeedsMark(row *solve.Row) bool {
	return a.marksAll || row.Err != nil || row.CrossChecked || row.Warning != ""
}

// Mark decides what can be decided of a row without knowing those before it. It may have to judge the row.
func (a *Arranger) Mark(row *solve.Row, input, ply int) (m Mark) {
	if row.CrossChecked {
		m.flags = isCrossChecked
	}
	switch {
	case row.Err != nil:
		m.flags |= isBad
		if row.Filtered || a.OnError != ErrorRow || a.sample != nil || a.Format.OnlyPositions {
			m.flags |= isSkipped
		}
		if errors.Is(row.Err, code.CrossCheck) {
			m.flags |= isDisputed
		}
	case row.Filtered:
		m.flags, m.Judgement = m.flags|isFiltered, row.Judgement() // which --where may have asked for
		return m
	case a.Dedupe:
		m.key = row.Key()
	}
	if a.sample != nil && row.Err == nil {
		m.ticket = ticket(a.Seed, input, row.Record.Number, ply)
		if m.ticket > a.sample.bar.Load() {
			return m
		}
	}
	if a.judges {
		m.Judgement = row.Judgement()
		if row.Err != nil && m.flags&isBad == 0 { // the judge has met a limit
			return a.Mark(row, input, ply)
		}
		if m.Verdict == solve.OK && a.ProblemsOnly {
			m.flags |= isNoProblem
		}
	}
	return m
}

// WantsText reports whether a row with this mark may yet be written, and so must be encoded.
func (a *Arranger) WantsText(m *Mark) bool {
	return m.flags&(isSkipped|isFiltered|isNoProblem) == 0 && (a.sample == nil || m.ticket <= a.sample.bar.Load())
}

// NotEncoded is the start of a row that has no text, for Add.
const NotEncoded = -1

// Add adds a marked row, whose text runs from start to the end of r.Text.
func (a *Arranger) Add(r *Rows, row *solve.Row, m *Mark, start int) {
	problem := row.Err
	m.start, m.end = len(r.Text), len(r.Text)
	if start == m.end && problem == nil {
		m.flags, problem = m.flags|isBad|isSkipped, fmt.Errorf("%s holds only %s", a.Format.Name, a.Format.Holds)
	} else if start >= 0 {
		m.start = start
	}
	if row.Warning != "" {
		m.flags, r.notes = m.flags|hasWarning, append(r.notes, printable.Line(row.Warning))
	}
	if m.flags&(isSkipped|isDisputed) != 0 || m.flags&isBad != 0 && !a.ErrorsInRows {
		note := fmt.Sprintf("%s:%d: %v", row.Record.File, row.Record.Line, problem)
		if m.flags&isDisputed != 0 {
			note += fmt.Sprintf("; the record is %.500q", row.Record.Text)
		}
		m.flags, r.notes = m.flags|hasNote, append(r.notes, printable.Line(note))
	}
	r.marks = append(r.marks, *m)
}
