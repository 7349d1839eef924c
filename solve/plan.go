// Package solve turns Records into Rows. It owns the table of columns, and
// computes only what the chosen ones need.
package solve

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/suggest"
	"github.com/puzzlemill/puzzlemill/reader"
)

// Options say how records are answered. The zero value gives the program's defaults.
type Options struct {
	// Input describes the first input, which settles what src.* means.
	Input reader.Outline

	CrossCheck string // "sample" (or ""), "all" or "off"
	Strict     bool   // a position with faults is an error
	EachPly    bool   // a line of moves gives a row for each ply: see Solver.NextPly
}

// A Plan is a checked choice of columns and options. Goroutines may share it.
type Plan struct {
	options Options
	columns []Column
	// Records up to crossCheckFirst of each file are cross-checked, and then every crossCheckStride-th.
	crossCheckFirst int64
}

const (
	crossCheckSample = 1_000
	crossCheckStride = 10_000
)

// NewPlan returns the plan for the named columns.
func NewPlan(columns []string, options Options) (*Plan, error) {
	p := &Plan{options: options}
	switch options.CrossCheck {
	case "", "sample":
		p.crossCheckFirst = crossCheckSample
	case "all":
		p.crossCheckFirst = 1<<63 - 1
	case "off":
	default:
		return nil, fmt.Errorf("cross-checking is sample, all or off, not %q", options.CrossCheck)
	}
	for _, name := range columns {
		if err := p.add(name); err != nil {
			return nil, err
		}
	}
	if len(p.columns) == 0 {
		return nil, errors.New("no columns are chosen")
	}
	return p, nil
}

// Columns returns the columns of every row, with src.* spelled out and none twice.
func (p *Plan) Columns() []Column { return slices.Clone(p.columns) }

func (p *Plan) add(name string) error {
	names := []string{name}
	if name == sourcePrefix+"*" {
		names = nil
		for _, field := range p.options.Input.Fields {
			names = append(names, sourcePrefix+field)
		}
	}
	for _, name := range names {
		column, err := p.lookUp(name)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(p.columns, func(c Column) bool { return c.Name == name }) {
			p.columns = append(p.columns, column)
		}
	}
	return nil
}

func (p *Plan) lookUp(name string) (Column, error) {
	if field, ok := strings.CutPrefix(name, sourcePrefix); ok {
		return sourceColumn(field), nil
	}
	var names []string
	for _, column := range allColumns {
		if column.Name == name {
			return column, nil
		}
		names = append(names, column.Name)
	}
	for _, field := range p.options.Input.Fields {
		names = append(names, sourcePrefix+field)
	}
	return Column{}, fmt.Errorf("unknown column %q%s", name, suggest.Hint(name, names))
}
