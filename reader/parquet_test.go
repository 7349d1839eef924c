package reader

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

type parquetRow struct {
	ID     string   `parquet:"id"`
	FEN    string   `parquet:"fen"`
	Note   *string  `parquet:"note,optional"`
	Themes []string `parquet:"themes,optional,list"`
	Rating int32    `parquet:"rating"`
	Score  float64  `parquet:"score"`
	Solved bool     `parquet:"solved"`
}

func parquetOf(t *testing.T, rows ...parquetRow) io.Reader {
	var file bytes.Buffer
	testkit.Must(t, parquet.Write(&file, rows, parquet.MaxRowsPerRowGroup(700)))
	return &file
}

func TestParquetValuesKeepTheirTypes(t *testing.T) {
	const odd = "a\"b\\\n\x00<é😀"
	rows := []parquetRow{
		{odd, bareKings, new("null"), []string{"pin", `x"y`}, -7, 0.25, true},
		{"b\xff", bareKings, nil, []string{}, 900, math.NaN(), false},
		{"", bareKings, new(odd), nil, 0, 1e6, false},
	}
	want := []map[string]any{
		{"id": odd, "fen": bareKings, "note": "null", "themes": []any{"pin", `x"y`}, "rating": -7.0, "score": 0.25, "solved": true},
		{"id": `b\xff`, "fen": bareKings, "note": nil, "themes": []any{}, "rating": 900.0, "score": nil, "solved": false},
		{"id": "", "fen": bareKings, "note": odd, "themes": nil, "rating": 0.0, "score": 1e6, "solved": false},
	}
	var fromFields, fromText []map[string]any
	each(t, parquetOf(t, rows...), Options{}, func(rec *Record) {
		testkit.Must(t, rec.Err)
		fields, text := map[string]any{}, map[string]any{}
		for _, field := range rec.Fields() {
			var value any = string(field.Value)
			if field.JSON {
				testkit.Must(t, json.Unmarshal(field.Value, &value))
			}
			fields[string(field.Name)] = value
		}
		testkit.Must(t, json.Unmarshal(rec.Text, &text))
		fromFields, fromText = append(fromFields, fields), append(fromText, text)
	})
	if !reflect.DeepEqual(fromFields, want) || !reflect.DeepEqual(fromText, want) {
		t.Errorf("fields %v\ntext   %v\nwant   %v", fromFields, fromText, want)
	}
}

func TestParquetGivesEveryRowOnceHoweverManyBatchesItFills(t *testing.T) {
	for _, count := range []int{0, 1, 3*format.BatchRecords + 1} {
		var rows []parquetRow
		for i := range count {
			rows = append(rows, parquetRow{ID: fmt.Sprintf(`"%d"`, i), FEN: bareKings, Rating: int32(i)})
		}
		read := 0
		each(t, parquetOf(t, rows...), Options{}, func(rec *Record) {
			got := fmt.Sprintf("%d %s %s %s %v", rec.Line, rec.ID(), rec.Rating(), rec.FEN, rec.Err)
			if want := fmt.Sprintf(`%d "%d" %d %s <nil>`, read+1, read, read, bareKings); got != want {
				t.Fatalf("got %s, want %s", got, want)
			}
			read++
		})
		if read != count {
			t.Errorf("read %d rows of %d", read, count)
		}
	}
}

// The usual puzzle takes a shortcut, and a list of words is not spelled as JSON.
func TestParquetGivesEachLineHoweverItIsStored(t *testing.T) {
	type puzzle struct {
		FEN    string   `parquet:"fen"`
		Line   []string `parquet:"solution_uci,list" parquet-element:",dict"`
		Themes []string `parquet:"themes,list"`
	}
	for _, c := range []struct {
		puzzle
		wantLine, wantThemes string
	}{
		{puzzle{bareKings, []string{"e1e2", "e8e7"}, []string{"pin", "mateIn1"}}, "e1e2 e8e7", "pin mateIn1"},
		{puzzle{" " + bareKings, []string{"e1e2"}, []string{"back rank"}}, "e1e2", `["back rank"]`},
		{puzzle{bareKings, []string{"Ke2", "Ke7"}, []string{"pin", ""}}, `["Ke2","Ke7"]`, `["pin",""]`},
		{puzzle{bareKings, nil, nil}, "", "[]"},
	} {
		var file bytes.Buffer
		testkit.Must(t, parquet.Write(&file, []puzzle{c.puzzle}))
		each(t, &file, Options{}, func(rec *Record) {
			got := fmt.Sprintf("%s|%s|%s|%v %v", rec.FEN, rec.Solution, rec.Themes(), rec.SetupMove, rec.Err)
			if want := fmt.Sprintf("%s|%s|%s|false <nil>", bareKings, c.wantLine, c.wantThemes); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
}

func TestARowOfParquetOverTheLimitIsOneBadRecord(t *testing.T) {
	huge := parquetRow{ID: strings.Repeat("x", limit.Record), FEN: bareKings}
	in, err := New(parquetOf(t, parquetRow{FEN: bareKings}, huge, parquetRow{FEN: bareKings}), "test", Options{})
	testkit.Must(t, err)
	in.ReadOnly(func(string) bool { return false })
	var got []error
	for rec, err := range in.Records() {
		testkit.Must(t, err)
		got = append(got, rec.Err)
	}
	if !slices.Equal(got, []error{nil, limit.ErrTooLarge, nil}) {
		t.Errorf("got %v", got)
	}
}

func TestParquetLeavesOutWhatIsNotWanted(t *testing.T) {
	in, err := New(parquetOf(t, parquetRow{"a", bareKings, new("long"), nil, 900, 0.5, true}), "test", Options{})
	testkit.Must(t, err)
	in.ReadOnly(func(field string) bool { return field == "score" })
	var read []string
	for rec, err := range in.Records() {
		testkit.Must(t, err)
		const want = `{"id":"a","fen":"` + bareKings + `","themes":null,"rating":900,"score":0.5}`
		if got := rec.WholeText(); string(got) != want {
			t.Errorf("the text is %s", got)
		}
		for _, field := range rec.Fields() {
			read = append(read, string(field.Name))
		}
	}
	if want := []string{"id", "fen", "themes", "rating", "score"}; !slices.Equal(read, want) {
		t.Errorf("read %q, want %q", read, want)
	}
}
