package movetext

import (
	"fmt"
	"slices"
	"testing"
)

// wantOnly holds a test to the texts that it must accept, and those that it must not.
func wantOnly(t *testing.T, test func([]byte) bool, accepted, refused []string) {
	t.Helper()
	for i, text := range slices.Concat(accepted, refused) {
		if want := i < len(accepted); test([]byte(text)) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func TestOnlyWhitesFirstMovesOpenAGame(t *testing.T) {
	wantOnly(t, OpensGame,
		[]string{"e4", "1. a3", "1.h4 e5", "e2e4", "e2-e3", "Nf3", "♘c3", "b1a3", "Ng1-h3", "{why} 1. d4"},
		[]string{"", "e5", "e2", "i4", "2. e4", "11. e4", "1... e4", "d2e4", "e3e4", "Nd2", "Bc4", "O-O"})
}

func TestALineIsNumberedByItsFirstMove(t *testing.T) {
	wantOnly(t, IsNumbered, []string{"1. e4", "12... Nf6", "…Nf6", "1 e4"}, []string{"e4 2. d4", "1.", "{a} e4"})
}

func TestNullMovesAloneMakeNoLine(t *testing.T) {
	wantOnly(t, IsNull, []string{"--", "Z0", "0000", "@@@@"}, []string{"", "-", "0-0", "z0"})
	wantOnly(t, IsLine, []string{"-- e4", "e4 Z0"}, []string{"--", "Z0 0000"})
}

func TestTargetIsWhereAMoveEnds(t *testing.T) {
	for move, want := range map[string]string{
		"a1": "0 0 true", "R1xh8#": "7 7 true", "e7e8q": "4 7 true", "O-O": "0 0 false", "i4": "0 0 false",
	} {
		if got := fmt.Sprint(Target([]byte(move))); got != want {
			t.Errorf("%s: got %s, want %s", move, got, want)
		}
	}
}

func TestOnlyTheMainLineIsBracketed(t *testing.T) {
	for line, want := range map[string]string{"e4 [d4 d5] e5": "d4", "[e4, e5]": "", "e4 ([d4]) e5": "", "e4 e5": ""} {
		if got := string(Bracketed([]byte(line))); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}
