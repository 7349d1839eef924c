package judge

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// An editor makes a book's moves agree with a proof, and says so in a comment at each change. It knows no goal.
type editor struct {
	solution solution
	// showsAll makes the main line the whole solution against the best defence. Otherwise the book's defences are kept.
	showsAll bool
	changes  []string
	err      error // the proof's first; the edits are then void
}

func (e *editor) note(w *written, format string, args ...any) {
	change := fmt.Sprintf(format, args...)
	e.changes = append(e.changes, change)
	w.Comments = append(slices.Clip(w.Comments), []byte("Mended: "+change+"."))
}

func (e *editor) verb() string {
	if e.solution.isAllMain {
		return "lead to"
	}
	return "force"
}

func (e *editor) best(at proof) []rules.Move {
	if e.err != nil {
		return nil
	}
	moves, err := at.best()
	e.err = err
	return moves
}

func (e *editor) after(at proof, m rules.Move) proof {
	if e.err != nil {
		return nil
	}
	next, err := at.after(m)
	e.err = err
	return next
}

// edit returns the first moves of a mended solution.
func (e *editor) edit(p rules.Position, choices []*written, root proof) []*written {
	start := new(written)
	lostMain := len(choices) > 0 && choices[0].refusal != nil
	start.next = e.dropIllegal(start, choices)
	choices = e.mend(p, start.next, root, true, lostMain)
	if len(choices) > 0 { // before the first move, a comment would be read for a stipulation
		choices[0].Comments = slices.Concat(choices[0].Comments, start.Comments)
	}
	return choices
}

// dropIllegal turns each of the choices that cannot be played, with its line, into a comment on the move before.
func (e *editor) dropIllegal(previous *written, choices []*written) (legal []*written) {
	for _, w := range choices {
		if w.refusal != nil {
			e.note(previous, "%s is taken out, as %s %s", w.quoted(), w.Move, w.refusal.Reason)
			continue
		}
		if w.ClaimsMate() && !w.mates() {
			e.note(w, "%s was written as mate", w)
		}
		w.lostNext = len(w.next) > 0 && w.next[0].refusal != nil
		w.next = e.dropIllegal(w, w.next)
		legal = append(legal, w)
	}
	return legal
}

// mend takes the legal choices in one position. With mustGoOn, the line does not end there unless the solution does.
func (e *editor) mend(p rules.Position, choices []*written, at proof, isMain, mustGoOn bool) []*written {
	isMain = isMain || e.solution.isAllMain
	mustGoOn = mustGoOn || isMain && e.showsAll
	switch {
	case at == nil || len(choices) == 0 && !mustGoOn:
		return choices
	case at.solverMoves():
		return e.mendAttack(p, choices, at, isMain)
	}
	return e.mendDefences(p, choices, at, isMain)
}

// follow mends what comes after a move.
func (e *editor) follow(w *written, at proof, isMain bool) {
	w.next = e.mend(w.after(), w.next, e.after(at, w.move), isMain, w.lostNext)
}

func (e *editor) mendDefences(p rules.Position, choices []*written, at proof, isMain bool) []*written {
	var added *written
	if len(choices) == 0 || isMain && e.showsAll {
		if best := e.best(at); len(best) > 0 {
			choices, added = e.putFirst(p, choices, best[0], "the best defence")
		}
	}
	for i, w := range choices {
		if w == added {
			e.playOut(w, at, isMain)
		} else {
			e.follow(w, at, isMain && i == 0)
		}
	}
	return choices
}

// putFirst makes m the move of the line. It also returns that move if the book has not had it.
func (e *editor) putFirst(p rules.Position, choices []*written, m rules.Move, what string) (sorted []*written, added *written) {
	i := slices.IndexFunc(choices, func(w *written) bool { return w.move == m })
	if i < 0 {
		added = newWritten(p, m)
		e.note(added, "%s is added, as %s", added, what)
		return slices.Insert(choices, 0, added), added
	}
	if i > 0 {
		e.note(choices[i], "%s is put first, as %s", choices[i], what)
	}
	return slices.Concat(choices[i:i+1], choices[:i], choices[i+1:]), nil
}

// mendAttack lets only a best move be the answer in the main solution, and any sound one elsewhere.
func (e *editor) mendAttack(p rules.Position, choices []*written, at proof, isMain bool) []*written {
	best := e.best(at)
	if len(best) == 0 {
		return choices
	}
	e.markFailures(choices, best, at, isMain)
	if isMain {
		e.unmarkKeys(choices, best, at)
	}
	var added *written
	answer := slices.IndexFunc(choices, func(w *written) bool { return !w.isTry() && (!isMain || slices.Contains(best, w.move)) })
	switch {
	case answer < 0 && !isMain && slices.ContainsFunc(choices, func(w *written) bool { return slices.Contains(best, w.move) }):
	case answer < 0:
		choices, added = e.putFirst(p, choices, best[0], "the way to "+at.goal())
		answer = 0
	case answer > 0 && (choices[0].hasFailed || !choices[0].isTry()):
		choices, _ = e.putFirst(p, choices, choices[answer].move, "the way to "+at.goal())
		answer = 0
	}
	for i, w := range choices {
		if w == added {
			e.playOut(w, at, isMain)
		} else if !w.isTry() {
			e.follow(w, at, isMain && i == answer)
		}
	}
	if isMain {
		return e.addOthers(choices, best, at)
	}
	return choices
}

// markFailures tests the book's answer, and each other move that it shows to mate.
func (e *editor) markFailures(choices []*written, best []rules.Move, at proof, isMain bool) {
	hasAnswer, offersAll := false, e.solution.claimsAll || at == e.solution.ofKey
	for _, w := range choices {
		isOffered := !hasAnswer || offersAll || w.showsMateBy(w.before.Turn())
		if w.isTry() || !isOffered {
			continue
		}
		fault := ""
		switch {
		case slices.Contains(best, w.move):
		case e.after(at, w.move) == nil:
			fault = "does not " + e.verb() + " " + at.goal()
		case isMain && !hasAnswer:
			fault = "is not the fastest way"
		}
		if fault != "" {
			e.note(w, "%s %s%s", w, fault, w.unmark())
			w.markAsFailure()
		}
		w.hasFailed = fault != ""
		hasAnswer = hasAnswer || !w.hasFailed
	}
}

// unmarkKeys takes the ? from a try that solves.
func (e *editor) unmarkKeys(choices []*written, best []rules.Move, at proof) {
	for _, w := range choices {
		if w.IsFailure() && slices.Contains(best, w.move) {
			e.note(w, "%s does %s %s%s", w, e.verb(), at.goal(), w.unmark())
		}
	}
}

// addOthers gives each best move that the book lacks a variation, unless it ends the solution.
func (e *editor) addOthers(choices []*written, best []rules.Move, at proof) []*written {
	for _, m := range best {
		if slices.ContainsFunc(choices, func(w *written) bool { return w.move == m }) {
			continue
		}
		other := newWritten(choices[0].before, m)
		e.playOut(other, at, false)
		if len(other.next) > 0 || e.solution.claimsAll {
			e.note(other, "%s is added, as it solves too", other)
			choices = append(choices, other)
		}
	}
	return choices
}

// playOut gives a new move the rest of the solution, against the best defence.
func (e *editor) playOut(w *written, at proof, isMain bool) {
	at = e.after(at, w.move)
	if at == nil {
		e.err = cmp.Or(e.err, errNoSolution)
		return
	}
	best := e.best(at)
	if len(best) == 0 {
		return
	}
	w.next = []*written{newWritten(w.after(), best[0])}
	e.playOut(w.next[0], at, isMain)
	if (isMain || e.solution.isAllMain) && at.solverMoves() {
		w.next = e.addOthers(w.next, best, at)
	}
}
