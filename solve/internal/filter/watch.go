package filter

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
)

// ErrNotInInput starts the error for a filter on what the input lacks.
var ErrNotInInput = errors.New("the input has no")

// A Watch finds out whether any record has what the flags ask of the input. Goroutines may share it.
type Watch struct {
	input   reader.Outline
	awaited []*awaited
	begun   atomic.Bool
}

type awaited struct {
	*column.Column
	flag string
	met  atomic.Bool
}

// Await returns w, which may be nil, with the columns that a flag needs and that the start of the input does not show.
func (w *Watch) Await(flag string, columns []*column.Column, input reader.Outline) *Watch {
	w = cmp.Or(w, &Watch{input: input})
	for _, c := range column.Roots(columns) {
		isShown := c.InRecord == nil || c.Field == "" && c.InInput(input) || slices.Contains(input.Fields, c.Field)
		if !isShown && !slices.ContainsFunc(w.awaited, func(other *awaited) bool { return other.Name == c.Name }) {
			w.awaited = append(w.awaited, &awaited{Column: c, flag: flag})
		}
	}
	if w.awaited == nil {
		return nil
	}
	return w
}

// See notes what rec has.
func (w *Watch) See(rec *reader.Record) {
	if !w.begun.Load() {
		w.begun.Store(true)
	}
	for _, c := range w.awaited {
		if !c.met.Load() && c.InRecord(rec) {
			c.met.Store(true)
		}
	}
}

// NeverSeen names what no record has had so far: in a warning for a field, and in an error for ratings or themes.
func (w *Watch) NeverSeen() (warnings []string, err error) {
	for _, c := range w.awaited {
		switch {
		case c.met.Load() || !w.begun.Load():
		case c.Field != "" || c.flag != "--where":
			warnings = append(warnings, fmt.Sprintf("%s: no record has %s%s", c.flag, c.Name, hint(c.Name, w.input)))
		default:
			err = errLacks(c.Column)
		}
	}
	return warnings, err
}

// lacks reports whether it is certain from the start that no record has a column.
func lacks(input reader.Outline, c *column.Column) bool {
	return c.InInput != nil && !c.InInput(input) && !input.Open
}

func errLacks(c *column.Column) error {
	return fmt.Errorf("%w %ss to filter by; if a column holds them, name it with --%s-column",
		ErrNotInInput, strings.TrimSuffix(c.Name, "s"), c.Name)
}

func hint(name string, input reader.Outline) string {
	var names []string
	for _, field := range input.Fields {
		names = append(names, column.SourceName(field))
	}
	return suggest.Hint(name, names)
}

// CheckInInput returns an error if it is certain from the start that no record has a field that a column needs.
func (s *Scope) CheckInInput(c *column.Column) error {
	for _, root := range column.Roots([]*column.Column{c}) {
		if lacks(s.Input, root) {
			return fmt.Errorf("%w %s%s", ErrNotInInput, root.Name, hint(root.Name, s.Input))
		}
	}
	return nil
}
