package filter

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"

	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
)

// A Where is a compiled expression over columns. Goroutines may share it.
type Where struct {
	Columns []*column.Column

	source file.Source
	root   *condition
	scope  *Scope
}

// A condition is a Where or a part of one. Its and, or and not are ours, so that cheap parts go
// first and a column is computed only when its part is reached; expr runs the parts.
type condition struct {
	operator string       // "and", "or", "not", or "" for a part
	operands []*condition // as written
	byCost   []*condition

	result    cell.Type
	program   *vm.Program
	columns   []*column.Column
	seesNull  bool // the part tests for null itself; any other is false if one of its columns is null
	seesBoard bool // it calls one of our functions
	cost      column.Cost
	seesBad   bool // it can judge a bad record too
}

// Compile checks an expression against the run's options and its first input.
func (s *Scope) Compile(source string) (*Where, error) {
	w, err := s.compile(source, true)
	if err != nil {
		return nil, inFlag("--where", err)
	}
	return w, nil
}

func (s *Scope) compile(source string, wantsTruth bool) (*Where, error) {
	w := &Where{source: file.NewSource(source), scope: s}
	tree, err := parser.Parse(source)
	if err == nil {
		w.root, err = w.compileCondition(tree.Node, wantsTruth)
	}
	return w, err
}

func inFlag(flag string, err error) error {
	if errors.Is(err, ErrNotInInput) || errors.Is(err, column.ErrMayBeStored) {
		return fmt.Errorf("%s: %w", flag, err)
	}
	return fmt.Errorf("%s: %s", flag, oneLine(err))
}

// oneLine words an error of expr without its copy of the source.
func oneLine(err error) string {
	located, ok := errors.AsType[*file.Error](err)
	if !ok || located.Snippet == "" {
		return err.Error()
	}
	return fmt.Sprintf("%s (%d:%d)", located.Message, located.Line, located.Column+1)
}

// connective returns "" for an operator that is none.
func connective(operator string) string {
	switch operator {
	case "and", "&&":
		return "and"
	case "or", "||":
		return "or"
	case "not", "!":
		return "not"
	}
	return ""
}

func (w *Where) compileCondition(node ast.Node, wantsTruth bool) (*condition, error) {
	c := &condition{result: cell.Bool}
	var operands []ast.Node
	switch n := node.(type) {
	case *ast.BinaryNode:
		c.operator, operands = connective(n.Operator), []ast.Node{n.Left, n.Right}
	case *ast.UnaryNode:
		// "a not in b" is one comparison, though it parses as a negation.
		if inner, ok := n.Node.(*ast.BinaryNode); !ok || n.Location().From < inner.Left.Location().From {
			c.operator, operands = connective(n.Operator), []ast.Node{n.Node}
		}
	}
	if c.operator == "" {
		return c, w.compilePart(c, node, wantsTruth)
	}
	for _, operand := range operands {
		inner, err := w.compileCondition(operand, true)
		if err != nil {
			return nil, err
		}
		c.cost, c.seesBad = max(c.cost, inner.cost), c.seesBad || inner.seesBad
		if inner.operator == c.operator && c.operator != "not" {
			c.operands = append(c.operands, inner.operands...)
		} else {
			c.operands = append(c.operands, inner)
		}
	}
	c.byCost = slices.SortedStableFunc(slices.Values(c.operands), func(a, b *condition) int { return cmp.Compare(a.cost, b.cost) })
	return c, nil
}
