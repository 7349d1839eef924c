package mate

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/rulestest"
)

func after(p rules.Position, m rules.Move) *rules.Position {
	p.Play(m)
	return &p
}

// plainLoses is minimax with no pruning but the first refutation.
func plainLoses(p *rules.Position, n int) bool {
	if status := p.Status(); n == 0 || status >= rules.Stalemate {
		return status == rules.Checkmate
	}
	return !slices.ContainsFunc(p.AppendMoves(nil), func(defence rules.Move) bool {
		next := after(*p, defence)
		return !slices.ContainsFunc(next.AppendMoves(nil), func(m rules.Move) bool { return plainLoses(after(*next, m), n-1) })
	})
}

func plainSolve(p *rules.Position, most int) Result {
	for n := 1; n <= most; n++ {
		keys := slices.DeleteFunc(p.AppendMoves(nil), func(m rules.Move) bool { return !plainLoses(after(*p, m), n-1) })
		p.SortAsText(keys)
		if len(keys) > 0 {
			return Result{Outcome: Mate, Moves: n, Keys: keys}
		}
	}
	return Result{Outcome: None}
}

const plenty = 1 << 40

func TestAgreesWithPlainMinimax(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it searches without pruning")
	}
	random := rand.New(rand.NewPCG(6, 6))
	s, found := NewSearcher(1<<12), map[int]int{}
	for i := range 10_000 {
		p, most := rulestest.Scatter(random, 28), 2
		if i%40 == 0 {
			most = 3
		}
		s.Begin(plenty)
		got, want := s.Solve(&p, most), plainSolve(&p, most)
		if got.Outcome != want.Outcome || got.Moves != want.Moves || !slices.Equal(got.Keys, want.Keys) {
			t.Fatalf("%s: got %v by %s, want %v by %s", p.FEN(),
				got.Moves, p.AppendUCIList(nil, got.Keys), want.Moves, p.AppendUCIList(nil, want.Keys))
		}
		found[got.Moves]++
		if got.Outcome != Mate {
			continue
		}
		line, _ := s.AppendLine(nil, p, got.Keys[0], got.Moves)
		for ply, m := range line {
			if left := got.Moves - ply/2; ply%2 == 0 && (plainSolve(&p, left).Moves != left || plainSolve(&p, left).Keys[0] != m) {
				t.Fatalf("%s: %s is not the first key of a mate in %d", p.FEN(), p.UCI(m), left)
			}
			p.Play(m)
		}
		if p.Status() != rules.Checkmate {
			t.Fatalf("the line ends in %s", p.FEN())
		}
	}
	if found[1] < 200 || found[2] < 200 || found[3] < 5 {
		t.Errorf("too few mates to tell: %v", found)
	}
}

// Each move that is cut must fail to the very defence that cut it, which is a far sharper test than the final answer.
func TestHopelessMovesFailToTheirDefence(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	s, cut := NewSearcher(0), 0
	for range 15_000 {
		p := rulestest.Scatter(random, 24)
		if p.All(rules.King)&p.Them() == 0 {
			continue
		}
		passed := p.Passed()
		if defences := passed.AppendMoves(nil); len(defences) > 0 {
			s.levels[1].killers[0] = defences[random.IntN(len(defences))]
		}
		hopeful := s.appendHopefulTries(nil, &p)
		if legal := p.AppendMoves(nil); slices.ContainsFunc(hopeful, func(m rules.Move) bool { return !slices.Contains(legal, m) }) {
			t.Fatalf("%s: %s are not all legal", p.FEN(), p.AppendUCIList(nil, hopeful))
		}
		for _, m := range p.AppendMoves(nil) {
			if slices.Contains(hopeful, m) {
				continue
			}
			cut++
			tried := after(p, m)
			refutes := func(d rules.Move) bool { return tried.Allows(d) && plainSolve(after(*tried, d), 1).Outcome == None }
			if !slices.ContainsFunc(s.refutations, refutes) {
				t.Fatalf("%s: %s was cut, but none of %s refutes it", p.FEN(), p.UCI(m), p.AppendUCIList(nil, s.refutations))
			}
		}
	}
	if cut < 5_000 {
		t.Errorf("only %d moves were cut", cut)
	}
}

func TestASpentBudgetIsUnknownAndLeavesNoTrace(t *testing.T) {
	var p rules.Position
	if _, err := p.SetFEN([]byte("kbK5/pp6/1P6/8/8/8/8/R7 w"), false); err != nil { // 1. Ra6
		t.Fatal(err)
	}
	s := NewSearcher(1 << 20)
	for nodes := range 200 {
		s.Begin(nodes)
		if got := s.Solve(&p, 4); got.Outcome != Unknown && (got.Moves != 2 || string(p.AppendUCIList(nil, got.Keys)) != "a1a6") {
			t.Fatalf("with %d nodes: got %+v", nodes, got)
		} else if nodes == 0 && got.Outcome != Unknown || nodes == 199 && got.Outcome != Mate {
			t.Errorf("with %d nodes: got %v", nodes, got.Outcome)
		}
	}
}
