package column

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var mateColumns = []*Column{MateResult, MateIn, mateKeys, mateLine}

// What is answered for MateResult and MateIn bears on how the other mate columns are graded.
var (
	MateResult = &Column{
		Name: "mate_result", Type: Text, For: subject.Playable, Requires: Mate, Added: true, Cost: Search, LooksLikeInput: true,
		Doc:   "With --mate N: mate, none (proved: no mate within N) or unknown (out of --nodes).",
		Fill:  func(a *analysis.Analysis, c *Cell) { c.setWord(a, a.Mate(a.Options.Mate).Outcome.String()) },
		Grade: gradeMateResult,
	}
	MateIn = &Column{
		Name: "mate_in", Type: Int, For: subject.Playable, Requires: Mate, Added: true, Cost: Search, Chart: Chart{Title: "Mate in", Place: 6, Bucket: 1},
		Doc: "The shortest forced mate, in moves.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			if proof := a.Mate(a.Options.Mate); proof.Outcome == mate.Mate {
				c.setInt(proof.Moves)
			}
		},
		Grade: gradeMateIn,
	}
	mateKeys = &Column{
		Name: "mate_keys", Type: List, For: subject.Playable, Requires: Mate, Added: true, Cost: Search, LooksLikeInput: true,
		Doc: "Every first move that mates so fast, in UCI.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			if proof := a.Mate(a.Options.Mate); proof.Outcome == mate.Mate {
				c.setMoves(a, proof.Keys)
			}
		},
		Grade: gradeMateKeys,
	}
	mateLine = &Column{
		Name: "mate_line", Type: List, For: subject.Playable, Requires: Mate, Added: true, Cost: Search, LooksLikeInput: true,
		Doc: "One line against the longest defence, in UCI; ties go to the first move as text.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			if a.Mate(a.Options.Mate).Outcome == mate.Mate && a.MateLine() != nil {
				c.setMoves(a, a.MateLine())
			}
		},
		Grade: gradeMateLine,
	}
)

// unstatedMate is how far a mate is searched for when neither --mate nor the record gives a length.
const unstatedMate = 5

// A mateClaim is what an answer to a mate column says.
type mateClaim struct {
	moves   int  // the length that it states, or 0
	outcome bool // it is about the outcome, whatever that is, and not about a mate
	// holds sets ours to the true answer, and says whether theirs is as good.
	holds func(proof mate.Result, ours *Cell) bool
}

func gradeMateResult(c *Column, a *analysis.Analysis, theirs Answer) analysis.Verdict {
	moves, _ := number.Whole(theirs.MateIn)
	return c.gradeMate(a, theirs, mateClaim{moves: moves, outcome: true, holds: func(proof mate.Result, ours *Cell) bool {
		ours.setWord(a, proof.Outcome.String())
		return bytes.EqualFold(theirs.Text, ours.Text)
	}})
}

func gradeMateIn(c *Column, a *analysis.Analysis, theirs Answer) analysis.Verdict {
	moves, _ := number.Whole(bytes.TrimLeft(theirs.Text, "#M"))
	return c.gradeMate(a, theirs, mateClaim{moves: moves, holds: func(proof mate.Result, ours *Cell) bool {
		ours.setInt(proof.Moves)
		return moves == proof.Moves
	}})
}

// gradeMateKeys takes any of the keys.
func gradeMateKeys(c *Column, a *analysis.Analysis, theirs Answer) analysis.Verdict {
	moves, _ := number.Whole(theirs.MateIn)
	return c.gradeMate(a, theirs, mateClaim{moves: moves, holds: func(proof mate.Result, ours *Cell) bool {
		ours.setMoves(a, proof.Keys)
		keys, illegal := a.Position.ParseMoves(theirs.Text)
		return illegal == nil && len(keys) > 0 && !slices.ContainsFunc(keys, func(m rules.Move) bool { return !slices.Contains(proof.Keys, m) })
	}})
}

func gradeMateLine(c *Column, a *analysis.Analysis, theirs Answer) analysis.Verdict {
	return c.gradeMate(a, theirs, mateClaim{moves: (movetext.Count(theirs.Text) + 1) / 2, holds: func(proof mate.Result, ours *Cell) bool {
		ours.setMoves(a, a.MateLine())
		return isMatingLine(a, theirs.Text, proof.Moves)
	}})
}

// gradeMate searches as far as the answer itself says, so it needs no --mate.
func (c *Column) gradeMate(a *analysis.Analysis, theirs Answer, claim mateClaim) analysis.Verdict {
	if !c.For[a.Kind] {
		return c.gradeByCell(a, theirs.Text)
	}
	denies := slices.Contains([]string{"", "[]", "none", "-", "0"}, strings.ToLower(string(theirs.Text)))
	asked := max(a.Options.Mate, theirs.askedMate)
	// "No mate" claims nothing until --mate says within how many moves.
	if denies && asked == 0 {
		if len(theirs.Text) > 0 {
			a.Report().Note("that there is no mate needs --mate N to be graded")
		}
		return analysis.NoVerdict
	}
	if string(theirs.MateResult) == mate.Unknown.String() && (denies || claim.outcome) {
		return analysis.NoVerdict
	}
	most := min(max(asked, claim.moves), mate.MaxMoves)
	var ours Cell
	switch proof := a.Mate(cmp.Or(most, unstatedMate)); {
	case proof.Outcome == mate.Unknown || proof.Outcome == mate.None && most == 0:
		a.Report().Find(analysis.Unknown, "out_of_budget", "%s is not settled within --nodes and --mate", c.Name)
		return analysis.Unknown
	case proof.Outcome == mate.None && !claim.outcome:
		return c.conclude(a, denies, &ours, theirs.Text)
	default:
		return c.conclude(a, claim.holds(proof, &ours), &ours, theirs.Text)
	}
}

// isMatingLine reports whether line mates in so many moves, and each of the attacker's keeps the mate forced.
func isMatingLine(a *analysis.Analysis, line []byte, moves int) bool {
	p, plies := a.Position, 0
	for text, rest := movetext.Cut(line); len(text) > 0; text, rest = movetext.Cut(rest) {
		m, refusal := p.ParseMove(text)
		if refusal != nil {
			return false
		}
		p.Play(m)
		plies++
		if plies%2 == 1 && a.MoreSearch().Resist(&p, moves-1-plies/2).Outcome == mate.None {
			return false
		}
	}
	return plies == 2*moves-1 && p.Status() == rules.Checkmate
}
