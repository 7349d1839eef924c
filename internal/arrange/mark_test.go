package arrange

import (
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve"
)

// Whether a worker fills a row depends on how old its news of the places is, and the totals must not.
func TestARowThatFailsWhenFilledIsBadOnlyIfItHasAPlace(t *testing.T) {
	r, said := newTrial(t, optionsOf(t, "per=distance limit=1"), solve.Options{}), ""
	r.OnNote = func(note string) { said += note }
	marker, solver, rows := Marker{Arranger: r.Arranger}, r.plan.NewSolver(t.Context()), new(Rows)
	eachRecord(t, "a1 h8\nh1 a8\na1 b3\n", func(rec *reader.Record) bool {
		row := solver.Solve(rec)
		mark := marker.Mark(row, 0, 0)
		if rec.Number > 1 {
			row.Err = code.TooLarge
			mark = marker.MarkFailed(row, &mark, 0, 0)
		}
		marker.Add(rows, row, &mark, NotEncoded)
		return true
	})
	_, err := r.Take(rows)
	testkit.Must(t, err)
	if accountOf(r.Totals) != "3 read, 1 out, 0 twice, 1 skipped" || !strings.HasPrefix(said, "in:3: ") {
		t.Errorf("got %+v and %q", r.Totals, said)
	}
}

func TestARowOfWhichTheFormatWritesNothingIsSkippedWithANote(t *testing.T) {
	o := optionsOf(t, "")
	o.Format.Name, o.Format.Holds = "fen", "positions"
	r, said := newTrial(t, o, solve.Options{}), ""
	r.OnNote = func(note string) { said += note }
	marker, rows := Marker{Arranger: r.Arranger}, new(Rows)
	eachRecord(t, "a1 h8\n", func(rec *reader.Record) bool {
		row := r.plan.NewSolver(t.Context()).Solve(rec)
		marker.Add(rows, row, new(marker.Mark(row, 0, 0)), 0)
		return true
	})
	if _, err := r.Take(rows); r.Totals.Skipped != 1 || said != "in:1: fen holds only positions" || err != nil {
		t.Errorf("got %+v, %q, %v", r.Totals, said, err)
	}
}

func TestWorkersEncodeOnlyWhatTheScoutHasChosen(t *testing.T) {
	o := optionsOf(t, "limit=4 files=distance") // which skips the bad record, and so must the scout
	r := newTrial(t, o, solve.Options{})
	early := o.Scouting(r.plan)
	scout := &trial{t: t, plan: planOf(t, early, solve.Options{})}
	var err error
	scout.Arranger, err = r.NewScout(scout.plan, early)
	testkit.Must(t, err)
	if got, _ := scout.run(pairs, 1); got != "1 2 3 5" {
		t.Errorf("the scout has chosen %q", got)
	}
	r.Choice.Keep([]RowID{{Record: 6}, {Record: 2}})
	r.Choice.Close()
	if got, err := r.run(pairs, 1); got != "6:2 2:6" || r.encoded != 2 || err != nil {
		t.Errorf("got %q after encoding %d rows, %v", got, r.encoded, err)
	}
}
