package notation

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
)

var moveObjects = map[string]string{
	`[{"san":"e4"},{"uci":"e7e5"},{"Move":"Nf3","move_san":null},{"lan":"Nb8-c6"}]`:                  "e4 e7e5 Nf3 Nb8-c6",
	`[{"color":"w","from":"e2","to":"e4","san":"e4","lan":"e2e4","before":"a/b/c","after":"d/e/f"}]`: "e4",
	`[ { "moveNumber": 1, "notation": {"notation": "Rd8#"}, "variations": [[{"san": "Rd7"}]] } ]`:    "Rd8#",
	`[{"move":1,"notation":"e4"},{"move":{"from":"E7","to":"E5"}}]`:                                  "e4 e7e5",
	`[{"from":"a7","to":"a8","promotion":"Knight"},{"from":"b2","to":"b1","promotion":"Q"}]`:         "a7a8n b2b1q",
	`[{"from":"e2","to":"e4","promotion":"q"},{"from":"d2","to":"d1","piece":"r","promotion":"q"}]`:  "e2e4 d2d1",
	`[{"note":"a \"san\":\"d4\" } isn't","san":"Bb5\u002b"}]`:                                        "Bb5+",
	"[{'note': \"isn't\", 'san': 'e4', 'uci': None}\n {'note': two words, 'san': e5, 'uci': NULL}]":  "e4 e5",
	`[{"eval":18},{"eval":-90,"best":"e2e4","variation":"e4 e5"}]`:                                   "",
	`[{"cp":30,"moves":"e2e4 e7e5"}]`:                                                                "",
	`[{"pvs":[{"cp":30,"line":"e2e4"}],"depth":20}]`:                                                 "",
	`[{"uci":"e2e4"},{"uci":"0000"}]`:                                                                "e2e4 0000",
	`[{"san":"e4"},{"san":""}]`:                                                                      "", `[{"san":"e4"},"e5"]`: "",
	`[{"san":"e4"},{"san":"e5"}`: "", `[{"move":"e4 e5"}]`: "",
}

func TestEachObjectIsOneMoveOrTheLineIsRefused(t *testing.T) {
	for cell, want := range moveObjects {
		var p Parts
		p.ReadLine([]byte(cell))
		line, _ := MainLine([]byte(cell))
		isLine := want != ""
		if string(p.Solution) != want || string(line) != want || (p.Err == nil) != isLine || IsLine([]byte(cell)) != isLine {
			t.Errorf("%s: got %q, %q and %v, want %q", cell, p.Solution, line, p.Err, want)
		}
	}
}

func TestObjectsMayBeAGameOrAlternatives(t *testing.T) {
	for cell, want := range map[string][3]bool{
		`[{"san":"e4"},{"san":"e5"},{"san":"Nf3"}]`: {true, true, false},
		`[{"Move":"e2e4","Centipawn":30}]`:          {true, false, true},
		`[{"from":"d1","to":"d8"}]`:                 {false, false, true},
		`[{"san":"Rd8#","ply":1}]`:                  {},
	} {
		if got := [3]bool{OpensGame([]byte(cell)), IsGame([]byte(cell)), MayListAlternatives([]byte(cell))}; got != want {
			t.Errorf("%s: got %v, want %v", cell, got, want)
		}
	}
}

func TestMoveObjectsAreReadWithoutAllocating(t *testing.T) {
	var p Parts
	cell := []byte(`[{"ply":1,"notation":{"notation":"e4"}},{"from":"e7","to":"e5"}]`)
	if n := testing.AllocsPerRun(100, func() { p.Reset(); p.ReadLine(cell) }); n != 0 {
		t.Errorf("ReadLine allocated %v times", n)
	}
}

// FuzzMoveObjects also holds that no other member hides a move, or adds one.
func FuzzMoveObjects(f *testing.F) {
	for cell := range moveObjects {
		f.Add(cell)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if line := lineIn([]byte(text)); ListsObjects([]byte(text)) && movetext.Count(line) > strings.Count(text, "{") {
			t.Errorf("%q has more moves than objects: %q", text, line)
		}
		MayListAlternatives([]byte(text))
		cell, err := json.Marshal([]map[string]string{{"a" + text: text, "san": "e4"}, {"uci": "e7e5", "z": text}})
		testkit.Must(t, err)
		if line := lineIn(cell); !bytes.Equal(line, []byte("e4 e7e5")) {
			t.Errorf("%s: got %q", cell, line)
		}
	})
}
