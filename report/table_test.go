package report

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve"
)

func randomCell(random *rand.Rand, page testkit.Page) solve.Cell {
	c := solve.Cell{Type: solve.Type(random.IntN(int(solve.Float) + 1)), Plain: random.IntN(2) == 0}
	switch power := []int64{1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9}[random.IntN(10)]; random.IntN(3) {
	case 0:
		c.Int = power - random.Int64N(3)
	case 1:
		c.Int = random.Int64N(power)
	default:
		c.Int = random.Int64N(1e4)*1e4 - random.Int64N(2)
	}
	text := make([]byte, random.IntN(1<<random.IntN(8)))
	for i := range text {
		text[i] = "09AZaz_"[random.IntN(7)]
	}
	if len(text) > 0 && !c.Plain && random.IntN(2) == 0 {
		text[random.IntN(len(text))] = byte(random.Uint32())
	}
	c.Text = page.AtEnd(append(text, make([]byte, random.IntN(70))...))[:len(text)]
	return c
}

func TestEveryLevelWritesTheSameRows(t *testing.T) {
	pages := []testkit.Page{testkit.NewPage(t), testkit.NewPage(t), testkit.NewPage(t), testkit.NewPage(t), testkit.NewPage(t)}
	room, table := testkit.NewPage(t), tableOf([]string{"a"}, ',', Options{})
	testkit.EachLevel(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(2, 2))
		for range 50_000 {
			var cells []solve.Cell
			for _, page := range pages[random.IntN(len(pages)):] {
				cells = append(cells, randomCell(random, page))
			}
			row := solve.RowOf(cells)
			want := testkit.InGo(func() []byte { return table.appendRow(nil, row) })
			if got := table.appendRow(room.AtEnd(make([]byte, random.IntN(400)))[:0], row); !bytes.Equal(got, want) {
				t.Fatalf("%+v:\n got %q\nwant %q", cells, got, want)
			}
		}
	})
}
