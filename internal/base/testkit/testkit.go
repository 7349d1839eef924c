// Package testkit gives tests the data and programs that a fresh clone may lack.
package testkit

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
)

// Root returns the top of the repository.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..", "..")
}

// Lack skips the test, or fails it where PUZZLEMILL_REQUIRE_ALL is set, as under .ci/run.
func Lack(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("PUZZLEMILL_REQUIRE_ALL") != "" {
		t.Fatalf("needs %s", what)
	}
	t.Skipf("needs %s", what)
}

// Shared returns the path of a file in the public test data beside the repository.
func Shared(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(Root(), "..", "shared", "data", name)
	if _, err := os.Stat(path); err != nil {
		Lack(t, "../shared/data/"+name)
	}
	return path
}

// Program returns the path of another program.
func Program(t testing.TB, name string) string {
	t.Helper()
	for _, candidate := range []string{name, "/usr/games/" + name} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	Lack(t, "the program "+name)
	return ""
}

// Python returns the path of a Python that can import module: PUZZLEMILL_PYTHON, or else python3.
func Python(t testing.TB, module string) string {
	t.Helper()
	python := Program(t, cmp.Or(os.Getenv("PUZZLEMILL_PYTHON"), "python3"))
	if exec.Command(python, "-c", "import "+module).Run() != nil {
		Lack(t, "Python with the module "+module)
	}
	return python
}

// Read returns a file's bytes, unpacked if its name ends in .zst.
func Read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	Must(t, err)
	if strings.HasSuffix(path, ".zst") {
		data, err = zstd.DecodeTo(nil, data)
		Must(t, err)
	}
	return data
}

// Write puts data into a new temporary folder, and returns its path.
func Write[Data string | []byte](t testing.TB, name string, data Data) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	Must(t, os.WriteFile(path, []byte(data), 0o666))
	return path
}

// Table reads CSV with a header into one map for each row.
func Table[Data string | []byte](t testing.TB, data Data) []map[string]string {
	t.Helper()
	lines, err := csv.NewReader(bytes.NewReader([]byte(data))).ReadAll()
	Must(t, err)
	var rows []map[string]string
	for _, line := range lines[min(1, len(lines)):] {
		row := map[string]string{}
		for i, name := range lines[0] {
			row[name] = line[i]
		}
		rows = append(rows, row)
	}
	return rows
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
