package output

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/puzzlemill/puzzlemill/solve"
)

// A Pattern is a path with columns in braces, such as packs/{themes}.pgn.
type Pattern struct {
	Columns []string // each once
	path    string
	taken   map[string]bool // the paths so far, as a file system that ignores case and accents' spelling sees them
}

var (
	gaps       = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{[^{}/\\]+\}`) })
	columnName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:[A-Za-z_]\w*$|src\..)`) })
)

// ColumnsIn returns those that a text has in braces, each once. Only the user's own names may be spelt in any way.
func ColumnsIn(text string, own []string) (columns []string) {
	if !strings.Contains(text, "{") {
		return nil
	}
	for _, gap := range gaps().FindAllString(text, -1) {
		if name := gap[1 : len(gap)-1]; (columnName().MatchString(name) || slices.Contains(own, name)) && !slices.Contains(columns, name) {
			columns = append(columns, name)
		}
	}
	return columns
}

// ParsePattern returns nil for a path that names no column.
func ParsePattern(path string, own []string) (*Pattern, error) {
	p := &Pattern{Columns: ColumnsIn(path, own), path: path, taken: map[string]bool{}}
	if p.Columns == nil {
		return nil, nil
	}
	if ending := filepath.Ext(path); ending == "" || strings.Contains(ending, "}") {
		return nil, fmt.Errorf("%s needs an ending such as .csv, which no value may choose", path)
	}
	return p, nil
}

// Fill puts words for the Columns into any text.
func (p *Pattern) Fill(text string, words []string) string {
	return gaps().ReplaceAllStringFunc(text, func(gap string) string {
		if i := slices.Index(p.Columns, gap[1:len(gap)-1]); i >= 0 {
			return words[i]
		}
		return gap
	})
}

// newPath returns one for values that have had none. If an earlier path would be the same file somewhere, a number tells this one apart.
func (p *Pattern) newPath(values []solve.Cell) string {
	var words []string
	for _, value := range values {
		words = append(words, safeName(value))
	}
	last := words[len(words)-1]
	for n := 2; ; n++ {
		path := p.Fill(p.path, words)
		if folded := fold(path); !p.taken[folded] {
			p.taken[folded] = true
			return path
		}
		words[len(words)-1] = fmt.Sprint(last, "~", n)
	}
}
