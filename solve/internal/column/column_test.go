package column_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
	"github.com/puzzlemill/puzzlemill/solve/internal/perft"
	"github.com/puzzlemill/puzzlemill/solve/internal/recordtest"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

const ladder = "7k/8/R7/8/8/8/8/KR6 w - - 0 1" // Ra7 and Rb7 mate in 2

// Between them, these fill every column of a position or a route.
var samples = []string{
	"g2 a8", "a1 c4 board=5x9", "a1 b2 board=3x3", "0 0 4 5 board=infinite", "k.R\n...\nK..", "k...\n....\n.R.K", "ke8 Re3 Nf6",
	rules.StartFEN, ladder, ladder + " b1b7 h8g8 a6a8", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1 e1e2",
	"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1 a1a8", "4k3/8/8/8/8/8/8/4K3 w KQ", "kk6/8/8/8/8/8/8/K7 w", "r5k1/5r2/8/3B4/8/8/8/1K6 w",
}

func newAnalysis(t *testing.T, mate, depth int) *analysis.Analysis {
	return &analysis.Analysis{Context: t.Context(), Options: &analysis.Options{
		Mate: mate, AnyMate: mate > 0, Perft: depth, Nodes: 100_000, Counter: perft.NewCounter(1, 0),
		Split: []analysis.Share{{Name: "a", Weight: 1}, {Name: "b", Weight: 1}},
	}}
}

func load(a *analysis.Analysis, rec *reader.Record) *analysis.Analysis {
	a.Forget()
	_ = a.Load(rec) // a bad record has cells too
	return a
}

func compute(c *column.Column, a *analysis.Analysis) (filled cell.Cell) {
	c.Compute(a, &filled)
	return filled
}

func TestACellDependsOnNoEarlierRecordOrColumn(t *testing.T) {
	random, reused, columns := rand.New(rand.NewPCG(1, 1)), newAnalysis(t, 2, 2), slices.Collect(column.All)
	columns = slices.DeleteFunc(columns, func(c *column.Column) bool { return slices.Contains(column.SourceFlags(), c.Requires) })
	for range 100 {
		rec := recordtest.First(t, samples[random.IntN(len(samples))])
		load(reused, rec)
		random.Shuffle(len(columns), func(i, j int) { columns[i], columns[j] = columns[j], columns[i] })
		var cells []cell.Cell // all are computed before any is read, as in a row
		for _, c := range columns {
			cells = append(cells, compute(c, reused))
		}
		for i, c := range columns {
			got, want := cells[i], compute(c, load(newAnalysis(t, 2, 2), rec))
			if got.Type != want.Type || got.String() != want.String() || got.Type != cell.Null && got.Type != c.Type {
				t.Fatalf("%s of %q: got the %s %q, and afresh the %s %q", c.Name, rec.Text, got.Type, got, want.Type, want)
			}
		}
	}
}

func TestEachColumnIsFoundByItsNameOnceItHasItsOption(t *testing.T) {
	every := &analysis.Options{
		Mate: 1, AnyMate: true, Perft: 1, Split: make([]analysis.Share, 1), EachPly: true, Judges: true, Mines: true,
		Goal: analysis.Goal{IsStated: true}, HasPatterns: true,
		Engine: new(analysis.EngineOptions), EngineLines: 1, SourceFlags: map[string][]string{"syzygy": {"tables"}},
	}
	for c := range column.All {
		if found, _ := column.Find(c.Name, every, nil); found != c && !strings.HasPrefix(c.Name, column.SourcePrefix) {
			t.Errorf("%s finds another column", c.Name)
		}
		if _, err := column.Find(c.Name, new(analysis.Options), nil); (err == nil) != (c.Requires == nil) {
			t.Errorf("%s gives %v without any option", c.Name, err)
		}
	}
}

func TestASplitGoesByTheRatiosOfItsShares(t *testing.T) {
	a, inFirst := newAnalysis(t, 0, 0), 0
	a.Options.Split = []analysis.Share{{Name: "a", Weight: 30}, {Name: "b", Weight: 10}}
	split, err := column.Find("split", a.Options, nil)
	testkit.Must(t, err)
	for far := range 200 {
		if compute(split, load(a, recordtest.First(t, fmt.Sprintf("0 0 %d 5 board=infinite", far)))).String() == "a" {
			inFirst++
		}
	}
	if inFirst < 130 || inFirst > 170 {
		t.Errorf("three quarters of 200 are %d", inFirst)
	}
}

func TestAMinedPuzzleLinksToItsMoveAsEachSiteCounts(t *testing.T) {
	link, err := column.Find("game_url", new(analysis.Options), nil)
	testkit.Must(t, err)
	for site, want := range map[string]string{
		"https://lichess.org/abcdefgh":       "https://lichess.org/abcdefgh/black#2",
		"https://www.chess.com/game/live/12": "https://www.chess.com/game/live/12?move=1",
		"https://example.org/12":             "https://example.org/12",
	} {
		puzzle := load(newAnalysis(t, 0, 0), recordtest.First(t, ladder+" Rb7"))
		puzzle.Game = load(newAnalysis(t, 0, 0), recordtest.First(t, `[Site "`+site+"\"]\n\n1. e4 e5 2. Nf3 *"))
		puzzle.Game.FirstPly(2, 2)
		if got := compute(link, puzzle).String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestThePGNColumnSpellsARatingAndThemesAsTheRecordDoes(t *testing.T) {
	for cells, want := range map[string]string{
		`1500?,"back rank, fork"`: `[Rating "1500?"] [Themes "back rank, fork"]`,
		`1512.7,"pin, fork"`:      `[Rating "1512.7"] [Themes "pin fork"]`,
	} {
		a := load(newAnalysis(t, 0, 0), recordtest.First(t, "fen,rating,themes\n"+ladder+","+cells))
		pgn, err := column.Find("pgn", a.Options, nil)
		testkit.Must(t, err)
		got := strings.ReplaceAll(compute(pgn, a).String(), "\n", " ")
		if !strings.Contains(got, want) || a.Options.MetFraction.Load() {
			t.Errorf("%s: got %s", cells, got)
		}
	}
}
