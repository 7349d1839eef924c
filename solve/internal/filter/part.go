package filter

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/checker"
	"github.com/expr-lang/expr/compiler"
	"github.com/expr-lang/expr/conf"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/optimizer"
	"github.com/expr-lang/expr/parser"

	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
)

// A partReader finds the names that a part uses, and joins those of nested fields.
type partReader struct {
	names, declared, themes []string
	seesNull, seesClock     bool
	err                     error
}

func (r *partReader) Visit(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.IdentifierNode:
		r.names = append(r.names, n.Value)
	case *ast.MemberNode:
		r.visitMember(n)
	case *ast.VariableDeclaratorNode:
		r.declared = append(r.declared, n.Name)
	case *ast.CallNode:
		if called, ok := functionNamed(n.Callee.String()); ok && len(n.Arguments) == 1 {
			if argument, isGiven := n.Arguments[0].(*ast.StringNode); isGiven {
				r.err = cmp.Or(r.err, called.check(argument.Value))
			}
		}
	case *ast.NilNode:
		r.seesNull = true
	case *ast.BuiltinNode:
		r.seesClock = r.seesClock || n.Name == "now"
		useOwnFunction(node, n)
	case *ast.BinaryNode:
		r.seesNull = r.seesNull || n.Operator == "??"
		if theme, ok := n.Left.(*ast.StringNode); ok && n.Operator == "in" && n.Right.String() == column.Themes.Name {
			r.themes = append(r.themes, theme.Value)
		}
	}
}

// visitMember makes src.a.b the field "a.b" of src.
func (r *partReader) visitMember(n *ast.MemberNode) {
	field, isNamed := n.Property.(*ast.StringNode)
	if outer, ok := n.Node.(*ast.MemberNode); ok && isNamed && !n.Method && isSource(outer.Node) {
		if object, ok := outer.Property.(*ast.StringNode); ok {
			n.Node, field.Value = outer.Node, object.Value+"."+field.Value
		}
	}
	if isNamed && isSource(n.Node) {
		r.names[len(r.names)-1] = column.SourcePrefix + field.Value
	}
}

func isSource(node ast.Node) bool {
	name, ok := node.(*ast.IdentifierNode)
	return ok && name.Value == sourceName
}

func (w *Where) compilePart(c *condition, node ast.Node, wantsTruth bool) error {
	written := node.String()
	var r partReader
	ast.Walk(&node, &r)
	if r.err != nil {
		return r.err
	}
	if r.seesClock {
		return errors.New("now() is refused, as the same input must always give the same rows")
	}
	w.scope.themes, c.seesNull = append(w.scope.themes, r.themes...), r.seesNull
	samples := environment{sourceName: map[string]string{}}
	for _, name := range r.names {
		if slices.Contains(r.declared, name) {
			continue
		}
		if called, ok := functionNamed(name); ok {
			samples[name], c.seesBoard = called.bind(nil), true
			continue
		}
		used, err := w.scope.Find(name)
		if err != nil {
			return err
		}
		if err := w.scope.CheckInInput(used); err != nil { // it would filter out everything
			return err
		}
		c.columns, c.cost, c.seesBad = append(c.columns, used), max(c.cost, used.Cost), c.seesBad || used.Bad
		samples[name] = (&cell.Cell{Type: used.Type}).Value(used.Type)
	}
	w.Columns = append(w.Columns, c.columns...)
	if err := c.compile(&parser.Tree{Node: node, Source: w.source}, samples, wantsTruth); err != nil {
		if located, ok := errors.AsType[*file.Error](err); ok {
			err = errors.New(strings.TrimSpace(located.Message))
		}
		if strings.Contains(err.Error(), "mismatched types") && strings.Contains(written, column.SourcePrefix) {
			written += "; src.NAME is text, of which int() or float() makes a number"
		}
		return fmt.Errorf("%w, in %s", err, written)
	}
	return nil
}

// compile takes the steps of expr.Compile, which itself would want the part as text.
func (c *condition) compile(tree *parser.Tree, samples environment, wantsTruth bool) error {
	config := withOwnFunctions(conf.New(samples))
	if wantsTruth {
		expr.AsBool()(config)
	}
	result, err := checker.Check(tree, config)
	c.result = cell.TypeOf(result)
	if err == nil && c.seesNull { // the typed program would take null for a fault
		config = withOwnFunctions(conf.CreateNew())
		for name := range samples {
			delete(config.Builtins, name)
		}
		_, err = checker.Check(tree, config)
	}
	if err == nil {
		guardOverflow(&tree.Node, config)
		err = optimizer.Optimize(&tree.Node, config)
	}
	if err == nil {
		c.program, err = compiler.Compile(tree, config)
	}
	return err
}
