package mate

import (
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

func TestASoleLineHasTheMostNaturalDefence(t *testing.T) {
	const capture = "5N2/7r/7P/4P1p1/k6P/3p1p2/1r6/7K b - - 0 1"
	for name, c := range map[string]struct{ fen, played, want string }{
		"a capture":          {capture, "", "h4g5"},
		"the game's own":     {capture, "h7c7 e5e6", "e5e6"},
		"a move of the king": {"8/7k/4Q2P/p7/1n2p2p/P6P/8/7K w - - 0 1", "", "h7g8"},
		"a piece, no pawn":   {"6k1/4R3/8/2n5/6PN/p3P2R/2K5/8 w - - 0 1", "", "c5a4"},
	} {
		var p rules.Position
		_, err := p.SetFEN([]byte(c.fen), false)
		testkit.Must(t, err)
		end := p
		played, _ := end.PlayLine(strings.Fields(c.played))
		s := NewSearcher(1 << 20)
		s.Begin(100_000)
		if line, _ := s.SoleLine(&p, 2, played); len(line) != 3 || p.UCI(line[1]) != c.want {
			t.Errorf("%s: got %s", name, p.AppendUCIList(nil, line))
		}
	}
}
