package pattern

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/rulestest"
)

func line(t testing.TB, fen, moves string) (start, end rules.Position, played []rules.Move) {
	_, err := start.SetFEN([]byte(fen), false)
	testkit.Must(t, err)
	end = start
	played, refusal := end.PlayLine(strings.Fields(moves))
	if refusal != nil {
		t.Fatal(refusal.Reason)
	}
	return start, end, played
}

func TestWords(t *testing.T) {
	start, end, moves := line(t, "r3k3/1P6/8/8/3p4/8/4P3/1N2KN1R w Kq - 0 1", "e4 dxe3 Nbd2 Kd7 bxa8=N Kc6 Nxe3 Kb7 O-O")
	for text, want := range map[string]string{
		"Pe4": "[1]", "white Pe2": "[0]", "BLACK kc6": "[7]", "[Nr]a8 ![kK][b-d][67]": "[0 1 2 3]",
		"_e1": "[9]", "[_p]e3 [Pp][d-e][3]": "[2 3 4 5 6]",
		"KRNNNvKP": "[5 6]", "KNRNNvK": "[7 8 9]", "KRNNNvK KRvK": "[]", "white black": "[]",
		"move=dxe3": "[1]", "move=Nbd2": "[2]", "move=Nd2": "[]", "move=Ne3": "[]", "move=Nxe3+": "[6]", "move=bxa8=N": "[4]", "move=0-0": "[8]",
		"r3k3/1P6/8/8/3pP3/8/8/1N2KN1R":               "[1]",
		"r3k3/1P6/8/8/3pP3/8/8/1N2KN1R w":             "[]",
		"r3k3/1P6/8/8/3pP3/8/8/1N2KN1R b Kq e3 40 99": "[1]",
		"r3k3/1P6/8/8/3pP3/8/8/1N2KN1R b Kq -":        "[]",
		"r3k3/1P6/8/8/3pP3/8/8/1N2KN1R b K":           "[]",
		"white|white|black":                           "[3 5 7 9]", "Pe4|Pe4": "[]", "kc6|Pe2": "[]",
	} {
		s, err := NewSearch(strings.Split(text, "|"), 0)
		testkit.Must(t, err)
		if got := fmt.Sprint(s.AppendPlies(nil, &start, &end, moves, false)); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestASeriesIsMetInOneImage(t *testing.T) {
	start, end, moves := line(t, rules.StartFEN, "e4 d5 Nf3 Nc6")
	for text, want := range map[string]string{"move=d4|move=Nc3": "[3]", "move=e4|move=Nc3": "[]"} {
		s, err := NewSearch(strings.Split(text, "|"), rules.Swapped)
		testkit.Must(t, err)
		if got := fmt.Sprint(s.AppendPlies(nil, &start, &end, moves, true)); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestAnErrorNamesTheWordAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"": "empty", "Pe4 e5": "as Pe5", "Nxe5": "move=Nxe5", "Xe4": "starts with a man", "Pi4": "a file", "P[h-a]4": "a file", "Pe9": "a rank",
		"P[ce": "a file", "Pe4,Pd4": "only spaces", "RPvR": "both kings", "krvk": "capitals", "!white": "starts with a man", "[]e4": "a man",
		"move=e2e4": "in SAN", "move=e8": "in SAN", "8/8 w": "as a FEN",
		"8/8/8/8/3P4/8/8/8": "part of the board", "KRP vs KR": "one word", "O-O-O": "move=O-O-O", "Bh7+": "move=Bh7+",
		"white 8/8/8/8/8/8/8/8": "whole pattern",
		"!move=e4":              "no ! before", "move:e4": "written as move=", "Move=e4": "written as move=",
		"!KRvK": "no !", "move=bxh7": "in SAN",
		strings.Repeat("Pe4 ", mostWords+1): "limit is 64", strings.Repeat("Pe4|", mostPatterns) + "Pe4": "limit is 64",
	} {
		if _, err := NewSearch(strings.Split(text, "|"), 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
	}
}

// The search gives up early. Each position of a random game, and its material, must be found all the same.
func TestNothingThatIsMetIsRuledOut(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		start := rulestest.Scatter(random, 20)
		end, positions := start, []rules.Position{start}
		var moves []rules.Move
		for choices := end.AppendMoves(nil); len(choices) > 0 && len(moves) < 80; choices = end.AppendMoves(nil) {
			moves = append(moves, choices[random.IntN(len(choices))])
			end.Play(moves[len(moves)-1])
			positions = append(positions, end)
		}
		ply := random.IntN(len(positions))
		image := rules.Swapped.Position(&positions[ply])
		s, err := NewSearch([]string{image.FEN()}, rules.Swapped)
		if start.All(rules.King) == 0 {
			continue
		}
		testkit.Must(t, err)
		if !slices.Contains(s.AppendPlies(nil, &start, &end, moves, false), ply) {
			t.Fatalf("%s is not found from %s", image.FEN(), start.FEN())
		}
	}
}

func TestASearchAllocatesNothing(t *testing.T) {
	start, end, moves := line(t, rules.StartFEN, "e4 d5 exd5 Qxd5")
	s, err := NewSearch([]string{"Pe4", "move=Qxd5"}, rules.Swapped|rules.Mirrored)
	testkit.Must(t, err)
	plies := make([]int, 0, 8)
	if n := testing.AllocsPerRun(10, func() { plies = s.AppendPlies(plies[:0], &start, &end, moves, false) }); n != 0 || len(plies) != 1 {
		t.Errorf("it allocates %v times, and finds %v", n, plies)
	}
}

func FuzzPattern(f *testing.F) {
	f.Add("![RQ_]d[1-8] KRPvKR black move=exd8=Q+")
	f.Add(rules.StartFEN)
	start, end, moves := line(f, rules.StartFEN, "e4 d5 exd5 Qxd5")
	f.Fuzz(func(t *testing.T, text string) {
		plain, err := NewSearch([]string{text}, 0)
		turned, turnedErr := NewSearch([]string{text}, rules.Swapped|rules.Mirrored)
		if (err == nil) != (turnedErr == nil) {
			t.Fatalf("got %v and %v", err, turnedErr)
		}
		if err == nil && len(plain.AppendPlies(nil, &start, &end, moves, false)) > len(turned.AppendPlies(nil, &start, &end, moves, false)) {
			t.Error("a symmetry finds less")
		}
	})
}
