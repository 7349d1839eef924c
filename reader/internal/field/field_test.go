package field

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

func fieldsOf(names ...string) (fields []Field) {
	for i, name := range names {
		fields = Append(fields, []byte(name), []byte(strconv.Itoa(i)))
	}
	return fields
}

func TestTheExactNameComesBeforeTheFirstInAnotherCase(t *testing.T) {
	fields := fieldsOf("fen", "Fen", "FEN", "FEN")
	for name, want := range map[string]string{"FEN": "2", "fEN": "0", "fe": ""} {
		if found, ok := Named(fields, name); string(found.Value) != want || ok != (want != "") {
			t.Errorf("%s: got %q, want %q", name, found.Value, want)
		}
	}
}

func TestMayRepeatAgreesWithAMapOnFewFields(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		var names []string
		met := map[string]bool{}
		for range random.IntN(Few + 10) {
			name := strings.TrimPrefix(strconv.Itoa(random.IntN(3000)), "1")
			names, met[name] = append(names, name), true
		}
		if got, want := MayRepeat(fieldsOf(names...)), len(met) < len(names) || len(names) > Few; got != want {
			t.Fatalf("%q: got %t", names, got)
		}
	}
}

func TestOnlyJSONHasANull(t *testing.T) {
	if text, null := (Field{Value: Null}), (Field{Value: Null, JSON: true}); string(text.Given()) != "null" || null.Given() != nil {
		t.Errorf("got %q and %q", text.Given(), null.Given())
	}
}
