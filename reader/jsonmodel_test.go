package reader

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
)

// A nester makes documents in which each position has its own move number. encoding/json sorts
// the keys, so the names put fields both before and after the lists.
type nester struct {
	*rand.Rand
	count int
}

func (n *nester) fen() string {
	n.count++
	return fmt.Sprint("4k3/8/8/8/8/8/8/4K3 w - - 0 ", n.count)
}

func (n *nester) fields() map[string]any {
	object := map[string]any{}
	for _, name := range []string{"about", "id", "note", "rating", "zone"} {
		n.count++
		values := []any{float64(n.count), fmt.Sprint(`"]}[{`, n.count), []any{"x", float64(n.count)}, map[string]any{"a": []any{true}}}
		if name == "id" || name == "rating" {
			values = values[:1]
		}
		if n.IntN(2) == 0 {
			object[name] = values[n.IntN(len(values))]
		}
	}
	return object
}

// list has a record in an object at least, and no position alone if it must outweigh one.
func (n *nester) list(depth int) []any {
	items := []any{n.object(depth - 1)}
	for range n.IntN(3) {
		switch kind := n.IntN(6); {
		case kind == 0:
			items = append(items, n.fen())
		case kind == 1:
			items = append(items, []any{n.fen(), n.fen()}, []any{})
		case kind == 2 && depth > 0:
			items = append(items, n.list(depth-1))
		default:
			items = append(items, n.object(depth-1))
		}
	}
	return items
}

func (n *nester) object(depth int) map[string]any {
	object, lists := n.fields(), 0
	for _, name := range []string{"easy", "more"} {
		if depth > 0 && n.IntN(2) == 0 {
			object[name], lists = n.list(depth-1), lists+1
			if n.IntN(4) == 0 {
				object[name] = map[string]any{"inner": object[name], "note": "within"}
			}
		}
	}
	if lists == 0 || n.IntN(3) == 0 {
		object["fen"] = n.fen()
	}
	return object
}

// A modelRecord has the values of each name, the nearest first.
type modelRecord map[string][]string

func (m modelRecord) with(name string, value any) modelRecord {
	text, isString := value.(string)
	if !isString {
		spelled, _ := json.Marshal(value)
		text = string(spelled)
	}
	m = maps.Clone(m)
	m[name] = append([]string{text}, m[name]...)
	return m
}

func isHolderName(name string) bool { return name == "easy" || name == "more" || name == "inner" }

// modelOf is the plain form of reading such a document.
func modelOf(value any, around modelRecord) (records []modelRecord) {
	switch value := value.(type) {
	case string:
		return []modelRecord{around.with("position", value)}
	case []any:
		for _, item := range value {
			records = append(records, modelOf(item, around)...)
		}
	case map[string]any:
		for name, member := range value {
			if !isHolderName(name) {
				around = around.with(name, member)
			}
		}
		if fen, ok := value["fen"]; ok {
			records = append(records, around.with("position", fen))
		}
		for _, name := range slices.DeleteFunc(slices.Sorted(maps.Keys(value)), func(name string) bool { return !isHolderName(name) }) {
			records = append(records, modelOf(value[name], around.with("key", name))...)
		}
	}
	return records
}

func modelRecordOf(rec *Record) modelRecord {
	m := modelRecord{"position": {string(rec.FEN)}}
	for _, f := range rec.Fields() {
		name, number, _ := strings.Cut(string(f.Name), "_")
		value := string(f.Value)
		if place := strconv.Itoa(len(m[name]) + 1); cmp.Or(number, "1") != place {
			value += " is misnumbered"
		}
		if f.JSON {
			value = strings.Join(strings.Fields(value), "")
		}
		if !isHolderName(name) {
			m[name] = append(m[name], value)
		}
	}
	return m
}

func TestRandomNestingsReadAsInAPlainModel(t *testing.T) {
	n := &nester{Rand: rand.New(rand.NewPCG(25, 5))}
	for i := range 600 {
		var text strings.Builder
		encoder := json.NewEncoder(&text)
		encoder.SetIndent("", []string{"", " "}[i%2])
		for range 1 + n.IntN(3) {
			testkit.Must(t, encoder.Encode([]any{n.object(i % 7), n.list(i % 7)}[n.IntN(2)]))
		}
		var want []modelRecord
		for decoder := json.NewDecoder(strings.NewReader(text.String())); decoder.More(); {
			var value any
			testkit.Must(t, decoder.Decode(&value))
			want = append(want, modelOf(value, modelRecord{})...)
		}
		each(t, inPieces{strings.NewReader(text.String()), 50 + n.IntN(2000)}, Options{}, func(rec *Record) {
			if len(want) == 0 {
				t.Fatalf("%s has a record too many: %s", &text, rec.Text)
			}
			id, rating := append(want[0]["id"], "")[0], append(want[0]["rating"], "")[0]
			hasLabels := string(rec.ID()) == id && string(rec.Rating()) == rating
			if got := modelRecordOf(rec); rec.Err != nil || !hasLabels || !maps.EqualFunc(got, want[0], slices.Equal) {
				t.Fatalf("%s:\n got %v, %s, %s, %v\nwant %v", &text, got, rec.ID(), rec.Rating(), rec.Err, want[0])
			}
			want = want[1:]
		})
		if len(want) > 0 {
			t.Fatalf("%s has lost %v", &text, want)
		}
	}
}
