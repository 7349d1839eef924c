package reader

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/parquet-go/parquet-go"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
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

func TestParquetLeavesOutWhatIsNotWanted(t *testing.T) {
	in, err := New(parquetOf(t, parquetRow{"a", bareKings, new("long"), nil, 900, 0.5, true}), "test", Options{})
	testkit.Must(t, err)
	in.ReadOnly(func(field string) bool { return field == "score" })
	var read []string
	for rec, err := range in.Records() {
		testkit.Must(t, err)
		for _, field := range rec.Fields() {
			read = append(read, string(field.Name))
		}
	}
	if want := []string{"id", "fen", "themes", "rating", "score"}; !slices.Equal(read, want) {
		t.Errorf("read %q, want %q", read, want)
	}
}
