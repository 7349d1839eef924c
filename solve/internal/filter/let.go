package filter

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// compileLet returns the column of an expression. It is null where a column that it uses is, unless it tests for that.
// Parts that are joined by and, or and not are judged as in a filter.
func (s *Scope) compileLet(name, source string) (*column.Column, error) {
	w, err := s.compile(source, false)
	if err == nil && w.root.result == cell.Null {
		err = errors.New("its type is not clear; put int(), float() or string() around it")
	}
	if err != nil {
		return nil, inFlag("--let "+name, err)
	}
	let := &column.Column{Name: name, Doc: source, Type: w.root.result, For: subject.Any, Cost: w.root.cost}
	let.Uses = append([]*column.Column{}, w.Columns...) // not nil, even if it uses none
	evaluators := sync.Pool{New: func() any {
		e := w.NewEvaluator()
		e.emptyIsNull = true
		return e
	}}
	let.Fill = func(a *analysis.Analysis, into *cell.Cell) {
		e := evaluators.Get().(*Evaluator)
		defer evaluators.Put(e)
		if err := e.fill(a, let.Type, into); err != nil && a.Err == nil && a.Refusal() == nil {
			a.Refuse(code.BadRecord.Errorf("--let %s has no value for it: %s", name, oneLine(err)))
		}
	}
	return let, nil
}

// fill takes it for null if a number is wanted of nothing.
func (e *Evaluator) fill(a *analysis.Analysis, of cell.Type, into *cell.Cell) error {
	if e.root.operator != "" {
		if a.Err != nil && !e.root.seesBad {
			return nil
		}
		holds, err := e.evaluate(a)
		if err == nil {
			into.SetValue(a, of, holds)
		}
		return err
	}
	if !e.bind(a, e.root) {
		return nil
	}
	value, err := e.machine.Run(e.root.program, e.values)
	if err == nil && !into.SetValue(a, of, value) {
		into.Type, err = cell.Null, fmt.Errorf("%.40v is no %s", value, of)
	}
	isNull := func(used *column.Column) bool {
		used.ComputeTyped(a, &e.cell)
		return e.cell.Type == cell.Null
	}
	if err != nil && (e.isNoValue(err) || slices.ContainsFunc(e.root.columns, isNull)) {
		return nil
	}
	return err
}
