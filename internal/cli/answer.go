package cli

import (
	"cmp"
	"os"
	"slices"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/arrange"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/internal/run"
	"github.com/puzzlemill/puzzlemill/report"
	"github.com/puzzlemill/puzzlemill/solve"
)

// answer is the pipeline that every command with rows goes through.
func (in *invocation) answer(inputs []input.Input, defaults defaultColumns) error {
	started, ctx := time.Now(), interruptible()

	job, err := in.planJob(inputs, defaults)
	if err != nil {
		return err
	}
	s, err := in.openOutput(job, inputs)
	if err != nil {
		return err
	}
	// Rows on the screen are progress enough, and a bar would garble them.
	showBar := in.progress == "always" || in.progress == "auto" && !in.quiet && isTerminal(os.Stderr) && !in.writing.Terminal
	s.progress = report.NewProgress(os.Stderr, job.Feed.Size(), showBar)
	job.Arranger.OnNote = s.progress.Println
	if !in.quiet {
		job.Arranger.OnWarning = s.warn
	}

	err = s.close(s.run(ctx, job))
	for _, reason := range job.Feed.PassedOver() {
		say("puzzlemill: passed over " + reason.Error())
		in.status = exitBadRecords
	}
	if err == nil && !in.writing.Continued {
		for _, warning := range job.Plan.Warnings() {
			in.warn(warning)
		}
	}
	return in.summarise(job.Arranger.Totals, s.output, time.Since(started), err)
}

// planJob makes every check that can be made before anything is written.
func (in *invocation) planJob(inputs []input.Input, defaults defaultColumns) (job *run.Job, err error) {
	format, err := in.chooseFormat()
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(in.checkResume(format, inputs), in.checkSummaryPath(inputs)); err != nil {
		return nil, err
	}
	in.reading.ZeroBased = in.origin == "0"
	job = &run.Job{Feed: input.NewFeed(inputs, in.reading), Workers: in.workers}
	in.solving.HashMiB, in.solving.Cores, in.solving.OpenFields = cmp.Or(in.solving.HashMiB, -1), in.workers, !format.FixedHeader
	in.solving.Input, err = job.Feed.Outline()
	if err != nil {
		return nil, err
	}
	for _, warning := range in.solving.Input.Warnings {
		in.warn(warning)
	}
	job.Plan, err = solve.NewPlan(in.chooseColumns(defaults, format, len(inputs) > 1), in.solving)
	if err != nil {
		return nil, err
	}
	in.selection.ErrorsInRows = slices.ContainsFunc(job.Plan.Columns(), func(c solve.Column) bool { return c.ShowsErrors })
	in.selection.Seed, in.selection.Format, in.selection.HasBaseline = uint64(in.seed), format, in.baseline != ""
	job.Arranger = arrange.New(job.Plan, in.selection)
	if s := in.selection; s.Shards > 1 && (s.Dedupe || s.Sample > 0 || s.Limit >= 0) {
		in.warn("--dedupe, --sample and --limit act within this shard, not across the whole input")
	}
	return job, nil
}
