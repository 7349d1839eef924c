package output

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/puzzlemill/puzzlemill/solve"
)

// How values become parts of file names.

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
