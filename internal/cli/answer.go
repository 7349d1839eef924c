package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/run"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/report"
	"github.com/puzzlemill/puzzlemill/solve"
)

// defaultColumns gives a command's columns, joined by commas, for its first input.
type defaultColumns func(first reader.Outline) string

// answer is the pipeline that every command with rows goes through.
func (in *invocation) answer(inputs []run.Input, defaults defaultColumns) error {
	started, ctx := time.Now(), interruptible()
	// Only cross-checks make garbage, and the heap is tiny: collect it less often.
	debug.SetGCPercent(300)

	job := &run.Job{Feed: run.NewFeed(inputs, in.reading), Workers: in.workers, OnError: run.ErrorPolicy(in.onError)}
	var err error
	if in.solving.Input, err = job.Feed.Outline(); err != nil {
		return err
	}
	if job.Plan, err = solve.NewPlan(in.chooseColumns(defaults, len(inputs) > 1), in.solving); err != nil {
		return err
	}
	columns := job.Plan.Columns()
	job.ErrorsInRows = slices.ContainsFunc(columns, func(c solve.Column) bool { return c.Name == "error" })
	if err := in.checkSummaryPath(inputs); err != nil {
		return err
	}
	if job.Output, err = run.OpenOutput(in.output, inputs); err != nil {
		return err
	}
	in.writing.Format = cmp.Or(in.writing.Format, formatOfName(in.output))
	in.writing.Terminal = job.Output.IsTerminal()
	if job.Writer, err = report.NewWriter(job.Output, columns, in.writing); err != nil {
		return err
	}
	// Rows on the screen are progress enough, and a bar would garble them.
	showBar := in.progress == "always" || in.progress == "auto" && !in.quiet && isTerminal(os.Stderr) && !in.writing.Terminal
	job.Progress = report.NewProgress(os.Stderr, job.Feed.Size(), showBar)

	totals, err := job.Run(ctx)
	err = cmp.Or(err, job.Writer.Close(), job.Output.Close())
	if errors.Is(err, context.Canceled) {
		err = fmt.Errorf("interrupted: %w", err)
	}
	return in.summarise(totals, time.Since(started), err)
}

// chooseColumns applies each -c in turn.
func (in *invocation) chooseColumns(defaults defaultColumns, severalInputs bool) []string {
	list := defaults(in.solving.Input)
	if severalInputs {
		list = "file," + list
	}
	for i, choice := range in.columns {
		if added, adds := strings.CutPrefix(choice, "+"); adds || i > 0 {
			list += "," + added
		} else {
			list = choice
		}
	}
	return splitList(list)
}

// splitList returns the items between commas, trimmed, without the empty ones.
func splitList(list string) (items []string) {
	for item := range strings.SplitSeq(list, ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// formatOfName returns the format that a file's ending asks for, or "".
func formatOfName(path string) string {
	ending := strings.ToLower(filepath.Ext(path))
	for _, format := range report.Formats() {
		if slices.Contains(format.Endings, ending) {
			return format.Name
		}
	}
	return ""
}
