package cli

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/arrange"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/internal/output"
	"github.com/puzzlemill/puzzlemill/report"
)

// A table's header comes first, so some runs look through their inputs before they choose their columns.

// surveysKinds reports whether the default columns depend on what later inputs hold.
func (in *invocation) surveysKinds(format report.Format, inputs []input.Input, defaults defaultColumns) bool {
	usesDefaults := format.Needs == nil && (len(in.columns) == 0 || strings.HasPrefix(in.columns[0], "+"))
	return len(inputs) > 1 && usesDefaults && defaults(input.Kinds{Puzzles: true}) != defaults(input.Kinds{Others: true})
}

// surveysSources reports whether src.* must be spelt out.
func (in *invocation) surveysSources(format report.Format, inputs []input.Input) bool {
	return format.FixedHeader && !in.writing.Counts && !inputs[0].Generated && slices.Contains(splitList(in.applyChoices("")), "src.*")
}

// survey sets what src.* stands for, and returns the kinds of the inputs if those matter.
func (in *invocation) survey(ctx context.Context, format report.Format, inputs []input.Input, replays *input.Replays, defaults defaultColumns) (kinds input.Kinds, err error) {
	if !in.mayScout() {
		defer replays.StopCopying()
	}
	if in.resume && output.WasBegunWithoutSurvey(in.output) {
		return kinds, nil
	}
	if in.surveysKinds(format, inputs, defaults) {
		kinds, in.hasSurveyed = input.NewFeed(replays.Inputs, in.reading).Kinds(ctx), true
	}
	if in.surveysSources(format, inputs) {
		in.solving.Sources, err = input.NewFeed(replays.Inputs, in.reading).Sources(ctx, in.mostRecords())
		in.hasSurveyed = true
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
