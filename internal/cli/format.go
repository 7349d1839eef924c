package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/output"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/report"
)

// chooseFormat goes by -f, else by the output's name, else by the command.
func (in *invocation) chooseFormat() (report.Format, error) {
	if info, err := os.Stat(in.output); err == nil && info.IsDir() || in.output != "" && os.IsPathSeparator(in.output[len(in.output)-1]) {
		if asked := cmp.Or(in.writing.Format, in.command.name); asked != "svg" && asked != "show" {
			return report.Format{}, fmt.Errorf("%s is a folder, which only SVG pictures can go into: name a file, or add -f svg", in.output)
		}
		in.writing.Format, in.writing.Directory, in.output = "svg", in.output, ""
	}
	in.writing.Format = cmp.Or(in.writing.Format, formatOfName(in.output), in.command.format)
	if in.writing.Format == "parquet" && output.Unpacked(in.output) != in.output {
		return report.Format{}, errors.New("a Parquet file is compressed inside, and other programs cannot open one that is packed again")
	}
	if in.writing.Format == "parquet" && (in.output == "" || in.output == "-") && isTerminal(os.Stdout) {
		return report.Format{}, errors.New("a terminal cannot show Parquet: name a file with -o")
	}
	return report.FormatNamed(in.writing.Format)
}

// formatOfName returns the format that a file's ending asks for, or "".
func formatOfName(path string) string {
	ending := strings.ToLower(filepath.Ext(output.Unpacked(path)))
	for _, format := range report.Formats() {
		if slices.Contains(format.Endings, ending) {
			return format.Name
		}
	}
	return ""
}

// defaultColumns gives a command's columns, joined by commas, for its first input.
type defaultColumns func(first reader.Outline) string

// chooseColumns applies each -c in turn to the defaults, and adds what the format needs.
func (in *invocation) chooseColumns(defaults defaultColumns, format report.Format, severalInputs bool) []string {
	list := defaults(in.solving.Input)
	if format.Needs != nil {
		list = strings.Join(format.Extras, ",")
	} else if severalInputs {
		list = "file," + list
	}
	list = in.withFlagColumns(list)
	if from := in.solving.Input.Format; format.Name == "pgn" && from == "pgn" || format.Name == "epd" && (from == "text" || from == "perft") {
		list += ",src.*" // tags and operations carry over to their own kind, unless we have proved better
	}
	for i, choice := range in.columns {
		if added, adds := strings.CutPrefix(choice, "+"); adds || i > 0 {
			list += "," + added
		} else {
			list = choice
		}
	}
	return append(splitList(list), format.Needs...)
}

// withFlagColumns adds the columns that a flag brings with it, before error.
func (in *invocation) withFlagColumns(list string) string {
	list, hasError := strings.CutSuffix(list, ",error")
	list += "," + strings.Join(in.solving.AddedColumns(), ",")
	if hasError {
		list += ",error"
	}
	return list
}

// splitList returns the items between commas, trimmed, without the empty ones.
func splitList(list string) (items []string) {
	for item := range strings.SplitSeq(list, ",") {
		item = strings.TrimSpace(item)
		if item != "" {
			items = append(items, item)
		}
	}
	return items
}
