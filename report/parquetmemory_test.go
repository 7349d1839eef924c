// Under the race detector a sync.Pool drops items at random, and the pooled buffers are made again and again.
//go:build !race

package report

import (
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve"
)

func TestAColumnOfParquetTakesLittleMemory(t *testing.T) {
	const columns, most = 4000, 8 << 10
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
