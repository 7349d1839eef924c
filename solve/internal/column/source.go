package column

import (
	"slices"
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

// The first two stand only in the reference. Source makes the real ones.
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

// Source returns the column that repeats a field.
func Source(name string) *Column {
	return &Column{
		Name: SourcePrefix + name, Type: Text, For: subject.Any, Field: name,
		InInput: func(input reader.Outline) bool {
			isTable := input.Format == "csv" || input.Format == "tsv" || input.Format == "parquet"
			return !isTable || input.Fields == nil || slices.ContainsFunc(input.Fields, func(f string) bool { return strings.EqualFold(f, name) })
		},
		Fill: func(a *analysis.Analysis, c *Cell) {
			switch field, ok := a.Record.Field(name); {
			case ok && !field.JSON:
				c.setAny(Text, field.Value)
			case ok && string(field.Value) != "null":
				c.setAny(JSON, field.Value)
			}
		},
	}
}
