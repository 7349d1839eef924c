package bytescan_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/bytescan"
	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
)

func check(t *testing.T, text []byte, c byte) {
	t.Helper()
	var want []uint16
	for i, b := range text[:min(len(text), bytescan.Window)] {
		if b == c {
			want = append(want, uint16(i))
		}
	}
	var guarded struct {
		places bytescan.Places
		after  [64]byte
	}
	if got := guarded.places.Find(text, c); !slices.Equal(got, want) || guarded.after != [64]byte{} {
		t.Fatalf("%q in %q: got %v, want %v", c, text, got, want)
	}
}

func TestEveryLevelFindsEveryPlaceAndReadsNothingElse(t *testing.T) {
	page := testkit.NewPage(t)
	testkit.EachLevel(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(4, 4))
		for round := range 20_000 {
			text := make([]byte, round%300+round%7/6*(bytescan.Window-200))
			c, rarity := []byte{',', 0, 0xff}[round%3], 1+random.IntN(1<<random.IntN(8))
			for i := range text {
				text[i] = byte(random.Uint32())
				if random.IntN(rarity) == 0 {
					text[i] = c
				}
			}
			check(t, page.AtEnd(text), c)
			check(t, page.AtStart(text), c)
		}
	})
}

func TestEveryLevelFindsTheCellsOfRealRows(t *testing.T) {
	text := testkit.Read(t, testkit.Shared(t, "lichess/puzzles.csv.zst"))
	testkit.EachLevel(t, func(t *testing.T) {
		for window := range slices.Chunk(text, bytescan.Window-1) {
			check(t, window, ',')
			check(t, window, '\n')
		}
	})
}

func TestEveryLevelTellsUTF8AsTheLibraryDoes(t *testing.T) {
	page := testkit.NewPage(t)
	testkit.EachLevel(t, func(t *testing.T) {
		for length := range 400 {
			for at := range length + 1 {
				text := append(bytes.Repeat([]byte{'a'}, length), "  "...)
				copy(text[at:], []string{"é", "\xe9", "\xa9"}[(length+at)%3])
				text = page.AtEnd(text[:length])
				if bytescan.IsUTF8(text) != utf8.Valid(text) {
					t.Fatalf("%q: got %t", text, bytescan.IsUTF8(text))
				}
			}
		}
	})
}
