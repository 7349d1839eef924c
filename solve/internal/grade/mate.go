package grade

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// The kinds of answer about a mate.
var (
	MateOutcome = &Kind{
		grade: gradeMateResult, depth: ofMate, role: mateOutcome,
		ask: &question{
			text: "Can the side to move force checkmate, with a mate in {depth} at most?", answer: answerMateResult,
			form: oneOf("the word \"mate\" if it can", "mate checkmate:mate yes:mate? no:none?"), lacking: "such mate",
		},
	}
	MateLength = &Kind{
		grade: gradeMateIn, depth: ofMate, role: mateLength,
		ask: &question{
			text:    "In how many of its own moves can the side to move force checkmate at the soonest, with a mate in {depth} at most?",
			lacking: "such mate",
			form:    aNumber,
		},
	}
	AnyKey = &Kind{
		grade: gradeMateKeys, depth: ofMate, role: usualWithMate,
		ask: &question{
			text: "Find the first move of the shortest forced checkmate, a mate in {depth} at most.",
			form: aKey, lacking: "such mate", answer: answerKey,
		},
	}
	MateLine = &Kind{
		grade: gradeMateLine, depth: ofMate,
		ask: &question{
			text: "Find the shortest forced checkmate against the longest defence, a mate in {depth} at most.", lacking: "such mate",
			form: form{words: "the moves of both sides up to the mate, in UCI or SAN", value: moveValue, many: true, moves: aLine},
		},
	}
	MateBound = &Kind{
		grade: gradeMateAtMost, depth: ofMate, role: mateBound,
		ask: &question{
			text:    "Name a number of its own moves within which the side to move can force checkmate, a mate in {depth} at most.",
			lacking: "such mate",
			form:    aNumber,
		},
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

// unstatedMate is how far a mate is searched for when neither --mate nor the record gives a length.
const unstatedMate = 5

// A mateClaim is what an answer to a mate column says.
type mateClaim struct {
	moves   int  // the length that it states, or 0
	outcome bool // it is about the outcome, whatever that is, and not about a mate
	// holds sets ours to the true answer, and says whether theirs is as good.
	holds func(proof mate.Result, ours *cell.Cell) bool
}

func gradeMateResult(c *Column, a *analysis.Analysis, theirs Answer) analysis.Verdict {
	if theirs.isFound() {
		moves, _ := number.Whole(theirs.mateAtMost)
		return c.gradeBound(a, theirs, cmp.Or(max(moves, 0), a.Options.Mate, mate.MaxMoves))
	}
	moves, _ := number.Whole(theirs.mateIn)
	return c.gradeMate(a, theirs, mateClaim{moves: moves, outcome: true, holds: func(proof mate.Result, ours *cell.Cell) bool {
		ours.SetWord(a, proof.Outcome.String())
		return bytes.EqualFold(theirs.Text, ours.Text)
	}})
}

func gradeMateIn(c *Column, a *analysis.Analysis, theirs Answer) analysis.Verdict {
	moves, _ := number.Whole(bytes.TrimLeft(theirs.Text, "#M"))
	return c.gradeMate(a, theirs, mateClaim{moves: moves, holds: func(proof mate.Result, ours *cell.Cell) bool {
		ours.SetInt(proof.Moves)
		return moves == proof.Moves
	}})
}

// gradeMateKeys takes any of the keys.
func gradeMateKeys(c *Column, a *analysis.Analysis, theirs Answer) analysis.Verdict {
	moves, _ := number.Whole(theirs.mateIn)
	return c.gradeMate(a, theirs, mateClaim{moves: moves, holds: func(proof mate.Result, ours *cell.Cell) bool {
		ours.SetMoves(a, proof.Keys)
		return namesOnlyKeys(&a.Position, theirs.Text, func(m rules.Move) bool { return slices.Contains(proof.Keys, m) })
	}})
}

// namesOnlyKeys reports whether an answer is one or more legal moves, each of which is a key.
func namesOnlyKeys(p *rules.Position, answer []byte, isKey func(rules.Move) bool) bool {
	moves, illegal := p.ParseMoves(answer)
	return illegal == nil && len(moves) > 0 && !slices.ContainsFunc(moves, func(m rules.Move) bool { return !isKey(m) })
}

// isFound reports whether the answers are of a mate that is not said to be the shortest.
func (theirs Answer) isFound() bool {
	return strings.EqualFold(string(theirs.mateResult), mate.Found.String())
}

func gradeMateAtMost(c *Column, a *analysis.Analysis, theirs Answer) analysis.Verdict {
	if moves, _ := number.Whole(theirs.Text); moves > 0 {
		return c.gradeBound(a, theirs, moves)
	}
	return c.gradeMate(a, theirs, mateClaim{holds: func(proof mate.Result, ours *cell.Cell) bool {
		ours.SetInt(proof.Moves)
		return false
	}})
}

// gradeBound takes the answer for the claim that some mate is of at most so many moves.
func (c *Column) gradeBound(a *analysis.Analysis, theirs Answer, most int) analysis.Verdict {
	outcome := mate.None
	if c.For[a.Kind] && most > 0 {
		outcome = a.AnyMate(min(most, mate.MaxMoves)).Outcome
	}
	switch {
	case outcome == mate.Unknown || outcome == mate.None && most > mate.MaxMoves:
		return c.leaveOpen(a)
	case outcome == mate.None:
		return wrongAnswer(a, "%s is not %s, as there is no such mate", c.Name, quoteTheirs(theirs.Text))
	}
	a.Report().Pass()
	return analysis.OK
}

func (c *Column) leaveOpen(a *analysis.Analysis) analysis.Verdict {
	a.Report().Find(analysis.Unknown, "out_of_budget", "%s is not settled within --nodes and --mate", c.Name)
	return analysis.Unknown
}

func gradeMateLine(c *Column, a *analysis.Analysis, theirs Answer) analysis.Verdict {
	plies := movetext.Count(theirs.Text)
	hasOnlyBound := theirs.mateResult == nil && len(theirs.mateAtMost) > 0
	isSearchable := plies > 0 && plies < 2*mate.MaxMoves && c.For[a.Kind]
	if isSearchable && (theirs.isFound() || hasOnlyBound) {
		return c.gradeFoundLine(a, theirs.Text, (plies+1)/2)
	}
	followed := mate.Mate
	verdict := c.gradeMate(a, theirs, mateClaim{moves: (plies + 1) / 2, holds: func(proof mate.Result, ours *cell.Cell) bool {
		ours.SetMoves(a, a.MateLine())
		followed = followLine(a, theirs.Text, proof.Moves, (*mate.Searcher).Resist)
		return followed != mate.None
	}})
	if followed == mate.Unknown {
		return c.leaveOpen(a)
	}
	return verdict
}

func (c *Column) gradeFoundLine(a *analysis.Analysis, line []byte, moves int) analysis.Verdict {
	a.AnyMate(moves) // the line most likely lies in this proof
	switch followLine(a, line, moves, (*mate.Searcher).FindAgainst) {
	case mate.Unknown:
		return c.leaveOpen(a)
	case mate.None:
		return wrongAnswer(a, "%s is not %s, which forces no mate in %d", c.Name, quoteTheirs(line), moves)
	}
	a.Report().Pass()
	return analysis.OK
}

// gradeMate searches as far as the answer itself says, so it needs no --mate.
func (c *Column) gradeMate(a *analysis.Analysis, theirs Answer, claim mateClaim) analysis.Verdict {
	if !c.For[a.Kind] {
		return c.gradeByCell(a, theirs)
	}
	denies := slices.Contains([]string{"", "[]", "none", "-", "0"}, strings.ToLower(string(theirs.Text)))
	asked := max(a.Options.Mate, theirs.askedDepth)
	// "No mate" claims nothing until --mate says within how many moves.
	if denies && asked == 0 {
		if len(theirs.Text) > 0 {
			a.Report().Note("that there is no mate needs --mate N to be graded")
		}
		return analysis.NoVerdict
	}
	isLeftOpen := string(theirs.mateResult) == mate.Unknown.String() && (denies || claim.outcome)
	if isLeftOpen || theirs.isFound() && denies {
		return analysis.NoVerdict
	}
	most := min(max(asked, claim.moves), mate.MaxMoves)
	var ours cell.Cell
	switch proof := a.Mate(cmp.Or(most, unstatedMate)); {
	case proof.Outcome == mate.Unknown && (denies || claim.moves > 0):
		return c.gradeLongMate(a, theirs, claim.moves, most)
	case proof.Outcome == mate.Unknown || proof.Outcome == mate.None && most == 0:
		return c.leaveOpen(a)
	case proof.Outcome == mate.None && !claim.outcome:
		return c.conclude(a, denies, &ours, theirs.Text)
	default:
		return c.conclude(a, claim.holds(proof, &ours), &ours, theirs.Text)
	}
}

// gradeLongMate is for where the exact search cannot finish. Any mate refutes the claim that there is none, or only a longer one.
func (c *Column) gradeLongMate(a *analysis.Analysis, theirs Answer, claimed, most int) analysis.Verdict {
	switch found := a.MoreSearch().Find(&a.Position, most, nil); {
	case found.Outcome == mate.Found && (claimed <= 0 || found.Moves < claimed):
		return wrongAnswer(a, "%s is not %s, as %s mates in at most %d",
			c.Name, quoteTheirs(theirs.Text), a.Position.SAN(found.Keys[0]), found.Moves)
	case found.Outcome == mate.None && claimed > 0 && claimed <= most:
		return wrongAnswer(a, "%s is not %s, as there is no mate in %d", c.Name, quoteTheirs(theirs.Text), most)
	case found.Outcome == mate.Found:
		a.Report().Note("a mate in at most %d is proved", found.Moves)
	}
	return c.leaveOpen(a)
}

// followLine returns None unless line mates in so many moves, and each of the attacker's keeps the mate forced.
func followLine(a *analysis.Analysis, line []byte, moves int, resist func(*mate.Searcher, *rules.Position, int) mate.Result) mate.Outcome {
	if movetext.Count(line) != 2*moves-1 {
		return mate.None
	}
	p, plies, outcome := a.Position, 0, mate.Found
	for text, rest := movetext.Cut(line); len(text) > 0 && outcome != mate.None; text, rest = movetext.Cut(rest) {
		m, refusal := p.ParseMove(text)
		if refusal != nil {
			return mate.None
		}
		p.Play(m)
		plies++
		if plies%2 == 0 {
			continue
		}
		if held := resist(a.MoreSearch(), &p, moves-1-plies/2); held.Outcome < mate.Mate {
			outcome = held.Outcome
		}
	}
	return outcome
}
