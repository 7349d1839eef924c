package board

import (
	"strings"
	"testing"
)

const sample = "r3k3/8/8/3pP3/8/8/PPPPPPPP/4K2R"

func TestDecodePutsEachManOnItsSquare(t *testing.T) {
	men, err := Decode([]byte(sample))
	got := string([]byte{men.At(0, 7), men.At(4, 7), men.At(3, 4), men.At(4, 4), men.At(4, 0), men.At(7, 0), men.At(0, 0)})
	if err != nil || got != "rkpPKR\x00" || men.Count() != 14 {
		t.Errorf("got %q among %d men, and the error %v", got, men.Count(), err)
	}
}

func TestTheFieldEndsAtASpace(t *testing.T) {
	for fen, want := range map[string]string{sample + " w - -": sample, sample: sample, " " + sample: ""} {
		if got := string(Field([]byte(fen))); got != want {
			t.Errorf("%q: got %q", fen, got)
		}
	}
}

func TestAppendToJoinsEmptySquares(t *testing.T) {
	for given, want := range map[string]string{sample: sample, "11111111/44/8/8/8/8/8/11K32": "8/8/8/8/8/8/8/2K5"} {
		men, _ := Decode([]byte(given))
		if got := string(men.AppendTo([]byte("1"))); got != "1"+want {
			t.Errorf("%s after a 1 is written as %s", given, got)
		}
	}
}

func TestDecodeNamesTheFirstFault(t *testing.T) {
	for field, want := range map[string]string{
		"":                          "the FEN is empty",
		"e4":                        "it has no / between ranks",
		"8/8/8/8/8/8/8":             "has 7 ranks",
		"8/8/8/8/8/8/8/8/":          "has 9 ranks",
		"8/8/8/8/8/8/8/8/RNBQNBNR":  "has 9 ranks",
		"8/8/8/8/8/8/8/8/Qn":        "crazyhouse",
		"8/8/8/8/8/8/8/8[]":         "crazyhouse",
		"Q~7/8/8/8/8/8/8/8":         "crazyhouse",
		"8K/8/8/8/8/8/8/8":          "rank 8 has 9 squares",
		"8/8/7/8/8/9/8/8":           "rank 6 has 7 squares",
		"8/8/8/8/8/8/8/08":          "rank 1 has '0', which is no piece",
		"8/8/8/8/8/8/♔7/8":          "rank 2 has '♔', which is no piece",
		"8/8/8/8/8/8/8/8 w - - 0 1": "rank 1 has ' ', which is no piece",
	} {
		if men, err := Decode([]byte(field)); err == nil || !strings.Contains(err.Error(), want) || men.Count() != 0 {
			t.Errorf("%q gives %d men and the error %v, want none and %q", field, men.Count(), err, want)
		}
	}
}

func TestDecodeAllocatesNothing(t *testing.T) {
	field := []byte(sample)
	if n := testing.AllocsPerRun(10, func() { _, _ = Decode(field) }); n != 0 {
		t.Errorf("Decode allocated %v times", n)
	}
}
