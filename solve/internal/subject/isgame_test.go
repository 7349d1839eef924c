package subject_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/recordtest"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

func TestWhatIsAGame(t *testing.T) {
	const rooks = "r3k3/8/8/8/8/8/8/R3K3 w - - 0 1"
	plies := func(count int) string {
		return strings.Join(strings.Fields(strings.Repeat("Rb1 Rb8 Ra1 Ra8 ", 10))[:count], " ")
	}
	pgn := func(tags string) string { return tags + `[FEN "` + rooks + "\"]\n\n1. Rb1 *\n" }
	for _, c := range []struct {
		text                string
		isGame, goesByMoves bool // the second in a split
	}{
		{"startpos", false, false},
		{"1. e4", true, true},
		{"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - pv e4;", true, true},
		{"rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1 e5", false, false},
		{rooks + " " + plies(39), false, false},
		{rooks + " " + plies(40), true, true},
		{pgn(""), false, false},
		{pgn(`[TimeControl "60+0"]`), true, false},
		{pgn(`[TimeControl "?"]`), false, false},
		{pgn(`[TimeControl "-"]`), false, false},
		{pgn(`[TimeControl "-"][Termination "Normal"]`), true, false},
		{pgn(`[TimeControl "60+0"][PuzzleId "a"]`), false, false},
		{pgn(`[TimeControl "60+0"][Themes "short"]`), false, false},
		{"fen,solution_san,src.TimeControl\n" + rooks + ",Rb1,60+0", false, false},
		{"fen,solution_san,src.TimeControl,src.FEN\n" + rooks + ",Rb1,60+0," + rooks, true, false},
		{`{"initialFen":"` + rooks + `","moves":"Rb1","speed":"blitz"}`, true, false},
	} {
		var line, position subject.Subject
		testkit.Must(t, line.Load(recordtest.First(t, c.text)))
		testkit.Must(t, position.Load(recordtest.First(t, line.Position.FEN())))
		hasOwnKey, hasOwnPart := line.Key() != position.Key(), line.StableKey() != position.StableKey()
		if line.IsGame() != c.isGame || hasOwnKey != c.isGame || hasOwnPart != c.goesByMoves {
			t.Errorf("%q: a game %t, with a key of its own %t, and a part %t", c.text, line.IsGame(), hasOwnKey, hasOwnPart)
		}
	}
}

func TestALineWithASetupMoveIsNoGameEvenAmongGames(t *testing.T) {
	for _, hasSetupMove := range []bool{false, true} {
		var s subject.Subject
		rec := reader.Record{Kind: reader.Puzzle, FEN: []byte("r3k3/8/8/8/8/8/8/R3K3 w - - 0 1"), Solution: []byte("Rb1 Rb8")}
		rec.AmongGames, rec.SetupMove = true, hasSetupMove
		testkit.Must(t, s.Load(&rec))
		if s.IsGame() == hasSetupMove {
			t.Errorf("with a setup move %t, it is a game %t", hasSetupMove, s.IsGame())
		}
	}
}

func TestTheFieldsThatTellAGameAreRead(t *testing.T) {
	for _, field := range []string{"TimeControl", "Termination", "PuzzleId", "SetUp", "src.FEN"} {
		if !slices.Contains(subject.Fields, field) {
			t.Errorf("%s is not among the fields", field)
		}
	}
}
