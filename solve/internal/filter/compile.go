package filter

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"

	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
)

// A Where is a compiled expression over columns. Goroutines may share it.
type Where struct {
	Themes []string // those that it looks for

	root  *condition
	run   *analysis.Options
	input reader.Outline
}

// A condition is a Where or a part of one. Its and, or and not are ours, so that cheap parts go
// first and a column is computed only when its part is reached; expr runs the parts.
type condition struct {
	operator string // "and", "or", "not", or "" for a part
	operands []*condition

	program  *vm.Program
	columns  []*column.Column
	seesNull bool // the part tests for null itself; any other is false if one of its columns is null
	cost     column.Cost
	seesBad  bool // it can judge a bad record too
}

// Compile checks an expression against the run's options and its first input.
func Compile(source string, run *analysis.Options, input reader.Outline) (*Where, error) {
	w := &Where{run: run, input: input}
	tree, err := parser.Parse(source)
	if err == nil {
		w.root, err = w.compileCondition(tree.Node)
	}
	if err != nil {
		return nil, fmt.Errorf("--where: %s", oneLine(err))
	}
	return w, nil
}

// oneLine words an error of expr without its copy of the source.
func oneLine(err error) string {
	located, ok := errors.AsType[*file.Error](err)
	if !ok || located.Snippet == "" {
		return err.Error()
	}
	return fmt.Sprintf("%s (%d:%d)", located.Message, located.Line, located.Column+1)
}

var connectives = map[string]string{"and": "and", "&&": "and", "or": "or", "||": "or", "not": "not", "!": "not"}

func (w *Where) compileCondition(node ast.Node) (*condition, error) {
	c := new(condition)
	var operands []ast.Node
	switch n := node.(type) {
	case *ast.BinaryNode:
		c.operator, operands = connectives[n.Operator], []ast.Node{n.Left, n.Right}
	case *ast.UnaryNode:
		// "a not in b" is one comparison, though it parses as a negation.
		if inner, ok := n.Node.(*ast.BinaryNode); !ok || n.Location().From < inner.Left.Location().From {
			c.operator, operands = connectives[n.Operator], []ast.Node{n.Node}
		}
	}
	if c.operator == "" {
		return c, w.compilePart(c, node)
	}
	for _, operand := range operands {
		inner, err := w.compileCondition(operand)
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
	slices.SortStableFunc(c.operands, func(a, b *condition) int { return cmp.Compare(a.cost, b.cost) })
	return c, nil
}

// A partReader finds the names that a part uses.
type partReader struct {
	names, declared, themes []string
	seesNull                bool
}

func (r *partReader) Visit(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.IdentifierNode:
		r.names = append(r.names, n.Value)
	case *ast.MemberNode:
		owner, _ := n.Node.(*ast.IdentifierNode)
		if field, ok := n.Property.(*ast.StringNode); ok && owner != nil && owner.Value == sourceName {
			r.names[len(r.names)-1] = column.SourcePrefix + field.Value
		}
	case *ast.VariableDeclaratorNode:
		r.declared = append(r.declared, n.Name)
	case *ast.NilNode:
		r.seesNull = true
	case *ast.BinaryNode:
		r.seesNull = r.seesNull || n.Operator == "??"
		if theme, ok := n.Left.(*ast.StringNode); ok && n.Operator == "in" && n.Right.String() == column.Themes.Name {
			r.themes = append(r.themes, theme.Value)
		}
	}
}

func (w *Where) compilePart(c *condition, node ast.Node) (err error) {
	var r partReader
	ast.Walk(&node, &r)
	w.Themes, c.seesNull = append(w.Themes, r.themes...), r.seesNull
	samples := environment{sourceName: map[string]string{}}
	for _, name := range r.names {
		if slices.Contains(r.declared, name) {
			continue
		}
		used, err := column.Find(name, w.run, w.input.Fields)
		if err != nil {
			return err
		}
		if used.InInput != nil && !used.InInput(w.input) { // it would filter out everything
			return fmt.Errorf("the input has no %s", name)
		}
		c.columns, c.cost, c.seesBad = append(c.columns, used), max(c.cost, used.Cost), c.seesBad || used.Bad
		samples[name] = valueOf(&column.Cell{Type: used.Type})
	}
	c.program, err = expr.Compile(node.String(), expr.Env(samples), expr.AsBool())
	if located, ok := errors.AsType[*file.Error](err); ok {
		err = errors.New(strings.TrimSpace(located.Message)) // its place is in text that the user did not write
	}
	if err != nil {
		return fmt.Errorf("%w, in %s", err, node)
	}
	if c.seesNull { // the typed program would take null for a fault
		c.program, err = expr.Compile(node.String(), expr.DisableBuiltin("split"))
	}
	return err
}
