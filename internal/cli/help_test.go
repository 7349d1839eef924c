package cli

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// helpPages returns the program's and each command's.
func helpPages(isFull bool) []*invocation {
	asked := settings{helpAll: isFull}
	pages := []*invocation{{settings: asked, command: solveCommand()}}
	for _, c := range commands() {
		pages = append(pages, &invocation{settings: asked, command: c, named: true})
	}
	return pages
}

func explains(help, flag string) bool {
	return regexp.MustCompile(`(?m)^  (-., |    )` + flag + `[ ,]|^  ` + flag + `, `).MatchString(help)
}

func TestShortHelpFitsTwoScreensAndPointsToTheRest(t *testing.T) {
	for _, in := range helpPages(false) {
		lines := slices.Collect(strings.Lines(in.helpText(100)))
		if len(lines) > 48 || !strings.Contains(lines[len(lines)-1], "--help-all") {
			t.Errorf("%s: %d lines, which end in %q", in.command.name, len(lines), lines[len(lines)-1])
		}
	}
}

func TestShortHelpExplainsTheFlagsOfItsExamples(t *testing.T) {
	for _, in := range helpPages(false) {
		help := in.helpText(100)
		examples, _, _ := strings.Cut(in.command.examples, "\n\n")
		for _, flag := range regexp.MustCompile(` (--?[a-z][\w-]*)`).FindAllStringSubmatch(examples, -1) {
			if !explains(help, flag[1]) {
				t.Errorf("%s: an example has %s, and the list of flags has not", in.command.name, flag[1])
			}
		}
		if explains(help, "--hash") {
			t.Errorf("%s: the short help has a flag that did not ask for it", in.command.name)
		}
	}
}

func TestFullHelpHasEveryFlagAndExample(t *testing.T) {
	for _, in := range helpPages(true) {
		help := in.helpText(10_000)
		for _, name := range namesOf(flagSet(new(settings), in.command.groups()...)) {
			if !explains(help, "--"+name) {
				t.Errorf("%s lacks --%s", in.command.name, name)
			}
		}
		for example := range strings.Lines(in.command.examples) {
			if !strings.Contains(help, example) {
				t.Errorf("%s lacks %s", in.command.name, example)
			}
		}
	}
}

func TestHelpFitsEveryWidthAndLosesNoWord(t *testing.T) {
	words := func(help string) []string { return strings.Fields(strings.ReplaceAll(help, "\\\n", "")) }
	for _, in := range slices.Concat(helpPages(false), helpPages(true)) {
		unbroken := in.helpText(10_000)
		if strings.Contains(unbroken, "[=") || in.helpAll && !strings.Contains(unbroken, "-h, --help ") {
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
