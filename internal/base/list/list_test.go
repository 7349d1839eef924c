package list

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"
)

func TestItemsAreTheSameInEverySpelling(t *testing.T) {
	// The second byte of à is that of a no-break space.
	for _, text := range []string{"pin voilà", " pin,\tvoilà\r\n", `["pin","voilà"]`, "['pin', 'voilà']", "pin|voilà;", "pin\u00a0voilà"} {
		if got := fmt.Sprintf("%q", slices.Collect(Items([]byte(text)))); got != `["pin" "voilà"]` {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestIsPlainAgreesWithARegularExpression(t *testing.T) {
	random, plain := rand.New(rand.NewPCG(1, 1)), regexp.MustCompile(`^[a-zA-Z0-9]+( [a-zA-Z0-9]+)*$`)
	for range 20_000 {
		text := make([]byte, random.IntN(30))
		for i := range text {
			text[i] = "azAZ09 "[random.IntN(7)]
			if random.IntN(30) == 0 {
				text[i] = byte(random.Uint32())
			}
		}
		if want := len(text) >= 8 && plain.Match(text); IsPlain(text) != want {
			t.Fatalf("%q: want %v", text, want)
		}
	}
}

func TestASeriesReadsAsEnglish(t *testing.T) {
	for count, want := range []string{"", "a", "a or b", "a, b or c"} {
		if got := Series([]string{"a", "b", "c"}[:count], "or"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestItemsKeepTheirSpaces(t *testing.T) {
	for text, want := range map[string]string{
		"a b": "a|b", "a b, c": "a b|c", `["a b","c\"d"]`: `a b|c"d`, `['a b' 'c']`: "a b|c",
		`{"a b",c}`: "a b|c", "king's gambit; pin": "king's gambit|pin", "[]": "", `["a",null,"null"]`: "a|null",
	} {
		if got := string(bytes.Join(slices.Collect(Items([]byte(text))), []byte{'|'})); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}
