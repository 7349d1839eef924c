package summary

import (
	"reflect"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve"
)

func TestAZeroVerdictsCounts(t *testing.T) {
	var got Verdicts
	for _, j := range []solve.Judgement{
		{Verdict: solve.OK, LegalOnly: true}, {Verdict: solve.Wrong, Change: solve.Broke}, {Verdict: solve.Unknown},
	} {
		got.Add(j, nil)
	}
	in, err := reader.New(strings.NewReader("from,to,reply\na1,h8,6\na1,h8,5\n"), "in", reader.Options{})
	testkit.Must(t, err)
	defer in.Close()
	options := solve.Options{Input: in.Outline(), Verify: true, Claims: map[string]string{"distance": "reply"}}
	plan, err := solve.NewPlan([]string{"verdict"}, options)
	testkit.Must(t, err)
	for rec, err := range in.Records() {
		testkit.Must(t, err)
		got.Add(plan.NewSolver(t.Context()).Solve(rec).Judgement(), plan.Claims())
	}
	want := Verdicts{OK: 2, LegalOnly: 1, Wrong: 2, Unknown: 1, Baseline: &Changes{Broke: 1}}
	want.Accuracy = map[string]Accuracy{"distance": {1, 2, 0.5}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
