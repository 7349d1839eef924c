// Package solve turns Records into Rows. A Plan is a choice of columns, and a Solver
// computes only what those need. For one FEN or knight pair, Answer does it all.
package solve

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
	"github.com/puzzlemill/puzzlemill/solve/internal/filter"
	"github.com/puzzlemill/puzzlemill/solve/internal/judge"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/perft"
)

// A Plan is a checked choice of columns and options. Goroutines may share it.
type Plan struct {
	options     Options
	analysis    *analysis.Options
	columns     []*column.Column
	judge       *judge.Plan
	tags        *filter.Tags    // nil if there are none to filter by
	where       *filter.Where   // likewise
	fixedFields map[string]bool // the fields that have a column, if src.* was spelled out
	crossChecks crossChecks
}

// NewPlan returns the plan for the named columns.
func NewPlan(columns []string, options Options) (p *Plan, err error) {
	if options.Mate < 0 || options.Mate > mate.MaxMoves || options.Nodes < 0 {
		return nil, fmt.Errorf("a mate is of 1 to %d moves, and its budget is not negative", mate.MaxMoves)
	}
	if options.Perft < 0 || options.Perft > perft.MaxDepth {
		return nil, fmt.Errorf("perft is of depth 1 to %d", perft.MaxDepth)
	}
	p = &Plan{options: options, analysis: options.forAnalysis()}
	p.analysis.Counter = perft.NewCounter(cmp.Or(max(options.Cores, 0), runtime.GOMAXPROCS(0)), p.analysis.HashBytes)
	p.judge, err = judge.NewPlan(options.forJudge(), p.analysis)
	if err != nil {
		return nil, err
	}
	p.crossChecks, err = crossChecksNamed(options.CrossCheck)
	if err != nil {
		return nil, err
	}
	if err := p.setColumns(columns); err != nil {
		return nil, err
	}
	return p, cmp.Or(p.setFilter(options.Filter), checkSplit(options.Split))
}

func (p *Plan) setColumns(names []string) error {
	for _, name := range names {
		if name == column.EveryField && !p.options.OpenFields {
			p.fixedFields = map[string]bool{}
			for _, field := range p.options.Input.Fields {
				p.add(column.Source(field))
			}
			continue
		}
		found, err := column.Find(name, p.analysis, p.options.Input.Fields)
		if err != nil {
			return err
		}
		p.add(found)
	}
	if len(p.columns) == 0 {
		return errors.New("no columns are chosen")
	}
	for _, c := range p.columns {
		if p.fixedFields != nil && strings.HasPrefix(c.Name, column.SourcePrefix) {
			p.fixedFields[c.Field], p.fixedFields[strings.ToLower(c.Field)] = true, true
		}
	}
	return nil
}

func (p *Plan) add(c *column.Column) {
	if !slices.ContainsFunc(p.columns, func(other *column.Column) bool { return other.Name == c.Name }) {
		p.columns = append(p.columns, c)
	}
}

func (p *Plan) setFilter(f Filter) (err error) {
	tags := filter.TagOptions{All: f.AllThemes, Any: f.AnyThemes, Without: f.WithoutThemes, Rating: f.Rating}
	if f.Where != "" {
		p.where, err = filter.Compile(f.Where, p.analysis, p.options.Input)
		if err != nil {
			return err
		}
		tags.Watched = p.where.Themes
	}
	p.tags, err = filter.NewTags(tags, p.options.Input)
	return err
}

// Columns returns the columns of every row, with src.* spelled out and none twice.
func (p *Plan) Columns() (columns []Column) {
	for _, c := range p.columns {
		columns = append(columns, describe(c))
	}
	return columns
}

// Judges reports whether rows get verdicts.
func (p *Plan) Judges() bool { return p.analysis.Judges }

// Claims returns the columns that verify may grade, in the order in which a Judgement counts them.
func (p *Plan) Claims() (names []string) { return p.judge.Claims() }

// Warnings names each theme of the filter that no record has had so far.
func (p *Plan) Warnings() (warnings []string) {
	if p.tags == nil {
		return nil
	}
	return p.tags.Warnings()
}
