package report

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve"
)

// dump has a puzzle with a setup move and a solution, and one with neither.
var dump = strings.Join(lichessHeader, ",") + "\n" + dumpRow + "y," + backRank + ",,700,80,90,100,,,\n"

const dumpRow = "x,7k/5ppp/8/8/8/8/8/K3R3 b - - 0 1,h8g8 e1e8,600,80,90,100,mate,,\n"

func joined(columns []string) string { return strings.Join(columns, " ") }

func TestATableQuotesAndGuardsOnlyWhatItMust(t *testing.T) {
	for _, c := range []struct {
		id      string
		writing Options
		want    string
	}{
		{``, Options{}, `""`}, {`a\rb`, Options{}, "\"a\rb\""}, {`a\tb`, Options{}, "a\tb"}, {`a\tb`, Options{Format: "tsv"}, "\"a\tb\""},
		{`=1`, Options{}, "'=1"}, {`=1`, Options{RawCells: true}, "=1"},
	} {
		input := `{"fen":"` + backRank + `","id":"` + c.id + `"}`
		if got := (job{input: input, columns: "id", writing: c.writing}).output(t); got != "id\n"+c.want+"\n" {
			t.Errorf("%s with %+v: got %q, want %q", c.id, c.writing, got, c.want)
		}
	}
}

func TestAContinuedArrayHasACommaOnlyAfterRows(t *testing.T) {
	for before, want := range []string{"\n{\"line\":1}\n]\n", ",\n{\"line\":1}\n]\n"} {
		writing := Options{Format: "json", Continued: true, RowsBefore: int64(before)}
		if got := (job{input: "a1 h8", columns: "line", writing: writing}).output(t); got != want {
			t.Errorf("after %d rows: got %q, want %q", before, got, want)
		}
	}
}

func TestAFieldWithItsOwnColumnIsNotRepeated(t *testing.T) {
	got := written(t, `{"from":"a1","to":"h8"}`, "jsonl", "src.to src.*", solve.Options{OpenFields: true})
	if want := `{"src.to":"h8","src.from":"a1"}` + "\n"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSQLStartsAnInsertEvery500Rows(t *testing.T) {
	for rows, want := range map[int]int{500: 1, 501: 2} {
		got := written(t, strings.Repeat("a1 h8\n", rows), "sql", "line", solve.Options{})
		if inserts := strings.Count(got, "INSERT"); inserts != want || !strings.HasSuffix(got, ";\nCOMMIT;\n") {
			t.Errorf("%d rows are in %d inserts, and end in %q", rows, inserts, got[len(got)-20:])
		}
	}
}

func TestContinuedSQLGoesOnWithTheOpenInsert(t *testing.T) {
	j := job{input: "a1 h8", columns: "line", writing: Options{Format: "sql", Continued: true, RowsBefore: 3}}
	if got := j.output(t); got != ",\n(1);\nCOMMIT;\n" {
		t.Errorf("got %q", got)
	}
}

func TestSQLWritesALongFloatWithAnExponent(t *testing.T) {
	for x, want := range map[float64]string{0.1234567890123: "0.1234567890123", 0.12345678901234: "1.2345678901234e-01"} {
		if got := string(new(sql).appendValue(nil, new(solve.FloatCell(x)), solve.Float)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestCountsForAPersonAreGroupedAndRounded(t *testing.T) {
	columns := []solve.Column{
		{Name: "theme", Type: solve.Text}, {Name: "count", Type: solve.Int, Chart: solve.Chart{Title: "Rows"}},
		{Name: "mean", Type: solve.Float, IsMean: true},
	}
	var out strings.Builder
	w, err := NewWriter(&out, columns, Options{Format: "text", Counts: true})
	testkit.Must(t, err)
	testkit.Must(t, errors.Join(w.Write(solve.RowOf([]solve.Cell{{}, {Type: solve.Int, Int: 1234}, solve.FloatCell(2.0 / 3)})), w.Close()))
	if !strings.Contains(joined(strings.Fields(out.String())), "(none) 1,234 0.67") {
		t.Errorf("got\n%s", &out)
	}
}

func TestARowWithoutFieldsIsAnEmptyObject(t *testing.T) {
	if got := written(t, backRank, "jsonl", "src.*", solve.Options{OpenFields: true}); got != "{}\n" {
		t.Errorf("got %q", got)
	}
}

func TestAnSVGOfNothingIsAnError(t *testing.T) {
	w, err := NewWriter(io.Discard, nil, Options{Format: "svg"})
	testkit.Must(t, err)
	if err := w.Close(); err == nil || !strings.Contains(err.Error(), "no record") {
		t.Errorf("got the error %v", err)
	}
}

func TestSQLOfAFailedRunRollsBack(t *testing.T) {
	var out strings.Builder
	w, err := job{input: "a1 h8", columns: "line", writing: Options{Format: "sql"}}.start(t, &out, nil)
	testkit.Must(t, errors.Join(err, w.Abort()))
	if !strings.HasSuffix(out.String(), "(1);\nROLLBACK;\n") {
		t.Errorf("got %q", &out)
	}
}

func TestSQLPartsAStringOnlyWhereAShellWouldChangeIt(t *testing.T) {
	for text, want := range map[string]string{
		"it's": "'it''s'", "a\n\n\tb\r": "'a\n\n\tb\r'", "a\r\nb": "('a\r' || '\nb')", "a\n\x1ab": "('a\n' || '\x1ab')",
	} {
		if got := string(appendString(nil, []byte(text))); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestTheDumpsShapeHoldsOnlyPuzzlesWithASetupMoveAndASolution(t *testing.T) {
	format, err := FormatNamed("lichess")
	testkit.Must(t, err)
	var out strings.Builder
	var held []bool
	j := job{input: dump, columns: joined(format.Needs), writing: Options{Format: format.Name, NoHeader: true}}
	_, err = j.start(t, &out, func(row *solve.Row) { held = append(held, format.CanHold(row)) })
	if err != nil || out.String() != dumpRow || !slices.Equal(held, []bool{true, false}) {
		t.Errorf("got %q, %v and the error %v", &out, held, err)
	}
}

func TestAPuzzleMinedFromTheDumpHasNoVotes(t *testing.T) {
	game := strings.Replace(dumpRow, "h8g8 e1e8", "h8g8 e1e2 g8h8 e2e8", 1)
	j := job{input: strings.Join(lichessHeader, ",") + "\n" + game, columns: joined(lichessNeeds), writing: Options{Format: "lichess"}}
	j.solving = solve.Options{Mining: new(solve.Mining), Mate: 1, HashMiB: 1}
	rows := testkit.Table(t, []byte(j.output(t)))
	if len(rows) == 0 || rows[0]["Rating"]+rows[0]["RatingDeviation"]+rows[0]["Popularity"]+rows[0]["NbPlays"] != "" {
		t.Errorf("got %v", rows)
	}
}

func TestATextLineShowsOnlyAShortInput(t *testing.T) {
	for length, isShown := range map[int]bool{100: true, 101: false} {
		input := "a1" + strings.Repeat(" ", length-4) + "h8"
		want := map[bool]string{true: input, false: "line 1"}[isShown] + " => 6\n"
		if got := written(t, input, "text", joined(textNeeds), solve.Options{}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAWorksheetWarnsOnlyOfAWholeGame(t *testing.T) {
	for input, warns := range map[string]bool{"1. e4 e5 2. Nf3 Nc6 1-0\n": true, backRank + " e1e8\n": false} {
		var warning string
		j := job{input: input, columns: "fen", writing: Options{Format: "worksheet"}}
		_, err := j.start(t, io.Discard, func(row *solve.Row) { warning = row.Warning })
		if err != nil || strings.Contains(warning, "whole game") != warns {
			t.Errorf("%q: got the warning %q and the error %v", input, warning, err)
		}
	}
}

func TestAnSVGHoldsOneRecordAndAFolderMany(t *testing.T) {
	j := job{input: "id,from,to\n../é" + strings.Repeat("x", 50) + ",a1,h8\n,a1,b3\n", columns: joined(pictureNeeds)}
	j.writing.Format = "svg"
	if _, err := j.start(t, io.Discard, nil); err == nil || !strings.Contains(err.Error(), "holds one record") {
		t.Errorf("got the error %v", err)
	}
	j.writing.Directory = t.TempDir()
	j.output(t)
	got, err := fs.Glob(os.DirFS(j.writing.Directory), "*")
	if want := []string{"0001-____" + strings.Repeat("x", 35) + ".svg", "0002.svg"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q and the error %v, want %q", got, err, want)
	}
}

// A worker may encode many rows before it learns that the page has its boards.
func TestAPageListsTheFindingsThatGetNoCardHoweverFarWorkersAreAhead(t *testing.T) {
	right, wrong := "startpos ;D1 20\n", "startpos ;D1 21\n"
	j := job{input: wrong + right + wrong + right + wrong, solving: solve.Options{Verify: true}, writing: Options{Format: "html", Boards: 2}}
	j.columns = joined(pageNeeds) + " verdict findings detail"
	page := j.output(t)
	listed := regexp.MustCompile(`<td class="place">(in:\d)`).FindAllStringSubmatch(page, -1)
	if len(listed) != 1 || listed[0][1] != "in:5" {
		t.Errorf("the findings are those of %q", listed)
	}

	var out strings.Builder
	var rows []byte
	late, err := job{columns: j.columns, solving: j.solving, writing: j.writing}.start(t, &out, nil)
	testkit.Must(t, err)
	w, err := j.start(t, io.Discard, func(row *solve.Row) { rows = late.Encode(rows, row) })
	testkit.Must(t, errors.Join(err, w.Close(), late.WriteEncoded(rows), late.Close()))
	if out.String() != page {
		t.Error("the page differs if all rows are encoded before any is written")
	}
}

func TestJUnitNumbersACaseWhoseNameIsTaken(t *testing.T) {
	input := `[{"id":"a","from":"a1","to":"h8"},{"id":"a","from":"a1","to":"b3"}]`
	got := written(t, input, "junit", joined(junitNeeds), solve.Options{Verify: true})
	if !strings.Contains(got, `"line 1: a"`) || !strings.Contains(got, `"line 1: a (case 2)"`) {
		t.Errorf("got %s", got)
	}
}

func TestJUnitFailsOnlyWhatIsNewlyWrong(t *testing.T) {
	for _, c := range []struct {
		judgement solve.Judgement
		err       error
		want      byte
	}{
		{solve.Judgement{Verdict: solve.OK, Change: solve.Fixed}, nil, passed},
		{solve.Judgement{Verdict: solve.Wrong, Change: solve.Broke}, nil, failure},
		{solve.Judgement{Verdict: solve.Wrong, Change: solve.StillWrong}, io.EOF, skipped},
		{solve.Judgement{Verdict: solve.Doubtful}, nil, skipped},
		{solve.Judgement{Verdict: solve.Wrong}, io.EOF, erred},
	} {
		if got := outcomeOf(c.judgement, c.err); got != c.want {
			t.Errorf("%+v with the error %v: got the outcome %d, want %d", c.judgement, c.err, got, c.want)
		}
	}
}
