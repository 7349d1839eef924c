package solve

import (
	"errors"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/picture"
	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
)

// FuzzFENAndMoves holds that whatever is accepted gets answers that notnil/chess shares, and text that is what it claims.
func FuzzFENAndMoves(f *testing.F) {
	for _, seed := range []string{
		"r3k2r/1P6/8/3pP3/8/5N2/8/RN2K2R w KQkq d6 0 1 moves exd6 0-0 b8Q Kg7 ♘b1-d2", "rk5r/8/8/8/8/8/8/RK5R w HAha - moves b1a1",
		"8/8/8/8/8/8/1p6/K7", "k.R\n...\nK..", "ke8 Re3 Nf6", "a1 c3 avoid=attacked on startpos",
		"0 0 9 9 board=infinite", "a1 c4 leaper=1,2 board=5x9",
	} {
		f.Add(seed)
	}
	columns := strings.Fields("input fen status checkers escapes moves_uci moves_san attacks faults draw " +
		"final_fen solution_san path path_count")
	plan, err := NewPlan(columns, Options{CrossCheck: "all"})
	testkit.Must(f, err)
	solver := plan.NewSolver(f.Context())
	f.Fuzz(func(t *testing.T, input string) {
		in, err := reader.New(strings.NewReader(input), "fuzz", reader.Options{Format: "text"})
		if err != nil {
			return
		}
		for rec, err := range in.Records() {
			if err != nil || rec.Route != nil && max(rec.Route.Board.X, rec.Route.Board.Y) > 200 {
				return
			}
			row := solver.Solve(rec)
			if errors.Is(row.Err, code.CrossCheck) {
				t.Fatal(row.Err)
			}
			for _, c := range row.Cells() {
				if c.Type >= Text && c.Plain && strings.ContainsFunc(string(c.Text), needsEscape) {
					t.Errorf("%q is not plain", c.Text)
				}
			}
			row.Scene(picture.Details{Attacks: true, Distances: true})
		}
	})
}

func needsEscape(r rune) bool { return r < ' ' || r > '~' || strings.ContainsRune(`",\`, r) }
