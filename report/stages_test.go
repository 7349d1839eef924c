package report_test

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/report"
	"github.com/puzzlemill/puzzlemill/solve"
)

// BenchmarkStages times one record on its way. Each stage includes those before it, so its own cost is the difference.
func BenchmarkStages(b *testing.B) {
	for _, name := range []string{"puzzles.csv", "games.pgn"} {
		in, err := reader.New(bytes.NewReader(testkit.Read(b, testkit.Shared(b, "lichess/"+name+".zst"))), name, reader.Options{})
		testkit.Must(b, err)
		var batch reader.Batch
		testkit.Must(b, in.ReadBatch(&batch))
		columns := strings.Fields("id fen status legal_moves solution_san final_status rating themes")
		plan, err := solve.NewPlan(columns, solve.Options{CrossCheck: "off"})
		testkit.Must(b, err)
		writer, err := report.NewWriter(io.Discard, plan.Columns(), report.Options{})
		testkit.Must(b, err)
		var decoder reader.Decoder
		var rec *reader.Record
		var text []byte
		solver := plan.NewSolver(b.Context())
		for _, stage := range []struct {
			name string
			run  func()
		}{
			{"decode", func() {}},
			{"load", func() { solver.Solve(rec) }},
			{"fill", func() { solver.Solve(rec).Cells() }},
			{"encode", func() { text = writer.Encode(text[:0], solver.Solve(rec)) }},
		} {
			b.Run(name+"/"+stage.name, func(b *testing.B) {
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					rec = batch.Decode(i%batch.Len(), &decoder)
					stage.run()
				}
			})
		}
		in.Close()
	}
}
