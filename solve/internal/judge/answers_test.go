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

func TestAReplyOffTheUsualBoardDoesNotDependOnTheRecordBefore(t *testing.T) {
	for _, c := range []struct{ ask, input, want string }{
		{"solution_uci", "a1 h8", "unknown no_claim"},
		{"final_fen", "Ka1 Rb2 kj10 board=10x10", "unknown no_claim"},
		{"moves_uci", "Ka1 Rb2 kj10 board=10x10", "wrong no_answer"},
	} {
		for _, before := range []string{"4k3/8/8/8/8/8/8/4K2R w K - 0 1", "4k3/8/8/8/8/8/8/4K2R w - - 0 1"} {
			a := &analysis.Analysis{Context: t.Context(), Options: &analysis.Options{Ask: c.ask}}
			plan, err := NewPlan(Options{Verify: true}, a.Options)
			testkit.Must(t, err)
			plan.Attach(a)
			testkit.Must(t, a.Load(recordtest.First(t, before)))
			a.Forget()
			testkit.Must(t, a.Load(recordtest.First(t, `{"input":"`+c.input+`","reply":"I like O-O here, I think"}`)))
			if r := a.Report(); r.Verdict.String()+" "+strings.Join(r.Findings, " ") != c.want {
				t.Errorf("%s after %s: got %s %s, want %s", c.ask, before, r.Verdict, r.Findings, c.want)
			}
		}
	}
}
