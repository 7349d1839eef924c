package rules_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/rulestest"
)

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

func position(t testing.TB, fen string) (p rules.Position) {
	t.Helper()
	if _, err := p.SetFEN([]byte(fen), false); err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return p
}

func leaves(p *rules.Position, depth int) (n int) {
	if depth == 1 {
		n, _ = p.CountMoves()
		return n
	}
	if depth == 2 {
		return p.CountReplies()
	}
	for _, m := range p.AppendMoves(nil) {
		next := *p
		next.Play(m)
		n += leaves(&next, depth-1)
	}
	return n
}

func TestTheInitialPositionIsThatOfItsFEN(t *testing.T) {
	if got := rules.Initial(); got != position(t, rules.StartFEN) {
		t.Errorf("got %s", got.FEN())
	}
}

func TestPublishedPerftCounts(t *testing.T) {
	for fen, counts := range map[string][]int{
		rules.StartFEN:                          {20, 400, 8902, 197281, 4865609},
		kiwipete:                                {48, 2039, 97862, 4085603},
		"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -": {14, 191, 2812, 43238, 674624},
		"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1": {6, 264, 9467, 422333},
		"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8":        {44, 1486, 62379, 2103487},
	} {
		testkit.EachLevel(t, func(t *testing.T) {
			p := position(t, fen)
			for i, want := range counts {
				if got := leaves(&p, i+1); got != want {
					t.Errorf("%s at depth %d: got %d, want %d", fen, i+1, got, want)
				}
			}
		})
	}
}

func TestNotationRoundTripsAndOnlyLegalMovesParse(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1500 {
		p := rulestest.Scatter(random, 30)
		if again := position(t, p.FEN()); again != p {
			t.Fatalf("%s reads back as %s", p.FEN(), again.FEN())
		}
		legal := p.AppendMoves(nil)
		for _, m := range legal {
			for _, text := range []string{p.UCI(m), p.SAN(m)} {
				if got, err := p.ParseMove([]byte(text)); got != m {
					t.Fatalf("%s: %s reads back as %s, %v", p.FEN(), text, p.UCI(got), err)
				}
			}
		}
		for i := range 64 * 64 {
			text := rules.Square(i % 64).AppendTo(rules.Square(i / 64).AppendTo(nil))
			if m, err := p.ParseMove(text); err == nil && !slices.Contains(legal, m) {
				t.Fatalf("%s: the illegal %s is accepted", p.FEN(), text)
			}
		}
	}
}

func TestMovesAsTyped(t *testing.T) {
	p := position(t, "r3k3/1P6/8/3pP3/8/5N2/8/RN2K2R w KQq d6")
	for typed, want := range map[string]string{
		"0-0": "e1g1", "e1h1": "e1g1", "o-o-o": "is not legal", "O–O": "e1g1", "Nb1xd2": "b1d2", "Nb1-d2": "b1d2", "♘c3!?": "b1c3",
		"nc3": "b1c3", "N3d2": "f3d2", "b8Q": "b7b8q", "bxa8=N+": "b7a8n", "b7b8b": "b7b8b", "B7B8Q": "b7b8q", "ed6": "e5d6",
		"exd6e.p.": "e5d6", "E5E6": "e5e6", "d6": "is not legal", "Nd2": "fits more than one man", "Bb1c3": "is not legal",
		"b8": "does not say what the pawn becomes", "b8K": "is not legal", "e6Q": "is not legal", "--": "is not a move in UCI or SAN",
	} {
		m, err := p.ParseMove([]byte(typed))
		got := p.UCI(m)
		if err != nil {
			got = err.Reason
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
}

func TestBadFENsNameTheirCause(t *testing.T) {
	for fen, want := range map[string]string{
		"8/8/7/8/8/8/8/8 w":             "bad_fen: rank 6 has 7 squares",
		"8/8/9/7/8/8/8/8 w":             "bad_fen: rank 6 has 9 squares",
		"8/8//88/8/8/8/8 w":             "bad_fen: rank 6 has 0 squares",
		"8/8/8/8/8/8/8 w":               "bad_fen: the board has 7 ranks",
		"8/8/8/8/8/8/8/7X w":            "bad_fen: rank 1 has 'X'",
		"8/8/8/8/8/8/8/8 x":             "bad_fen: the side to move",
		"8/8/8/8/8/8/8/8 w KX":          "bad_fen: the castling field",
		"8/8/8/8/8/8/8/8 w - e9":        "bad_fen: the en passant field",
		"8/8/8/8/8/8/8/8 w - - -1 1":    "bad_fen: the half-move clock",
		"8/8/8/8/8/8/8/8 w - - 0 1 2":   `bad_fen: "2" follows`,
		"8/8/8/8/8/8/8/8 w - - 3+3 0 1": "unsupported_variant: three-check",
		"8/8/8/8/8/8/8/8[Q] w":          "unsupported_variant: crazyhouse",
		"kk6/8/8/8/8/8/8/8 w":           "illegal_position: black has 2 kings",
		"kK6/8/8/8/8/8/8/8":             "illegal_position: white is in check by Ka8",
	} {
		var p rules.Position
		if _, err := p.SetFEN([]byte(fen), false); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", fen, err, want)
		}
	}
}
