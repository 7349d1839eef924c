package column

import (
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var mateColumns = []*Column{MateResult, MateIn, mateKeys, mateLine, MateAtMost}

// What is answered for MateResult, MateIn and MateAtMost bears on how the other mate columns are graded.
var (
	MateResult = &Column{
		Name: "mate_result", Type: cell.Text, For: subject.Playable, Requires: Mate, Added: true, Cost: Search, LooksLikeInput: true,
		Doc: "With --mate N: mate, none (proved: no mate within N) or unknown (out of --nodes). With --any-mate also found: a mate that may not be the shortest.",
		ask: &question{
			text: "Can the side to move force checkmate, with a mate in {depth} at most?", answer: answerMateResult,
			form: oneOf("the word \"mate\" if it can", "mate checkmate:mate yes:mate? no:none?"), lacking: "such mate",
		},
		Fill:  func(a *analysis.Analysis, c *cell.Cell) { c.SetWord(a, a.AskedMate().Outcome.String()) },
		Grade: gradeMateResult,
	}
	MateIn = &Column{
		Name: "mate_in", Type: cell.Int, For: subject.Playable, Requires: Mate, Added: true, Cost: Search, Chart: Chart{Title: "Mate in", Place: 6, Bucket: 1},
		Doc: "The shortest forced mate, in moves.",
		ask: &question{
			text: "In how many of its own moves can the side to move force checkmate at the soonest, with a mate in {depth} at most?", lacking: "such mate",
			form: aNumber,
		},
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if proof := a.AskedMate(); proof.Outcome == mate.Mate {
				c.SetInt(proof.Moves)
			}
		},
		Grade: gradeMateIn,
	}
	mateKeys = &Column{
		Name: "mate_keys", Type: cell.List, For: subject.Playable, Requires: Mate, Added: true, Cost: Search, LooksLikeInput: true,
		Doc: "Every first move that mates so fast, in UCI.",
		ask: &question{text: "Find the first move of the shortest forced checkmate, a mate in {depth} at most.", form: aKey, lacking: "such mate", answer: answerKey},
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if proof := a.AskedMate(); proof.Outcome == mate.Mate {
				c.SetMoves(a, proof.Keys)
			}
		},
		Grade: gradeMateKeys,
	}
	mateLine = &Column{
		Name: "mate_line", Type: cell.List, For: subject.Playable, Requires: Mate, Added: true, Cost: Search, LooksLikeInput: true,
		Doc: "One line against the longest defence, in UCI; ties go to the first move as text. Of a mate that is only found, the longest line of its proof.",
		ask: &question{
			text: "Find the shortest forced checkmate against the longest defence, a mate in {depth} at most.", lacking: "such mate",
			form: form{words: "the moves of both sides up to the mate, in UCI or SAN", value: moveValue, many: true, moves: aLine},
		},
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if a.AskedMate().Outcome >= mate.Mate && a.MateLine() != nil {
				c.SetMoves(a, a.MateLine())
			}
		},
		Grade: gradeMateLine,
	}
	MateAtMost = &Column{
		Name: "mate_at_most", Type: cell.Int, For: subject.Playable, Requires: AnyMate, Added: true, Cost: Search,
		Doc: "With --any-mate: the length of a forced mate that was proved, shortest or not.",
		ask: &question{
			text: "Name a number of its own moves within which the side to move can force checkmate, a mate in {depth} at most.", lacking: "such mate",
			form: aNumber,
		},
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if proof := a.AskedMate(); proof.Outcome >= mate.Mate {
				c.SetInt(proof.Moves)
			}
		},
		Grade: gradeMateAtMost,
	}
)

func answerKey(a *analysis.Analysis, c *cell.Cell) {
	c.Type = cell.Null
	if proof := a.Mate(a.Options.Mate); proof.Outcome == mate.Mate {
		c.SetMove(a, proof.Keys[0])
	}
}

func answerMateResult(a *analysis.Analysis, c *cell.Cell) {
	c.Type = cell.Null
	if a.AskedMate().Outcome >= mate.Mate {
		c.SetWord(a, mate.Mate.String())
	}
}
