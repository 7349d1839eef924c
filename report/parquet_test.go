package report

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve"
)

// wideTable returns CSV in which every cell differs, and its header as we write it.
func wideTable(columns, rows int) (header, body string) {
	var names, cells strings.Builder
	for column := range columns {
		fmt.Fprintf(&names, ",src.key%d", column)
	}
	for row := range rows {
		cells.WriteString(backRank)
		for column := range columns {
			fmt.Fprintf(&cells, ",r%dc%d", row, column)
		}
		cells.WriteString("\n")
	}
	return "src.fen" + names.String() + "\n", cells.String()
}

func TestParquetReadsBackOnEitherSideOfWide(t *testing.T) {
	for _, columns := range []int{wideColumns - 1, wideColumns} { // and the FEN
		header, body := wideTable(columns, 2*runRows+1)
		file := written(t, strings.TrimPrefix(header, "src.")+body, "parquet", "src.*", solve.Options{})
		if got := written(t, file, "csv", "src.*", solve.Options{}); got != header+body {
			t.Errorf("%d columns: got %.200q", columns, got)
		}
	}
}

func TestAColumnOfParquetTakesLittleMemory(t *testing.T) {
	const columns, most = 4000, 28 << 10
	header, body := wideTable(columns, 20)
	in, err := reader.New(strings.NewReader(strings.TrimPrefix(header, "src.")+body), "in", reader.Options{})
	testkit.Must(t, err)
	defer in.Close()
	plan, err := solve.NewPlan([]string{"src.*"}, solve.Options{Input: in.Outline(), CrossCheck: "off"})
	testkit.Must(t, err)
	w, err := NewWriter(io.Discard, plan.Columns(), Options{Format: "parquet"})
	testkit.Must(t, err)
	var rows []byte
	solver := plan.NewSolver(t.Context())
	for rec, err := range in.Records() {
		testkit.Must(t, err)
		rows = w.Encode(rows, solver.Solve(rec))
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	testkit.Must(t, w.WriteEncoded(rows))
	testkit.Must(t, w.Close())
	runtime.ReadMemStats(&after)
	if each := (after.TotalAlloc - before.TotalAlloc) / columns; each > most {
		t.Errorf("each column takes %d bytes, want at most %d", each, most)
	}
}

func TestParquetRefusesANameThatIsNotUTF8(t *testing.T) {
	if _, err := NewWriter(io.Discard, []solve.Column{{Name: "K\xf6ln", Type: solve.Text}}, Options{Format: "parquet"}); err == nil {
		t.Error("it is taken")
	}
}
