package themes_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/themes"
)

func TestThemesOfTextbookLines(t *testing.T) {
	var finder themes.Finder
	for _, c := range []struct{ fen, line, want string }{
		{rules.StartFEN, "", ""},
		{rules.StartFEN, "e4 e5 Nf3 Nc6 Bb5", "long opening -middlegame"},
		{rules.StartFEN, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7", "mate mateIn4 veryLong"},
		{"6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8", "backRankMate mate mateIn1 oneMove rookEndgame"},
		{"5r1k/6pp/7N/3Q4/8/8/8/K7 w", "Qg8 Rxg8 Nf7", "mate mateIn2 short smotheredMate"},
		{"8/4N1pk/8/8/8/R7/8/K7 w", "Rh3", "anastasiaMate mate mateIn1 oneMove"},
		{"7k/R7/5N2/8/8/8/8/K7 w", "Rh7", "arabianMate mate mateIn1 oneMove"},
		{"R7/4kp2/5N2/4P3/8/8/8/K7 w", "Re8", "hookMate mate mateIn1 oneMove"},
		{"2kr4/3n4/8/8/5B2/8/8/K4B2 w", "Ba6", "bodenMate mate mateIn1 oneMove"},
		{"7k/7p/8/8/2B5/8/3B4/K7 w", "Bc3", "bishopEndgame doubleBishopMate mate mateIn1 oneMove"},
		{"8/8/3p4/2pk4/8/5P2/4Q3/K7 w", "Qe4", "dovetailMate mate mateIn1 oneMove queenEndgame"},
		{"4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", "enPassant oneMove pawnEndgame"},
		{"4k3/8/8/8/8/8/8/3QK2R w K", "O-O", "castling oneMove queenRookEndgame"},
		{"8/P7/7k/8/8/8/8/K7 w", "a8=Q", "advancedPawn oneMove promotion"},
		{"8/P7/7k/8/8/8/8/K7 w", "a8=N", "advancedPawn oneMove promotion underPromotion"},
		{"7k/8/8/8/8/7p/8/K7 b", "h2", "advancedPawn oneMove pawnEndgame"},
		{"4k3/8/8/8/4N3/8/8/K3R3 w", "Nc3", "discoveredAttack oneMove"},
		{"4k3/8/8/8/4N3/8/8/K3R3 w", "Nf6", "doubleCheck oneMove"},
		{"4q2k/8/8/4N3/8/8/8/K3R3 w", "Ng6 Kg7 Rxe8", "discoveredAttack short"},
		{"k7/8/8/8/8/8/8/1n2K2R w K", "O-O Kb8 Rxb1", "castling -discoveredAttack"},
		{"7k/8/8/8/K7/8/7p/N7 w", "Nb3 h1=Q Nc5", "knightEndgame short -promotion"}, // the defender's moves do not count
		{"r3k3/8/8/3N4/8/8/8/4K3 w", "Nc7 Kd7 Nxa8", "endgame fork -skewer -sacrifice"},
		{"8/8/8/3k2q1/8/8/8/1R2K3 w", "Rb5 Kc4 Rxg5", "skewer -fork"},
		{"4k3/8/8/4q3/8/8/3K4/R7 w", "Re1", "pin -hangingPiece"},
		{"4k3/8/8/n7/8/8/8/R3K3 w", "Rxa5", "hangingPiece -pin"},
		{"4k3/8/1p6/n7/8/8/8/R3K3 w", "Rxa5", "-hangingPiece"},
		{"3qk3/5B2/8/8/8/8/8/3QK3 b", "Kxf7", "hangingPiece -attackingF2F7"},
		{"3qk3/5p2/8/8/2B5/8/8/3QK3 w", "Bxf7 Kxf7 Qxd8", "attackingF2F7 deflection -attraction"},
		{"6k1/5pp1/8/8/8/8/8/R2R2K1 w", "Rd8 Kh7 Ra7", "-mate -backRankMate"},
		{"3rkr2/8/8/8/8/7Q/8/K7 w", "Qe6", "epauletteMate -smotheredMate"},
		{"4k3/5p2/8/6B1/8/8/8/K2R4 w", "Rd8", "operaMate -vukovicMate"},
		{"5rk1/R6R/8/8/8/8/8/K7 w", "Rag7", "blindSwineMate"},
		{"4k3/R7/4N3/8/8/B7/8/K7 w", "Re7", "vukovicMate operaMate"},
	} {
		var start rules.Position
		_, err := start.SetFEN([]byte(c.fen), false)
		testkit.Must(t, err)
		p := start
		var line []rules.Move
		for text := range strings.FieldsSeq(c.line) {
			m, refusal := p.ParseMove([]byte(text))
			if refusal != nil {
				t.Fatalf("%s: %s %s", c.fen, text, refusal.Reason)
			}
			p.Play(m)
			line = append(line, m)
		}
		// What dst holds is neither sorted in nor taken for a theme of the line.
		got := finder.Append([]string{"short"}, themes.Puzzle{Start: &start, Moves: line})
		lacks := func(theme string) bool { // or has one that is marked with a minus
			name, isBarred := strings.CutPrefix(theme, "-")
			return slices.Contains(got[1:], name) == isBarred
		}
		isAsWanted := !slices.ContainsFunc(strings.Fields(c.want), lacks) && (c.want != "" || len(got) == 1)
		if got[0] != "short" || !slices.IsSorted(got[1:]) || !isAsWanted {
			t.Errorf("%s %s: got %v, want short and then %s", c.fen, c.line, got, c.want)
		}
	}
}
