package cli

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/arrange"
	"github.com/puzzlemill/puzzlemill/internal/input"
)

// A table's header comes first, so some runs look through their inputs before they choose their columns.

// surveysKinds reports whether the default columns depend on what later inputs hold.
func (in *invocation) surveysKinds(r request) bool {
	usesDefaults := r.format.Needs == nil && (len(in.columns) == 0 || strings.HasPrefix(in.columns[0], "+"))
	return len(r.inputs) > 1 && usesDefaults && r.defaults(input.Kinds{Puzzles: true}) != r.defaults(input.Kinds{Others: true})
}

// surveysSources reports whether src.* must be spelt out.
func (in *invocation) surveysSources(r request) bool {
	namesSources := !in.writing.Counts && slices.Contains(splitList(in.applyChoices("")), "src.*")
	return namesSources && r.format.FixedHeader && !r.inputs[0].Generated
}

// survey sets what src.* stands for, and returns the kinds of the inputs if those matter.
func (in *invocation) survey(ctx context.Context, r request) (kinds input.Kinds, err error) {
	if !in.mayScout() {
		defer r.replays.StopCopying()
	}
	if in.keepsPlainColumns() {
		return kinds, nil
	}
	if in.surveysKinds(r) {
		kinds, in.widens = input.NewFeed(r.replays.Inputs, in.reading).Kinds(ctx), true
	}
	if in.surveysSources(r) {
		in.solving.Sources, err = input.NewFeed(r.replays.Inputs, in.reading).Sources(ctx, in.mostRecords())
		in.widens = true
	}
	if errors.Is(err, context.Canceled) {
		err = interruption{"a first look at the input"}
	}
	return kinds, err
}

// mostRecords returns how many the run can read. That is its limit, if every record gives a row.
func (in *invocation) mostRecords() int {
	const all = math.MaxInt / 2
	rows := in.selection.MostRows()
	if rows == arrange.NoLimit || in.solving.MayDropRows() {
		return all
	}
	return min(max(rows, 1), all)
}
