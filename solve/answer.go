package solve

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
)

// Answer returns the answers to one record, such as a FEN or "g2 a8", by column. With no columns named,
// it gives all that apply, and those that the options add. For many records, a Plan and a Solver are far faster.
func Answer(record string, options Options, columns ...string) (map[string]Cell, error) {
	if options.EachPly {
		return nil, errors.New("one record has a row for each ply: use Solver.NextPly")
	}
	in, err := reader.New(strings.NewReader(record), "record", reader.Options{})
	if err != nil {
		return nil, err
	}
	defer in.Close()
	options.Input = in.Outline()
	named := len(columns) > 0
	if !named {
		columns = append(usualColumns(), options.AddedColumns()...)
	}
	plan, err := NewPlan(columns, options)
	if err != nil {
		return nil, err
	}
	solver := plan.NewSolver(context.Background())
	defer solver.Close()
	var answers map[string]Cell
	for rec, err := range in.Records() {
		if err != nil {
			return nil, err
		}
		if answers != nil {
			return nil, errors.New("the text holds more than one record")
		}
		row := solver.Solve(rec)
		cells := row.Cells()
		if row.Err != nil || row.Filtered {
			return nil, cmp.Or(row.Err, errors.New("the filter leaves the record out"))
		}
		answers = map[string]Cell{}
		for i, cell := range cells {
			if named || cell.Type != Null {
				cell.Text = bytes.Clone(cell.Text)
				answers[plan.columns[i].Name] = cell
			}
		}
	}
	if answers == nil {
		return nil, errors.New("the text holds no record")
	}
	return answers, solver.Err()
}

// usualColumns returns the columns that need no option, and are not about a record's place in its input.
func usualColumns() []string {
	return column.Names(func(c *column.Column) bool { return c.Requires == nil && column.GroupOf(c) != column.OfAnyRecord })
}
