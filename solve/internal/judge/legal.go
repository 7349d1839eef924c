package judge

import (
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var illegalMove = &Check{
	For: subject.Any, Final: true, Findings: []string{string(code.IllegalMove), string(code.AmbiguousMove)},
	Applies: func(t *trial) bool { return t.Illegal != nil },
	Test: func(t *trial) error {
		t.Find(analysis.Wrong, string(t.Illegal.Code), "%s", t.Illegal.Message)
		return nil
	},
}

// onlyLegal passes a record whose moves are all that could be tested.
var onlyLegal = &Check{
	For: subject.Playable,
	Applies: func(t *trial) bool {
		return t.Verdict == analysis.NoVerdict && (len(t.Played) > 0 || len(t.field("bm")) > 0 || len(t.field("am")) > 0)
	},
	Test: func(t *trial) error {
		t.Verdict, t.LegalOnly = analysis.OK, true
		t.Note("the moves are legal; nothing more is claimed that can be proved")
		return nil
	},
}

var noClaim = undecided(subject.Any, func(t *trial) bool { return t.Verdict == analysis.NoVerdict },
	"no_claim", "the record claims nothing that can be tested")
