package grade

import (
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
)

// A Kind is a kind of answer: how one is compared with ours, and how a prompt asks for it. A column names its Kind.
type Kind struct {
	// same says whether an answer means what a cell that is not empty does. For a list in any order, items instead spells
	// each item in one way. With neither of these nor grade, only a reply can be graded, and that by its question.
	same       func(a *analysis.Analysis, ours *cell.Cell, theirs []byte) bool
	items      func(c *Column, a *analysis.Analysis, text []byte) []string
	grade      func(*Column, *analysis.Analysis, Answer) analysis.Verdict // does all of the grading itself
	isNotation bool                                                       // a program must spell its items just as we do
	nothing    string                                                     // a way to answer null, besides the usual ones

	// isOurs is set where others mean something else by the column's name. See Kind.MayAnswer.
	isOurs func(text []byte) bool
	words  []string // if set, all its answers

	ask   *question // nil if no prompt asks for it
	depth depthOf
	role  role
}

// The plain kinds, which no prompt asks for.
var (
	Number = &Kind{same: sameNumber}
	Truth  = &Kind{same: sameTruth}
	Word   = &Kind{same: sameText}    // in any letter case
	Words  = &Kind{items: lowerItems} // likewise, and in any order
)

// asked returns the kind with a prompt.
func (k Kind) asked(q *question) *Kind {
	k.ask = q
	return &k
}

// A depthOf says which search the depth in a question is for.
type depthOf uint8

const (
	noDepth depthOf = iota
	ofMate
	ofPerft
	ofGoal
)

// A role lets the grading of one kind find the column of another, whatever its name.
type role uint8

const (
	_ role = iota // most kinds have none

	// What is asked when nothing names the question.
	usualOfRoute
	usualOfPosition
	usualWithMate
	usualWithPerft
	usualWithGoal

	// What is answered for these bears on how the other answers about a mate are graded.
	mateOutcome
	mateLength
	mateBound
	goalOutcome // and this on the solutions

	ownLine      // the record's solution
	promptAnswer // to whatever the record's prompt asks
	roleCount
)

// IsGradable reports whether an answer of the kind is right or wrong, even without a prompt. The nil Kind is not.
func (k *Kind) IsGradable() bool {
	return k != nil && (k.same != nil || k.items != nil || k.grade != nil)
}

// IsAskable reports whether a prompt can ask for it. None can for the nil Kind.
func (k *Kind) IsAskable() bool { return k != nil && k.ask != nil }

// IsOfGoal reports whether it tells if, or how, a goal is solved.
func (k *Kind) IsOfGoal() bool { return k.depth == ofGoal }

// AnswersPrompt reports whether it is the answer to whatever the record's prompt asks.
func (k *Kind) AnswersPrompt() bool { return k.role == promptAnswer }

// IsMateLength reports whether it is the length of the shortest mate.
func (k *Kind) IsMateLength() bool { return k.role == mateLength }

// MayAnswer reports whether a field that only has the column's name may answer it, and does not mean something else.
func (k *Kind) MayAnswer(text []byte) bool { return k.isOurs == nil || k.isOurs(text) }

// IsStrangeWord reports whether the kind has only some words, and an answer is none of them.
// Such an answer, as the status "published", may be a wrong one or none.
func (k *Kind) IsStrangeWord(text []byte) bool {
	return k.words != nil && len(bare(text)) > 0 && !slices.Contains(k.words, strings.ToLower(string(bare(text))))
}
