package filter

import (
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/conf"
	"github.com/expr-lang/expr/vm/runtime"
)

// An operator is one of expr's whose ints wrap around. Ours fail instead.
type operator struct {
	sign     string
	onInts   func(a, b int) (result int, fits bool)
	onOthers func(a, b any) any
}

var operators = []operator{
	{"+", func(a, b int) (int, bool) { return a + b, (a+b > a) == (b > 0) }, runtime.Add},
	{"-", func(a, b int) (int, bool) { return a - b, (a-b < a) == (b > 0) }, runtime.Subtract},
	{"*", func(a, b int) (int, bool) { return a * b, b == 0 || a*b/b == a }, runtime.Multiply},
}

// apply refuses the least int too, which has no opposite and no abs().
func (o *operator) apply(operands ...any) (any, error) {
	a, isInt := operands[0].(int)
	b, isAlsoInt := operands[1].(int)
	if !isInt || !isAlsoInt {
		return o.onOthers(operands[0], operands[1]), nil
	}
	result, fits := o.onInts(a, b)
	if !fits || result == math.MinInt {
		return nil, fmt.Errorf("%d %s %d is too large for an int", a, o.sign, b)
	}
	return result, nil
}

// guardOverflow puts our operators into a tree whose types have been checked.
func guardOverflow(root *ast.Node, config *conf.Config) {
	for i, o := range operators {
		expr.Function(o.sign, operators[i].apply)(config)
	}
	ast.Walk(root, overflowGuard{})
}

type overflowGuard struct{}

func (overflowGuard) Visit(node *ast.Node) {
	if kind := (*node).Type().Kind(); kind != reflect.Int && kind != reflect.Interface {
		return
	}
	var guarded ast.Node
	switch n := (*node).(type) {
	case *ast.BinaryNode:
		guarded = guardedOperation(n.Operator, n.Left, n.Right)
	case *ast.UnaryNode:
		if given, ok := n.Node.(*ast.IntegerNode); ok && n.Operator == "-" {
			guarded = &ast.IntegerNode{Value: -given.Value}
		}
	case *ast.BuiltinNode:
		if n.Name == "sum" {
			guarded = guardedSum(n)
		}
	}
	if guarded != nil {
		guarded.SetNature(*(*node).Nature())
		ast.Patch(node, guarded)
	}
}

// guardedOperation returns nil for any other operator. It works out constants, as expr needs those to optimise a range.
func guardedOperation(sign string, left, right ast.Node) ast.Node {
	i := slices.IndexFunc(operators, func(o operator) bool { return o.sign == sign })
	if i < 0 {
		return nil
	}
	a, isGiven := left.(*ast.IntegerNode)
	b, isAlsoGiven := right.(*ast.IntegerNode)
	if isGiven && isAlsoGiven {
		if result, err := operators[i].apply(a.Value, b.Value); err == nil {
			return &ast.IntegerNode{Value: result.(int)}
		}
	}
	return &ast.CallNode{Callee: &ast.IdentifierNode{Value: sign}, Arguments: []ast.Node{left, right}}
}

// guardedSum spells sum(list, term) as reduce(list, term + #acc, 0).
func guardedSum(sum *ast.BuiltinNode) ast.Node {
	var term ast.Node = new(ast.PointerNode)
	if len(sum.Arguments) > 1 {
		term = sum.Arguments[1]
	}
	step := guardedOperation("+", term, &ast.PointerNode{Name: "acc"})
	step.SetLocation(sum.Location())
	return &ast.BuiltinNode{Name: "reduce", Arguments: []ast.Node{sum.Arguments[0], &ast.PredicateNode{Node: step}, new(ast.IntegerNode)}}
}
