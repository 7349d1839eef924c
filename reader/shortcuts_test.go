package reader

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
)

func TestOddLinesAmongUsualOnesKeepEveryRecordAndItsLine(t *testing.T) {
	testkit.EachLevel(t, func(t *testing.T) {
		for _, shape := range []struct{ header, record string }{
			{"", bareKings + ` id "%d";`}, {"", `{"id":%d,"fen":"` + bareKings + `"}`}, {"id,fen", "%d," + bareKings},
			{"id,fen", `"%d",` + bareKings},
		} {
			random := rand.New(rand.NewPCG(8, 8))
			lines, want := []string{shape.header}, ""
			for line := 2; line < 3000; line++ {
				text := []string{"", " ", "# a remark", shape.header}[random.IntN(4)]
				if line < 5 || random.IntN(10) > 0 {
					text = fmt.Sprintf(shape.record, line)
					want += fmt.Sprintf("%d %[1]d %s\n", line, text)
					text += []string{"", "", "", "", "\x00", "\f"}[random.IntN(6)]
				}
				lines = append(lines, text+[]string{"", "\r"}[random.IntN(2)*min(len(text), 1)])
			}
			var got strings.Builder
			each(t, strings.NewReader(strings.Join(lines, "\n")+"\n"), Options{}, func(rec *Record) {
				fmt.Fprintf(&got, "%d %s %s\n", rec.Line, rec.ID(), rec.Text)
			})
			if got.String() != want {
				t.Errorf("%s: the records differ from what was written", shape.record)
			}
		}
	})
}

func TestLinesThatStartLateInJSONStillShowTheSetupMove(t *testing.T) {
	const position, puzzle = `{"id":1,"fen":"` + bareKings + `"}` + "\n", `{"fen":"` + bareKings + `","moves":"e1e2 e8e7"}` + "\n"
	withSetupMove := 0
	each(t, strings.NewReader(strings.Repeat(position, 3*format.BatchRecords)+strings.Repeat(puzzle, 10)), Options{}, func(rec *Record) {
		if rec.Kind == Puzzle && rec.SetupMove {
			withSetupMove++
		}
	})
	if withSetupMove != 10 {
		t.Errorf("%d puzzles have a setup move", withSetupMove)
	}
}

func TestARecordCarriesNoScratchAndNothingOfTheLast(t *testing.T) {
	if size := reflect.TypeFor[Record]().Size(); size > 256 {
		t.Errorf("a Record has %d bytes", size)
	}
	var decoder Decoder
	var got []string
	for _, name := range []string{"a", "b"} {
		in, err := New(strings.NewReader("g2 a8\noops\ng2 a8\nstartpos moves e4\nstartpos\nKa1\nstartpos a 1; a 2;\ng2 a8\n"), name, Options{})
		testkit.Must(t, err)
		var b Batch
		testkit.Must(t, in.ReadBatch(&b))
		text := ""
		for i := range b.Len() {
			rec := b.Decode(i, &decoder)
			text += fmt.Sprintf("%s%s%.4s", rec.File, rec.Moves, rec.Warning)
			text += map[bool]string{true: "!"}[rec.Err != nil] + map[bool]string{true: "#"}[rec.Diagram != nil] + " "
		}
		got = append(got, text)
	}
	if want := []string{"a a! a ae4 a a# aa:7: a ", "b b! b be4 b b# bb:7: b "}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
