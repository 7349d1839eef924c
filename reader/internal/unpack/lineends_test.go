package unpack

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
)

func TestLineEndsAreMendedAlikeWhereverAReadEnds(t *testing.T) {
	mended := func(source io.Reader) string {
		text, err := io.ReadAll(&lineEnds{Reader: source})
		testkit.Must(t, err)
		return string(text)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 20_000 {
		letters := make([]byte, 2+random.IntN(12))
		for i := range letters {
			letters[i] = "\r\n\",a"[random.IntN(5)]
		}
		text, at := string(letters), random.IntN(len(letters))
		want := mended(iotest.OneByteReader(strings.NewReader(text)))
		if got := mended(io.MultiReader(strings.NewReader(text[:at]), strings.NewReader(text[at:]))); got != want {
			t.Fatalf("%q and %q give %q, want %q", text[:at], text[at:], got, want)
		}
	}
}
