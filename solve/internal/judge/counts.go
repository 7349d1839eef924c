package judge

import (
	"bytes"
	"slices"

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
	Test: func(t *trial) error {
		t.verifyCounts()
		return nil
	},
}

func (t *trial) verifyCounts() {
	type count struct {
		depth int
		text  []byte
	}
	var counts []count
	for _, field := range t.Record.Fields() {
		if name := bytes.TrimPrefix(field.Name, []byte(column.SourcePrefix)); len(name) > 1 && name[0] == 'D' && len(field.Value) > 0 {
			if depth, ok := number.Whole(name[1:]); ok {
				counts = append(counts, count{depth, field.Value})
			}
		}
	}
	slices.SortStableFunc(counts, func(a, b count) int { return a.depth - b.depth })

	most := t.plan.options.MaxNodes
	depth, leaves, leftOut := 0, int64(1), 0
	for _, c := range counts {
		claimed, ok := number.Whole(c.text)
		huge := int64(claimed) > most || !ok && len(c.text) > 18 || c.depth > perft.MaxDepth
		// Going down one ply at a time shows when a small claim hides a huge count.
		for ; !huge && depth < c.depth && leaves <= most; depth++ {
			leaves = t.Perft(depth + 1)
		}
		switch {
		case huge || depth < c.depth:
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
