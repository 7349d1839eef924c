package arrange

import (
	"cmp"
	"slices"

	"github.com/puzzlemill/puzzlemill/solve"
)

// marking is what the steps ask of the workers.
type marking struct {
	marksAll   bool // else a plain row needs no mark, and meets no step
	needsKey   bool
	skipsBad   bool
	room       room // that of the first step that has one
	dropsEarly bool // a row that can get no place there is dropped before it is filled

	skipsRecords func(int64) int64
	leavesOut    []func(*solve.Row) flags
	dropsVerdict []func(solve.Verdict) bool
}

func markingFor(o *Options, on steps, stages []stage) marking {
	m := marking{
		marksAll: o.OnError == ErrorStop || o.Format.OnlyPositions,
		needsKey: slices.ContainsFunc(on, func(s step) bool { return s.needsKey }),
		skipsBad: o.OnError != ErrorRow || o.Format.OnlyPositions,
	}
	for _, s := range stages {
		m.marksAll = m.marksAll || s.take != nil || s.leavesOut != nil
		m.skipsBad = m.skipsBad || s.skipsBad
		m.room = cmp.Or(m.room, s.room)
		if s.skipsRecords != nil {
			m.skipsRecords = s.skipsRecords
		}
		if s.leavesOut != nil {
			m.leavesOut = append(m.leavesOut, s.leavesOut)
		}
		if s.dropsVerdict != nil {
			m.dropsVerdict = append(m.dropsVerdict, s.dropsVerdict)
		}
	}
	return m
}

// TakesEveryRecord reports whether RecordsToSkip is always 0.
func (m *marking) TakesEveryRecord() bool { return m.skipsRecords == nil }

// RecordsToSkip returns how many records, from the one with this number in its input on, come before the run's next own.
func (m *marking) RecordsToSkip(from int64) int64 {
	if m.skipsRecords == nil {
		return 0
	}
	return m.skipsRecords(from)
}

// NeedsMark reports whether row must go through Mark and Add.
func (m *marking) NeedsMark(row *solve.Row) bool {
	return m.marksAll || row.Err != nil || row.CrossChecked || row.Warning != ""
}
