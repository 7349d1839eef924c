package mate

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/rulestest"
)

// A checker walks a proof. It asks the searcher only which move to play, and believes nothing else.
type checker struct {
	t        *testing.T
	searcher *Searcher
	walked   map[string]int // the fewest moves with which each position has been shown to be won
}

func (c *checker) wins(p *rules.Position, moves int) {
	fields := strings.Fields(p.FEN())
	name := strings.Join(fields[:4], " ")
	if shown, ok := c.walked[name]; ok && shown <= moves {
		return
	}
	c.searcher.Allow(plenty)
	advice := c.searcher.Find(p, moves, nil)
	if moves < 1 || advice.Outcome != Found || !slices.Contains(p.AppendMoves(nil), advice.Keys[0]) {
		c.t.Fatalf("%s: with %d moves left, the proof gives %+v", name, moves, advice)
	}
	moves = min(moves, advice.Moves)
	c.loses(after(*p, advice.Keys[0]), moves-1)
	c.walked[name] = moves
}

func (c *checker) loses(p *rules.Position, moves int) {
	defences := p.AppendMoves(nil)
	if len(defences) == 0 && p.Checkers() == 0 {
		c.t.Fatalf("%s: the proof ends in stalemate", p.FEN())
	}
	for _, defence := range defences {
		c.wins(after(*p, defence), moves)
	}
}

// check walks the proof of a mate that was found, and the proof that its line's length claims.
func check(t *testing.T, s *Searcher, p rules.Position, found Result) {
	t.Helper()
	c := checker{t, s, map[string]int{}}
	c.loses(after(p, found.Keys[0]), found.Moves-1)
	s.Allow(plenty)
	line := s.FoundLine(p, found.Moves)
	if len(line)%2 == 0 || len(line) >= 2*found.Moves {
		t.Fatalf("%s: a mate in %d has the line %s", p.FEN(), found.Moves, p.AppendUCIList(nil, line))
	}
	for i, m := range line {
		if !slices.Contains(p.AppendMoves(nil), m) {
			t.Fatalf("%s: %s is not legal", p.FEN(), p.UCI(m))
		}
		p.Play(m)
		if i%2 == 0 {
			c.loses(&p, (len(line)-i)/2)
		}
	}
}

// sparse has so few men that mates in 4 and 5 are common, and quick to settle.
func sparse(random *rand.Rand) (p rules.Position) {
	for {
		board := []byte(strings.Repeat("1", 64))
		for _, man := range []byte{'K', "QR"[random.IntN(2)], "RBNP"[random.IntN(4)], "ppnb"[random.IntN(4)]} {
			board[8+random.IntN(48)] = man
		}
		board[random.IntN(8)] = 'k'
		var ranks []string
		for rank := range slices.Chunk(board, 8) {
			ranks = append(ranks, string(rank))
		}
		if _, err := p.SetFEN([]byte(strings.Join(ranks, "/")+" w"), false); err == nil {
			return p
		}
	}
}

func TestBothSearchesAgreeOnShortMates(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it runs both searches on many mates")
	}
	random := rand.New(rand.NewPCG(8, 8))
	exact, s, counts := NewSearcher(1<<20), NewSearcher(1<<16), map[int]int{}
	for i := range 720 {
		p, most := rulestest.Scatter(random, 16), 1+i%4
		if i%6 == 0 {
			p, most = sparse(random), 5
		}
		exact.Begin(plenty)
		s.Begin(plenty)
		want, got := exact.Solve(&p, most), s.Find(&p, most, nil)
		counts[want.Moves]++
		if (got.Outcome == Found) != (want.Outcome == Mate) || got.Outcome == Unknown || got.Moves < want.Moves || got.Moves > most {
			t.Fatalf("%s within %d: found %+v, and the exact search %+v", p.FEN(), most, got, want)
		}
		if got.Outcome == Found {
			check(t, s, p, got)
			s.Allow(plenty)
			if other, faster := s.Find(&p, want.Moves, want.Keys), s.Find(&p, want.Moves-1, nil); other.Outcome != None || faster.Outcome != None {
				t.Fatalf("%s: beside %+v, found %+v and %+v", p.FEN(), want, other, faster)
			}
		}
		if moves := p.AppendMoves(nil); len(moves) > 0 {
			wantSameDefence(t, exact, s, after(p, moves[random.IntN(len(moves))]), most-1)
		}
	}
	if counts[0] < 100 || counts[4] < 10 || counts[5] < 10 {
		t.Errorf("too few of each length to tell: %v", counts)
	}
}

func wantSameDefence(t *testing.T, exact, s *Searcher, p *rules.Position, most int) {
	want, got := exact.Resist(p, most), s.FindAgainst(p, most)
	if (got.Outcome == Found) != (want.Outcome == Mate) || got.Outcome == Unknown || got.Moves < want.Moves {
		t.Fatalf("%s within %d: found %+v, and the exact search %+v", p.FEN(), most, got, want)
	}
	if got.Outcome == None && len(got.Keys) > 0 && exact.Solve(after(*p, got.Keys[0]), most).Outcome != None {
		t.Fatalf("%s: %s does not hold for %d moves", p.FEN(), p.UCI(got.Keys[0]), most)
	}
}

func TestLongMatesHaveProofsAndNoneBeatsItsPublishedLength(t *testing.T) {
	s, proofs := NewSearcher(16<<20), 0
	problems := strings.Split(strings.TrimSpace(string(testkit.Read(t, testkit.Shared(t, "mates/long.epd")))), "\n")
	for i := 0; i < len(problems); i += 6 {
		fen, claim, _ := strings.Cut(problems[i], " bm #")
		published, _ := strconv.Atoi(strings.TrimRight(claim, ";\r"))
		var p rules.Position
		_, err := p.SetFEN([]byte(fen), false)
		testkit.Must(t, err)
		s.Begin(200_000)
		found := s.Find(&p, published, nil)
		if found.Outcome == None || found.Outcome == Found && found.Moves != published {
			t.Fatalf("%s: got %+v", problems[i], found)
		}
		if found.Outcome == Found {
			proofs++
			check(t, s, p, found)
		}
	}
	if proofs < 25 {
		t.Errorf("only %d were proved", proofs)
	}
}

func TestAnyBudgetGivesTheTruthOrUnknownAndLeavesNoTrace(t *testing.T) {
	var p rules.Position
	_, err := p.SetFEN([]byte("7k/8/8/8/4K3/8/8/2R5 w"), false)
	testkit.Must(t, err)
	reused, outcomes := NewSearcher(1<<20), map[Outcome]bool{}
	reused.Begin(plenty)
	shortest := reused.Solve(&p, 9).Moves
	for nodes := 1; nodes < 1<<22; nodes *= 3 {
		fresh := NewSearcher(1 << 20)
		fresh.Begin(nodes)
		reused.Begin(nodes)
		want, got := fresh.SolveAny(&p, 9, nodes), reused.SolveAny(&p, 9, nodes)
		outcomes[got.Outcome] = true
		if got.Outcome != want.Outcome || got.Moves != want.Moves || !slices.Equal(got.Keys, want.Keys) {
			t.Errorf("with %d nodes: got %+v, and afresh %+v", nodes, got, want)
		}
		isWrongLength := got.Outcome == Mate && got.Moves != shortest || got.Outcome == Found && got.Moves < shortest
		if got.Outcome == None || isWrongLength {
			t.Errorf("with %d nodes: got %+v of a mate in %d", nodes, got, shortest)
		}
	}
	if len(outcomes) != 3 {
		t.Errorf("the outcomes were only %v", outcomes)
	}
}
