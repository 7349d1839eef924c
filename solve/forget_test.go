package solve

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/picture"
	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
	"github.com/puzzlemill/puzzlemill/solve/internal/recordtest"
)

// everyKindOfRecord has good and bad ones of each kind, as the insides of JSON objects. The replies are legal in the first.
var everyKindOfRecord = []string{
	`"fen":"4k3/8/8/8/8/8/3N4/4K2R w K - 0 1","solution":"O-O"`,
	`"from":"g1","to":"f3"`,
	`"input":"a1 c3 board=5x5 blocked=b3"`,
	`"input":"(0,0) (3,1) board=infinite"`,
	`"input":"b1 d5 on 4k3/8/8/8/8/8/8/1N2K3 w - - 0 1"`,
	`"input":"a1 z9"`,
	`"input":"Ka1 ka3 Rc3 board=3x3"`,
	`"input":"Ka1 ke5 Rb2 Ng1 board=9x9"`,
	`"input":"ke8 Re3"`,
	`"input":"Ka1 Kc1 ka3 board=3x3"`,
	`"fen":"k7/8/1K6/8/8/8/8/7R w - - 0 1","bm":"Rh8#","dm":1`,
	`"fen":"r3k3/8/8/8/8/8/8/6NK b KQq e3 7 30"`,
	`"fen":"8/8/8/8/8/1k6/7r/K7 b - - 0 9","solution":"Rh1#","themes":"mateIn1","rating":900`,
	`"fen":"1k6/8/1K6/8/8/8/8/7R b - - 0 1","solution":"Ka8 Rh8#","stipulation":"h#1"`,
	`"fen":"k7/8/1K6/8/8/8/8/7R w - - 0 1","solution":"Rh7 Kb7"`,
	`"fen":"kk6/8/8/8/8/8/8/K7 w - - 0 1"`,
	`"fen":"8/8/8/8/8/8/8/9 w - - 0 1"`,
	`"input":"startpos moves e4 e5"`,
	`"input":"startpos moves e4 e4"`,
	`"pgn":"1. f3 {[%eval -0.5] [%clk 0:05:00]} e5 2. g4?? (2. e4) Qh4# 0-1"`,
	`"fen":"1k6/8/1K6/8/8/8/8/P6R b - - 0 1","solution":"Ka8 Rh8#"`,
}

// A Solver reuses its memory, and sets only the parts of it that a record's kind has.
func TestNoRowDependsOnTheRecordBefore(t *testing.T) {
	searching := Options{Mate: 1, Goal: "stated", Perft: 1, Split: []Share{{"a", 1}, {"b", 1}}}
	verifying, walking := searching, searching
	verifying.Verify = true
	walking.EachPly, walking.SplitByRecord, walking.Filter.Match = true, true, []string{"_e[1-8]"}
	mining := Options{Mining: &Mining{}, Mate: 1, Strict: true, Filter: Filter{Match: []string{"white"}}}
	for _, options := range []Options{searching, verifying, walking, mining} {
		wantSameAfter(t, len(everyKindOfRecord), options, "")
	}
	for _, task := range column.Names(func(c *column.Column) bool { return c.Grade != nil }) {
		for _, reply := range []string{"Nf3", "I like O-O here, I think"} {
			wantSameAfter(t, 1, verifying, fmt.Sprintf(`,"task":%q,"reply":%q`, task, reply))
		}
	}
}

// wantSameAfter puts each of the first so many records before every record. All of them get the fields in more.
func wantSameAfter(t *testing.T, first int, options Options, more string) {
	t.Helper()
	options.HashMiB, options.CrossCheck = -1, "off"
	plan, err := NewPlan(columnsAllowedBy(options.forAnalysis()), options)
	testkit.Must(t, err)
	var records []*reader.Record
	for _, fields := range everyKindOfRecord {
		records = append(records, recordtest.First(t, "{"+fields+more+"}"))
	}
	s := plan.NewSolver(t.Context())
	for _, rec := range records {
		alone := allThatIsSaid(t, plan.NewSolver(t.Context()), rec)
		for _, before := range records[:first] {
			allThatIsSaid(t, s, before)
			if got := allThatIsSaid(t, s, rec); got != alone {
				t.Fatalf("%s\nafter %s\ngives %s\nand alone %s", rec.Text, before.Text, got, alone)
			}
		}
	}
}

func columnsAllowedBy(run *analysis.Options) []string {
	return column.Names(func(c *column.Column) bool { return c.Fill != nil && c.Requires.IsSet(run) })
}

func allThatIsSaid(t *testing.T, s *Solver, rec *reader.Record) string {
	var said strings.Builder
	for row := s.Solve(rec); row != nil; row = s.NextPly() {
		fmt.Fprintln(&said, row.Filtered, row.Err, row.Warning)
		if row.Filtered && row.Err == nil {
			continue
		}
		scenes, err := json.Marshal([]*picture.Scene{row.Scene(picture.Details{Fault: true}), row.Scene(picture.Details{Lesson: true})})
		testkit.Must(t, err)
		fmt.Fprintf(&said, "%q %+v %s\n", row.Cells(), row.Judgement(), scenes)
	}
	return said.String()
}

func TestANullBestMoveIsNoSolution(t *testing.T) {
	rec := recordtest.First(t, `{"fen":"k7/8/1K6/8/8/8/8/7R w - - 0 1","bm":null}`)
	if answer := newSolver(t, "fen", Options{}).Solve(rec).Scene(picture.Details{Lesson: true}).Answer; answer != "" {
		t.Errorf("the answer is %q", answer)
	}
}
