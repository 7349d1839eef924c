package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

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

func TestHelpFitsEveryWidthAndLosesNoWord(t *testing.T) {
	pages := []*invocation{{command: solveCommand()}}
	for _, c := range commands() {
		pages = append(pages, &invocation{command: c, named: true})
	}
	words := func(help string) []string { return strings.Fields(strings.ReplaceAll(help, "\\\n", "")) }
	for _, in := range pages {
		unbroken := in.helpText(10_000)
		if strings.Contains(unbroken, "[=") || !strings.Contains(unbroken, "-h, --help ") {
			t.Errorf("%s: the flags are shown as\n%s", in.command.name, unbroken)
		}
		for width := 40; width <= 120; width++ {
			help := in.helpText(width)
			for line := range strings.SplitSeq(help, "\n") {
				// A path in an example has no place at which to break.
				if isPath := strings.HasPrefix(line, "    ~/") && len(strings.Fields(line)) == 1; utf8.RuneCountInString(line) > width && !isPath {
					t.Errorf("%s: over %d columns: %q", in.command.name, width, line)
				}
			}
			if !slices.Equal(words(help), words(unbroken)) {
				t.Fatalf("%s: the words differ at %d columns:\n%s", in.command.name, width, help)
			}
		}
	}
}

func TestHelpFollowsCOLUMNSWithinBounds(t *testing.T) {
	for columns, want := range map[string]int{"72": 72, "10": 40, "500": 120, "0": 100} {
		t.Setenv("COLUMNS", columns)
		if got := helpWidth(); got != want {
			t.Errorf("COLUMNS=%s: got %d, want %d", columns, got, want)
		}
	}
}
