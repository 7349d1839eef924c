package stipulation

import (
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

func TestTheDirectMateIsSearchedForAndChecked(t *testing.T) {
	var p rules.Position
	_, err := p.SetFEN([]byte("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"), false)
	testkit.Must(t, err)
	searcher := mate.NewSearcher(0)
	searcher.Begin(1000)
	proof := Mate.Search(Problem{Position: &p, Moves: 1, Nodes: 1000, Mates: searcher})
	if proof.Outcome != mate.Mate || Mate.Check(&p, rules.Black) {
		t.Fatalf("got %+v", proof)
	}
	p.Play(proof.Keys[0])
	if !Mate.Check(&p, rules.White) || Mate.Check(&p, rules.Black) {
		t.Error("the mate is not White's alone")
	}
}

func TestEachGoalIsWhole(t *testing.T) {
	for _, goal := range goals {
		hasNotation := len(goal.Spellings) > 0 && len(goal.Hints) > 0
		if goal.Name == "" || !hasNotation || (goal.Search == nil) != (goal.Check == nil) {
			t.Errorf("got %+v", goal)
		}
	}
}
