package output

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/files"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/solve"
)

// Files from an earlier run that fit a Pattern would be taken for part of a later one.

// Existing returns the files that fit the pattern, apart from inputs, in name order.
func (p *Pattern) Existing(inputs []input.Input) []string { return p.existing(inputs, "", "") }

// ExistingOf is Existing for those in which a column has one of some values.
func (p *Pattern) ExistingOf(inputs []input.Input, column string, values []string) (paths []string) {
	for _, value := range values {
		paths = append(paths, p.existing(inputs, column, safeName(textCell(value)))...)
	}
	return slices.Compact(slices.Sorted(slices.Values(paths)))
}

func textCell(text string) solve.Cell { return solve.Cell{Type: solve.Text, Text: []byte(text)} }

func (p *Pattern) existing(inputs []input.Input, column, name string) []string {
	const anything = "\x00" // which no path has
	words := make([]string, len(p.Columns))
	for i := range words {
		words[i] = anything
		if p.Columns[i] == column {
			words[i] = name
		}
	}
	literal := []string{anything, "?*", "*", "[*]", "?", "[?]", "[", "[[]"}
	if !os.IsPathSeparator('\\') {
		literal = append(literal, `\`, `\\`)
	}
	paths, _ := filepath.Glob(strings.NewReplacer(literal...).Replace(filepath.Clean(p.Fill(p.path, words))))
	found := map[string]bool{}
	for _, path := range paths {
		info, err := os.Stat(path)
		if err == nil && info.Mode().IsRegular() && p.mayHaveMade(path) && RefuseInput(path, info, inputs) == nil {
			found[path] = true
		}
	}
	return slices.Sorted(maps.Keys(found))
}

// mayHaveMade is false of a path in which a value would start with a dot, as no name of a value does.
func (p *Pattern) mayHaveMade(path string) bool {
	hidden := func(path string) int { return strings.Count("/"+filepath.ToSlash(path), "/.") }
	return hidden(path) == hidden(filepath.Clean(p.path)) && !files.IsUnfinished(path)
}
