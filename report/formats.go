package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/suggest"
	"github.com/puzzlemill/puzzlemill/solve"
)

// A Format is one way of writing rows.
type Format struct {
	Name    string
	Endings []string // of the file names that ask for it
	Doc     string

	layout func([]solve.Column, Options) layout
}

var formats = []Format{
	{Name: "csv", Endings: []string{".csv"}, Doc: "comma-separated values", layout: newTable(',')},
	{Name: "tsv", Endings: []string{".tsv", ".tab"}, Doc: "tab-separated values", layout: newTable('\t')},
	{Name: "json", Endings: []string{".json"}, Doc: "one array of objects", layout: newJSONArray},
	{Name: "jsonl", Endings: []string{".jsonl", ".ndjson"}, Doc: "one object a line", layout: newJSONLines},
}

// Formats returns every format, the default first.
func Formats() []Format { return slices.Clone(formats) }

// FormatNamed returns the format of that name; "" is the default.
func FormatNamed(name string) (Format, error) {
	var names []string
	for _, format := range formats {
		if name == "" || strings.EqualFold(format.Name, name) {
			return format, nil
		}
		names = append(names, format.Name)
	}
	return Format{}, fmt.Errorf("unknown format %q%s (there are %s)", name, suggest.Hint(name, names), strings.Join(names, ", "))
}
