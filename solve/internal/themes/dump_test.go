package themes_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/themes"
)

// A difference counts the puzzles that only Lichess gives a theme, and those that only we do.
type difference struct{ missed, added int }

// knownDifferences are those of the rules as they stand. Lower a figure when a rule gets better. Every other theme has none.
var knownDifferences = map[string]difference{
	"advancedPawn": {0, 10}, "attraction": {0, 3}, "balestraMate": {2, 5}, "bishopEndgame": {0, 4}, "blindSwineMate": {0, 4},
	"capturingDefender": {0, 2}, "clearance": {1, 1}, "collinearMove": {0, 20}, "cornerMate": {1, 23}, "defensiveMove": {1, 12},
	"deflection": {0, 7}, "discoveredAttack": {0, 5}, "discoveredCheck": {0, 52}, "epauletteMate": {0, 167},
	"exposedKing": {1, 8}, "fork": {0, 39}, "hangingPiece": {1, 8}, "intermezzo": {0, 3}, "killBoxMate": {0, 17},
	"kingsideAttack": {1, 5}, "knightEndgame": {0, 1}, "long": {0, 31}, "middlegame": {23, 4}, "morphysMate": {0, 18},
	"opening": {4, 23}, "operaMate": {0, 44}, "pawnEndgame": {0, 10}, "pillsburysMate": {11, 77}, "pin": {0, 5},
	"promotion": {0, 3}, "queenRookEndgame": {0, 2}, "queensideAttack": {0, 2}, "quietMove": {2, 8}, "rookEndgame": {0, 12},
	"sacrifice": {0, 3}, "short": {0, 33}, "skewer": {0, 3}, "swallowstailMate": {0, 52}, "trappedPiece": {1, 2},
	"triangleMate": {0, 19}, "veryLong": {0, 13}, "vukovicMate": {0, 6},
}

// A rule that is off by one changes only a few puzzles of thousands, so shares would not show it.
func TestNoMorePuzzlesDifferFromLichessTagsThanAreKnownTo(t *testing.T) {
	var finder themes.Finder
	differences, ours := map[string]difference{}, map[string]bool{}
	for _, name := range []string{"puzzles", "mates"} {
		for _, row := range testkit.Table(t, testkit.Read(t, testkit.Shared(t, "lichess/"+name+".csv.zst"))) {
			found, tags := finder.Append(nil, puzzleOf(t, row["FEN"], row["Moves"])), strings.Fields(row["Themes"])
			for _, theme := range slices.Concat(found, tags) {
				d, isFound := differences[theme], slices.Contains(found, theme)
				if !isFound {
					d.missed++
				} else if !slices.Contains(tags, theme) {
					d.added++
				}
				differences[theme], ours[theme] = d, ours[theme] || isFound
			}
		}
	}
	maps.DeleteFunc(differences, func(theme string, _ difference) bool { return !ours[theme] })
	if len(differences) != 66 {
		t.Errorf("found %d themes", len(differences))
	}
	for theme, got := range differences {
		if most := knownDifferences[theme]; got.missed > most.missed || got.added > most.added {
			t.Errorf("%s: got %+v, want at most %+v", theme, got, most)
		}
	}
}

// puzzleOf takes a line that starts with its setup move.
func puzzleOf(t *testing.T, fen, line string) themes.Puzzle {
	t.Helper()
	var before, start rules.Position
	_, err := before.SetFEN([]byte(fen), false)
	testkit.Must(t, err)
	end := before
	moves, refusal := end.PlayLine(strings.Fields(line))
	if refusal != nil {
		t.Fatalf("%s: a move of %s %s", fen, line, refusal.Reason)
	}
	before.After(moves[0], &start)
	return themes.Puzzle{Before: &before, Setup: moves[0], Start: &start, Moves: moves[1:]}
}
