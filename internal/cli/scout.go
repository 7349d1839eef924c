package cli

import (
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/internal/run"
	"github.com/puzzlemill/puzzlemill/solve"
)

// mayScout reports whether a slow source would be asked about rows that a later step drops.
func (in *invocation) mayScout() bool {
	return in.mayAskSlowSource() && in.selection.MayScout()
}

// addScout has the rows chosen ahead of the job, as far as that can be done without asking.
func (in *invocation) addScout(job *run.Job, inputs []input.Input, columns []string) (err error) {
	early := in.selection.Scouting(job.Plan)
	if early == nil {
		return nil
	}
	scout, options := &run.Job{Feed: input.NewFeed(inputs, in.reading), Workers: in.workers}, in.solving
	options.Keys = early.Keys()
	scout.Plan, err = solve.NewPlan(columns, options)
	if err == nil {
		_, err = scout.Feed.Outline()
	}
	if err != nil {
		return err
	}
	scout.Feed.ReadOnly(job.Plan.Reads)
	job.Scout = scout
	scout.Arranger, err = job.Arranger.NewScout(scout.Plan, early)
	return err
}
