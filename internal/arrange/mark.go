package arrange

import (
	"errors"
	"fmt"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/frame"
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
	keys  []byte   // three frames for each hasKeys: the row's rank, order and labels
	notes []string // one for each hasWarning and hasNote
	// The rows that have no mark.
	plain, filtered int64
}

// Reset empties r, and keeps its memory.
func (r *Rows) Reset() {
	*r = Rows{Text: r.Text[:0], marks: r.marks[:0], keys: r.keys[:0], notes: r.notes[:0]}
}

// Weight returns about how many bytes r holds on to.
func (r *Rows) Weight() int {
	const markBytes = 80
	return cap(r.Text) + cap(r.keys) + markBytes*cap(r.marks)
}

// AddPlain counts a row that needs no mark, and whose text has been appended.
func (r *Rows) AddPlain() { r.plain++ }

// AddFiltered counts a row that needs no mark, and that the filter has left out.
func (r *Rows) AddFiltered() { r.filtered++ }

// A Mark is what Take must know of one row. Where no step depends on order, a plain row needs none.
type Mark struct {
	start, end int // in the Text of its Rows
	key        seen.Key
	flags      flags
	solve.Judgement
}

type flags uint16

const (
	isBad flags = 1 << iota
	isSkipped
	isFiltered
	isExcluded
	hasNoPlace // the sample or the limit has better or earlier rows in all its groups, or the Choice has
	hasDroppedVerdict
	isCrossChecked
	isDisputed
	hasWarning
	hasNote
	hasKeys
)

func (f flags) count(flag flags) int64 { return int64(min(f&flag, 1)) }

// A Marker marks rows for one worker.
type Marker struct {
	*Arranger
	// Of the last row.
	cells               []solve.Cell
	rank, order, labels []byte

	grouper grouper
}

// Mark decides what can be decided of a row without knowing those before it. It may have to judge the row.
func (k *Marker) Mark(row *solve.Row, input, ply int) (m Mark) {
	if row.CrossChecked {
		m.flags = isCrossChecked
	}
	switch {
	case row.Err != nil:
		m.flags |= isBad
		if row.Filtered || k.skipsBad {
			m.flags |= isSkipped
		}
		if errors.Is(row.Err, code.CrossCheck) {
			m.flags |= isDisputed
		}
	case row.Filtered:
		m.flags, m.Judgement = m.flags|isFiltered, row.Judgement() // which --where may have asked for
		return m
	default:
		for _, leavesOut := range k.leavesOut {
			if why := leavesOut(row); why != 0 {
				m.flags |= why
				return m
			}
		}
		if k.needsKey {
			m.key = row.Key()
		}
	}
	if k.Choice != nil && k.isPassedOver(row, input, ply) {
		m.flags |= hasNoPlace
		return m
	}
	if m.flags&isSkipped == 0 && (len(k.keys) > 0 || k.room != nil) {
		m.flags |= k.rankRow(row, input, ply)
		if row.Err != nil && m.flags&isBad == 0 { // a key has failed
			return k.Mark(row, input, ply)
		}
	}
	if k.judges && m.flags&hasNoPlace == 0 {
		m.Judgement = row.Judgement()
		for _, drops := range k.dropsVerdict {
			if drops(m.Verdict) {
				m.flags |= hasDroppedVerdict
			}
		}
	}
	if row.Err != nil && m.flags&isBad == 0 {
		return k.MarkFailed(row, &m, input, ply)
	}
	return m
}

// isPassedOver waits for the scout, if it is the scout that decides about the row.
func (k *Marker) isPassedOver(row *solve.Row, input, ply int) bool {
	return row.Err == nil && k.Format.CanHold(row) && !k.Choice.has(IDOf(row, input, ply))
}

// MarkFailed is for a row that was good when it got a mark, and has failed since.
func (k *Marker) MarkFailed(row *solve.Row, earlier *Mark, input, ply int) Mark {
	m := k.Mark(row, input, ply)
	if k.dropsEarly { // which skips it, unless Take finds that it has no place
		m.key, m.flags = earlier.key, m.flags|hasKeys
	}
	return m
}

// rankRow finds the row's rank, order and labels, and returns hasKeys or hasNoPlace.
func (k *Marker) rankRow(row *solve.Row, input, ply int) flags {
	k.order, k.labels = k.order[:0], k.labels[:0]
	if len(k.keys) > 0 {
		k.readKeys(row)
	}
	if k.room != nil {
		k.rank = k.room.appendRank(k.rank[:0], k.order, IDOf(row, input, ply))
	}
	if k.dropsEarly {
		k.grouper.read(k.labels)
		if !k.room.mayKeep(k.rank, &k.grouper) {
			return hasNoPlace
		}
	}
	return hasKeys
}

func (k *Marker) readKeys(row *solve.Row) {
	k.cells = row.Keys()
	for i, key := range k.sortKeys {
		k.order = appendOrder(k.order, &k.cells[i], k.keys[i].Type, key.Descending)
	}
	for i := len(k.sortKeys); i < len(k.cells); i++ {
		k.labels = appendLabels(k.labels, &k.cells[i], k.keys[i].Type)
	}
}

// WantsBoard reports whether one of the files of the row that was last marked may yet draw it.
func (k *Marker) WantsBoard() bool {
	if k.drawn == nil {
		return true
	}
	k.grouper.read(k.labels)
	return k.drawn.mayKeep(nil, &k.grouper)
}

// WantsText reports whether a row with this mark may yet be written, and so must be encoded.
func (a *Arranger) WantsText(m *Mark) bool {
	return m.flags&(isSkipped|isFiltered|isExcluded|hasNoPlace|hasDroppedVerdict) == 0 && a.Counter == nil
}

// NotEncoded is the start of a row that has no text, for Add.
const NotEncoded = -1

// Add adds the row that was last marked, whose text runs from start to the end of r.Text.
func (k *Marker) Add(r *Rows, row *solve.Row, m *Mark, start int) {
	problem := row.Err
	m.start, m.end = len(r.Text), len(r.Text)
	if start == m.end && problem == nil {
		m.flags, problem = m.flags|isBad|isSkipped, fmt.Errorf("%s holds only %s", k.Format.Name, k.Format.Holds)
	} else if start >= 0 {
		m.start = start
	}
	if row.Warning != "" {
		m.flags, r.notes = m.flags|hasWarning, append(r.notes, printable.Line(row.Warning))
	}
	if m.flags&(isSkipped|isDisputed) != 0 || m.flags&isBad != 0 && !k.ErrorsInRows {
		note := fmt.Sprintf("%s:%d: %v", row.Record.File, row.Record.Line, problem)
		if m.flags&isDisputed != 0 {
			note += fmt.Sprintf("; the record is %.500q", row.Record.WholeText())
		}
		m.flags, r.notes = m.flags|hasNote, append(r.notes, printable.Line(note))
	}
	if m.flags&hasKeys != 0 {
		r.keys = frame.Append(frame.Append(frame.Append(r.keys, k.rank), k.order), k.labels)
	}
	r.marks = append(r.marks, *m)
}
