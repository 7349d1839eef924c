package judge

import (
	"bytes"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var illegalFindings = []string{string(code.IllegalMove), string(code.AmbiguousMove)}

var illegalMove = &Check{
	For: subject.Any, Final: true, Findings: slices.Concat(illegalFindings, statedGoals.Findings, []string{"untested"}),
	Applies: func(t *trial) bool { return t.Illegal != nil },
	Test: func(t *trial) error {
		if t.program == nil && t.testJoinedLines() {
			return nil
		}
		t.Find(analysis.Wrong, string(t.Illegal.Code), "%s", t.Illegal.Message)
		if t.Kind.Playable() && (t.Record.FromPGN() || len(t.Statements()) > 0) {
			t.noteIllegalMove()
		}
		return nil
	},
}

// noteIllegalMove says where a book has the move, and what would be right there.
func (t *trial) noteIllegalMove() {
	p, plies := t.Position, len(t.Line())
	for _, m := range t.Line() {
		p.Play(m)
	}
	t.Note("that is move %s for %s", p.MoveLabel(), p.Turn())
	if plies == 0 {
		t.noteHelpersTurn()
	}
	for _, claim := range t.mateClaims() {
		isSolversMove := plies%2 == 0 && claim.solverOr(p.Turn()) == p.Turn()
		if left := claim.most - plies/2; isSolversMove && left > 0 && claim.most < mate.MaxMoves {
			t.noteKeys(&p, left)
			return
		}
	}
}

// writtenMoves tests that variations are legal, and that a move which is written as mate is one.
var writtenMoves = &Check{
	For: wholePlayable, Findings: append([]string{"not_mate"}, illegalFindings...),
	Applies: func(t *trial) bool {
		rec, line := t.Record, t.Record.Solution
		// This spares the tree of a game that ends in mate, and has no other sign.
		if sign := bytes.IndexByte(line, '#'); sign >= 0 && t.endsInMate() && movetext.Count(line[sign+1:]) == 0 {
			line = line[:sign]
		}
		if movetext.MayClaimMate(line) || movetext.MayClaimMate(rec.Moves) {
			return true
		}
		return len(line) > 0 && rec.MayHaveVariations() || bytes.IndexByte(rec.Moves, '(') >= 0
	},
	Test: func(t *trial) error {
		if refused := t.tree().refused; len(refused) > 0 {
			t.refuseIfForeign(&refused[0].before, refused[0].text)
		}
		for _, r := range t.tree().refused {
			finding := code.IllegalMove
			if r.Code == code.AmbiguousMove {
				finding = r.Code
			}
			t.Find(analysis.Wrong, string(finding), "%s: %s %s %s in %s",
				r.place(), r.before.MoveLabel(), code.Quote(r.text), r.Reason, r.before.FEN())
		}
		for _, s := range t.tree().steps {
			if s.claimsMate && !s.mates {
				t.Find(analysis.Wrong, "not_mate", "%s: %s is written as mate, but %s", s.place(), s, wayOut(&s.after))
			}
		}
		return nil
	},
}

func (t *trial) endsInMate() bool {
	return t.HasLine() && t.FinalStatus() == rules.Checkmate
}

// repeatedClaims owns up to the second value of a claim, as the other checks see only one. Such a record has a warning.
var repeatedClaims = &Check{
	For: subject.Good, Findings: []string{"untested"},
	Applies: func(t *trial) bool { return t.Record.Warning != "" },
	Test: func(t *trial) error {
		for _, field := range t.Record.Fields() {
			name := string(field.Name)
			first, _ := t.Record.Field(name)
			if !bytes.Equal(first.Value, field.Value) && (claimNames()[strings.ToLower(name)] || t.plan.answers[name]) {
				t.Find(analysis.Unknown, "untested", "%.40s is given twice, and only one of its values is tested", name)
			}
		}
		return nil
	},
}

// onlyLegal passes a record whose moves are all that could be tested.
var onlyLegal = &Check{
	For: subject.Playable, Solves: (*trial).solveNothing,
	Applies: func(t *trial) bool {
		return t.Verdict == analysis.NoVerdict && (len(t.Played) > 0 || t.HasLegalLine || t.namesMoves())
	},
	Test: func(t *trial) error {
		t.Verdict, t.LegalOnly = analysis.OK, true
		t.Note("the moves are legal; nothing more is claimed that can be proved")
		return nil
	},
}

var noClaim = undecided(subject.Any, func(t *trial) bool { return t.Verdict == analysis.NoVerdict },
	"no_claim", "the record claims nothing that can be tested")
