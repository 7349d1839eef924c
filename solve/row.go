package solve

import "github.com/puzzlemill/puzzlemill/reader"

// A Row is the answer to one record. It belongs to its Solver, and lasts until that is used again.
type Row struct {
	Record *reader.Record
	// Err says why the record has no answers, as "code: message".
	Err          error
	CrossChecked bool
	// Filtered says that Options.Filter does not want the row, whose cells are then not to be
	// used. Together with Err, it says that the filter could not judge the record.
	Filtered bool
	// Warning is the record's own, or names a field that src.* leaves out since the plan did not know of it.
	Warning string

	solver *Solver
}

// Cells returns a cell for each column of the plan. They are computed here, so
// a row that is dropped unread costs little. An answer past a limit sets Err only now.
func (r *Row) Cells() []Cell {
	s := r.solver
	if !s.filled {
		s.fill()
	}
	return s.cells
}

func (s *Solver) fill() {
	s.filled = true
	if s.row.Filtered {
		s.analysis.SkipJudging()
	}
	s.chain.Compute(&s.analysis)
	if refusal := s.analysis.Refusal(); refusal != nil { // the row becomes that of a bad record
		s.row.Err = refusal
		s.analysis.Fail(refusal)
		s.chain.Compute(&s.analysis)
	}
}

// Key is equal for rows that ask about the same position, route or game, whatever their counters
// and spelling. Checkpoints store it, so it stays the same in later releases. The row must have no error.
func (r *Row) Key() [3]uint32 { return r.solver.analysis.Key() }

// Keys returns a cell for each of Options.Keys, computed afresh. One that is not of its column's type is null. Like Cells, it may set Err.
func (r *Row) Keys() []Cell {
	s := r.solver
	for i, c := range s.plan.keys {
		c.ComputeTyped(&s.analysis, s.keys[i].inner())
	}
	if r.Err == nil && s.analysis.Refusal() != nil {
		r.Err, s.filled = s.analysis.Refusal(), false
		s.analysis.Fail(r.Err)
		return r.Keys()
	}
	return s.keys
}

// RowOf returns a row that is of no record and only has these cells, such as a total's. Formats that have no Needs can write it.
func RowOf(cells []Cell) *Row {
	return &Row{Record: new(reader.Record), solver: &Solver{cells: cells, filled: true}}
}
