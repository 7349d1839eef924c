package input

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/files"
)

const (
	wildcards  = "*?"
	separators = "/" + string(filepath.Separator)
)

// expand returns what a path names whose wildcards a shell has left alone, as those of Windows do.
// A file of that very name comes first.
func expand(pattern string) ([]string, error) {
	volume := filepath.VolumeName(pattern)
	rest := pattern[len(volume):]
	if strings.ContainsAny(rest, wildcards) {
		if _, err := os.Lstat(pattern); err != nil {
			return expandAfter(volume, rest)
		}
	}
	return []string{pattern}, nil
}

// expandAfter returns the paths that go on from a plain start as a pattern says, in name order.
// Unlike filepath.Glob, it does not pass over a folder that cannot be read.
func expandAfter(start, pattern string) (paths []string, err error) {
	wildcard := strings.IndexAny(pattern, wildcards)
	if wildcard < 0 {
		if _, err := os.Lstat(start + pattern); errors.Is(err, fs.ErrNotExist) {
			return nil, nil
		}
		return []string{start + pattern}, nil
	}
	from := strings.LastIndexAny(pattern[:wildcard], separators) + 1
	to := wildcard + strings.IndexAny(pattern[wildcard:]+"/", separators)
	folder, name, rest := start+pattern[:from], pattern[from:to], pattern[to:]
	entries, err := os.ReadDir(cmp.Or(folder, "."))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, files.Error(cmp.Or(folder, "."), err)
	}
	for _, entry := range entries {
		if !matches(name, entry.Name()) || rest != "" && !isFolder(folder+entry.Name()) {
			continue
		}
		found, err := expandAfter(folder+entry.Name(), rest)
		if err != nil {
			return nil, err
		}
		paths = append(paths, found...)
	}
	return paths, nil
}

// matches takes only * and ? as special, since "games [2024]" is a usual name. As in a shell, they find no hidden file.
func matches(pattern, name string) bool {
	if !isHidden(pattern) && (isHidden(name) || files.IsUnfinished(name)) {
		return false
	}
	if runtime.GOOS == "windows" {
		pattern, name = strings.ToLower(pattern), strings.ToLower(name)
		if !strings.Contains(name, ".") { // there *.* means every file
			pattern = strings.TrimSuffix(pattern, ".*")
		}
	}
	escaped := strings.ReplaceAll(strings.ReplaceAll(pattern, `\`, `\\`), `[`, `\[`)
	ok, _ := path.Match(escaped, name) // an escaped pattern is never malformed
	return ok
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
