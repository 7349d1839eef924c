package filter

import (
	"strings"

	"github.com/expr-lang/expr/vm"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
)

// An environment gives expr the values of columns, whose types it must learn at run time.
type environment = map[string]any

// sourceName is what an expression calls the input's own fields.
const sourceName = "src"

// An Evaluator applies a Where, for one goroutine.
type Evaluator struct {
	root           *condition
	values, fields environment
	machine        vm.VM
	cell           column.Cell
}

// NewEvaluator returns an Evaluator of w.
func (w *Where) NewEvaluator() *Evaluator {
	fields := environment{}
	return &Evaluator{root: w.root, values: environment{sourceName: fields}, fields: fields}
}

// Holds reports whether the expression is true of a's subject. It is false of a bad record, unless it asks about errors.
func (e *Evaluator) Holds(a *analysis.Analysis) (bool, error) {
	if a.Err != nil && !e.root.seesBad {
		return false, nil
	}
	holds, err := e.holds(a, e.root)
	return holds && err == nil, err
}

func (e *Evaluator) holds(a *analysis.Analysis, c *condition) (bool, error) {
	if c.operator == "" {
		return e.partHolds(a, c)
	}
	for _, operand := range c.operands {
		holds, err := e.holds(a, operand)
		if c.operator == "not" {
			return !holds, err
		}
		if err != nil || holds == (c.operator == "or") {
			return holds, err
		}
	}
	return c.operator == "and", nil
}

func (e *Evaluator) partHolds(a *analysis.Analysis, c *condition) (bool, error) {
	for _, used := range c.columns {
		used.Compute(a, &e.cell)
		if e.cell.Type == column.Text && used.Type == column.Int {
			e.cell.Type = column.Null // a rating that is no number
		}
		switch {
		case e.cell.Type == column.Null && !c.seesNull:
			return false, nil
		case used.Field != "":
			e.fields[used.Field] = valueOf(&e.cell)
		default:
			e.values[used.Name] = valueOf(&e.cell)
		}
	}
	result, err := e.machine.Run(c.program, e.values)
	if err != nil {
		return false, code.BadRecord.Errorf("--where cannot judge it: %s", oneLine(err))
	}
	return result == true, nil
}

func valueOf(c *column.Cell) any {
	switch c.Type {
	case column.Null:
		return nil
	case column.Int:
		return int(c.Int)
	case column.Bool:
		return c.Int != 0
	case column.List:
		return append([]string{}, strings.Fields(string(c.Text))...)
	}
	return string(c.Text)
}
