package reader

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
)

func TestTheQuickTestOfEPDCutsAsTheSlowWayDoes(t *testing.T) {
	random, quick := rand.New(rand.NewPCG(7, 7)), 0
	pick := func(words ...string) string { return words[random.IntN(len(words))] }
	for range 150_000 {
		text := "r3k3/8/8/8/8/8" + pick("", "", "", "", "\u200b", "_", "%2F") + "/8/4K2R" + pick("", "", "", "", "\u00a0", "\t", ";")
		for _, field := range []string{
			pick("w", "b", "W", "x", "wb"), pick("-", "K", "Kq", "KQkq", "KQkqK", "--", "Ha", "e3", ""), pick("-", "e3", "i3", "e9", "0", "-;", "e3e4"),
			pick("bm", "id", "moves", "e4", "Nf3", "K", "0", "1.", "#", ";", "[0.5]"), pick("", "e4;", `"a b";`, "1", "Kd2 Kd7 2. Ke2"),
		} {
			text += pick(" ", " ", " ", " ", " ", " ", "  ", "\t") + field
		}
		length := plainEPDLength([]byte(text))
		if length == 0 {
			continue
		}
		quick++
		if fen, rest := cutFEN(new(Record), []byte(text)); !startsWithBoard([]byte(text)) || string(fen) != text[:length] || string(rest) != text[length+1:] {
			t.Fatalf("%q is cut after %q, and the slow way into %q and %q", text, text[:length], fen, rest)
		}
	}
	if quick < 300 {
		t.Errorf("only %d took the quick way", quick)
	}
}

func TestOddLinesAmongUsualOnesKeepEveryRecordAndItsLine(t *testing.T) {
	testkit.EachLevel(t, func(t *testing.T) {
		for _, format := range []struct{ header, record string }{
			{"", bareKings + ` id "%d";`}, {"", `{"id":%d,"fen":"` + bareKings + `"}`}, {"id,fen", "%d," + bareKings}, {"id,fen", `"%d",` + bareKings},
		} {
			random := rand.New(rand.NewPCG(8, 8))
			lines, want := []string{format.header}, ""
			for line := 2; line < 3000; line++ {
				text := []string{"", " ", "# a remark", format.header}[random.IntN(4)]
				if line < 5 || random.IntN(10) > 0 {
					text = fmt.Sprintf(format.record, line)
					want += fmt.Sprintf("%d %[1]d %s\n", line, text)
					text += []string{"", "", "", "", "\x00", "\f"}[random.IntN(6)]
				}
				lines = append(lines, text+[]string{"", "\r"}[random.IntN(2)*min(len(text), 1)])
			}
			var got strings.Builder
			each(t, strings.NewReader(strings.Join(lines, "\n")+"\n"), Options{}, func(rec *Record) { fmt.Fprintf(&got, "%d %s %s\n", rec.Line, rec.ID(), rec.Text) })
			if got.String() != want {
				t.Errorf("%s: the records differ from what was written", format.record)
			}
		}
	})
}

func TestLinesThatStartLateInJSONStillShowTheSetupMove(t *testing.T) {
	const position, puzzle = `{"id":1,"fen":"` + bareKings + `"}` + "\n", `{"fen":"` + bareKings + `","moves":"e1e2 e8e7"}` + "\n"
	withSetupMove := 0
	each(t, strings.NewReader(strings.Repeat(position, 3*batchRecords)+strings.Repeat(puzzle, 10)), Options{}, func(rec *Record) {
		if rec.Kind == Puzzle && rec.SetupMove {
			withSetupMove++
		}
	})
	if withSetupMove != 10 {
		t.Errorf("%d puzzles have a setup move", withSetupMove)
	}
}
