package filter

import (
	"cmp"
	"errors"

	"github.com/expr-lang/expr/vm"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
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
	cell           cell.Cell
	board          boardView
	asWritten      bool
	emptyIsNull    bool // a number of an empty field is no failure
}

// NewEvaluator returns an Evaluator of w.
func (w *Where) NewEvaluator() *Evaluator {
	fields := environment{}
	e := &Evaluator{root: w.root, values: environment{sourceName: fields}, fields: fields}
	for _, f := range functions {
		e.values[f.name] = f.bind(&e.board)
	}
	return e
}

// Holds reports whether the expression is true of a's subject. It is false of a bad record, unless it asks about errors.
func (e *Evaluator) Holds(a *analysis.Analysis) (bool, error) {
	if a.Err != nil && !e.root.seesBad {
		return false, nil
	}
	holds, err := e.evaluate(a)
	if err != nil {
		err = code.BadRecord.Errorf("--where cannot judge it: %s", oneLine(err))
	}
	err = cmp.Or(a.Refusal(), err)
	return holds && err == nil, err
}

func (e *Evaluator) evaluate(a *analysis.Analysis) (bool, error) {
	e.asWritten = false
	holds, err := e.holds(a, e.root)
	if err != nil { // a costly part may have been its guard
		e.asWritten = true
		return e.holds(a, e.root)
	}
	return holds, nil
}

func (e *Evaluator) holds(a *analysis.Analysis, c *condition) (bool, error) {
	if c.operator == "" {
		return e.partHolds(a, c)
	}
	operands := c.byCost
	if e.asWritten {
		operands = c.operands
	}
	for _, operand := range operands {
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
	if !e.bind(a, c) {
		return false, nil
	}
	result, err := e.machine.Run(c.program, e.values)
	if err != nil && !e.isNoValue(err) {
		return false, err
	}
	return result == true, nil
}

func (e *Evaluator) isNoValue(err error) bool {
	return errors.Is(err, errNoNumber) || e.emptyIsNull && errors.Is(err, errEmpty)
}

// bind gives a part its values, and reports whether it has all that it needs.
func (e *Evaluator) bind(a *analysis.Analysis, c *condition) bool {
	if c.seesBoard && !subject.Boards[a.Kind] {
		return false
	}
	e.board.Analysis = a
	for _, used := range c.columns {
		used.ComputeTyped(a, &e.cell)
		switch {
		case e.cell.Type == cell.Null && !c.seesNull:
			return false
		case used.Field != "":
			e.fields[used.Name[len(column.SourcePrefix):]] = e.cell.Value(used.Type)
		default:
			e.values[used.Name] = e.cell.Value(used.Type)
		}
	}
	return true
}
