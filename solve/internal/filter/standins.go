package filter

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/conf"
	"github.com/expr-lang/expr/vm/runtime"
)

// A standIn takes the place of one of expr's functions, whose values have their types only at run time.
type standIn struct {
	name      string
	arguments int
	call      func(arguments ...any) (any, error)
	types     []any
}

var standIns = []standIn{
	{"int", 1, toInt, []any{new(func(int) int), new(func(float64) int), new(func(string) int)}},
	{"float", 1, toFloat, []any{new(func(int) float64), new(func(float64) float64), new(func(string) float64)}},
	{"bitshl", 2, shiftLeft, []any{new(func(int, int) int)}},
	{"keys", 1, inOrder(func(key, _ any) any { return key }), []any{new(func(any) []any)}},
	{"values", 1, inOrder(func(_, value any) any { return value }), []any{new(func(any) []any)}},
	{"toPairs", 1, inOrder(func(key, value any) any { return []any{key, value} }), []any{new(func(any) []any)}},
}

// ownSuffix ends their names, so that no expression can spell those.
const ownSuffix = "()"

// useOwnFunction replaces a call of one of expr's that has a stand-in.
func useOwnFunction(node *ast.Node, call *ast.BuiltinNode) {
	if slices.ContainsFunc(standIns, func(s standIn) bool { return s.name == call.Name && s.arguments == len(call.Arguments) }) {
		ast.Patch(node, &ast.CallNode{Callee: &ast.IdentifierNode{Value: call.Name + ownSuffix}, Arguments: call.Arguments})
	}
}

func withOwnFunctions(config *conf.Config) *conf.Config {
	for _, s := range standIns {
		expr.Function(s.name+ownSuffix, s.call, s.types...)(config)
	}
	return config
}

// shiftLeft fails where expr's would lose bits.
func shiftLeft(arguments ...any) (any, error) {
	n, by := runtime.ToInt(arguments[0]), runtime.ToInt(arguments[1])
	if by < 0 || n<<by>>by != n {
		return nil, fmt.Errorf("bitshl(%d, %d) is no int", n, by)
	}
	return n << by, nil
}

// inOrder lists what item makes of each entry of a map, by its key. expr's own order differs from run to run.
func inOrder(item func(key, value any) any) func(...any) (any, error) {
	return func(arguments ...any) (any, error) {
		entries := reflect.ValueOf(arguments[0])
		if entries.Kind() != reflect.Map {
			return nil, fmt.Errorf("%.40v is no map", arguments[0])
		}
		var pairs [][2]any
		for key, value := range entries.Seq2() {
			pairs = append(pairs, [2]any{key.Interface(), value.Interface()})
		}
		slices.SortFunc(pairs, func(a, b [2]any) int { return cmp.Or(compareKeys(a[0], b[0]), compareKeys(a[1], b[1])) })
		items := make([]any, len(pairs))
		for i, pair := range pairs {
			items[i] = item(pair[0], pair[1])
		}
		return items, nil
	}
}

// compareKeys orders values by their types, and then numbers by size and all others by their spelling.
func compareKeys(a, b any) int {
	first, second := reflect.ValueOf(a), reflect.ValueOf(b)
	switch {
	case first.Kind() != second.Kind():
		return cmp.Compare(first.Kind(), second.Kind())
	case first.CanInt():
		return cmp.Compare(first.Int(), second.Int())
	case first.CanFloat():
		return cmp.Compare(first.Float(), second.Float())
	}
	return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b))
}
