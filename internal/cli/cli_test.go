package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
)

// enterFolder moves into a new folder, in which one file has the name of a command.
func enterFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"show": "a1 h8\n", "right": "startpos ;D1 20\n", "wrong": "startpos ;D1 21\n", "bad": "a1 h8\na1 z99\n",
	} {
		testkit.Must(t, os.WriteFile(name, []byte(text), 0o666))
	}
}

// runMain returns all that the program prints, and its status.
func runMain(t *testing.T, line string) (string, int) {
	printed, err := os.Create(filepath.Join(t.TempDir(), "printed"))
	testkit.Must(t, err)
	stdout, stderr := os.Stdout, os.Stderr
	defer func() { os.Stdout, os.Stderr = stdout, stderr }()
	os.Stdout, os.Stderr = printed, printed
	status := Main(strings.Fields(line))
	testkit.Must(t, printed.Close())
	return string(testkit.Read(t, printed.Name())), status
}

func TestACommandMayFollowFlags(t *testing.T) {
	enterFolder(t)
	for line, want := range map[string]string{ // the command, a colon, and what is left
		"verify f":                  "verify:f",
		"-q verify f":               "verify:-q f",
		"-qj 2 --mate=1 verify f":   "verify:-qj 2 --mate=1 f",
		"--max-nodes 9 verify f":    "verify:--max-nodes 9 f",
		"-o verify f":               ":-o verify f",
		"--output verify compare f": "compare:--output verify f",
		"-o verify verify":          "verify:-o verify",
		"f verify":                  ":f verify",
		"-q -- verify":              ":-q -- verify",
		"show show":                 "show:show", // first, it is the command
		"-q show":                   ":-q show",  // and after a flag, the file
		"":                          ":",
	} {
		if c, rest, _ := cutCommand(strings.Fields(line)); c.name+":"+strings.Join(rest, " ") != want {
			t.Errorf("%q: got %q and %q, want %q", line, c.name, rest, want)
		}
	}
}

func TestAFlagTakesAValueInEveryCommandOrInNone(t *testing.T) {
	takesValue := map[string]bool{}
	for _, c := range commands() {
		flagSet(new(settings), c.groups()...).VisitAll(func(f *pflag.Flag) {
			if takes, known := takesValue[f.Name]; known && takes != (f.NoOptDefVal == "") {
				t.Errorf("--%s differs in %s, so a command after it cannot be found", f.Name, c.name)
			}
			takesValue[f.Name] = f.NoOptDefVal == ""
		})
	}
}

func TestARunEndsWithItsStatusAndSaysWhy(t *testing.T) {
	enterFolder(t)
	for _, c := range []struct {
		line   string
		status int
		want   string
	}{
		{"-q verify right -c verdict", 0, "verdict\nok\n"},
		{"-q verify wrong -c verdict", 1, "verdict\nwrong\n"},
		{"-c distance show", 0, "distance\n6\n"},
		{"bad -c line --on-error stop", 1, "bad:2: "},
		{"absent", 2, "absent"},
		{"help verify", 0, "puzzlemill verify [FLAGS]"},
		{"help verify --help-all", 0, "--max-nodes N"},
		{"right --zzzzzz", 2, "see --help-all"},
		{"right --workrs 2", 2, "did you mean --workers?"},
		{"right -out x", 2, "did you mean --output?"},
		{"right -o --quiet", 2, "-o needs a value"},
		{"right --claim a=b", 2, `it belongs to "puzzlemill verify"`},
		{"right verify --claim a=b", 2, "a command goes before the files"},
		{"right -j 0", 2, `--workers: "0" is not a whole number`},
		{"right --on-error skp", 2, `"skp" is not row, skip or stop`},
	} {
		if got, status := runMain(t, c.line); status != c.status || !strings.Contains(got, c.want) {
			t.Errorf("%s: got status %d and %q, want %d and %q", c.line, status, got, c.status, c.want)
		}
	}
}
