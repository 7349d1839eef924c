package mate

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/rulestest"
)

// plainForces is minimax, with the loser to move whenever the plies are even.
func plainForces(p *rules.Position, task Task, plies int, solverMoves bool) bool {
	if status := p.Status(); status >= rules.Stalemate || plies == 0 {
		return plies%2 == 0 && status == task.End
	}
	for _, m := range p.AppendMoves(nil) {
		if plainForces(after(*p, m), task, plies-1, !solverMoves) == solverMoves {
			return solverMoves
		}
	}
	return !solverMoves
}

func plainLines(p *rules.Position, task Task, line []rules.Move) (lines [][]rules.Move) {
	left := task.Plies - len(line)
	if len(line) > 0 && left%2 == 0 && p.Status() == task.End {
		return [][]rules.Move{slices.Clone(line)}
	}
	if left == 0 {
		return nil
	}
	moves := p.AppendMoves(nil)
	p.SortAsText(moves)
	for _, m := range moves {
		switch {
		case task.Play == Help:
			lines = append(lines, plainLines(after(*p, m), task, append(line, m))...)
		case plainForces(after(*p, m), task, left-1, false):
			lines = append(lines, []rules.Move{m})
		}
	}
	return lines[:min(len(lines), MaxSolutions)]
}

// nearEnd plays at random, and returns the positions of a game that comes to the end, the last one first.
func nearEnd(random *rand.Rand, men int, end rules.Status) (positions []rules.Position, moves []rules.Move) {
	for {
		p := rulestest.Scatter(random, men)
		positions, moves = nil, nil
		for range 4 + random.IntN(30) {
			choices := p.AppendMoves(nil)
			if len(choices) == 0 {
				break
			}
			ending := slices.DeleteFunc(slices.Clone(choices), func(m rules.Move) bool { return after(p, m).Status() != end })
			special := slices.DeleteFunc(slices.Clone(choices), func(m rules.Move) bool { return !m.Castles() && !m.EnPassant() })
			if len(ending) > 0 {
				choices = ending
			} else if len(special) > 0 && random.IntN(2) == 0 {
				choices = special
			}
			m := choices[random.IntN(len(choices))]
			positions, moves = slices.Insert(positions, 0, p), slices.Insert(moves, 0, m)
			p.Play(m)
			if len(ending) > 0 {
				return positions, moves
			}
		}
	}
}

// selfmates and selfStalemates are in two. Random play hardly ever comes near one, so the test disturbs these.
var (
	selfmates = []string{
		"K7/2qB4/3Q4/k7/8/8/8/8 w", "8/8/8/4RR2/5P1Q/5k2/2q2p2/4BK2 w", "8/8/6r1/K3b3/2Q4q/k6p/8/6Q1 w", "8/8/4R3/5k2/7K/8/6Q1/6q1 w",
	}
	selfStalemates = []string{"Kb1k4/p7/8/1rQ5/8/8/8/8 w", "7k/8/7K/3r1R2/4q1R1/8/8/8 w", "K1k5/2P5/P1P5/8/8/8/8/8 w"}
)

// disturbed adds up to two men to one of the positions.
func disturbed(random *rand.Rand, fens []string) (p rules.Position) {
	for {
		fen := []byte(fens[random.IntN(len(fens))])
		for digit := byte('2'); digit <= '8'; digit++ {
			fen = bytes.ReplaceAll(fen, []byte{digit}, bytes.Repeat([]byte{'1'}, int(digit-'0')))
		}
		for range random.IntN(3) {
			if at := random.IntN(len(fen)); fen[at] == '1' {
				fen[at] = "PPNBRQppnbrq"[random.IntN(12)]
			}
		}
		if _, err := p.SetFEN(fen, false); err == nil {
			return p
		}
	}
}

func sampleFor(random *rand.Rand, task Task) rules.Position {
	switch {
	case task.Play == Self && task.End == rules.Checkmate:
		return disturbed(random, selfmates)
	case task.Play == Self:
		return disturbed(random, selfStalemates)
	}
	positions, _ := nearEnd(random, map[rules.Status]int{rules.Checkmate: 12, rules.Stalemate: 5}[task.End], task.End)
	return positions[min(task.Plies, len(positions))-1]
}

func TestTasksAgreeWithAPlainSearch(t *testing.T) {
	random, s := rand.New(rand.NewPCG(8, 8)), NewSearcher(1<<14)
	for _, c := range []struct {
		Task
		rounds int
	}{
		{Task{Direct, rules.Checkmate, 3}, 200}, {Task{Direct, rules.Stalemate, 3}, 200}, {Task{Direct, rules.Stalemate, 5}, 20},
		{Task{Self, rules.Checkmate, 2}, 400}, {Task{Self, rules.Checkmate, 4}, 100}, {Task{Self, rules.Stalemate, 4}, 100},
		{Task{Help, rules.Checkmate, 1}, 100}, {Task{Help, rules.Checkmate, 3}, 100}, {Task{Help, rules.Checkmate, 4}, 20},
		{Task{Help, rules.Stalemate, 3}, 100}, {Task{Help, rules.Stalemate, 4}, 40},
	} {
		solved := 0
		if testing.Short() && c.Plies > 3 {
			continue
		}
		for range c.rounds {
			p := sampleFor(random, c.Task)
			s.Begin(plenty)
			got, want := s.SolveTask(&p, c.Task), plainLines(&p, c.Task, nil)
			if !slices.EqualFunc(got.Lines, want, slices.Equal) || (got.Outcome == Mate) != (len(want) > 0) {
				t.Fatalf("%+v in %s: got %d solutions, want %d", c.Task, p.FEN(), len(got.Lines), len(want))
			}
			solved += min(len(want), 1)
		}
		if solved < c.rounds/20 {
			t.Errorf("%+v: only %d of %d have a solution", c.Task, solved, c.rounds)
		}
	}
}

func TestRareHelpPlayIsFound(t *testing.T) {
	s := NewSearcher(1 << 14)
	for fen, task := range map[string]Task{
		"8/8/8/5n2/N2Q4/7k/8/1R4BK b B": {Help, rules.Checkmate, 3}, // a short mate, whose check cannot be given again
		"8/8/8/8/8/8/k7/2R3K1 w C":      {Help, rules.Stalemate, 3}, // the king castles to where a man of its own has stood
	} {
		var p rules.Position
		if _, err := p.SetFEN([]byte(fen), true); err != nil {
			t.Fatal(err)
		}
		s.Begin(plenty)
		got, want := s.SolveTask(&p, task), plainLines(&p, task, nil)
		if len(want) == 0 || !slices.EqualFunc(got.Lines, want, slices.Equal) {
			t.Errorf("%s: got %d solutions, want %d", fen, len(got.Lines), len(want))
		}
	}
}

// Each real way to the end must stay within the nets, from however far. That tries many more of them than whole searches could.
func TestNetsHoldEveryRealEnd(t *testing.T) {
	random, s := rand.New(rand.NewPCG(9, 9)), NewSearcher(0)
	rounds, cut := 3000, 0
	if testing.Short() {
		rounds = 300
	}
	for i := range rounds {
		end, men := rules.Checkmate, 4+i%24
		if i%10 == 0 {
			end, men = rules.Stalemate, 5
		}
		s.task.End = end
		positions, moves := nearEnd(random, men, end)
		grave := positions[0].All(rules.King) & positions[0].Them()
		for plies := 2; plies <= min(len(positions), 2*mostTravel); plies++ {
			p, m := &positions[plies-1], moves[plies-1]
			nets := s.weave(p, plies, rules.Everywhere)
			if grave&^nets.graves != 0 || plies%2 == 0 && !nets.allows(m) {
				t.Fatalf("%s: the nets leave out a %s in %d plies that starts with %s", p.FEN(), end, plies, p.UCI(m))
			}
			if plies%2 == 0 && nets.otherSteps != rules.Everywhere {
				cut++
			}
		}
	}
	if cut < rounds/20 {
		t.Errorf("the nets left out moves only %d times", cut)
	}
}

func TestATaskEndsWithItsBudget(t *testing.T) {
	var p rules.Position
	if _, err := p.SetFEN([]byte(rules.StartFEN), false); err != nil {
		t.Fatal(err)
	}
	s := NewSearcher(1 << 16)
	for _, task := range []Task{
		{Help, rules.Stalemate, 2*MaxMoves + 1}, {Self, rules.Checkmate, 2 * MaxMoves}, {Direct, rules.Stalemate, 99},
	} {
		s.Begin(5000)
		if got := s.SolveTask(&p, task); got.Outcome != Unknown || got.Lines != nil {
			t.Errorf("%+v: got %s, with %d solutions", task, got.Outcome, len(got.Lines))
		}
	}
	// There are 8 games that end in mate after four plies, and 347 after five (OEIS A079485).
	for plies, want := range map[int]int{4: 8, 5: 347, 6: MaxSolutions} {
		s.Begin(plenty)
		if got := s.SolveTask(&p, Task{Help, rules.Checkmate, plies}); len(got.Lines) != want {
			t.Errorf("%d plies: got %d mates, want %d", plies, len(got.Lines), want)
		}
	}
}
