package report_test

import (
	"context"
	"log"
	"os"
	"strings"

	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/report"
	"github.com/puzzlemill/puzzlemill/solve"
)

// The three stages, in one goroutine.
func Example() {
	check := func(err error) {
		if err != nil {
			log.Fatal(err)
		}
	}
	in, err := reader.New(strings.NewReader("g2 a8\nstartpos moves f3 e5 g4 Qh4\n"), "example", reader.Options{})
	check(err)
	defer in.Close()
	plan, err := solve.NewPlan([]string{"line", "status", "distance", "checkers"}, solve.Options{})
	check(err)
	out, err := report.NewWriter(os.Stdout, plan.Columns(), report.Options{Format: "jsonl"})
	check(err)

	solver := plan.NewSolver(context.Background())
	defer solver.Close()
	for record, err := range in.Records() {
		check(err)
		check(out.Write(solver.Solve(record)))
	}
	check(out.Close())
	// Output:
	// {"line":1,"status":"reachable","distance":4,"checkers":null}
	// {"line":2,"status":"checkmate","distance":null,"checkers":["Qh4"]}
}
