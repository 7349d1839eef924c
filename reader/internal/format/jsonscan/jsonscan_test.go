package jsonscan

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

func randomValue(random *rand.Rand, depth int) any {
	letters := []rune("ab\"\\/\b\f\n\r\t\x00{}[],:<é\u2028😀")
	text := func() (s string) {
		for range random.IntN(6) {
			s += string(letters[random.IntN(len(letters))])
		}
		return s
	}
	items, object := []any{}, map[string]any{}
	for range random.IntN(depth + 1) {
		item := randomValue(random, depth-1)
		items, object[text()] = append(items, item), item
	}
	return []any{nil, true, random.NormFloat64() * 1e21, text(), items, object}[random.IntN(6)]
}

func TestMembersAreThoseThatEncodingJSONWrote(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 2000 {
		want := map[string]any{"column1": randomValue(random, 3), "column2": randomValue(random, 3)}
		var whole any = []any{want["column1"], want["column2"]}
		if i%2 == 0 {
			want["a\"\n"], whole = randomValue(random, 1), want
		}
		text, err := json.Marshal(whole)
		if i%3 == 0 {
			text, err = json.MarshalIndent(whole, "", "\t")
		}
		testkit.Must(t, err)
		if length, _ := ValueLength(append(text, `,"]}`...)); length != len(text) {
			t.Fatalf("%s: the length is %d, want %d", text, length, len(text))
		}
		if length, _ := ValueLength(text[:1+random.IntN(len(text)-1)]); length != -1 {
			t.Fatalf("a part of %s ends at %d", text, length)
		}
		fields, err := AppendMembers(nil, new([]byte), text)
		testkit.Must(t, err)
		got := map[string]any{}
		for _, f := range fields {
			var value any = string(f.Value)
			if f.JSON {
				testkit.Must(t, json.Unmarshal(f.Value, &value))
			}
			got[string(f.Name)] = value
		}
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("%s: got %v", text, got)
		}
	}
}

func TestRareEscapesReadAsInEncodingJSON(t *testing.T) {
	for _, text := range []string{`"\ud83d\ude00"`, `"\ud83d"`, `"\ude00\ud83d\ude00"`, `"\ud83d\u0041"`, `"\/\u00E9\\"`} {
		var want string
		testkit.Must(t, json.Unmarshal([]byte(text), &want))
		if got, rest, ok := CutString(new([]byte), []byte(text+":1")); !ok || string(got) != want || string(rest) != ":1" {
			t.Errorf("%s: got %q before %q, want %q", text, got, rest, want)
		}
	}
}

func TestBrokenJSONIsRefused(t *testing.T) {
	// nested returns an array of that depth.
	nested := func(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }
	for text, want := range map[string]string{
		`{"a":1`: "not closed", `{"a":`: "not closed", `{"a" 1}`: "broken", `{a:1}`: "broken",
		`[1 2]`: "broken", `[1]x`: "broken", `{"a":"b}`: "broken",
		nested(limit.Nesting): "<nil>", nested(limit.Nesting + 1): "too_large",
	} {
		if _, err := AppendMembers(nil, new([]byte), []byte(text)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.20s: got %v, want %s", text, err, want)
		}
	}
}
