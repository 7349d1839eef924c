package filter

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
)

// A Scope gives the column that a name stands for in one run. A user's own names come before ours,
// so that a column of a later release changes no command.
type Scope struct {
	Run   *analysis.Options
	Input reader.Outline

	lets, aliases map[string]*definition
}

// A definition is made into a column when it is first needed. Meanwhile its name means what it would without it.
type definition struct {
	source string
	made   *column.Column
	begun  bool
}

// Let defines a column by an expression.
func (s *Scope) Let(name, expression string) error {
	if _, isFunction := functions[name]; !isIdentifier(name) || name == sourceName || isFunction {
		return fmt.Errorf("--let takes NAME=EXPR, with a name of letters, digits and _ other than src, at and men, not %q", name)
	}
	return define(&s.lets, name, expression)
}

// Alias gives a column another name.
func (s *Scope) Alias(name, old string) error {
	if name == "" || old == column.EveryField {
		return fmt.Errorf("-c takes NEW=OLD for one column, not %q", name+"="+old)
	}
	return define(&s.aliases, name, old)
}

func define(among *map[string]*definition, name, source string) error {
	if earlier := (*among)[name]; earlier != nil && earlier.source != source {
		return fmt.Errorf("the column %q is defined twice", name)
	}
	if *among == nil {
		*among = map[string]*definition{}
	}
	(*among)[name] = &definition{source: source}
	return nil
}

func isIdentifier(name string) bool {
	return name != "" && name[0] > '9' && strings.Trim(strings.ToLower(name), "abcdefghijklmnopqrstuvwxyz0123456789_") == ""
}

// Find returns the column of a name.
func (s *Scope) Find(name string) (*column.Column, error) {
	alias := s.aliases[name]
	if alias == nil || alias.begun && alias.made == nil {
		return s.findUnaliased(name)
	}
	if !alias.begun {
		alias.begun = true
		old, err := s.findUnaliased(alias.source)
		if err != nil {
			return nil, err
		}
		alias.made = old.Alias(name)
	}
	return alias.made, nil
}

func (s *Scope) findUnaliased(name string) (found *column.Column, err error) {
	let := s.lets[name]
	if let == nil || let.begun && let.made == nil {
		own := slices.Concat(slices.Sorted(maps.Keys(s.lets)), slices.Sorted(maps.Keys(s.aliases)))
		found, err = column.Find(name, s.Run, s.Input.Fields, own...)
		if err != nil && let != nil {
			err = fmt.Errorf("%s is defined by itself", name)
		}
		return found, err
	}
	if !let.begun {
		let.begun = true
		let.made, err = s.compileLet(name, let.source)
	}
	return let.made, err
}

// Hides reports whether the user has given the name of one of our columns to another.
func (s *Scope) Hides(c *column.Column) bool {
	return s.lets[c.Name] != nil || s.aliases[c.Name] != nil && s.aliases[c.Name].source != c.Name
}
