package cli

import (
	"os"
	"slices"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/internal/progress"
	"github.com/puzzlemill/puzzlemill/report"
)

// A request is what a command asks the pipeline for.
type request struct {
	format   report.Format
	defaults defaultColumns
	inputs   []input.Input
	replays  *input.Replays // by way of which the inputs are read
}

// answer is the pipeline that every command with rows goes through.
func (in *invocation) answer(inputs []input.Input, defaults defaultColumns) error {
	started, ctx := time.Now(), interruptible(in.isBrief(inputs))

	format, err := in.chooseFormat()
	if err != nil {
		return err
	}
	in.completeSelection(format)
	waits := &waitNote{isSpent: in.quiet}
	in.reading.OnWait = waits.set
	r := request{format: format, defaults: defaults, inputs: inputs, replays: &input.Replays{Inputs: inputs}}
	if in.mayScout() || in.surveysKinds(r) || in.surveysSources(r) {
		r.replays, err = input.NewReplays(inputs)
		if err != nil {
			return err
		}
		defer r.replays.Close()
	}
	job, err := in.planJob(ctx, r)
	if err != nil {
		return err
	}
	defer job.Arranger.Close()
	s, err := in.openOutput(job, inputs)
	if err != nil {
		return err
	}
	s.waits, s.readsPipe = waits, slices.ContainsFunc(inputs, input.Input.IsPipe)
	if s.readsPipe {
		s.holding = in.whyRowsAreHeld(job.Arranger)
	}
	s.progress = progress.New(os.Stderr, job.Feed.Size(), in.showsBar())
	job.Arranger.OnNote, in.tell = s.progress.Println, s.progress.Println
	if !in.quiet {
		job.Arranger.OnWarning = s.warn
	}

	err = s.run(ctx, job)
	if sawAll := err == nil && !in.writing.Continued && job.Arranger.TakesEveryRecord(); sawAll && job.Plan.LackingInput() != nil {
		s.abandon()
		return job.Plan.LackingInput()
	}
	err = s.close(ctx, err)
	for _, reason := range job.Feed.PassedOver() {
		say("puzzlemill: passed over " + reason.Error())
		in.status = exitBadRecords
	}
	in.warnOfEach(job.Feed.LateWarnings())
	for _, name := range job.Feed.Empty() {
		in.warn("passed over " + name + ": it holds no records")
	}
	if err == nil && s.files != nil {
		in.warnOfLeftovers(s, slices.Concat(inputs, in.alsoRead))
	}
	if err == nil && !in.writing.Continued {
		in.warnOfEach(job.Plan.Warnings())
	}
	return in.summarise(s, time.Since(started), err)
}

func (in *invocation) showsBar() bool {
	if in.progress != "auto" {
		return in.progress == "always"
	}
	// Rows on the screen are progress enough, and a bar would garble them.
	return !in.quiet && isTerminal(os.Stderr) && !in.writing.Terminal
}
