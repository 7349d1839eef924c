package judge

import (
	"bytes"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
	"github.com/puzzlemill/puzzlemill/solve/internal/perft"
)

// perftCounts tests the fields D1, D2 ... of a perft suite.
var perftCounts = &Check{
	For:      wholePlayable,
	Findings: []string{"wrong_count", "out_of_budget"},
	ReadsAny: func(_ *Plan, field string) bool {
		_, isCount := countedDepth([]byte(strings.TrimPrefix(field, column.SourcePrefix)))
		return isCount
	},
	Test: func(t *trial) error {
		t.verifyCounts()
		return nil
	},
}

func (t *trial) verifyCounts() {
	const mostDigits = 18 // that always fit an int64
	type count struct {
		depth int
		text  []byte
	}
	var counts []count
	for _, field := range t.Record.Fields() {
		name, isCopy := bytes.CutPrefix(field.Name, []byte(column.SourcePrefix))
		depth, isCount := countedDepth(name)
		if !isCount || len(field.Given()) == 0 {
			continue
		}
		if isOfAnother := t.IsOuter(field) || isCopy && t.StoredPly() != 0; !isOfAnother {
			counts = append(counts, count{depth, field.Value})
		}
	}
	slices.SortStableFunc(counts, func(a, b count) int { return a.depth - b.depth })

	most := t.plan.options.MaxNodes
	depth, leaves, leftOut := 0, int64(1), 0
	for _, c := range counts {
		claimed, ok := number.Whole(c.text)
		overflows := !ok && len(c.text) > mostDigits
		huge := overflows || int64(claimed) > most || c.depth > perft.MaxDepth
		// Going down one ply at a time shows when a small claim hides a huge count.
		for ; !huge && depth < c.depth && leaves <= most && leaves != perft.TooMany; depth++ {
			leaves = perft.Total(t.Divide(depth + 1))
		}
		switch {
		case huge || depth < c.depth || leaves == perft.TooMany:
			leftOut++
		case !ok || int64(claimed) != leaves:
			t.Find(analysis.Wrong, "wrong_count", "D%d is %d, not %s", depth, leaves, code.Quote(c.text))
		default:
			t.Pass()
		}
	}
	t.LeftOut = leftOut
	if leftOut == len(counts) && leftOut > 0 {
		t.Add(analysis.Unknown, "out_of_budget")
	}
	if leftOut > 0 {
		t.Note("left out %d of %s, as over --max-nodes", leftOut, number.Spoken(len(counts), "count"))
	}
}

// countedDepth reads a name such as D3.
func countedDepth(name []byte) (depth int, ok bool) {
	if len(name) < 2 || name[0] != 'D' {
		return 0, false
	}
	return number.Whole(name[1:])
}
