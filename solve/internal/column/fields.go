package column

import (
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// SourcePrefix starts the name of a column that repeats one of the input's own fields, and EveryField stands for all of those.
const (
	SourcePrefix = "src."
	EveryField   = SourcePrefix + "*"
	// OwnTags is no column for users. It stands for the fields that a record keeps in PGN or EPD.
	OwnTags = EveryField + "tags"
)

// The first two stand only in the reference. Find and OfFields make the real ones.
var fieldColumns = []*Column{
	{Name: SourcePrefix + "NAME", Type: cell.Text, Doc: "The input's own column, key, tag or opcode, untouched."},
	{Name: EveryField, Type: cell.Text, Doc: "All of those. A table gets a column for each name that any record has."},
	{
		Name: "error", Type: cell.Text, For: subject.Any, Bad: true, Chart: Chart{Title: "Errors", Place: 4, ByCode: true},
		Doc: "Why the record has no answers, as code: message.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if a.Err != nil {
				c.SetAny(cell.Text, a.Keep(append(a.Text, a.Err.Error()...)))
			}
		},
	},
}

// SourceName returns the name of a field's column. One that we wrote as such a column keeps its name.
func SourceName(field string) string { return SourcePrefix + strings.TrimPrefix(field, SourcePrefix) }

// OfFields returns what EveryField stands for, given the names of Record.Sources.
func OfFields(names []string) (columns []*Column) {
	spellings := map[string]int{}
	for _, name := range names {
		spellings[strings.ToLower(name)]++
	}
	for _, name := range names {
		takesAnyCase := spellings[strings.ToLower(name)] == 1
		columns = append(columns, fieldColumn(SourcePrefix+name, name, func(a *analysis.Analysis, c *cell.Cell) {
			found, ok := a.Record.Source(name)
			setField(c, found, ok && (takesAnyCase || string(found.Name) == name))
		}))
	}
	return columns
}

// OfField returns the column of one of the input's own fields.
func OfField(field string) *Column { return namedField(SourceName(field), field) }

func anyField(string) bool { return true }

// openColumns have no cells, as a format takes their fields from each record.
var openColumns = map[string]*Column{
	EveryField: {Name: EveryField, Type: cell.Text, ReadsAny: anyField, IsEveryField: true},
	OwnTags:    {Name: OwnTags, Type: cell.Text, ReadsAny: mayBeKept},
}

// Reaches reports whether a name, which may have dots, may mean a field or a part of it.
func Reaches(name, field string) bool {
	name, field = strings.ToLower(name), strings.ToLower(field)
	name, field = strings.TrimPrefix(name, SourcePrefix), strings.TrimPrefix(field, SourcePrefix)
	return name == field || strings.HasPrefix(name, field+".")
}

// AnyReaches is Reaches for some names.
func AnyReaches(names []string, field string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return Reaches(name, field) })
}

// namedField returns the column of a field that a user has named.
func namedField(name, field string) *Column {
	find := finderOf(name, field)
	c := fieldColumn(name, field, func(a *analysis.Analysis, c *cell.Cell) {
		found, ok := find(a.Record)
		setField(c, found, ok)
	})
	c.InInput = func(input reader.Outline) bool {
		return !input.IsTable || input.Fields == nil || slices.ContainsFunc(input.Fields, func(f string) bool { return Reaches(field, f) })
	}
	c.InRecord = func(rec *reader.Record) bool {
		_, ok := find(rec)
		return ok
	}
	return c
}

func fieldColumn(name, field string, fill func(*analysis.Analysis, *cell.Cell)) *Column {
	return &Column{Name: name, Type: cell.Text, For: subject.Any, Field: field, Fill: fill}
}

// finderOf looks for a field with and without SourcePrefix, and then among the names that the reader makes up.
func finderOf(name, field string) func(*reader.Record) (reader.Field, bool) {
	bare := strings.TrimPrefix(name, SourcePrefix)
	other, mayBeMadeUp := name, bare == "Result" || strings.HasSuffix(strings.TrimRight(bare, "0123456789"), "_")
	if field == name {
		other = bare
	}
	return func(rec *reader.Record) (reader.Field, bool) {
		if found, ok := rec.Field(field); ok {
			return found, true
		}
		if found, ok := rec.Field(other); ok || !mayBeMadeUp {
			return found, ok
		}
		return rec.Source(bare)
	}
}

func setField(c *cell.Cell, field reader.Field, isThere bool) {
	switch {
	case isThere && !field.JSON:
		c.SetAny(cell.Text, field.Value)
	case isThere && field.Given() != nil:
		c.SetAny(cell.JSON, field.Value)
	}
}
