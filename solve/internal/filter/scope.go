package filter

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"

	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
)

// A Scope gives the column that a name stands for in one run. A user's own names come before ours,
// so that a column of a later release changes no command.
type Scope struct {
	Run   *analysis.Options
	Input reader.Outline

	themes []string // those that its expressions look for

	lets, aliases map[string]*definition
	within        *definition // the one that is being made
}

// A definition is made into a column when it is first needed.
type definition struct {
	name, source   string
	isAlias, begun bool
	made           *column.Column
}

// Let defines a column by an expression.
func (s *Scope) Let(name, expression string) error {
	if _, isFunction := functionNamed(name); !isIdentifier(name) || name == sourceName || isFunction {
		return fmt.Errorf("--let takes NAME=EXPR, with a name of letters, digits and _ other than src, at and men, not %q", name)
	}
	return define(&s.lets, &definition{name: name, source: expression})
}

// Alias gives a column another name.
func (s *Scope) Alias(name, old string) error {
	if name == "" || old == column.EveryField {
		return fmt.Errorf("-c takes NEW=OLD for one column, not %q", name+"="+old)
	}
	return define(&s.aliases, &definition{name: name, source: old, isAlias: true})
}

func define(among *map[string]*definition, d *definition) error {
	if earlier := (*among)[d.name]; earlier != nil && earlier.source != d.source {
		return fmt.Errorf("the column %q is defined twice", d.name)
	}
	if *among == nil {
		*among = map[string]*definition{}
	}
	(*among)[d.name] = d
	return nil
}

func isIdentifier(name string) bool {
	return name != "" && name[0] > '9' && strings.Trim(strings.ToLower(name), "abcdefghijklmnopqrstuvwxyz0123456789_") == ""
}

// Find returns the column of a name. Within a definition, one that leads back to it gives way to a column of ours.
func (s *Scope) Find(name string) (*column.Column, error) {
	meanings := s.meanings(name, s.within)
	for _, d := range meanings {
		if !s.leadsTo(d, s.within, map[*definition]bool{}) {
			return s.columnOf(d)
		}
	}
	own := slices.Concat(slices.Sorted(maps.Keys(s.lets)), slices.Sorted(maps.Keys(s.aliases)))
	found, err := column.Find(name, s.Run, s.Input.Fields, own...)
	last := cmp.Or(s.lets[name], s.aliases[name])
	isOwnAlias := last != nil && last == s.within && last.isAlias
	if err != nil && last != nil && !isOwnAlias {
		return s.columnOf(last)
	}
	return found, err
}

// meanings returns the definitions that a name may stand for within another.
// Aliases do not see each other, so that two names can be swapped.
func (s *Scope) meanings(name string, within *definition) (found []*definition) {
	seesAlias := within == nil || !within.isAlias && within.name != name
	if alias := s.aliases[name]; alias != nil && seesAlias {
		found = append(found, alias)
	}
	if let := s.lets[name]; let != nil && let != within {
		found = append(found, let)
	}
	return found
}

func (s *Scope) leadsTo(from, to *definition, met map[*definition]bool) bool {
	if from == to || to == nil || met[from] {
		return from == to
	}
	met[from] = true
	return slices.ContainsFunc(from.uses(), func(name string) bool {
		return slices.ContainsFunc(s.meanings(name, from), func(next *definition) bool { return s.leadsTo(next, to, met) })
	})
}

func (d *definition) uses() []string {
	if d.isAlias {
		return []string{d.source}
	}
	var r partReader
	if tree, err := parser.Parse(d.source); err == nil {
		ast.Walk(&tree.Node, &r)
	}
	return r.names
}

func (s *Scope) columnOf(d *definition) (_ *column.Column, err error) {
	if d.made != nil {
		return d.made, nil
	} else if d.begun {
		return nil, fmt.Errorf("%s is defined by itself", d.name)
	}
	outer := s.within
	defer func() { d.begun, s.within = false, outer }()
	d.begun, s.within = true, d
	if !d.isAlias {
		d.made, err = s.compileLet(d.name, d.source)
		return d.made, err
	}
	old, err := s.Find(d.source)
	if err == nil {
		d.made = old.Alias(d.name)
	}
	return d.made, err
}

// SoughtThemes returns those of the input's themes that the expressions so far look for.
func (s *Scope) SoughtThemes() []string {
	if s.hides(column.Themes) {
		return nil
	}
	return s.themes
}

// hides reports whether the user has given the name of one of our columns to another.
func (s *Scope) hides(c *column.Column) bool {
	return s.lets[c.Name] != nil || s.aliases[c.Name] != nil && s.aliases[c.Name].source != c.Name
}
