// Package column owns the questions that can be asked of a subject. A Column holds
// all that is known of its question, so no other code tests for its name.
package column

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/grade"
	"github.com/puzzlemill/puzzlemill/solve/internal/option"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// A Column is one question.
type Column struct {
	For  subject.Kinds // it is null for the others
	Fill func(*analysis.Analysis, *cell.Cell)

	Name, Doc string
	Type      cell.Type
	Cost      Cost

	Widened func(*Column, *analysis.Options) *Column // if its type depends on the input
	Values  func(*analysis.Options) []string         // if the options give all that it can hold

	Requires *option.Option
	Added    bool           // giving that option adds it to a command's columns
	AddedBy  *option.Option // as does this one, which it does not need
	// If it comes from the input, InInput says whether the first records allow for it, and InRecord whether one has it.
	InInput  func(reader.Outline) bool
	InRecord func(*reader.Record) bool
	// Field is the input's own field that it repeats. Bad says that it tells of bad records, so a filter on it sees them.
	Field    string
	Bad      bool
	Reads    []string                // any other fields that it looks at
	ReadsAny func(field string) bool // if it looks at fields that no list can name
	Uses     []*Column               // those that a user's own column is made of

	// Grade is its kind of answer. A column without one is part of the question, or no matter of fact.
	Grade  *grade.Kind
	FillAt func(a *analysis.Analysis, c *cell.Cell, depth int) // for a count, which a prompt may ask for at another depth than the run's

	// LooksLikeInput says that its text could be taken for a line of moves or for themes when our output is read again.
	// If others use its name for input, that holds only beside the column of OnlyBeside.
	LooksLikeInput bool
	OnlyBeside     *Column

	HoldsLine    bool // when our output is read again, the record's line is taken from it
	ShowsFaults  bool // it tells of a right that is dropped, which a run without it warns of
	IsEveryField bool // it stands for a column for each of the input's own fields
	KnownAtPly   bool // a mined puzzle has the value of its ply, so a filter on it can spare the search

	Chart Chart
}

// A Cost orders the parts of a filter.
type Cost uint8

// The costs.
const (
	Cheap Cost = iota
	Listing
	Search
	Asking // of another program
)

// A Chart says how a page counts a column's values. The zero Chart is none.
type Chart struct {
	Title  string
	Place  int  // among the charts, from 1
	Bucket int  // for whole numbers, the least width of a bar; 0 for words
	ByCode bool // it counts the code of the row's error, and not the cell
}

// Alias returns c under another name.
func (c *Column) Alias(name string) *Column {
	return &Column{
		Name: name, Uses: []*Column{c},
		Doc: c.Doc, Type: c.Type, For: c.For, Fill: c.Fill, Cost: c.Cost, Bad: c.Bad, Values: c.Values,
	}
}

// Roots returns the columns with each of a user's own replaced by what it is made of.
func Roots(columns []*Column) (roots []*Column) {
	for _, c := range columns {
		if c.Uses == nil {
			roots = append(roots, c)
		}
		for _, root := range Roots(c.Uses) {
			if !slices.Contains(roots, root) {
				roots = append(roots, root)
			}
		}
	}
	return roots
}

// ComputeTyped is Compute, but leaves null what is not of the column's type, such as a rating that is no number.
func (c *Column) ComputeTyped(a *analysis.Analysis, into *cell.Cell) {
	c.Compute(a, into)
	if into.Type == cell.Text && (c.Type == cell.Int || c.Type == cell.Float) {
		into.Type = cell.Null
	}
}

// Compute sets a cell to the column's answer.
func (c *Column) Compute(a *analysis.Analysis, into *cell.Cell) {
	into.Type = cell.Null
	if c.For[a.Kind] {
		c.Fill(a, into)
	}
}

// A group is the columns of one file, and the section of the reference that they stand in.
type group struct {
	name    string
	columns []*Column
}

// OfAnyRecord is the group of the columns that tell of a record, and not of its chess.
const OfAnyRecord = "all"

var groups = slices.Concat(
	[]group{
		{OfAnyRecord, recordColumns}, {OfAnyRecord, splitColumns}, {OfAnyRecord, taskColumns}, {OfAnyRecord, fieldColumns},
		{"knight", routeColumns},
		{"position", positionColumns}, {"position", motifColumns}, {"position", perftColumns}, {"position", mateColumns},
		{"position", goalColumns}, {"position", openingColumns},
	},
	sourceGroups(),
	[]group{{"ply", plyColumns}, {"ply", matchColumns},
		{"puzzle", puzzleColumns}, {"mine", minedColumns}, {"verdict", verdictColumns}},
)

// All yields every column.
func All(yield func(*Column) bool) {
	for _, group := range groups {
		for _, c := range group.columns {
			if !yield(c) {
				return
			}
		}
	}
}

// Names returns those of the columns that pass a test.
func Names(passes func(*Column) bool) (names []string) {
	for c := range All {
		if passes(c) {
			names = append(names, c.Name)
		}
	}
	return names
}

// GroupOf returns the section of the reference that c stands in.
func GroupOf(c *Column) string {
	i := slices.IndexFunc(groups, func(g group) bool { return slices.Contains(g.columns, c) })
	return groups[max(i, 0)].name
}

// adding are the options that bring columns with them, in the order of those.
var adding = slices.Concat(
	[]*option.Option{option.EachPly, option.Match, option.Mate, option.AnyMate, option.StatedGoal, option.Goal},
	sourceOptions(),
	[]*option.Option{option.Split, option.Perft, option.Ask, option.AnswerPattern, option.Judging},
)

// AddedBy returns the names of the columns that a run's options bring with them.
func AddedBy(run *analysis.Options) (names []string) {
	for _, o := range adding {
		if o.AddsColumns(run) {
			names = append(names, Names(func(c *Column) bool { return c.Added && c.Requires == o || c.AddedBy == o })...)
		}
	}
	return names
}

// ErrMayBeStored is in the error for a column that a later record may have from an earlier run.
var ErrMayBeStored = errors.New("the column may be stored in the input")

type unsetError struct{ *Column }

func (e unsetError) Error() string {
	return fmt.Sprintf("the column %q needs %s", e.Name, e.Requires.Usage)
}

func (e unsetError) Is(target error) bool {
	return target == ErrMayBeStored && e.Requires.IsReadBack
}

// ReadsField reports whether the column, which is none of a user's own, may look at one of the input's fields.
func (c *Column) ReadsField(field string) bool {
	repeatsIt := c.Field != "" && Reaches(c.Field, field)
	return repeatsIt || AnyReaches(c.Reads, field) || c.ReadsAny != nil && c.ReadsAny(field)
}

// Find returns the column of a name, unless the options would leave it null in every row.
// The input's fields, and the names of the user's own columns, serve to suggest one.
func Find(name string, o *analysis.Options, fields []string, own ...string) (*Column, error) {
	if open := openColumns[name]; open != nil {
		return open, nil
	}
	if field, ok := strings.CutPrefix(name, SourcePrefix); ok && slices.Contains(fields, name) {
		return namedField(name, name), nil
	} else if ok {
		return namedField(name, field), nil
	}
	names := slices.Clone(own)
	for c := range All {
		switch {
		case c.Name != name:
			names = append(names, c.Name)
		case !c.Requires.IsSet(o) && c.Requires.IsReadBack && slices.Contains(fields, name):
			return c.readBack(), nil
		case !c.Requires.IsSet(o) && slices.Contains(fields, name):
			return nil, fmt.Errorf("the column %q needs %s; the input's own is %s", name, c.Requires.Usage, SourceName(name))
		case !c.Requires.IsSet(o):
			return nil, unsetError{c}
		case c.Widened != nil:
			return c.Widened(c, o), nil
		default:
			return c, nil
		}
	}
	for _, field := range fields {
		names = append(names, SourceName(field))
	}
	return nil, fmt.Errorf("unknown column %q%s", name, suggest.Hint(name, names))
}
