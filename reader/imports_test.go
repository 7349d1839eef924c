package reader

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
)

// rooms lists the packages under internal from the bottom up. One may import only those of a lower line.
var rooms = [][]string{
	{"limit", "field", "samples"},
	{"unpack", "format/pgn", "format/jsonscan", "format/parquetscan"},
	{"notation"},
	{"format", "schema"},
	{"decode"},
	{"sniff"},
}

func TestImportsPointOneWay(t *testing.T) {
	const prefix = "github.com/puzzlemill/puzzlemill/reader/internal/"
	floorOf := func(path string) int {
		return slices.IndexFunc(rooms, func(names []string) bool { return slices.Contains(names, strings.TrimPrefix(path, prefix)) })
	}
	listed, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./internal/...").Output()
	testkit.Must(t, err)
	for line := range strings.Lines(string(listed)) {
		pkg, imports := strings.Fields(line)[0], strings.Fields(line)[1:]
		if floorOf(pkg) < 0 {
			t.Errorf("%s has no place among the rooms", pkg)
		}
		for _, imported := range imports {
			if strings.HasPrefix(imported, prefix) && floorOf(imported) >= floorOf(pkg) {
				t.Errorf("%s imports %s", pkg, imported)
			}
		}
	}
}
