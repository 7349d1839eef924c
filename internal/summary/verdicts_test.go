package summary

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve"
)

func TestAnEnginesViewIsNotCountedAsProved(t *testing.T) {
	var counted, stored Verdicts
	for _, j := range []solve.Judgement{
		{Verdict: solve.OK}, {Verdict: solve.OK, EngineOnly: true}, {Verdict: solve.OK, EngineOnly: true, ForcedOnly: true},
		{Verdict: solve.Unknown, EngineOnly: true},
	} {
		counted.Add(j, nil)
	}
	text, err := json.Marshal(counted)
	testkit.Must(t, err)
	if want := `{"ok_proved":1,"ok":3,"ok_only_legal":0,"ok_only_forced":0,"ok_engine_agrees":2,`; !strings.HasPrefix(string(text), want) {
		t.Errorf("got %s, want it to start with %s", text, want)
	}
	testkit.Must(t, json.Unmarshal(text, &stored))
	if !reflect.DeepEqual(stored, counted) {
		t.Errorf("read back %+v, want %+v", stored, counted)
	}
}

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
	want := Verdicts{OK: 2, LegalOnly: 1, Wrong: 2, Unknown: 1, Baseline: &Changes{Broke: 1, Unpaired: 1}}
	want.Accuracy = map[string]Accuracy{"distance": {1, 2, 0.5}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestChangesAreReadBackFromACheckpoint(t *testing.T) {
	want := Changes{Broke: 1, Fixed: 2, StillWrong: 3, Paired: 4, PairedBroke: 1, PairedFixed: 2, Unpaired: 5, OnlyProblems: true}
	text, err := json.Marshal(want)
	testkit.Must(t, err)
	older := `{"broke":1,"fixed":2,"still_wrong":3}`
	for stored, want := range map[string]Changes{string(text): want, older: {Broke: 1, Fixed: 2, StillWrong: 3}} {
		var got Changes
		testkit.Must(t, json.Unmarshal([]byte(stored), &got))
		if got != want {
			t.Errorf("%s: got %+v, want %+v", stored, got, want)
		}
	}
}
