package notation

import (
	"math/rand/v2"
	"testing"
)

func TestTheQuickTestOfEPDCutsAsTheSlowWayDoes(t *testing.T) {
	random, quick := rand.New(rand.NewPCG(7, 7)), 0
	pick := func(words ...string) string { return words[random.IntN(len(words))] }
	for range 150_000 {
		text := "r3k3/8/8/8/8/8" + pick("", "", "", "", "\u200b", "_", "%2F") + "/8/4K2R" + pick("", "", "", "", "\u00a0", "\t", ";")
		for _, field := range []string{
			pick("w", "b", "W", "x", "wb"), pick("-", "K", "Kq", "KQkq", "KQkqK", "--", "Ha", "e3", ""),
			pick("-", "e3", "i3", "e9", "0", "-;", "e3e4"),
			pick("bm", "id", "moves", "e4", "Nf3", "K", "0", "1.", "#", ";", "[0.5]"), pick("", "e4;", `"a b";`, "1", "Kd2 Kd7 2. Ke2"),
		} {
			text += pick(" ", " ", " ", " ", " ", " ", "  ", "\t") + field
		}
		length := plainEPDLength([]byte(text))
		if length == 0 {
			continue
		}
		quick++
		fen, rest := new(Parts).cutFEN([]byte(text))
		if !startsWithBoard([]byte(text)) || string(fen) != text[:length] || string(rest) != text[length+1:] {
			t.Fatalf("%q is cut after %q, and the slow way into %q and %q", text, text[:length], fen, rest)
		}
	}
	if quick < 300 {
		t.Errorf("only %d took the quick way", quick)
	}
}
