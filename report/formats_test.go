package report

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/notnil/chess"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve"
)

const backRank = "6k1/5ppp/8/8/8/8/8/K3R3 w - - 0 1"

// A job is an input, and what is to be written of it.
type job struct {
	input, columns string
	solving        solve.Options
	writing        Options
}

// start writes every row to a Writer, which it leaves open. It calls each with the rows that it has written, if each is not nil.
func (j job) start(t *testing.T, out io.Writer, each func(*solve.Row)) (*Writer, error) {
	t.Helper()
	in, err := reader.New(strings.NewReader(j.input), "in", reader.Options{})
	testkit.Must(t, err)
	defer in.Close()
	j.solving.CrossCheck, j.solving.Input = "off", in.Outline()
	plan, err := solve.NewPlan(strings.Fields(j.columns), j.solving)
	testkit.Must(t, err)
	w, err := NewWriter(out, plan.Columns(), j.writing)
	testkit.Must(t, err)
	solver := plan.NewSolver(t.Context())
	for rec, err := range in.Records() {
		testkit.Must(t, err)
		for row := solver.Solve(rec); row != nil; row = solver.NextPly() {
			if err := w.Write(row); err != nil {
				return w, err
			}
			if each != nil {
				each(row)
			}
		}
	}
	return w, nil
}

func (j job) output(t *testing.T) string {
	t.Helper()
	var out strings.Builder
	w, err := j.start(t, &out, nil)
	testkit.Must(t, errors.Join(err, w.Close()))
	return out.String()
}

// written returns the rows of an input in a format.
func written(t *testing.T, input, format, columns string, options solve.Options) string {
	t.Helper()
	return job{input, columns, options, Options{Format: format}}.output(t)
}

func TestWriteLeavesOutFilteredRowsButNotBadOnes(t *testing.T) {
	got := written(t, "a1 h8\na1 b3\na1 z99\nh1 a8\n", "csv", "line", solve.Options{Filter: solve.Filter{Where: "distance == 1"}})
	if want := "line\n2\n3\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestChessFormatsNeedNoFENColumn(t *testing.T) {
	for format, want := range map[string]string{
		"fen": backRank + "\n",
		"epd": `6k1/5ppp/8/8/8/8/8/K3R3 w - - bm Re8#; pv Re8#; id "x";` + "\n",
		"pgn": `[FEN "` + backRank + "\"]\n[PuzzleId \"x\"]\n\n1. Re8# 1-0\n\n",
	} {
		if got := written(t, "id,fen,solution_uci\nx,"+backRank+",e1e8\n", format, "id", solve.Options{}); !strings.HasSuffix(got, want) {
			t.Errorf("%s: got %q, want it to end with %q", format, got, want)
		}
	}
}

func TestARecordBuiltByHandIsWrittenInEveryFormat(t *testing.T) {
	for _, format := range Formats() {
		columns := slices.Concat(format.Needs, []string{"id", "fen", "rating", "themes", "src.note"})
		slices.Sort(columns)
		plan, err := solve.NewPlan(slices.Compact(columns), solve.Options{Verify: slices.Contains(format.Needs, "verdict")})
		testkit.Must(t, err)
		var out strings.Builder
		w, err := NewWriter(&out, plan.Columns(), Options{Format: format.Name, Boards: 1})
		testkit.Must(t, err)
		rec := &reader.Record{Kind: reader.Puzzle, FEN: []byte("7k/5ppp/8/8/8/8/8/K3R3 b"), Solution: []byte("h8g8 e1e8"), SetupMove: true}
		row := plan.NewSolver(t.Context()).Solve(rec)
		testkit.Must(t, errors.Join(row.Err, w.Write(row), w.Close()))
		got := out.String()
		if format.Name == "parquet" {
			got = written(t, got, "csv", "fen", solve.Options{})
		}
		isSilent := format.Name == "findings" // as the record is ok
		if showsIt := strings.Contains(got, "6k1/5ppp") || strings.Contains(got, "Re8#"); showsIt == isSilent {
			t.Errorf("%s shows the position or the move only if it should not: %.300q", format.Name, got)
		}
	}
}

// The lines, and what is expected of them, come from notnil/chess.
func TestRandomLinesReadBackFromEveryFormat(t *testing.T) {
	const header = "id,fen,solution_uci\n"
	random, table, fens := rand.New(rand.NewPCG(1, 1)), header, "fen\n"
	starts := []string{
		chess.StartingPosition().String(), "r3k2r/1P4p1/8/2pP4/8/8/1p4P1/R3K2R w KQkq c6 0 9",
		"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R b KQkq - 3 20",
	}
	for i := range 90 {
		fen, position := starts[i%len(starts)], new(chess.Position)
		testkit.Must(t, position.UnmarshalText([]byte(fen)))
		var line []string
		skipped, length := random.IntN(2)*random.IntN(30), 1+random.IntN(40)
		for ; len(line) < length && len(position.ValidMoves()) > 0; skipped-- {
			move := position.ValidMoves()[random.IntN(len(position.ValidMoves()))]
			position, line = position.Update(move), append(line, move.String())
			// Programs differ on an en passant square that nothing can take on, so no line starts at one.
			if skipped > 0 && position.EnPassantSquare() == chess.NoSquare && len(position.ValidMoves()) > 0 {
				fen, line = position.String(), nil
			}
		}
		table, fens = table+fmt.Sprintf("p%d,%s,%s\n", i, fen, strings.Join(line, " ")), fens+fen+"\n"
	}
	for _, format := range []string{"pgn", "epd", "fen", "csv", "tsv", "json", "jsonl", "parquet"} {
		columns, want := "id fen solution_uci", table
		if format == "fen" {
			columns, want = "fen", fens
		}
		got := strings.Split(written(t, written(t, table, format, "id fen solution_san", solve.Options{}), "csv", columns, solve.Options{}), "\n")
		for i, row := range strings.Split(want, "\n") {
			if i >= len(got) || got[i] != row {
				t.Fatalf("%s: row %d is %q, want %q", format, i, got[i:min(i+1, len(got))], row)
			}
		}
	}
}

func TestJUnitParsesAndCountsEachOutcome(t *testing.T) {
	input := backRank + ` dm 1; id "<a>&]]>` + "\x01\";\nstartpos ;D1 21\n" + backRank + "\n<&\n"
	type counts struct {
		Tests    int `xml:"tests,attr"`
		Failures int `xml:"failures,attr"`
		Skipped  int `xml:"skipped,attr"`
		Errors   int `xml:"errors,attr"`
	}
	var document struct {
		Suite struct {
			counts
			Cases []struct {
				Name    string                     `xml:"name,attr"`
				Problem struct{ XMLName xml.Name } `xml:",any"`
			} `xml:"testcase"`
		} `xml:"testsuite"`
	}
	testkit.Must(t, xml.Unmarshal([]byte(written(t, input, "junit", strings.Join(junitNeeds, " "), solve.Options{Verify: true})), &document))
	var outcomes []string
	for _, c := range document.Suite.Cases {
		outcomes = append(outcomes, c.Problem.XMLName.Local)
	}
	s := document.Suite
	hasOutcomes := slices.Equal(outcomes, []string{"", "failure", "skipped", "error"})
	if s.counts != (counts{4, 1, 1, 1}) || !hasOutcomes || !strings.HasPrefix(s.Cases[0].Name, "line 1: <a>&]]>") {
		t.Errorf("got %+v", s)
	}
}

func TestAPageNeedsEveryColumnThatItCanChart(t *testing.T) {
	want, columns := slices.Clone(pictureNeeds), solve.Columns()
	for _, i := range chartedAmong(columns) {
		if columns[i].Requires == "" && !slices.Contains(want, columns[i].Name) {
			want = append(want, columns[i].Name)
		}
	}
	if !slices.Equal(pageNeeds, want) {
		t.Errorf("pageNeeds is %q, want %q", pageNeeds, want)
	}
}

// What is expected comes from SQLite 3.40, DuckDB 1.5 and PostgreSQL 15.
func TestSQLRefusesJustTheNamesThatADatabaseConfuses(t *testing.T) {
	long := strings.Repeat("a", 62)
	for names, isRefused := range map[[2]string]bool{
		{"Elo", "elo"}: true, {"Ä", "ä"}: false,
		{long + "bc", long + "bd"}: true, {long + "b", long + "c"}: false, {long + "é", long}: true, {long + "é", long + "♞"}: true,
	} {
		if err := checkSQLNames([]solve.Column{{Name: names[0]}, {Name: names[1]}}); (err != nil) != isRefused {
			t.Errorf("%q: got %v", names, err)
		}
	}
}
