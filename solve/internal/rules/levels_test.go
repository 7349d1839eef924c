package rules_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/board"
	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/rulestest"
)

var starts = []string{
	rules.StartFEN, kiwipete,
	"rk5r/pp1q2pp/2n2b2/8/8/2N2B2/PP1Q2PP/RK5R w HAha -", "1r3kr1/2q5/1b4n1/8/8/1B4N1/2Q5/1R3KR1 w GBgb -",
}

// samples are scattered positions, and those of random games of standard chess and Chess960.
var samples = sync.OnceValue(func() (positions []rules.Position) {
	random := rand.New(rand.NewPCG(8, 8))
	for range 40_000 {
		positions = append(positions, rulestest.Scatter(random, 1+random.IntN(70)))
	}
	for game := range 400 {
		var p rules.Position
		_, _ = p.SetFEN([]byte(starts[game%len(starts)]), false)
		for ply, moves := 0, p.AppendMoves(nil); ply < 20+game/2 && len(moves) > 0; ply, moves = ply+1, p.AppendMoves(nil) {
			positions = append(positions, p)
			p.Play(moves[random.IntN(len(moves))])
		}
		positions = append(positions, p)
	}
	return positions
})

// checkAnswers holds every counting shortcut to the list of moves, and every kernel to its twin.
func checkAnswers(t *testing.T, p rules.Position) {
	t.Helper()
	moves, replies := p.AppendMoves(nil), 0
	for _, m := range moves {
		var next rules.Position
		p.After(m, &next)
		count, _ := next.CountMoves()
		replies += count
	}
	count, checkers := p.CountMoves()
	got := fmt.Sprint(count, checkers, p.Status(), p.CountReplies(), p.CountPlainMoves(), p.FEN())
	want := testkit.InGo(func() string {
		return fmt.Sprint(len(moves), p.Checkers(), rules.StatusOf(p.Checkers() != 0, len(moves) > 0), replies, p.CountPlainMoves(), p.FEN())
	})
	if got != want {
		t.Fatalf("\n got %s\nwant %s", got, want)
	}
}

func TestEveryLevelWritesALineAsItsMovesOneByOne(t *testing.T) {
	testkit.EachLevel(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(4, 4))
		for _, start := range samples() {
			var line []rules.Move
			var want []string
			p := start
			for moves := p.AppendMoves(nil); len(line) < 5 && len(moves) > 0; moves = p.AppendMoves(nil) {
				m := moves[random.IntN(len(moves))]
				if pass, err := p.NullMove(); err == nil && random.IntN(50) == 0 {
					m = pass
				}
				line, want = append(line, m), append(want, p.SAN(m))
				p.Play(m)
			}
			if got := start.AppendSANLine([]byte("1."), line, p.Status()); string(got) != "1."+strings.Join(want, " ") {
				t.Fatalf("%s: got %s, want %s", start.FEN(), got, want)
			}
		}
	})
}

func TestEveryLevelCountsAndWritesAlike(t *testing.T) {
	testkit.EachLevel(t, func(t *testing.T) {
		for _, p := range samples() {
			checkAnswers(t, p)
		}
	})
}

// damage makes up to two slips in text.
func damage(random *rand.Rand, text []byte, slips string) []byte {
	for range random.IntN(3) {
		at, slip := random.IntN(len(text)+1), slips[random.IntN(len(slips))]
		if random.IntN(8) == 0 {
			slip = byte(random.Uint32())
		}
		end, times := min(at+random.IntN(2), len(text)), []int{0, 1, 1, 1, 1, 1, 9, 32}[random.IntN(8)]
		text = slices.Replace(text, at, end, bytes.Repeat([]byte{slip}, times)...)
	}
	if random.IntN(8) == 0 {
		return text[:random.IntN(len(text)+1)]
	}
	return text
}

// checkFEN holds the reading and writing of a FEN to their plain forms, and reports whether it is a good one. It reads into got.
func checkFEN(t *testing.T, got *rules.Position, fen []byte, chess960 bool) bool {
	t.Helper()
	faults, err := got.SetFEN(fen, chess960)
	want, wantFaults := rules.ParseByteByByte(fen, chess960)
	isGood := want.MoveNumber() > 0
	if (err == nil) != isGood || isGood && (*got != want || faults != wantFaults) {
		t.Fatalf("%q: got %+v, %v; want %+v", fen, *got, err, want)
	}
	men, boardErr := board.Decode(board.Field(fen))
	if boardErr != nil && err.Error() != boardErr.Error() {
		t.Fatalf("%q: got %v, want %v", fen, err, boardErr)
	}
	if isGood && (got.Letters() != men || !bytes.Equal(got.AppendBoard(nil), men.AppendTo(nil))) {
		t.Fatalf("%q is written as %s, want %s", fen, got.AppendBoard(nil), men.AppendTo(nil))
	}
	return isGood
}

func TestEveryLevelReadsFENsAsThePlainParserDoes(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it reads many damaged FENs at every level")
	}
	page := testkit.NewPage(t)
	testkit.EachLevel(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(11, 11))
		accepted, got := 0, rules.Position{}
		for i := range 300_000 {
			fields := strings.Fields(samples()[random.IntN(len(samples()))].FEN())
			if random.IntN(4) == 0 {
				fields[1], fields[2] = []string{"w", "b"}[random.IntN(2)], []string{"K", "Q", "k", "q", "KQkq", "Kq"}[random.IntN(6)]
			}
			fen := fmt.Appendf(nil, "%s %d %d", strings.Join(fields[:4], " "), random.IntN(1<<random.IntN(12)), random.IntN(1<<random.IntN(12)))
			fen = damage(random, fen, "/ 01289KQkqpwb-\xcb\xaf\x00@")
			fen, chess960 := []func([]byte) []byte{page.AtEnd, page.AtStart}[i%2](fen), i%16 == 0
			if checkFEN(t, &got, fen, chess960) {
				accepted++
			}
		}
		if accepted < 90_000 || accepted > 250_000 {
			t.Errorf("%d were accepted, which tests only one side", accepted)
		}
	})
}

// checkPlain holds PlayPlain to movetext.Cut with ParseMove, and to its twin, and returns how many moves it played.
func checkPlain(t *testing.T, start rules.Position, line []byte, most int) int {
	t.Helper()
	play := func() (played []rules.Move, length int, positions [2]rules.Position) {
		played, positions[1] = make([]rules.Move, most), start
		moves, length := positions[1].PlayPlain(played, line, &positions[0])
		return played[:moves], length, positions
	}
	played, length, got := play()
	var words [][]byte
	for word, rest := movetext.Cut(line[:min(length, len(line))]); len(word) > 0; word, rest = movetext.Cut(rest) {
		words = append(words, word)
	}
	twinPlayed := testkit.InGo(func() []rules.Move {
		moves, _, _ := play()
		return moves
	})
	if len(words) != len(played) || !slices.Equal(played, twinPlayed) {
		t.Fatalf("%s, %q: played %d moves of %d bytes, and the twin played %d", start.FEN(), line, len(played), length, len(twinPlayed))
	}
	want := start
	if moves, _ := want.PlayPlain(make([]rules.Move, most), line, nil); moves != len(played) || want != got[1] {
		t.Fatalf("%s, %q: with no position to keep, %d moves lead to %s", start.FEN(), line, moves, want.FEN())
	}
	want = start
	for i, word := range words {
		if m, err := want.ParseMove(word); m != played[i] {
			t.Fatalf("%s, %q: %s is played as %s, but parses as %s, %v", start.FEN(), line, word, want.UCI(played[i]), want.UCI(m), err)
		}
		want.Play(played[i])
		if i == 0 && got[0] != want {
			t.Fatalf("%s, %q: got %s after the first move, want %s", start.FEN(), line, got[0].FEN(), want.FEN())
		}
	}
	if got[1] != want {
		t.Fatalf("%s, %q: got %s, want %s", start.FEN(), line, got[1].FEN(), want.FEN())
	}
	return len(played)
}

func TestEveryLevelPlaysWhatParseMoveWould(t *testing.T) {
	page := testkit.NewPage(t)
	testkit.EachLevel(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(5, 5))
		played := 0
		for i, start := range samples() {
			var words []string
			for p, moves := start, start.AppendMoves(nil); len(words) < 6 && len(moves) > 0; moves = p.AppendMoves(nil) {
				m := moves[random.IntN(len(moves))]
				words = append(words, []string{p.UCI(m), p.SAN(m)}[i%2])
				p.Play(m)
			}
			line := damage(random, []byte(strings.Join(words, " ")), " abcdefgh12345678xNBRQKP+#=-.")
			played += checkPlain(t, start, page.AtEnd(line), 1+random.IntN(8))
			checkPlain(t, start, []byte([]string{"O-O O-O-O O-O 1-0", "O-O-O O-O O-O-O *"}[i%2]), 3)
			if i%400 != 0 {
				continue
			}
			for to := range rules.Square(64) {
				for from := range rules.Square(64) {
					checkPlain(t, start, to.AppendTo(from.AppendTo(nil)), 1)
				}
				for _, before := range []string{"", "e", "bx", "ee", "x", "N", "Bx", "Ra", "R1x", "Qxx", "K", "Nb1", "Nbb", "P", "n"} {
					checkPlain(t, start, append(to.AppendTo([]byte(before)), "+ 1-0 "...), 1)
				}
			}
		}
		if played < len(samples()) {
			t.Errorf("only %d moves were plain", played)
		}
	})
}

func TestEveryLevelAgreesOnRealPuzzles(t *testing.T) {
	rows := testkit.Table(t, testkit.Read(t, testkit.Shared(t, "lichess/puzzles.csv.zst")))
	testkit.EachLevel(t, func(t *testing.T) {
		whole := 0
		for _, row := range rows {
			fen := []byte(row["FEN"])
			p := position(t, row["FEN"])
			if want, _ := rules.ParseByteByByte(fen, false); p != want {
				t.Fatalf("%s reads as %s", fen, p.FEN())
			}
			checkAnswers(t, p)
			checkPlain(t, p, []byte(row["Moves"]), 16)
			if rules.KernelReadsAll(fen) {
				whole++
			}
		}
		if cpulevel.Current > cpulevel.Portable && whole < len(rows)*9/10 {
			t.Errorf("the kernel reads only %d of %d FENs", whole, len(rows))
		}
	})
}
