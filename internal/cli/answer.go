package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/run"
	"github.com/puzzlemill/puzzlemill/report"
	"github.com/puzzlemill/puzzlemill/solve"
)

// answer is the pipeline that every command with rows goes through.
func (in *invocation) answer(inputs []run.Input, defaults defaultColumns) error {
	started, ctx := time.Now(), interruptible()
	// Only cross-checks make garbage, and the heap is tiny: collect it less often.
	debug.SetGCPercent(300)

	in.reading.ZeroBased = in.origin == "0"
	in.solving.HashMiB, in.solving.Cores = cmp.Or(in.solving.HashMiB, -1), in.workers
	in.selection.Seed = uint64(in.seed)
	job := &run.Job{Selection: in.selection, Quiet: in.quiet,
		HasBaseline: in.baseline != "", ProblemsOnly: in.problemsOnly,
		Feed: run.NewFeed(inputs, in.reading), Workers: in.workers, OnError: run.ErrorPolicy(in.onError),
	}
	format, err := in.chooseFormat()
	if err != nil {
		return err
	}
	job.Format, in.solving.OpenFields = format, !format.FixedHeader
	if in.solving.Input, err = job.Feed.Outline(); err != nil {
		return err
	}
	if job.Plan, err = solve.NewPlan(in.chooseColumns(defaults, format, len(inputs) > 1), in.solving); err != nil {
		return err
	}
	columns := job.Plan.Columns()
	job.ErrorsInRows = slices.ContainsFunc(columns, func(c solve.Column) bool { return c.Name == "error" })
	if err := in.checkSummaryPath(inputs); err != nil {
		return err
	}
	if job.Output, err = run.OpenOutput(in.output, inputs, in.summary != ""); err != nil {
		return err
	}
	in.writing.Terminal = job.Output.IsTerminal() && in.writing.Directory == ""
	in.writing.Colour, in.writing.Unicode = in.wantsColour(in.writing.Terminal), localeIsUnicode()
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
	for _, reason := range job.Feed.PassedOver() {
		say("puzzlemill: passed over " + reason.Error())
		in.status = exitBadRecords
	}
	for _, warning := range job.Plan.Warnings() {
		in.warn(warning)
	}
	return in.summarise(totals, job.Output, time.Since(started), err)
}
