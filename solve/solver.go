package solve

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
	"github.com/puzzlemill/puzzlemill/solve/internal/filter"
	"github.com/puzzlemill/puzzlemill/solve/internal/mine"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// A Solver answers records, and reuses its memory from one to the next. Each goroutine needs its own.
type Solver struct {
	// OnSlow, if set, is called before work that takes far longer than a plain
	// record, so that a pool can give this goroutine's other records away.
	OnSlow func()
	// RecordsBefore is how many records the run's earlier inputs had. The
	// cross-check samples the run, or if this is left at 0, each input.
	RecordsBefore int64

	plan               *Plan
	analysis           analysis.Analysis
	tags               filter.TagMatcher
	where              *filter.Evaluator
	miner              *mine.Miner        // nil unless the plan mines
	walked             *analysis.Analysis // the one that goes from ply to ply
	crossChecksPuzzles bool               // of the game in hand
	// Whether prescreen and screen have anything to do.
	prescreens, screens bool

	row         Row
	cells, keys []Cell
	chain       *column.Chain // which fills cells
	filled      bool          // whether cells are those of this row
}

// NewSolver returns a Solver that follows p. Once ctx is done, long work stops
// and the rows that it was for are not to be trusted.
func (p *Plan) NewSolver(ctx context.Context) *Solver {
	s := &Solver{plan: p, cells: make([]Cell, len(p.columns)), keys: make([]Cell, len(p.keys)), tags: filter.TagMatcher{Tags: p.tags}}
	for i, c := range slices.Backward(p.columns) {
		s.chain = s.chain.StartingWith(c, s.cells[i].inner())
	}
	s.analysis.Options, s.analysis.Context, s.row.solver = p.analysis, ctx, s
	s.analysis.Text = make([]byte, 0, 1<<10) // with room to spare, a writer can copy whole registers
	s.analysis.Symmetry = p.options.Symmetry.images()
	s.analysis.OnSlow = func() {
		if s.OnSlow != nil {
			s.OnSlow()
		}
	}
	s.analysis.Sources, s.walked = p.sources.Open(ctx), &s.analysis
	if p.mining != nil {
		s.miner = p.mining.NewMiner(&s.analysis)
		s.walked = &s.miner.Game
	}
	p.judge.Attach(&s.analysis)
	s.prescreens, s.screens = p.tags != nil || p.watch != nil, p.where != nil || p.fixedFields != nil || p.patterns != nil
	if p.where != nil {
		s.where = p.where.NewEvaluator()
	}
	if s.miner != nil {
		s.miner.Tests = s.plyTests()
	}
	return s
}

// Err reports that a source, such as the program of Options.Compared or Options.Engine, cannot be used at all.
// No row is to be trusted after that.
func (s *Solver) Err() error { return s.analysis.Sources.Err() }

// Close lets go of the sources, and ends any process of another program.
func (s *Solver) Close() { s.analysis.Sources.Close() }

// Solve returns the row of rec. Whether a record is bad does not depend on the
// columns: its position and all its moves are always checked.
func (s *Solver) Solve(rec *reader.Record) *Row {
	a := &s.analysis
	s.begin()
	s.row.Record, s.row.Warning = rec, rec.Warning
	if s.miner != nil {
		s.walked.PassOver(rec, nil) // which ends the last game
		a.Game = nil
	} else if s.prescreens && !s.prescreen(rec) {
		return s.passOver(rec)
	}
	isBad := a.Load(rec) != nil
	if isBad && s.plan.options.Verify { // an illegal move is then no bad record, but a finding
		a.KeepIllegalMove()
	}
	if s.plan.patterns != nil {
		s.match()
	}
	if isBad {
		return s.finish()
	}
	if s.plan.options.Strict {
		s.refuseFaults()
	} else if a.Dropped() != 0 {
		s.warnOfDroppedRights()
	}
	if a.Kind.Playable() && s.plan.crossChecks.covers(s.RecordsBefore+rec.Number, rec.Number) {
		s.crossCheckRecord()
	}
	if s.plan.walks && a.Err == nil {
		return s.firstPly(rec)
	}
	return s.finish()
}

func (s *Solver) firstPly(rec *reader.Record) *Row {
	if s.plan.options.SplitByRecord {
		s.analysis.RecordKey = s.analysis.StableKey()
	}
	switch a, plies := &s.analysis, s.plan.options.Plies; {
	case s.miner != nil:
		return s.mineGame(rec)
	case plies == nil && !a.Kind.Playable():
	case plies == nil:
		a.FirstPly(min(len(a.Played), 1), len(a.Played))
	case !a.Kind.Playable() || !a.FirstPly(plies[0], plies[1]):
		return s.leaveOut(rec)
	}
	return s.finish()
}

// NextPly returns the row of the next ply of the last record, or nil if there is
// none. With Options.EachPly, Solve returns the position after a line's first ply.
func (s *Solver) NextPly() *Row {
	if !s.walked.HasNextPly() {
		return nil
	}
	return s.nextPly()
}

func (s *Solver) nextPly() *Row {
	if s.analysis.Context.Err() != nil {
		return nil
	}
	s.begin()
	s.row.Warning = ""
	if s.miner != nil {
		s.miner.Next()
		return s.minePly()
	}
	s.analysis.NextPly()
	if s.plan.crossChecks.everyPly {
		s.crossCheckPly()
	}
	return s.finish()
}

// leaveOut returns a row that is not wanted, of a record that is not bad.
func (s *Solver) leaveOut(rec *reader.Record) *Row {
	s.row.Record, s.row.Filtered, s.row.Err = rec, true, nil
	s.analysis.PassOver(rec, nil)
	return &s.row
}

func (s *Solver) begin() {
	s.analysis.Forget()
	s.filled, s.row.CrossChecked, s.row.Filtered = false, false, false
}

// prescreen reports whether the record's themes and rating are wanted.
func (s *Solver) prescreen(rec *reader.Record) bool {
	if s.plan.watch != nil {
		s.plan.watch.See(rec)
	}
	return s.tags.Tags == nil || s.tags.Matches(rec)
}

// passOver returns the row of a record whose themes or rating are not wanted. One that has neither keeps its error.
func (s *Solver) passOver(rec *reader.Record) *Row {
	s.row.Filtered, s.row.Err = true, nil
	if rec.Err != nil && len(rec.Themes())+len(rec.Rating()) == 0 {
		s.row.Err = rec.Err
	}
	s.analysis.PassOver(rec, s.row.Err)
	return &s.row
}

func (s *Solver) refuseFaults() {
	if a := &s.analysis; subject.Boards[a.Kind] && a.Faults() != 0 {
		a.Fail(code.IllegalPosition.Errorf("%s (refused by --strict)", a.Faults().AppendTo(nil)))
	}
}

// warnOfDroppedRights says that a FEN has been changed, where no column does.
func (s *Solver) warnOfDroppedRights() {
	a, rec := &s.analysis, s.row.Record
	if s.plan.showsFaults || len(rec.FEN) == 0 {
		return
	}
	dropped := "an en passant square is dropped, as no pawn can just have passed it"
	if a.Dropped()&rules.BadCastling != 0 {
		dropped = "a castling right is dropped, as its king or rook is not at home; for Chess960, give --chess960"
	}
	s.row.Warning = cmp.Or(rec.Warning, fmt.Sprintf("%s:%d:", rec.File, rec.Line))
	if rec.Warning != "" {
		s.row.Warning += ";"
	}
	s.row.Warning += " " + dropped
}

func (s *Solver) finish() *Row {
	if s.screens {
		s.screen()
	}
	s.row.Err = s.analysis.Err
	return &s.row
}

// screen applies Filter.Match and Filter.Where, and looks for fields that src.* leaves out.
func (s *Solver) screen() {
	if s.plan.patterns != nil && !s.isMatch() {
		s.row.Filtered = true
		return
	}
	if s.where != nil {
		holds, err := s.where.Holds(&s.analysis)
		s.analysis.Err, s.row.Filtered = cmp.Or(s.analysis.Err, err), !holds
	}
	if s.plan.fixedFields != nil && !s.row.Filtered && s.row.Warning == "" {
		s.warnOfLeftOutField()
	}
}

func (s *Solver) warnOfLeftOutField() {
	for _, field := range s.row.Record.Sources() {
		if known := s.plan.fixedFields; !known[string(field.Name)] && !known[strings.ToLower(string(field.Name))] {
			s.row.Warning = fmt.Sprintf("src.* leaves out %s, which the first rows of its table lack; name it in -c, or write JSON",
				code.Quote(field.Name))
			return
		}
	}
}
