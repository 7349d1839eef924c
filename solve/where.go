package solve

import (
	"fmt"
	"slices"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
)

// A condition is a Filter's Where. Its and, or and not are ours, so that cheap parts go
// first and a column is computed only when its part is reached; expr runs the parts.
type condition struct {
	operator string // "and", "or", "not", or "" for a part
	operands []*condition

	program    *vm.Program
	columns    []Column
	seesNull   bool // the part tests for null itself; any other is false if one of its columns is null
	cost       int
	namesError bool // it can judge a bad record too
}

// An environment gives expr the values of columns, whose types it must learn at run time.
type environment = map[string]any

func (p *Plan) compileWhere(source string) (*condition, error) {
	tree, err := parser.Parse(source)
	var c *condition
	if err == nil {
		c, err = p.compileCondition(tree.Node)
	}
	if err != nil {
		message, _, _ := strings.Cut(err.Error(), "\n")
		return nil, fmt.Errorf("--where: %s", message)
	}
	return c, nil
}

var connectives = map[string]string{"and": "and", "&&": "and", "or": "or", "||": "or", "not": "not", "!": "not"}

func (p *Plan) compileCondition(node ast.Node) (*condition, error) {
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
		return c, p.compilePart(c, node)
	}
	for _, operand := range operands {
		inner, err := p.compileCondition(operand)
		if err != nil {
			return nil, err
		}
		c.cost, c.namesError = max(c.cost, inner.cost), c.namesError || inner.namesError
		if inner.operator == c.operator && c.operator != "not" {
			c.operands = append(c.operands, inner.operands...)
		} else {
			c.operands = append(c.operands, inner)
		}
	}
	slices.SortStableFunc(c.operands, func(a, b *condition) int { return a.cost - b.cost })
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
		if field, ok := n.Property.(*ast.StringNode); ok && owner != nil && owner.Value == "src" {
			r.names[len(r.names)-1] = sourcePrefix + field.Value
		}
	case *ast.VariableDeclaratorNode:
		r.declared = append(r.declared, n.Name)
	case *ast.NilNode:
		r.seesNull = true
	case *ast.BinaryNode:
		r.seesNull = r.seesNull || n.Operator == "??"
		if theme, ok := n.Left.(*ast.StringNode); ok && n.Operator == "in" && n.Right.String() == "themes" {
			r.themes = append(r.themes, theme.Value)
		}
	}
}

func (p *Plan) compilePart(c *condition, node ast.Node) (err error) {
	var r partReader
	ast.Walk(&node, &r)
	p.whereThemes = append(p.whereThemes, r.themes...)
	samples := environment{"src": map[string]string{}}
	for _, name := range r.names {
		if slices.Contains(r.declared, name) {
			continue
		}
		column, err := p.lookUpForFilter(name)
		if err != nil {
			return err
		}
		c.columns, c.cost = append(c.columns, column), max(c.cost, costOf(name))
		samples[name] = valueOf(&Cell{Type: column.Type})
	}
	c.seesNull, c.namesError = r.seesNull, slices.Contains(r.names, "error")
	c.program, err = expr.Compile(node.String(), expr.Env(samples), expr.AsBool())
	if err != nil {
		message, _, _ := strings.Cut(err.Error(), " (1:")
		return fmt.Errorf("%s, in %s", strings.TrimSpace(message), node)
	}
	if c.seesNull { // the typed program would take null for a fault
		c.program, err = expr.Compile(node.String(), expr.DisableBuiltin("split"))
	}
	return err
}

// lookUpForFilter also refuses what the input lacks, which would filter out everything.
func (p *Plan) lookUpForFilter(name string) (Column, error) {
	input := p.options.Input
	field, isSource := strings.CutPrefix(name, sourcePrefix)
	isTable := input.Format == "csv" || input.Format == "tsv" || input.Format == "parquet"
	lacksField := isSource && isTable && input.Fields != nil && !slices.ContainsFunc(input.Fields, func(f string) bool { return strings.EqualFold(f, field) })
	if lacksField || name == "rating" && !input.HasRating || name == "themes" && !input.HasThemes {
		return Column{}, fmt.Errorf("the input has no %s", name)
	}
	return p.lookUp(name)
}

func costOf(column string) int {
	switch {
	case strings.HasPrefix(column, "mate_") || slices.Contains([]string{"perft", "divide", "verdict", "findings", "detail", "answer"}, column):
		return 2
	case strings.HasPrefix(column, "moves_") || slices.Contains([]string{"attacks", "all_paths", "path_count", "found_themes", "solution_san"}, column):
		return 1
	}
	return 0
}

func valueOf(c *Cell) any {
	switch c.Type {
	case Null:
		return nil
	case Int:
		return int(c.Int)
	case Bool:
		return c.Int != 0
	case List:
		return append([]string{}, strings.Fields(string(c.Text))...)
	}
	return string(c.Text)
}

func (s *Solver) holds(c *condition) (bool, error) {
	if c.operator == "" {
		return s.partHolds(c)
	}
	for _, operand := range c.operands {
		holds, err := s.holds(operand)
		if c.operator == "not" {
			return !holds, err
		}
		if err != nil || holds == (c.operator == "or") {
			return holds, err
		}
	}
	return c.operator == "and", nil
}

func (s *Solver) partHolds(c *condition) (bool, error) {
	if s.environment == nil {
		s.environment, s.sources = environment{}, environment{}
		s.environment["src"] = s.sources
	}
	for i := range c.columns {
		column, cell := &c.columns[i], &s.scratchCell
		column.compute(s, cell)
		if cell.Type == Text && column.Type == Int {
			cell.Type = Null // a rating that is no number
		}
		if cell.Type == Null && !c.seesNull {
			return false, nil
		}
		if field, ok := strings.CutPrefix(column.Name, sourcePrefix); ok {
			s.sources[field] = valueOf(cell)
		} else {
			s.environment[column.Name] = valueOf(cell)
		}
	}
	result, err := s.machine.Run(c.program, s.environment)
	if err != nil {
		message, _, _ := strings.Cut(err.Error(), "\n")
		return false, code.BadRecord.Errorf("--where cannot judge it: %s", message)
	}
	return result == true, nil
}

// A selector is a Solver's memory for filters.
type selector struct {
	metThemes            uint64
	environment, sources environment
	machine              vm.VM
	scratchCell          Cell
}
