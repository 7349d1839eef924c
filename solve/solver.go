package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
)

// A Solver answers records, and reuses its memory from one to the next. Each goroutine needs its own.
type Solver struct {
	// OnSlow, if set, is called before work that takes far longer than a plain
	// record, so that a pool can give this goroutine's other records away.
	OnSlow func()
	// RecordsBefore is how many records the run's earlier inputs had. The
	// cross-check samples the run, or if this is left at 0, each input.
	RecordsBefore int64

	plan    *Plan
	ctx     context.Context
	columns []Column
	cells   []Cell
	filled  bool     // whether cells are those of this row
	text    []byte   // what the row's cells point into
	items   [][]byte // scratch
	rec     *reader.Record
	row     Row
	facts   facts
	illegal error // the move that verify is to report

	game
	scanner
	router
	prover
	divider
	judge
	selector

	client *engine.Client // of the rival
	fatal  error
}

// NewSolver returns a Solver that follows p. Once ctx is done, long work stops
// and the rows that it was for are not to be trusted.
func (p *Plan) NewSolver(ctx context.Context) *Solver {
	s := &Solver{plan: p, ctx: ctx, columns: p.columns, cells: make([]Cell, len(p.columns))}
	s.row.solver = s
	return s
}

// Solve returns the row of rec. Whether a record is bad does not depend on the
// columns: its position and all its moves are always checked.
func (s *Solver) Solve(rec *reader.Record) *Row {
	s.rec, s.facts, s.text = rec, hasRecord, s.text[:0]
	s.row.Record, s.row.CrossChecked = rec, false
	if v := s.plan.sieve; v != nil && !s.sift(v) {
		s.row.Filtered, s.row.Warning, s.row.Err = true, "", nil
		if len(rec.Themes())+len(rec.Rating()) == 0 {
			s.row.Err = rec.Err
		}
		s.filled, s.judged, s.judgement = false, true, Judgement{}
		return &s.row
	}
	err := rec.Err
	switch {
	case err != nil:
	case rec.Kind == reader.Knight:
		err = s.loadRoute()
	default:
		err = s.loadPosition()
		if s.plan.options.EachPly && err == nil && s.facts&hasBitboards != 0 {
			s.startPlies()
		}
	}
	s.finish(err)
	return &s.row
}

// finish settles the row once its record is loaded, or has failed to.
func (s *Solver) finish(err error) {
	s.provedTo, s.dividedTo, s.judged, s.filled = 0, 0, false, false
	s.row.Err = err
	if err != nil || s.illegal != nil {
		s.fail(err)
	}
	s.row.Filtered = false
	if s.plan.where != nil || s.plan.fixedFields != nil {
		s.screen()
	}
}

// screen applies Filter.Where, and looks for fields that src.* leaves out.
func (s *Solver) screen() {
	if where := s.plan.where; where != nil {
		holds := false
		if s.row.Err == nil || where.namesError {
			var err error
			holds, err = s.holds(where)
			s.row.Err, holds = cmp.Or(s.row.Err, err), holds && err == nil
		}
		s.row.Filtered = !holds
		if !holds && !s.judged { // nothing is judged only to be dropped
			s.judged, s.judgement = true, Judgement{}
		}
	}
	s.row.Warning = ""
	if known := s.plan.fixedFields; known != nil && !s.row.Filtered {
		for _, field := range s.rec.Fields() {
			if !known[string(field.Name)] && !known[strings.ToLower(string(field.Name))] {
				s.row.Warning = fmt.Sprintf("src.* leaves out %s, which the first record lacks; name it in -c, or write JSON", code.Quote(field.Name))
				break
			}
		}
	}
}

// fail leaves the row without answers. For verify, an illegal move is not a bad record but a finding.
func (s *Solver) fail(err error) {
	s.illegal = nil
	if err == nil {
		return
	}
	reached := s.facts
	s.facts = hasRecord
	if s.plan.options.Verify && (errors.Is(err, code.IllegalMove) || errors.Is(err, code.AmbiguousMove)) {
		s.illegal, s.row.Err = err, nil
		if reached&hasLine != 0 {
			s.facts |= hasBoard | hasBitboards
		}
	}
}

func (s *Solver) slow() {
	if s.OnSlow != nil {
		s.OnSlow()
	}
}
