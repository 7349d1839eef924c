package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
	"github.com/puzzlemill/puzzlemill/internal/input"
)

// answerFiles runs the pipeline over the inputs that the command line names.
func (in *invocation) answerFiles(defaults defaultColumns) error {
	return in.withInputs(func(inputs []input.Input) error { return in.answer(inputs, defaults) })
}

// withInputs finds those inputs. If there are none and a person is typing, it shows the help instead.
func (in *invocation) withInputs(use func([]input.Input) error) error {
	in.reading.ZeroBased, in.reading.ByFirstRecord = in.origin == "0", in.namesQuestion()
	if err := in.settlePlace(); err != nil {
		return err
	}
	paths := in.flags.Args()
	if len(paths) == 0 && len(in.inline) == 0 {
		if isTerminal(os.Stdin) {
			return printOut(in.helpText(helpWidth()))
		}
		paths = []string{"-"}
	}
	var inputs []input.Input
	if len(in.inline) > 0 {
		inputs = append(inputs, inlineInput(in.inline))
	}
	if all := slices.Concat(paths, in.selection.ExcludedFiles); slices.Contains(all[slices.Index(all, "-")+1:], "-") {
		return errors.New("standard input (-) can be read only once")
	}
	for _, path := range paths {
		found, err := input.Find(path)
		if errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%w%s", err, in.pathHint(path))
		} else if err != nil {
			return err
		}
		inputs = append(inputs, found...)
	}
	return use(inputs)
}

// inlineInput puts each record on a line, so that line says which -e it was.
func inlineInput(records []string) input.Input {
	var text strings.Builder
	for _, record := range records {
		text.WriteString(record + "\n")
		if strings.Contains(record, "\n") {
			text.WriteString("\n") // keeps two diagrams apart
		}
	}
	return input.Inline("-e", text.String())
}

// pathHint guesses what was meant by an argument that is no file.
func (in *invocation) pathHint(path string) string {
	_, rest, isSquare := square.Cut([]byte(path))
	startsWithSquare, looksLikeFEN := isSquare && (len(rest) == 0 || rest[0] == ' '), strings.Count(path, "/") == 7
	switch {
	case slices.Contains(commandNames(), path):
		return "; a command goes before the files"
	case startsWithSquare || looksLikeFEN:
		return "; to answer a record, quote it after -e"
	case in.named || strings.ContainsAny(path, "./"):
		return ""
	}
	if name := suggest.Nearest(path, commandNames()); name != "" {
		return fmt.Sprintf("; did you mean the command %q?", name)
	}
	return ""
}
