package sniff

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

const quotedKings = `"4k3/8/8/8/8/8/8/4K3 w - - 0 1"`

func randomObject(random *rand.Rand, depth int) string {
	keys := []string{`"fen"`, `"fen"`, `"pos"`, `"pgn"`, `"games"`, `"a"`, `"1"`, `"a\"fen"`, quotedKings}
	values := []string{quotedKings, quotedKings, `""`, `null`, `"1. e4 e5"`, `"fen"`, `"[{ \\"`, `[]`, `["g2 a8"]`, "[" + quotedKings + "]"}
	var members []string
	for range 1 + random.IntN(4) {
		value := values[random.IntN(len(values))]
		if depth > 0 && random.IntN(3) == 0 {
			value = randomObject(random, depth-1)
			value = []string{value, "[" + value + "]"}[random.IntN(2)]
		}
		members = append(members, keys[random.IntN(len(keys))]+[]string{":", ": "}[random.IntN(2)]+value)
	}
	return "{" + strings.Join(members, ",") + "}"
}

func TestThePlainShortcutGivesWhatASurveyGives(t *testing.T) {
	random, taken := rand.New(rand.NewPCG(3, 25)), 0
	for range 20_000 {
		s, item := newSurveyor(new(schema.Choices)), []byte(randomObject(random, 2))
		if got := jsonscan.ShallowLength(item); got != len(item) {
			t.Fatalf("%s has the length %d", item, got)
		}
		s.noteUsual([]byte([]string{"fen", "pos", "pgn"}[random.IntN(3)]))
		if !s.IsPlainRecord(item) {
			continue
		}
		taken++
		if v := s.Survey(item, format.JSONPlace{IsItem: true}); !v.IsRecord || v.HoldsRecords {
			t.Fatalf("%s is taken for plain, but is %+v", item, v)
		}
	}
	if taken < 500 {
		t.Errorf("only %d took the shortcut", taken)
	}
}

// Once the innermost has been seen, it is spoilt, which would show if a level looked at it again.
func TestALevelOfANestIsSurveyedOnce(t *testing.T) {
	const level, levels = `{"a":[`, 50
	text := []byte(strings.Repeat(level, levels) + quotedKings + strings.Repeat("]}", levels))
	s := newSurveyor(new(schema.Choices))
	for i := range levels {
		at := i * len(level)
		v := s.Survey(text[at:], format.JSONPlace{Offset: int64(at), IsItem: true})
		if !v.HoldsRecords || v.Length != len(text)-at-2*i {
			t.Fatalf("level %d is %+v", i, v)
		}
		clear(text[levels*len(level):][:len(quotedKings)])
	}
}
