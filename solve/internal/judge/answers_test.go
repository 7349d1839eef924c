package judge

import (
	"errors"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/recordtest"
)

func TestNoReplyIsGradedByASolutionThatMissesItsStatedMate(t *testing.T) {
	for title, isRefused := range map[string]bool{"A fine move": false, "Mate in 1": true} {
		a := &analysis.Analysis{Context: t.Context(), Options: &analysis.Options{Nodes: 100_000, Ask: "solution_uci"}}
		plan, err := NewPlan(Options{Verify: true}, a.Options)
		testkit.Must(t, err)
		plan.Attach(a)
		testkit.Must(t, a.Load(recordtest.First(t, "fen,solution_uci,title,reply\n"+back+"0 1,a1a7,"+title+",Ra7")))
		if verdict := a.Report().Verdict; errors.Is(a.Err, code.BadRecord) != isRefused || (verdict == analysis.OK) == isRefused {
			t.Errorf("%s: got %q and %v", title, verdict, a.Err)
		}
	}
}

// Parquet input has only the fields that are declared, so the check must not lean on those that others declare.
func TestTheCheckOfAReplyDeclaresWhatStatesAMate(t *testing.T) {
	plan := &Plan{checks: []*Check{modelsReply}}
	for field, want := range map[string]bool{"task": true, "title": true, "dm": true, "eval": true, "Result": true, "NbPlays": false} {
		if plan.Reads(field) != want {
			t.Errorf("it reads %s: %t", field, !want)
		}
	}
}

func TestWhatClaimsSomethingOfAPosition(t *testing.T) {
	for want, fields := range map[bool]string{
		true:  "bm am pm sm dm ce pv Stipulation src.BM D3 task prompt answer reply legal_moves mate_in",
		false: "id fen c0 White rating solution_uci D",
	} {
		for field := range strings.FieldsSeq(fields) {
			if isClaim(field) != want {
				t.Errorf("%s: got %t", field, !want)
			}
		}
	}
}
