package output

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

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

// fold gives one spelling to the paths that some file system takes for one. macOS takes a sharp s for ss.
func fold(path string) string {
	path = strings.ReplaceAll(strings.ReplaceAll(norm.NFKD.String(path), "ß", "ss"), "ẞ", "ss")
	return norm.NFKD.String(strings.ToLower(strings.ToUpper(path)))
}

// safeName spells a value so that it is one name on every system. Other bytes than those of letters, digits and a few signs become %XX.
func safeName(value solve.Cell) string {
	const longest = 80
	text := value.String()
	if value.Type == solve.Null {
		return "~null"
	} else if text == "" {
		return "~empty"
	}
	var name strings.Builder
	for i := 0; i < len(text); {
		if name.Len() > longest {
			sum := sha256.Sum256([]byte(text))
			return fmt.Sprintf("%s~%x", name.String(), sum[:6])
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		isInner := i > 0 && i+size < len(text)
		isSafeAnywhere := unicode.In(r, unicode.L, unicode.N, unicode.M) || strings.ContainsRune("-_+,'()=#@", r)
		isSafe := isSafeAnywhere || isInner && (r == ' ' || r == '.')
		if isSafe && (i > 0 || !isDevice(text)) {
			name.WriteRune(r)
		} else {
			for _, b := range []byte(text[i : i+size]) {
				fmt.Fprintf(&name, "%%%02X", b)
			}
		}
		i += size
	}
	return name.String()
}

// isDevice reports whether Windows keeps a name for itself, whatever its ending.
func isDevice(name string) bool {
	stem, _, _ := strings.Cut(strings.ToUpper(name), ".")
	stem = strings.TrimRight(stem, " ")
	port := strings.TrimRight(stem, "0123456789¹²³")
	return slices.Contains([]string{"CON", "PRN", "AUX", "NUL"}, stem) || (port == "COM" || port == "LPT") && utf8.RuneCountInString(stem) == 4
}
