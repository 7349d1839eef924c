package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
)

func TestAnArchiveHasWhatItsManualUses(t *testing.T) {
	archive := t.TempDir()
	t.Chdir(testkit.Root())
	testkit.Must(t, copyDocs(archive))
	t.Chdir(archive)
	pages, _ := filepath.Glob("docs/*.md")
	link, sample := regexp.MustCompile(`\]\(([\w./]+)[#)]`), regexp.MustCompile(`fixtures/[\w/]+\.(?:csv|epd|jsonl|pgn|py|txt)`)
	goCode := regexp.MustCompile("(?s)```go\n.*?```") // in which f[T](x) is no link
	var used []string
	for _, page := range append(pages, "README.md", "CHANGELOG.md") {
		text := string(testkit.Read(t, page))
		used = append(used, sample.FindAllString(text, -1)...)
		for _, match := range link.FindAllStringSubmatch(goCode.ReplaceAllString(text, ""), -1) {
			used = append(used, filepath.Join(filepath.Dir(page), match[1]))
		}
	}
	if len(used) == 0 {
		t.Error("the manual names no file")
	}
	for _, path := range used {
		if _, err := os.Stat(path); err != nil {
			t.Error(err)
		}
	}
}

func TestTheLicencesAreThoseOfWhatIsLinked(t *testing.T) {
	t.Chdir(testkit.Root())
	text, err := licences(os.Environ())
	testkit.Must(t, err)
	for part, want := range map[string]bool{
		"==== Go: ": true, "==== github.com/notnil/chess: ": true, "Permission is hereby granted": true, "go-internal": false,
		"CC0": true,
	} {
		if strings.Contains(string(text), part) != want {
			t.Errorf("having %q is not %t", part, want)
		}
	}
}
