package column

import (
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// SourcePrefix starts the name of a column that repeats one of the input's own fields, and EveryField stands for all of those.
const (
	SourcePrefix = "src."
	EveryField   = SourcePrefix + "*"
)

// The first two stand only in the reference. Find and Sources make the real ones.
var sourceColumns = []*Column{
	{Name: SourcePrefix + "NAME", Type: Text, Doc: "The input's own column, key, tag or opcode, untouched."},
	{Name: EveryField, Type: Text, Doc: "All of those; in a table, all that the first record has."},
	{
		Name: "error", Type: Text, For: subject.Any, Bad: true, Chart: Chart{Title: "Errors", Place: 4, ByCode: true},
		Doc: "Why the record has no answers, as code: message.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			if a.Err != nil {
				c.setAny(Text, a.Keep(append(a.Text, a.Err.Error()...)))
			}
		},
	},
}

// SourceName returns the name of a field's column. One that we wrote as such a column keeps its name.
func SourceName(field string) string { return SourcePrefix + strings.TrimPrefix(field, SourcePrefix) }

// Sources returns what EveryField stands for. Of the fields X and src.X, which we wrote, it takes the second.
func Sources(fields []string) (columns []*Column) {
	has := map[string]bool{}
	for _, field := range fields {
		has[field] = true
	}
	for _, field := range fields {
		if name := SourceName(field); name == field || !has[name] {
			columns = append(columns, source(name, field))
		}
	}
	return columns
}

// Reaches reports whether a name, which may have dots, may mean a field or a part of it.
func Reaches(name, field string) bool {
	name, field = strings.ToLower(name), strings.ToLower(field)
	return name == field || SourcePrefix+name == field || strings.HasPrefix(name, field+".")
}

func source(name, field string) *Column {
	find := func(rec *reader.Record) (reader.Field, bool) {
		if found, ok := rec.Field(field); ok {
			return found, true
		}
		return rec.Field(name)
	}
	return &Column{
		Name: name, Type: Text, For: subject.Any, Field: field,
		InInput: func(input reader.Outline) bool {
			isTable := input.Format == "csv" || input.Format == "tsv" || input.Format == "parquet"
			return !isTable || input.Fields == nil || slices.ContainsFunc(input.Fields, func(f string) bool { return Reaches(field, f) })
		},
		InRecord: func(rec *reader.Record) bool {
			_, ok := find(rec)
			return ok
		},
		Fill: func(a *analysis.Analysis, c *Cell) {
			switch found, ok := find(a.Record); {
			case ok && !found.JSON:
				c.setAny(Text, found.Value)
			case ok && string(found.Value) != "null":
				c.setAny(JSON, found.Value)
			}
		},
	}
}

// readBack returns a column as an earlier run has written it into the input.
func (c *Column) readBack() *Column {
	stored := source(SourceName(c.Name), c.Name)
	return &Column{Name: c.Name, Doc: c.Doc, Type: c.Type, For: subject.Any, Chart: c.Chart, Uses: []*Column{stored}, Fill: func(a *analysis.Analysis, cell *Cell) {
		stored.Compute(a, cell)
		switch {
		case cell.Type == Null:
		case c.Type == List:
			cell.setAny(List, a.Keep(append(a.Text, strings.Join(plainWords(cell.Text), " ")...)))
		case len(cell.Text) == 0:
			cell.Type = Null
		case c.Type == Int:
			if n, err := strconv.Atoi(strings.TrimSuffix(string(cell.Text), ".0")); err == nil {
				cell.setInt(n)
			} else {
				cell.Type = Text // as a rating that is no number
			}
		}
	}}
}
