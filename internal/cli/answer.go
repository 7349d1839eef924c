package cli

import (
	"cmp"
	"os"
	"slices"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/run"
	"github.com/puzzlemill/puzzlemill/report"
	"github.com/puzzlemill/puzzlemill/solve"
)

// answer is the pipeline that every command with rows goes through.
func (in *invocation) answer(inputs []run.Input, defaults defaultColumns) error {
	started, ctx := time.Now(), interruptible()

	job, err := in.planJob(inputs, defaults)
	if err != nil {
		return err
	}
	if err := in.openOutput(job, inputs); err != nil {
		return err
	}
	// Rows on the screen are progress enough, and a bar would garble them.
	showBar := in.progress == "always" || in.progress == "auto" && !in.quiet && isTerminal(os.Stderr) && !in.writing.Terminal
	job.Progress = report.NewProgress(os.Stderr, job.Feed.Size(), showBar)

	totals, err := job.Run(ctx)
	err = in.closeOutput(job, totals, err)
	for _, reason := range job.Feed.PassedOver() {
		say("puzzlemill: passed over " + reason.Error())
		in.status = exitBadRecords
	}
	if err == nil && !in.writing.Continued {
		for _, warning := range job.Plan.Warnings() {
			in.warn(warning)
		}
	}
	return in.summarise(totals, job.Output, time.Since(started), err)
}

// planJob makes every check that can be made before anything is written.
func (in *invocation) planJob(inputs []run.Input, defaults defaultColumns) (job *run.Job, err error) {
	in.reading.ZeroBased, in.selection.Seed = in.origin == "0", uint64(in.seed)
	job = &run.Job{
		Feed: run.NewFeed(inputs, in.reading), Selection: in.selection, Workers: in.workers, OnError: run.ErrorPolicy(in.onError),
		ProblemsOnly: in.problemsOnly, HasBaseline: in.baseline != "", Quiet: in.quiet,
	}
	job.Format, err = in.chooseFormat()
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(in.checkResume(job.Format, inputs), in.checkSummaryPath(inputs)); err != nil {
		return nil, err
	}
	in.solving.HashMiB, in.solving.Cores, in.solving.OpenFields = cmp.Or(in.solving.HashMiB, -1), in.workers, !job.Format.FixedHeader
	in.solving.Input, err = job.Feed.Outline()
	if err != nil {
		return nil, err
	}
	for _, warning := range in.solving.Input.Warnings {
		in.warn(warning)
	}
	job.Plan, err = solve.NewPlan(in.chooseColumns(defaults, job.Format, len(inputs) > 1), in.solving)
	if err != nil {
		return nil, err
	}
	job.ErrorsInRows = slices.ContainsFunc(job.Plan.Columns(), func(c solve.Column) bool { return c.Name == "error" })
	if s := in.selection; s.Shards > 1 && (s.Dedupe || s.Sample > 0 || s.Limit >= 0) {
		in.warn("--dedupe, --sample and --limit act within this shard, not across the whole input")
	}
	return job, nil
}
