package report

import (
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve"
)

func TestUsersTextStaysText(t *testing.T) {
	plain, terminal := &table{delimiter: ','}, &table{delimiter: ',', options: Options{Terminal: true}}
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "@x": "'@x", "-1.5": "-1.5", "+7": "+7", "-1+1": "'-1+1", "-Inf": "'-Inf", "\tx": "'\tx", `=a,"b"`: `"'=a,""b"""`,
	} {
		if got := string(plain.appendText(nil, []byte(text))); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
	const hostile = "a\x1b[2J\u009b\x7f\"\\\n\xff"
	if got := string(terminal.appendText(nil, []byte(hostile))); strings.ContainsAny(got, "\x1b\u009b\x7f") {
		t.Errorf("a terminal gets %q", got)
	}
	var back string
	testkit.Must(t, json.Unmarshal(appendJSONString(nil, []byte(hostile)), &back))
	if want := strings.ToValidUTF8(hostile, "\ufffd"); back != want {
		t.Errorf("JSON reads back as %q, want %q", back, want)
	}
}

func TestTheCommonPathAllocatesNothing(t *testing.T) {
	columns := strings.Fields("line id kind input fen status checkers escapes legal_moves moves_san distance path " +
		"solution_san final_status rating themes faults error")
	for _, input := range []string{
		"g2 a8\n4k3/8/8/8/8/8/8/4RK2 b - - 0 1\n",
		"PuzzleId,FEN,Moves,Rating,Themes\nx,6k1/p4ppp/8/8/8/8/8/K3R3 b - - 0 1,a7a6 e1e8,600,mate short\n",
	} {
		for _, format := range []string{"csv", "jsonl"} {
			in, err := reader.New(strings.NewReader(input), "test", reader.Options{})
			testkit.Must(t, err)
			plan, err := solve.NewPlan(columns, solve.Options{CrossCheck: "off"})
			testkit.Must(t, err)
			w, err := NewWriter(io.Discard, plan.Columns(), Options{Format: format})
			testkit.Must(t, err)
			var batch reader.Batch
			var decoder reader.Decoder
			testkit.Must(t, in.ReadBatch(&batch))
			solver := plan.NewSolver(t.Context())
			if n := testing.AllocsPerRun(100, func() {
				for i := range batch.Len() {
					rec := batch.Decode(i, &decoder)
					testkit.Must(t, w.Write(solver.Solve(rec)))
				}
			}); n != 0 {
				t.Errorf("%q as %s: %v allocations, want 0", input, format, n)
			}
		}
	}
}
