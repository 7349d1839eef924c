package output

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/report"
	"github.com/puzzlemill/puzzlemill/solve"
)

// patternHere moves into a new folder, and returns a pattern for it.
func patternHere(t *testing.T, path string) *Pattern {
	t.Chdir(t.TempDir())
	p, err := ParsePattern(path, nil)
	testkit.Must(t, err)
	return p
}

func filesHere(t *testing.T, atOnce int) *Files {
	fs := &Files{Pattern: patternHere(t, "{v}.csv"), AtOnce: atOnce, MayCommit: func([]string) error { return nil }}
	fs.NewWriter = func(out io.Writer, _ []string) (*report.Writer, error) {
		return report.NewWriter(out, []solve.Column{{Name: "n"}}, report.Options{})
	}
	t.Cleanup(func() { fs.Close() })
	return fs
}

func writeTo(fs *Files, value string, row int) error {
	values := func(name []byte) []solve.Cell { return []solve.Cell{textCell(string(name))} }
	return fs.Write([]byte(value), values, fmt.Appendln(nil, row))
}

func TestEachValueGetsItsRowsThoughFewFilesAreOpen(t *testing.T) {
	fs := filesHere(t, 2)
	fs.Parts = []string{"a", "unmet"}
	for row, value := range strings.Fields("a b c d c a") {
		testkit.Must(t, writeTo(fs, value, row))
	}
	if open, _ := filepath.Glob("*.partial"); len(open) != 2 {
		t.Errorf("these are open: %v", open)
	}
	testkit.Must(t, fs.Commit(t.Context()))
	var got []string
	for _, file := range fs.Close() {
		got = append(got, fmt.Sprint(file.Path, strings.Fields(string(testkit.Read(t, file.Path))), file.Rows))
	}
	if want := []string{"a.csv[n 0 5] 2", "b.csv[n 1] 1", "c.csv[n 2 4] 2", "d.csv[n 3] 1", "unmet.csv[n] 0"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestThereAreJustAsManyFilesAsTheLimitSays(t *testing.T) {
	fs := filesHere(t, 0)
	for i := range 10_000 {
		testkit.Must(t, writeTo(fs, fmt.Sprint(i), i))
	}
	if err := writeTo(fs, "one more", 0); !strings.Contains(fmt.Sprint(err), "limit of 10,000") {
		t.Errorf("got %v", err)
	}
}

func TestAValueIsOneNameOnEverySystem(t *testing.T) {
	p := patternHere(t, "{v}.csv")
	for _, c := range [][2]string{
		{"a b.c", "a b.c"}, {".a ", "%2Ea%20"}, {"a/b", "a%2Fb"}, {"", "~empty"}, {"nul", "%6Eul"}, {"COM1", "%43OM1"}, {"COM10", "COM10"},
		{"Gruß", "Gruß"}, {"GRUSS", "GRUSS~2"}, {"gruss", "gruss~3"},
	} {
		if got := p.newPath([]solve.Cell{textCell(c[0])}); got != c[1]+".csv" {
			t.Errorf("%q: got %s", c[0], got)
		}
	}
}

func TestLeftoversAreTheFilesThatARunCouldHaveMade(t *testing.T) {
	p := patternHere(t, "{v}.csv")
	for _, name := range []string{"a.csv", "b.csv", "input.csv", ".hidden.csv", "c.tsv", "d.csv.partial"} {
		testkit.Must(t, os.WriteFile(name, []byte("a1 h8\n"), 0o666))
	}
	inputs, err := input.Find("input.csv")
	testkit.Must(t, err)
	all, some := p.Existing(inputs), p.ExistingOf(inputs, "v", []string{"b", "z"})
	if !slices.Equal(all, []string{"a.csv", "b.csv"}) || !slices.Equal(some, []string{"b.csv"}) {
		t.Errorf("got %v, and of two values %v", all, some)
	}
}
