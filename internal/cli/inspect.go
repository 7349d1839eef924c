package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/printable"
	"github.com/puzzlemill/puzzlemill/internal/input"
)

func inspectCommand() command {
	return command{
		name:      "inspect",
		arguments: "[FLAGS] [FILE...]",
		purpose:   "Say how each file is read, and why",
		about: "It shows the format, the meaning of each column and the first record. Where a guess is wrong, a flag sets it right, " +
			"here and in the other commands.",
		examples: `
puzzlemill inspect puzzles.csv
puzzlemill inspect evals.jsonl --fen-column game.fen
puzzlemill inspect downloads/ -f json`,
		flags: []flagGroup{inspectFlags, inputFlags, boardFlags},
		run:   func(in *invocation) error { return in.withInputs(in.inspect) },
	}
}

var inspectFlags = flagGroup{"Output", func(f flagRows, s *settings) {
	choiceFlag(f.inShortHelp(anyCommand), &s.writing.Format, "format", "f", "text", []string{"json", "jsonl"}, "write as")
}}

func (in *invocation) inspect(inputs []input.Input) error {
	var inspections []input.Inspection
	for _, file := range inputs {
		found := input.Inspect(file, in.reading)
		inspections = append(inspections, found)
		if found.Error != "" && file.Incidental {
			in.status = max(in.status, exitBadRecords)
		} else if found.Error != "" {
			in.status = exitFailed
		}
	}
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	if in.writing.Format == "json" {
		encoder.SetIndent("", "  ")
		return encoder.Encode(inspections)
	}
	var err error
	for i, found := range inspections {
		if in.writing.Format == "jsonl" {
			err = cmp.Or(err, encoder.Encode(found))
		} else {
			err = cmp.Or(err, printOut(strings.Repeat("\n", min(i, 1))+describeInspection(found)))
		}
	}
	return err
}

func describeInspection(found input.Inspection) string {
	var text strings.Builder
	line := func(format string, args ...any) {
		text.WriteString(strings.TrimRight(printable.Line(fmt.Sprintf(format, args...)), " ") + "\n")
	}
	line("%s", found.File)
	width := 0
	for _, guess := range found.Guesses {
		if isPhrase := strings.Count(guess.Answer, " ") > 1; !isPhrase {
			width = max(width, utf8.RuneCountInString(guess.Answer))
		}
	}
	for _, guess := range found.Guesses {
		line("  %-14s%-*s  %s", guess.About, width, guess.Answer, guess.Reason)
	}
	for _, warning := range found.Warnings {
		line("  warning: %s", warning)
	}
	switch first := found.First; {
	case found.Error != "":
		line("  error: %s", found.Error)
	case first == nil:
		line("  no records")
	default:
		line("  first record, on line %d", first.Line)
		for _, part := range [][2]string{
			{"kind", first.Kind}, {"id", first.ID}, {"position", first.FEN}, {"moves to it", first.Moves}, {"setup move", first.SetupMove},
			{"line", first.Solution}, {"rating", first.Rating}, {"themes", first.Themes}, {"text", first.Text},
			{"fields", strings.Join(first.Fields, ", ")}, {"error", first.Error},
		} {
			if part[1] != "" {
				line("    %-12s%s", part[0], shortened(part[1]))
			}
		}
	}
	return text.String()
}

func shortened(text string) string {
	const most = 200
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return fmt.Sprintf("%.*s...", most, text)
}
