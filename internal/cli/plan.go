package cli

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/arrange"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/internal/run"
	"github.com/puzzlemill/puzzlemill/solve"
)

// planJob makes every check that can be made before anything is written.
func (in *invocation) planJob(ctx context.Context, r request) (job *run.Job, err error) {
	format, inputs := r.format, r.inputs
	if err := cmp.Or(in.chooseEngine(), in.selection.Check(), in.checkModifiers(), in.checkCount(format), in.checkMemory()); err != nil {
		return nil, err
	}
	if err := in.readExcluded(ctx); err != nil {
		return nil, err
	}
	allRead := slices.Concat(inputs, in.alsoRead)
	if err := cmp.Or(in.checkResume(format, allRead), in.checkSummaryPath(allRead)); err != nil {
		return nil, err
	}
	in.solving.Keys, in.solving.SplitByRecord = in.selection.Keys(), in.splitBy == "record"
	kinds, err := in.survey(ctx, r)
	if err != nil {
		return nil, err
	}
	in.reading.Cores = min(in.workers, runtime.GOMAXPROCS(0))
	job = &run.Job{Feed: input.NewFeed(r.replays.Inputs, in.reading), Workers: in.workers}
	in.solving.HashMiB, in.solving.Cores, in.solving.OpenFields = cmp.Or(in.solving.HashMiB, -1), in.workers, !format.FixedHeader
	in.solving.Input, err = job.Feed.Outline()
	if err == nil {
		err = in.refuseSearchOfGames(ctx, job.Feed)
	}
	if err != nil {
		return nil, err
	}
	if in.lacksVerdicts() {
		in.solving.Verify = true
	}
	in.warnOfEach(in.solving.Input.Warnings)
	if kinds == (input.Kinds{}) {
		kinds.Puzzles, kinds.Others = in.solving.Input.Puzzles, !in.solving.Input.Puzzles
	}
	columns := in.chooseColumns(r.defaults(kinds), format, len(inputs) > 1)
	job.Plan, err = in.plan(columns, job.Feed)
	if err != nil {
		return nil, in.adviseOnRatings(err)
	}
	job.Feed.ReadOnly(func(field string) bool { return job.Plan.Reads(field) || format.ReadsField(field) })
	if err := in.checkParts(job.Plan, allRead); err != nil {
		return nil, err
	}
	in.selection.ErrorsInRows = slices.ContainsFunc(job.Plan.Columns(), func(c solve.Column) bool { return c.ShowsErrors })
	job.Arranger, err = arrange.New(job.Plan, &in.selection)
	in.warnOfEach(job.Arranger.Warnings())
	if job.Arranger.IsBulky() {
		collectOften()
	}
	if err == nil && in.mayScout() {
		err = in.addScout(job, r.replays.Inputs, columns)
	}
	if err != nil {
		return nil, err
	}
	return job, format.Check(writtenColumns(job))
}

func writtenColumns(job *run.Job) []solve.Column {
	if job.Arranger.Counter != nil {
		return job.Arranger.Counter.Header()
	}
	return job.Plan.Columns()
}

// plan waits for more than the first record only if a filter needs what that does not show.
func (in *invocation) plan(columns []string, feed *input.Feed) (*solve.Plan, error) {
	plan, err := solve.NewPlan(columns, in.solving)
	if in.solving.MayNeedSurvey(err) {
		in.solving.Input = feed.Survey()
		return solve.NewPlan(columns, in.solving)
	}
	return plan, err
}
