package main

import (
	"os"
	"path/filepath"
	"regexp"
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
	var used []string
	for _, page := range append(pages, "README.md") {
		text := string(testkit.Read(t, page))
		used = append(used, sample.FindAllString(text, -1)...)
		for _, match := range link.FindAllStringSubmatch(text, -1) {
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
