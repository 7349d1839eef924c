package reader

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
)

// A doubt is an input, with # for four fields of a FEN, and what its last record holds.
type doubt struct{ input, field, value, counters, warning string }

func testDoubts(t *testing.T, doubts []doubt) {
	t.Helper()
	position := strings.TrimSuffix(bareKings, " 0 1")
	for _, want := range doubts {
		got := doubt{input: want.input, field: want.field}
		each(t, strings.NewReader(strings.ReplaceAll(want.input, "#", position)), Options{}, func(rec *Record) {
			field, _ := rec.Field(want.field)
			got.value, got.warning = string(field.Value), rec.Warning
			if want.counters != "" {
				got.counters = strings.TrimPrefix(string(rec.FEN), position+" ")
			}
			if rec.Err != nil {
				got.warning = fmt.Sprint(rec.Err)
			}
		})
		if got != want {
			t.Errorf("\n got %q\nwant %q", got, want)
		}
	}
}

func TestEPDCountersCompleteTheFEN(t *testing.T) {
	testDoubts(t, []doubt{
		{input: "# hmvc +3; fmvn +9;", counters: "3 9"},
		{input: "# fmvn 9;", counters: "0 9"},
		{input: "# hmvc 3;", counters: "3 1"},
		{input: "# 5 fmvn 9;", counters: "5 9"},
		{input: "# 3 9 hmvc 3; fmvn 9;", counters: "3 9"},
		{input: "# 0 1 hmvc 00;", counters: "0 1"},
		{input: "# 0 1 fmvn 9;", counters: "0 1", warning: `test:1: fmvn is "9", but the FEN's own "1" counts`},
	})
}

func TestAnEscapedQuoteEndsNoOperation(t *testing.T) {
	testDoubts(t, []doubt{
		{input: `# c0 "x\"; bm Kd1; \""; bm Ke2;`, field: "bm", value: "Ke2"},
		{input: `# c0 "x\"; y";`, field: "c0", value: `"x\"; y"`},
		{input: `# c0 "C:\dir\"; c1 "a";`, field: "c0", value: `C:\dir\`},
		{input: `# c0 "a\\"; c1 "b";`, field: "c0", value: `a\\`},
	})
}

func TestARepeatedNameGetsAWarning(t *testing.T) {
	const twice = ` is given twice, and only one of its values counts`
	testDoubts(t, []doubt{
		{input: "[Event \"a\"]\n[White \"x\"]\n[White \"y\"]\n[White \"z\"]\n1. e4 *", field: "White", value: "x",
			warning: `test:1: "White"` + twice},
		{input: "[Event \"a\"]\n[White \"x\"]\n[White \"x\"]\n[Write \"y\"]\n1. e4 *", field: "White", value: "x"},
		{input: "id,pgn\na,\"[White \"\"x\"\"] [White \"\"y\"\"] 1. e4 *\"", field: "White", value: "x", warning: `test:2: "White"` + twice},
		{input: "# bm Ke2; bm Kd1;", field: "bm", value: "Ke2", warning: `test:1: "bm"` + twice},
		{input: "id,epd\na,# id \"b\"; bm Ke2; bm Kd1;", field: "bm", value: "Ke2", warning: `test:2: "bm"` + twice},
		{input: `12. # id "a";`, field: "id", value: "12"},
		{input: `{"fen":"#","a":1,"a":"b"}`, field: "a", value: "1", warning: `test:1: "a"` + twice},
	})
}

func TestARepeatedColumnIsNamed(t *testing.T) {
	r, err := New(strings.NewReader("fen,a,,a,,a\n"+bareKings+",1,,2,,3\n"), "test", Options{})
	testkit.Must(t, err)
	if got := r.Warnings(); len(got) != 1 || !strings.Contains(got[0], `named "a"`) {
		t.Errorf("got %q", got)
	}
}

func TestAGameThatSeemsToHaveLostAPartGetsAWarning(t *testing.T) {
	testDoubts(t, []doubt{
		{input: "1. e4 {a} ; {\ne5 {oops 2. Nf3\nNc6 {fine} 3. Bc4 *",
			warning: `test:1: the comment "{oops 2. Nf3\nNc6" runs into another; if it has lost its }, its moves are lost too`},
		{input: "1. e4 {a { b} ; { d4\ne5 {or c5} *"},
		{input: "[SetUp \"1\"]\n1. e4 *", warning: `test:1: the game has [SetUp "1"] and no FEN, so it is read from the initial position`},
		{input: "[SetUp \"1\"]\n[a \"1\"]\n[a \"2\"]\n1. e4 *",
			warning: `test:1: "a" is given twice, and only one of its values counts; the game has [SetUp "1"] and no FEN, so it is read ` +
				`from the initial position`},
		{input: "[SetUp \"0\"]\n1. e4 *"},
		{input: "[SetUp \"1\"]\n[FEN \"#\"]\n1. Ke2 *"},
	})
}

func TestMovesInSquareBracketsGetAWarning(t *testing.T) {
	const joined = ` on are read as part of the line; a variation goes in ( )`
	testDoubts(t, []doubt{
		{input: "[Event \"x\"]\n1. e4 e5 [2. Bc4 Bc5] 2. d4 *", warning: `test:1: the moves in [ ] from "Bc4"` + joined},
		{input: "fen,moves\n#,Ke2 [Kd1] Ke7", warning: `test:2: the moves in [ ] from "Kd1"` + joined},
		{input: "# 1. Ke2 Ke7 [1... Kd7]", warning: `test:1: the moves in [ ] from "Kd7"` + joined},
		{input: "[Event \"x\"]\n1. e4 {[%clk 0:01:00] d4} e5 (1... c5 [1... c6]) *"},
		{input: "fen,moves\n#,1. Ke2 {[%clk 0:01:00]} Ke7"},
		{input: `{"fen":"#","moves":[["Ke2","Ke7"],["Ke3"]]}`},
	})
}
