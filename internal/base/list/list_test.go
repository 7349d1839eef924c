package list

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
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
	page, plain := testkit.NewPage(t), regexp.MustCompile(`^[a-zA-Z0-9]+( [a-zA-Z0-9]+)*$`)
	testkit.EachLevel(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(1, 1))
		for range 20_000 {
			text := make([]byte, 1+random.IntN(110))
			for i := range text {
				text[i] = "azAZ09 "[random.IntN(7-i%2)]
			}
			at := random.IntN(len(text))
			copy(text[at:], []string{"", "  ", string([]byte{byte(random.Uint32())})}[random.IntN(3)])
			text = page.AtEnd(text)[:len(text)-random.IntN(len(text))*random.IntN(2)]
			if want := len(text) >= 8 && plain.Match(text); IsPlain(text) != want {
				t.Fatalf("%q: want %v", text, want)
			}
		}
	})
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
