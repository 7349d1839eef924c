package judge

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A standing says what a move of the solver is to the record.
type standing uint8

const (
	sideline  standing = iota // it need only be sound
	laterMove                 // of the solution, where no other may do as well
	keyMove                   // the first of the solution
)

// walk tests the solver's moves in one position, and all that follows them. If promised is not 0,
// the chosen one must force mate in so many. Any other must do so if it is shown to mate, and is not marked as a failure.
func (a *audit) walk(steps []*step, promised int, as standing) {
	answer := chosen(steps)
	for _, s := range steps {
		most, stands := min(s.longest, mate.MaxMoves), sideline
		promiseBinds := promised > 0 && (a.together.most < mate.MaxMoves || promised > most)
		switch {
		case s == answer:
			most, stands = cmp.Or(promised, most), as
		case s.isFailure || s.move.IsNull():
			continue
		case s.leadsToMate && promiseBinds:
			most = promised
		case most == 0 && promised > 0 && as != sideline:
			a.verifyAlternative(s, promised, as)
		}
		if most > 0 && !a.verifyMove(s, most, stands, steps) {
			a.keyFailed = a.keyFailed || stands == keyMove && a.Verdict >= analysis.Wrong
			continue
		}
		if most > 0 && stands == keyMove {
			a.proveMate()
			a.provedKey = s
		}
		for i, defence := range s.next {
			if i > 0 || most == 0 {
				stands = sideline
			}
			a.walk(defence.next, max(most-1, 0), min(stands, laterMove))
		}
	}
}

// verifyAlternative takes a move that is neither shown to mate nor marked as a try. Beside the key, it looks like a second one.
func (a *audit) verifyAlternative(s *step, promised int, as standing) {
	held := mate.Result{Outcome: mate.Unknown}
	if as == keyMove && a.together.most < mate.MaxMoves {
		held = a.defence(s, promised, true)
	}
	switch held.Outcome {
	case mate.None:
		a.Find(analysis.Doubtful, "not_forced", "%s: %s does not force mate in %d, and has no ? to mark it as a try", s.place(), s, promised)
	case mate.Unknown:
		a.Note("%s: %s is not shown to mate, so it is only tested as legal", s.place(), s)
	}
}

func (a *audit) proveMate() {
	a.Pass()
	a.known.mater = a.solver.String()
}

// verifyMove tests that s forces mate in at most so many moves. It reports whether to go on.
func (a *audit) verifyMove(s *step, most int, stands standing, siblings []*step) bool {
	p := &s.before
	proof := a.solve(p, most)
	isKey := slices.Contains(proof.Keys, s.move)
	if proof.Outcome == mate.Mate && stands != sideline && proof.Moves < s.lineLength {
		a.findShorter(s, proof)
		return false
	}
	if !isKey {
		proof.Keys = slices.Clone(proof.Keys)
		isRefuted := proof.Outcome == mate.None || proof.Outcome == mate.Mate && proof.Moves == most
		switch defence := a.defence(s, most, proof.Outcome != mate.Unknown); {
		case isRefuted || defence.Outcome == mate.None:
			a.findNotForced(s, most, defence, proof)
			return false
		case defence.Outcome == mate.Unknown:
			a.Find(analysis.Unknown, "out_of_budget", "%s: whether %s forces mate%s is not settled within --nodes", s.place(), s, within(most))
			return false
		}
	}
	switch mustBeAlone := stands != sideline && s.lineLength > 0 || stands == keyMove && hasKind(a.claims, byWords); {
	case !mustBeAlone || stands == keyMove && a.statedSolutions() > 1: // countKeys then has the last word
	case isKey:
		a.verifyOnlyKey(s, proof, a.givenMoves(siblings, stands))
	case proof.Outcome == mate.Mate:
		a.pointAt(p, s.move, proof)
		a.findFlaw("shorter_mate", "%s: %s, and %s takes longer", s.place(), mating(p, proof), s)
		return false
	default:
		return a.huntFlaws(s, cmp.Or(s.lineLength, most), proof.Cleared, a.givenMoves(siblings, stands))
	}
	return true
}

// defence finds whether one holds against s. The exact search is tried only where it has settled the position before.
func (a *audit) defence(s *step, most int, exactly bool) mate.Result {
	if exactly {
		if held := a.MoreSearch().Resist(&s.after, most-1); held.Outcome != mate.Unknown {
			return held
		}
	}
	return a.MoreSearch().FindAgainst(&s.after, most-1)
}

// givenMoves returns those that the record offers as right in one position.
func (a *audit) givenMoves(steps []*step, stands standing) (given []rules.Move) {
	answer := chosen(steps)
	for _, s := range steps {
		if !s.isFailure || s == answer {
			given = append(given, s.move)
		}
	}
	if stands == keyMove && a.solver == a.Position.Turn() {
		given = append(given, a.bestMoves()...)
	}
	return given
}

func (a *audit) verifyOnlyKey(s *step, proof mate.Result, given []rules.Move) {
	others := slices.DeleteFunc(slices.Clone(proof.Keys), func(key rules.Move) bool { return slices.Contains(given, key) })
	switch {
	case len(others) > 0 && proof.Moves > 1:
		a.findSecond(s, mate.Result{Outcome: mate.Mate, Moves: proof.Moves, Keys: others})
	case len(others) > 0:
		a.Note("the last move can be %s", sanSeries(&s.before, proof.Keys))
	}
}

// huntFlaws looks briefly for a faster or a second way to mate, where the exact search has only
// shown that there is none in cleared moves. It reports whether to go on.
func (a *audit) huntFlaws(s *step, moves, cleared int, given []rules.Move) bool {
	faster := mate.Result{Outcome: mate.None}
	if s.lineLength-1 > cleared {
		faster = a.BriefSearch().Find(&s.before, s.lineLength-1, nil)
	}
	if faster.Outcome == mate.Found {
		a.findShorter(s, faster)
		return false
	}
	other := a.BriefSearch().Find(&s.before, moves, given)
	switch {
	case other.Outcome == mate.Found:
		a.findSecond(s, other)
	case (other.Outcome == mate.Unknown || faster.Outcome == mate.Unknown) && !a.ForcedOnly:
		a.ForcedOnly = true
		a.Note("%s: %s is proved to force mate%s, but not within --nodes to be the only or the fastest way",
			s.place(), s, within(max(moves, s.longest)))
	}
	isLeastOpen := faster.Outcome == mate.Unknown && s.ply-a.Shown == 1 && cleared+1 < a.together.least
	if isLeastOpen && !a.statesLength() {
		a.Find(analysis.Unknown, "out_of_budget", "that no mate is shorter than %d is not settled within --nodes", a.together.least)
	}
	return true
}

func (a *audit) findShorter(s *step, proof mate.Result) {
	a.pointAt(&s.before, s.move, proof)
	a.findFlaw("shorter_mate", "%s: %s, and the line takes %d", s.place(), mating(&s.before, proof), s.lineLength)
}

func (a *audit) findSecond(s *step, others mate.Result) {
	a.pointAt(&s.before, s.move, others)
	a.findFlaw("second_solution", "%s: %s as well as %s", s.place(), mating(&s.before, others), s)
}

// pointAt sets the record's move, if any, beside the keys of a mate, if there is one.
func (t *trial) pointAt(p *rules.Position, given rules.Move, proof mate.Result) {
	if proof.Outcome != mate.Mate && proof.Outcome != mate.Found {
		proof.Keys = nil
	}
	if given.IsNull() || slices.Contains(proof.Keys, given) {
		given = 0
	}
	t.Point(analysis.Fork{Position: *p, Given: given, Found: proof.Keys, FoundDo: "mates in " + length(proof)})
}

// findFlaw reports what is amiss with a line's mate. A record that asks for a win has promised no mate, and one that asks
// for nothing may show only a sample of play, in which the defender need not do his best.
func (a *audit) findFlaw(finding, format string, args ...any) {
	verdict := analysis.Wrong
	switch {
	case a.isStated:
	case a.soleResult() != nil: // a later check tests it, or owns up to it
		a.known.hasFlawedMate = true
		a.Note(format, args...)
		return
	case a.statesOtherGoal():
		verdict, finding, a.known.hasFlawedMate = analysis.Unknown, "untested", true
	case finding == "not_forced":
		verdict = analysis.Doubtful
	}
	a.Find(verdict, finding, format, args...)
}

// findNotForced names the move that fails, the defence that holds, and what is right.
func (a *audit) findNotForced(s *step, most int, defence, right mate.Result) {
	failure := fmt.Sprintf("does not force mate%s, as a defence holds", within(most))
	switch {
	case most == 1 || s.after.Status() == rules.Stalemate:
		failure = "is no mate, as " + wayOut(&s.after)
	case defence.Outcome == mate.None && len(defence.Keys) > 0:
		failure = fmt.Sprintf("does not force mate%s, as %s", within(most), a.firstEscape(s, most, slices.Clone(defence.Keys)))
	}
	a.findFlaw("not_forced", "%s: %s %s", s.place(), s, failure)
	if right.Outcome == mate.Unknown {
		right = a.MoreSearch().Find(&s.before, most, nil)
	}
	a.pointAt(&s.before, s.move, right)
	switch right.Outcome {
	case mate.Mate, mate.Found:
		a.Note("%s", mating(&s.before, right))
	case mate.None:
		a.Note("no other move gives that mate")
	}
}

// firstEscape words the first defence that holds and leaves the record's line. It takes those that are known to hold
// against s, which was to mate in so many moves. Where the line itself is the only escape, it names the line's last defence.
func (a *audit) firstEscape(s *step, most int, holding []rules.Move) string {
	words := fmt.Sprintf("the defence %s holds", numberedSeries(&s.after, holding))
	for at := s; ; most-- {
		shown := slices.IndexFunc(at.next, func(defence *step) bool { return slices.Contains(holding, defence.move) })
		if shown < 0 {
			return words
		}
		if m := a.unshownDefence(at, most); m != 0 {
			holding = []rules.Move{m}
		} else if reply := chosen(at.next[shown].next); reply != nil && most > 2 {
			held := a.defence(reply, most-1, true)
			if held.Outcome != mate.None || len(held.Keys) == 0 {
				return words
			}
			at, holding = reply, slices.Clone(held.Keys)
		} else {
			return words
		}
		words = fmt.Sprintf("the defence %s holds", numberedSeries(&at.after, holding))
		if at != s {
			words += " after " + at.path()
		}
	}
}

// unshownDefence returns one that holds against s, which was to mate in so many moves, and that the record does not show; or 0.
func (a *audit) unshownDefence(s *step, most int) rules.Move {
	for _, m := range s.after.AppendMoves(nil) {
		if slices.ContainsFunc(s.next, func(shown *step) bool { return shown.move == m }) {
			continue
		}
		var next rules.Position
		s.after.After(m, &next)
		if a.BriefSearch().Solve(&next, most-1).Outcome == mate.None {
			return m
		}
	}
	return 0
}

// A problem is a position, and the longest mate that is looked for in it.
type problem struct {
	position rules.Position
	most     int
}

// solve is the exact search with a whole budget.
func (a *audit) solve(p *rules.Position, most int) mate.Result {
	proof, failedBefore := a.unsettled[problem{*p, most}]
	if !failedBefore {
		proof = a.MoreSearch().Solve(p, most)
	}
	if proof.Outcome == mate.Unknown {
		if a.unsettled == nil {
			a.unsettled = map[problem]mate.Result{}
		}
		a.unsettled[problem{*p, most}] = proof
	}
	return proof
}
