package judge

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A mateClaim says that one side forces mate, and how long the shortest is.
type mateClaim struct {
	said        string // as "dm says 3"
	kind        claimKind
	least, most int    // an open end is mate.MaxMoves
	solver      string // "white" or "black", if it is named
	mayBeNumber bool   // see stipulation.Stipulation.IsAmongWords
	isLoose     bool   // see analysis.Statement
}

// A claimKind says what a claim asks of the record's line.
type claimKind uint8

const (
	byWords     claimKind = iota // it may stop anywhere, and show any defence
	byOperation                  // it may stop anywhere, but a mate that it shows has the length
	byTheme                      // it shows the whole mate
	byAnswer                     // it may stop anywhere, and the length has been graded
)

func (c mateClaim) solverOr(otherwise rules.Color) rules.Color {
	switch c.solver {
	case rules.White.String():
		return rules.White
	case rules.Black.String():
		return rules.Black
	}
	return otherwise
}

func (c mateClaim) contradicts(other mateClaim) bool {
	namesOtherSolver := c.solver != "" && other.solver != "" && c.solver != other.solver
	return c.least > other.most || c.most < other.least || namesOtherSolver
}

// mateClaims returns all that the record has. One that is no number is a finding instead.
func (t *trial) mateClaims() (claims []mateClaim) {
	mateIn, _ := t.bm()
	claims = t.appendOperation(claims, "bm says #", mateIn)
	claims = t.appendOperation(claims, "dm says ", t.field("dm"))
	claims = t.appendEvaluation(claims)
	for _, s := range t.Statements() {
		if s.Goal.ForcesMate && (t.HasLine() || !t.hasAnsweredGoal()) {
			claims = append(claims, mateClaim{
				said: s.String(), kind: byWords, least: s.Least, most: cmp.Or(s.Most, mate.MaxMoves), solver: s.Solver,
				mayBeNumber: s.IsAmongWords, isLoose: s.IsLoose,
			})
		}
	}
	return weighLoose(t.appendAnswer(t.appendThemes(claims)))
}

// weighLoose drops the loose claims if there are others. Otherwise it is enough that a length within their span holds.
func weighLoose(claims []mateClaim) []mateClaim {
	isLoose := func(c mateClaim) bool { return c.isLoose }
	if len(claims) == 0 || slices.ContainsFunc(claims, func(c mateClaim) bool { return !c.isLoose }) {
		return slices.DeleteFunc(claims, isLoose)
	}
	span := &claims[0]
	for _, c := range claims[1:] {
		span.said += ", or " + c.said
		span.least, span.most = min(span.least, c.least), max(span.most, c.most)
		if c.solver != span.solver {
			span.solver = ""
		}
	}
	return claims[:1]
}

// appendAnswer holds the line to a mate_in beside it that has been graded as right.
func (t *trial) appendAnswer(claims []mateClaim) []mateClaim {
	for _, graded := range t.Grades {
		if c := t.plan.claims[graded.Claim]; c.IsMateLength() && graded.Right && t.HasLine() {
			if moves, _ := number.Whole(t.field(c.field)); moves > 0 {
				said := fmt.Sprintf("%s says %d", c.field, moves)
				return append(claims, mateClaim{said: said, kind: byAnswer, least: moves, most: moves, solver: t.Position.Turn().String()})
			}
		}
	}
	return claims
}

// appendOperation takes a length below 1 for the side to move being mated.
func (t *trial) appendOperation(claims []mateClaim, prefix string, operand []byte) []mateClaim {
	if len(operand) == 0 {
		return claims
	}
	moves, isNumber := number.Signed(operand)
	solver := t.Position.Turn()
	if !isNumber {
		if t.Illegal == nil {
			t.Find(analysis.Wrong, "wrong_answer", "the length of the mate is %s, not a number", code.Quote(operand))
		}
		return claims
	}
	if moves <= 0 {
		moves, solver = -max(moves, -1<<30), solver.Other()
	}
	return append(claims, mateClaim{said: prefix + string(operand), kind: byOperation, least: moves, most: moves, solver: solver.String()})
}

// appendEvaluation reads the codes for mates in EPD's ce, which count plies down from either end. They do not say that no mate is shorter.
func (t *trial) appendEvaluation(claims []mateClaim) []mateClaim {
	const mostCentipawns, end = 32_000, 32_767
	score, _ := number.Signed(t.operands("ce"))
	solver, plies := t.Position.Turn(), end-score
	if score < 0 {
		solver, plies = solver.Other(), end+score
	}
	if isCode := 0 <= plies && plies < end-mostCentipawns && (plies%2 == 1) == (score > 0); !isCode {
		return claims
	}
	moves := (plies + 1) / 2
	said := fmt.Sprintf("ce %d says that %s mates within %d", score, solver, moves)
	return append(claims, mateClaim{said: said, kind: byOperation, most: moves, solver: solver.String()})
}

// appendThemes reads mate and mateInN. Without a line, the first says too little to test.
func (t *trial) appendThemes(claims []mateClaim) []mateClaim {
	areOuter, areOfAnother := t.Record.HasOuterThemes()
	if t.HasWordyThemes() || areOfAnother {
		return claims
	}
	first := len(claims)
	for theme := range list.Words(t.Record.Themes()) {
		if len(theme) < len("mate") || !bytes.EqualFold(theme[:4], []byte("mate")) {
			continue
		}
		moves := analysis.ThemeMate(theme)
		switch {
		case moves <= 0 && len(theme) == len("mate") && t.HasLine():
			claims = append(claims, mateClaim{said: "it is tagged as a mate", kind: byTheme, most: mate.MaxMoves})
		case moves <= 0 || t.ShowsLaterPly():
		case moves == analysis.FiveOrMore:
			claims = append(claims, mateClaim{said: "it is tagged mateIn5", kind: byTheme, least: moves, most: mate.MaxMoves})
		default:
			claims = append(claims, mateClaim{said: fmt.Sprintf("it is tagged mateIn%d", moves), kind: byTheme, least: moves, most: moves})
		}
	}
	if areOuter {
		loosen(claims[first:])
	}
	return claims
}

// loosen takes the themes of a set of records. They hold for each only if they give a single length.
func loosen(themes []mateClaim) {
	length, isSingle := 0, true
	for _, c := range themes {
		isSingle = isSingle && (length == 0 || c.least == 0 || c.least == length)
		length = cmp.Or(length, c.least)
	}
	for i := range themes {
		themes[i].isLoose = !isSingle || length == 0
	}
}

// reconcile returns what the claims say together. One that contradicts those before it is a finding, and is left out.
func (t *trial) reconcile(claims []mateClaim) (agreed []mateClaim, together mateClaim) {
	together = mateClaim{most: mate.MaxMoves}
	for _, c := range claims {
		if i := slices.IndexFunc(agreed, c.contradicts); i >= 0 {
			t.Find(analysis.Wrong, "contradiction", "%s, but %s", agreed[i].said, c.said)
			continue
		}
		agreed = append(agreed, c)
		together.least, together.most = max(together.least, c.least), min(together.most, c.most)
		together.solver = cmp.Or(together.solver, c.solver)
	}
	return agreed, together
}

func hasKind(claims []mateClaim, kind claimKind) bool {
	return slices.ContainsFunc(claims, func(c mateClaim) bool { return c.kind == kind })
}
