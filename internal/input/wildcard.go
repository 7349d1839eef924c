package input

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"github.com/puzzlemill/puzzlemill/internal/base/files"
)

const wildcards = "*?"

// isPattern reports whether a path has wildcards that a shell left alone, as those of Windows do. A file of that very name comes first.
func isPattern(path string) bool {
	if !strings.ContainsAny(path, wildcards) {
		return false
	}
	_, err := os.Lstat(path)
	return err != nil
}

// expand returns the paths that a pattern matches, in name order. As in a shell, a wildcard finds no hidden file.
func expand(pattern string) []string {
	parts := strings.Split(filepath.Clean(pattern), string(filepath.Separator))
	globs := slices.Clone(parts)
	for i, part := range parts {
		globs[i] = globOf(part, runtime.GOOS == "windows" && strings.ContainsAny(part, wildcards))
	}
	matches, _ := filepath.Glob(strings.Join(globs, string(filepath.Separator))) // globOf makes no bad pattern
	return slices.DeleteFunc(matches, func(match string) bool {
		for _, part := range slices.Backward(parts) {
			name := filepath.Base(match)
			if strings.ContainsAny(part, wildcards) && !isHidden(part) && (isHidden(name) || files.IsUnfinished(name)) {
				return true
			}
			match = filepath.Dir(match)
		}
		return false
	})
}

// globOf spells one name of a path for filepath.Glob, such that only * and ? are special: "games [2024]" is a usual name.
func globOf(name string, anyCase bool) string {
	var glob strings.Builder
	for _, r := range name {
		switch lower, upper := unicode.ToLower(r), unicode.ToUpper(r); {
		case r == '[':
			glob.WriteString("[[]")
		case r == '\\':
			glob.WriteString(`\\`)
		case anyCase && lower != upper:
			glob.WriteString(string([]rune{'[', lower, upper, ']'}))
		default:
			glob.WriteRune(r)
		}
	}
	return glob.String()
}
