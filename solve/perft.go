package solve

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve/internal/perft"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A divider holds the row's perft count for each first move.
type divider struct {
	dividedTo int // the depth of branches; 0 if there are none yet
	branches  []perft.Branch
}

func (s *Solver) divide(depth int) []perft.Branch {
	if s.dividedTo != depth {
		s.branches, s.dividedTo = s.divideOf(s.branches[:0], &s.position, depth), depth
	}
	return s.branches
}

func (s *Solver) divideOf(dst []perft.Branch, p *rules.Position, depth int) []perft.Branch {
	if depth >= perft.DeepFrom {
		s.slow()
	}
	return s.plan.counter.Divide(s.ctx, dst, p, depth)
}

func (s *Solver) fillPerft(c *Cell) { c.Type, c.Int = Int, perft.Total(s.divide(s.plan.options.Perft)) }

func (s *Solver) fillDivide(c *Cell) {
	list := s.text
	for _, b := range s.divide(s.plan.options.Perft) {
		list = strconv.AppendInt(append(s.position.AppendUCI(s.nextItem(list), b.Move), ':'), b.Leaves, 10)
	}
	s.setPlain(c, List, list)
}

// verifyCounts tests the fields D1, D2 ... of a perft suite.
func (s *Solver) verifyCounts() {
	type count struct {
		depth int
		text  []byte
	}
	var counts []count
	for _, field := range s.rec.Fields() {
		if name := bytes.TrimPrefix(field.Name, []byte(sourcePrefix)); len(name) > 1 && name[0] == 'D' && len(field.Value) > 0 {
			if depth, ok := number.Whole(name[1:]); ok {
				counts = append(counts, count{depth, field.Value})
			}
		}
	}
	slices.SortStableFunc(counts, func(a, b count) int { return a.depth - b.depth })

	most := int64(cmp.Or(s.plan.options.MaxNodes, DefaultMaxNodes))
	depth, leaves, leftOut := 0, int64(1), 0
	for _, c := range counts {
		claimed, ok := number.Whole(c.text)
		huge := int64(claimed) > most || !ok && len(c.text) > 18 || c.depth > perft.MaxDepth
		// Going down one ply at a time shows when a small claim hides a huge count.
		for ; !huge && depth < c.depth && leaves <= most; depth++ {
			leaves = perft.Total(s.divide(depth + 1))
		}
		switch {
		case huge || depth < c.depth:
			leftOut++
		case !ok || int64(claimed) != leaves:
			s.find(Wrong, "wrong_count", "D%d is %d, not %s", depth, leaves, code.Quote(c.text))
		default:
			s.find(OK, "", "")
		}
	}
	s.judgement.LeftOut = uint8(min(leftOut, 255))
	if leftOut == len(counts) && leftOut > 0 {
		s.find(Unknown, "out_of_budget", "")
	}
	if leftOut > 0 {
		s.find(NoVerdict, "", "left out %d of %s, as over --max-nodes", leftOut, plural(len(counts), "count"))
	}
}
