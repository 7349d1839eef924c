package export_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/report"
	"github.com/puzzlemill/puzzlemill/solve"
)

const (
	backRank = "6k1/5ppp/8/8/8/8/8/K3R3 w - - 0 1"
	epd      = "6k1/5ppp/8/8/8/8/8/K3R3 w - -"
)

var usual = "id rating themes " + solve.OwnTags

// written returns an input in a format, and the last row's warning.
func written(t *testing.T, input, format, columns string, options solve.Options) (text, warning string) {
	t.Helper()
	in, err := reader.New(strings.NewReader(input), "in", reader.Options{})
	testkit.Must(t, err)
	defer in.Close()
	options.CrossCheck, options.Input = "off", in.Outline()
	plan, err := solve.NewPlan(strings.Fields(columns), options)
	testkit.Must(t, err)
	var out strings.Builder
	w, err := report.NewWriter(&out, plan.Columns(), report.Options{Format: format})
	testkit.Must(t, err)
	solver := plan.NewSolver(t.Context())
	for rec, err := range in.Records() {
		testkit.Must(t, err)
		for row := solver.Solve(rec); row != nil; row = solver.NextPly() {
			testkit.Must(t, errors.Join(row.Err, w.Write(row)))
			warning = row.Warning
		}
	}
	return out.String(), warning
}

// gist returns the last game on one line, without the tags that say nothing.
func gist(pgn string) string {
	var lines []string
	for line := range strings.Lines(pgn[strings.LastIndex(pgn, "[Event "):]) {
		isIdle := line == "\n" || strings.Contains(line, ` "?`) || strings.HasPrefix(line, "[SetUp ") || strings.HasPrefix(line, "[FEN ")
		if !isIdle {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return strings.Join(lines, " ")
}

func table(header, row string) string {
	return "fen,moves," + header + "\n" + backRank + "," + row + "\n"
}

func game(tags, moves string) string { return tags + "\n[FEN \"" + backRank + "\"]\n\n" + moves + "\n" }

func TestTheFormatAndTheColumnWriteTheSameTags(t *testing.T) {
	for _, c := range []struct {
		rule, input, want string
		eachPly           bool
	}{
		{
			rule:  "our columns have PGN's names",
			input: table("id,rating,themes", "e1e8,x,1500.0,mate short"),
			want:  `[Result "1-0"] [PuzzleId "x"] [Rating "1500"] [Themes "mate short"] 1. Re8# 1-0`,
		},
		{
			rule:  "the seven tags are filled in any case, and the exact name comes first",
			input: table("white,White,BLACK", `e1e2,a,"b ""\",c`),
			want:  `[White "b \"\\"] [Black "c"] [Result "*"] [white_2 "a"] 1. Re2 *`,
		},
		{
			rule:  "a table's result that the line contradicts is that of the puzzle's game",
			input: table("result", "e1e8,0-1"), want: `[Result "1-0"] [GameResult "0-1"] 1. Re8# 1-0`,
		},
		{rule: "a score is no result", input: table("result", "e1e2,7"), want: `[Result "*"] [GameResult "7"] 1. Re2 *`},
		{rule: "a line that goes on takes any result", input: table("result", "e1e2,½-½"), want: `[Result "1/2-1/2"] 1. Re2 1/2-1/2`},
		{rule: "a table's star gives way to mate", input: table("result", "e1e8,*"), want: `[Result "1-0"] 1. Re8# 1-0`},
		{rule: "the star of PGN stays", input: game(`[Result "*"]`, "1. Re8# *"), want: `[Result "*"] 1. Re8# *`},
		{rule: "a forfeit stays", input: game(`[Result "+/-"]`, "1. Re2 *"), want: `[Result "+/-"] 1. Re2 *`},
		{rule: "the mark stands for a tag", input: game(`[Event "?"]`, "1. Re2 0-1"), want: `[Result "0-1"] 1. Re2 0-1`},
		{
			rule:  "no tag is lost for its name, or for being empty",
			input: game("[Odd-Name \"a\"]\n[Odd_Name \"b\"]\n[Empty \"\"]\n[Themes \"a,b\"]", "*"),
			want:  `[Result "*"] [Themes "a,b"] [Odd_Name "b"] [Empty ""] [Odd_Name_2 "a"] *`,
		},
		{
			rule: "a later ply loses only what was said of the start or the whole", eachPly: true,
			input: game("[ECO \"A00\"]\n[Result \"0-1\"]\n[Termination \"time\"]\n[bm \"Re8#\"]\n[D1 \"17\"]", "1. Re2 0-1"),
			want:  `[Result "*"] [ECO "A00"] *`,
		},
		{
			rule:  "so does a ply that an earlier run has stored",
			input: table("ply,src.ECO,src.bm,dm", "e1e2,3,A00,e4,2"), want: `[Result "*"] [ECO "A00"] [dm "2"] 1. Re2 *`,
		},
		{
			rule:  "a whole game keeps the result that its table gives",
			input: "moves,result\n1. f3 e5 2. g4 Qh4#,1-0\n", want: `[Result "1-0"] 1. f3 e5 2. g4 Qh4# 1-0`,
		},
		{rule: "Chess960 is named", input: "1r2k3/8/8/8/8/8/8/1R2K3 w Bb - 0 1\n", want: `[Result "*"] [Variant "Chess960"] *`},
	} {
		options := solve.Options{EachPly: c.eachPly}
		format, _ := written(t, c.input, "pgn", usual, options)
		if got := gist(format); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.rule, got, c.want)
		}
		var column string
		rows, _ := written(t, c.input, "jsonl", "pgn", options)
		for line := range strings.Lines(rows) {
			var row struct{ PGN string }
			testkit.Must(t, json.Unmarshal([]byte(line), &row))
			column += row.PGN + "\n\n"
		}
		if column != format {
			t.Errorf("%s: the column has\n%s\nand the format\n%s", c.rule, column, format)
		}
	}
}

func TestLinesOfMovesAreBrokenOutsideComments(t *testing.T) {
	comment := func(length int) string { return "{" + strings.Repeat("a ", length)[:length] + "}" }
	for moves, want := range map[string]string{
		"1. Re2 " + comment(68) + " *":          "1. Re2 " + comment(68) + " *", // 79 bytes
		"1. Re2 " + comment(69) + " *":          "1. Re2 " + comment(69) + "\n*",
		"1. Re2 " + comment(99) + " 1... Kf8 *": "1. Re2\n" + comment(99) + "\n1... Kf8 *",
	} {
		if got, _ := written(t, game(`[Event "?"]`, moves), "pgn", usual, solve.Options{}); !strings.HasSuffix(got, "]\n\n"+want+"\n\n") {
			t.Errorf("got %q, want it to end with %q", got, want)
		}
	}
}

func TestOperationsOfEPD(t *testing.T) {
	for _, c := range []struct{ input, columns, want, warning string }{
		{table("id", "e1e2 g8f8 e2e3,7"), usual, ` bm Re2; pv Re2 Kf8 Re3; id "7";`, ""},
		{table("id", "e1e2,x"), "fen id", ` id "x";`, ""},
		{table("note,2nd", "e1e2,-5,a b"), "fen src.note src.2nd", ` note -5; X2nd "a b";`, ""},
		{table("note", `e1e2,"a ""b"""`), "fen src.note", ` note "a 'b'";`, "double quote"},
		{table("a,b", "e1e2,,2"), "fen src.* src.fen src.moves", ` b 2; fen "` + backRank + `"; moves "e1e2";`, ""},

		{epd + " 0 9\n", usual, " hmvc 0; fmvn 9;", ""},
		{epd + " 3 1\n", usual, " hmvc 3; fmvn 1;", ""},
		{epd + ` c0 "a" "b"; noop; am Re2 Re3;` + "\n", usual, ` c0 "a" "b"; noop; am Re2 Re3;`, ""},
		{epd + " pv e1e8;\n", usual, " pv e1e8;", ""},
		{backRank + "\n", "fen mate_in", " dm 1;", ""},
	} {
		got, warning := written(t, c.input, "epd", c.columns, solve.Options{Mate: 1, HashMiB: 1, OpenFields: true})
		if got != epd+c.want+"\n" || !strings.Contains(warning, c.warning) || (warning == "") != (c.warning == "") {
			t.Errorf("%q: got %q and the warning %q, want%s", c.input, got, warning, c.want)
		}
	}
}

func TestNamesStayApartAmongManyTags(t *testing.T) {
	var tags string
	for i := range 70 {
		tags += fmt.Sprintf("[T_%d \"a\"]\n[T-%[1]d \"b\"]\n", i)
	}
	got, _ := written(t, game(tags, "*"), "pgn", usual, solve.Options{})
	for i := range 70 {
		if !strings.Contains(got, fmt.Sprintf(`[T_%d "a"]`, i)) || !strings.Contains(got, fmt.Sprintf(`[T_%d_2 "b"]`, i)) {
			t.Fatalf("a tag of the pair %d is lost:\n%s", i, got)
		}
	}
}
