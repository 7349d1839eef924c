package cli

import (
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/report"
	"github.com/puzzlemill/puzzlemill/solve"
)

// defaultColumns gives a command's columns, joined by commas, for the kinds of its inputs.
type defaultColumns func(input.Kinds) string

// chooseColumns applies each -c in turn to the defaults, and adds what the format needs.
func (in *invocation) chooseColumns(list string, format report.Format, severalInputs bool) []string {
	if in.writing.Counts { // its -c is about the groups, but a new name there serves the other flags too
		renames := slices.DeleteFunc(splitList(in.applyChoices("")), func(choice string) bool {
			_, old, isNew := strings.Cut(choice, "=")
			return !isNew || in.count.IsTotal(strings.TrimSpace(old))
		})
		return append(renames, "line")
	}
	if format.Needs != nil {
		list = strings.Join(format.Extras, ",")
	} else if severalInputs {
		list = "file," + list
	}
	if !format.OnlyExtras {
		list = in.withFlagColumns(list)
	}
	if format.KeepsTags {
		list += "," + solve.OwnTags
	}
	if in.solving.Mining != nil {
		list += "," + strings.Join(format.MinedExtras, ",")
	}
	return append(splitList(in.applyChoices(list)), format.NeedsFor(in.solving)...)
}

// applyChoices returns what each -c in turn makes of a list of columns.
func (in *invocation) applyChoices(list string) string {
	for i, choice := range in.columns {
		if added, adds := strings.CutPrefix(choice, "+"); adds || i > 0 {
			list += "," + added
		} else {
			list = choice
		}
	}
	return list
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
