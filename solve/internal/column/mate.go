package column

import (
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var mateColumns = []*Column{MateResult, MateIn, mateKeys, mateLine, MateAtMost}

// What is answered for MateResult, MateIn and MateAtMost bears on how the other mate columns are graded.
var (
	MateResult = &Column{
		Name: "mate_result", Type: Text, For: subject.Playable, Requires: Mate, Added: true, Cost: Search, LooksLikeInput: true,
		Doc:   "With --mate N: mate, none (proved: no mate within N) or unknown (out of --nodes). With --any-mate also found: a mate that may not be the shortest.",
		Fill:  func(a *analysis.Analysis, c *Cell) { c.setWord(a, a.AskedMate().Outcome.String()) },
		Grade: gradeMateResult,
	}
	MateIn = &Column{
		Name: "mate_in", Type: Int, For: subject.Playable, Requires: Mate, Added: true, Cost: Search, Chart: Chart{Title: "Mate in", Place: 6, Bucket: 1},
		Doc: "The shortest forced mate, in moves.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			if proof := a.AskedMate(); proof.Outcome == mate.Mate {
				c.setInt(proof.Moves)
			}
		},
		Grade: gradeMateIn,
	}
	mateKeys = &Column{
		Name: "mate_keys", Type: List, For: subject.Playable, Requires: Mate, Added: true, Cost: Search, LooksLikeInput: true,
		Doc: "Every first move that mates so fast, in UCI.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			if proof := a.AskedMate(); proof.Outcome == mate.Mate {
				c.setMoves(a, proof.Keys)
			}
		},
		Grade: gradeMateKeys,
	}
	mateLine = &Column{
		Name: "mate_line", Type: List, For: subject.Playable, Requires: Mate, Added: true, Cost: Search, LooksLikeInput: true,
		Doc: "One line against the longest defence, in UCI; ties go to the first move as text. Of a mate that is only found, the longest line of its proof.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			if a.AskedMate().Outcome >= mate.Mate && a.MateLine() != nil {
				c.setMoves(a, a.MateLine())
			}
		},
		Grade: gradeMateLine,
	}
	MateAtMost = &Column{
		Name: "mate_at_most", Type: Int, For: subject.Playable, Requires: AnyMate, Added: true, Cost: Search,
		Doc: "With --any-mate: the length of a forced mate that was proved, shortest or not.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			if proof := a.AskedMate(); proof.Outcome >= mate.Mate {
				c.setInt(proof.Moves)
			}
		},
		Grade: gradeMateAtMost,
	}
)
