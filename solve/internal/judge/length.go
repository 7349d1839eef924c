package judge

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// verifyLength tests that the position's shortest mate is as long as the claims say, whatever moves the record shows.
func (a *audit) verifyLength() {
	switch least, most := a.together.least, a.together.most; {
	case a.setup != nil:
		a.verifyMateIn(&a.setup.after, least, most)
	case a.solver == a.Position.Turn():
		a.verifyMateIn(&a.Position, least, most)
	default:
		a.verifyMatedIn(least, most)
	}
}

// orAnyMate turns to the search for any mate where the exact one has not finished. It also reports whether no mate is shorter than least.
func orAnyMate(exact mate.Result, least, most int, find func(moves int) mate.Result) (proof mate.Result, noneIsShorter bool) {
	if exact.Outcome != mate.Unknown {
		exact.Keys = slices.Clone(exact.Keys)
		return exact, true
	}
	proof = find(most)
	if proof.Outcome != mate.Found || exact.Cleared >= least-1 || proof.Moves < least {
		return proof, true
	}
	faster := find(least - 1)
	if faster.Outcome == mate.Found {
		proof = faster
	}
	return proof, faster.Outcome == mate.None
}

func (a *audit) verifyMateIn(p *rules.Position, least, most int) {
	proof, noneIsShorter := orAnyMate(a.solve(p, most), least, most, func(moves int) mate.Result { return a.MoreSearch().Find(p, moves, nil) })
	switch {
	case proof.Outcome == mate.Unknown:
		if !slices.Contains(a.Findings, "out_of_budget") {
			a.Find(analysis.Unknown, "out_of_budget", "the mate%s is not settled within --nodes", within(most))
		}
	case proof.Outcome == mate.None:
		a.Find(analysis.Wrong, "not_forced", "there is no mate in %d", most)
		a.noteSource()
	case proof.Moves < least:
		a.pointAt(p, 0, proof)
		a.Find(analysis.Wrong, "shorter_mate", "%s, not %d", mating(p, proof), least)
		a.noteSource()
	case !noneIsShorter:
		a.proveMate()
		a.Find(analysis.Unknown, "out_of_budget", "%s is proved to force mate in %d, but that no mate is shorter is not settled within --nodes",
			numberedSeries(p, proof.Keys), proof.Moves)
		a.verifyBestMoves(proof)
	default:
		a.proveMate()
		if a.Verdict != analysis.Wrong {
			a.Note("mate in %s by %s", length(proof), sanSeries(p, proof.Keys))
		}
		if !a.HasLine() && a.Record.FromPGN() {
			a.Note("the game has no moves to test")
		}
		a.verifyBestMoves(proof)
	}
}

// noteDoubt reports whether the stipulation may be the problem's number, and says so.
func (a *audit) noteDoubt() bool {
	i := slices.IndexFunc(a.Statements(), func(s analysis.Statement) bool { return s.MayBeNumber })
	if i >= 0 {
		a.Note("%s; if that is its number, give --stipulation none, or the field that has the stipulation", a.Statements()[i])
	}
	return i >= 0
}

// noteSource says where words have made the claim, since they may have been meant otherwise.
func (a *audit) noteSource() {
	if i := slices.IndexFunc(a.claims, func(c mateClaim) bool { return c.kind == byWords }); i >= 0 && !a.noteDoubt() {
		a.Note("%s", a.claims[i].said)
	}
}

// verifyBestMoves holds bm, pm and am to a mate that was proved.
func (a *audit) verifyBestMoves(proof mate.Result) {
	if a.setup != nil {
		return
	}
	p := &a.Position
	for _, m := range a.bestMoves() {
		a.verifyKey("bm", m, proof)
	}
	predicted, _ := p.ParseMoves(a.operands("pm"))
	for _, m := range predicted {
		a.verifyKey("pm", m, proof)
	}
	avoided, _ := p.ParseMoves(a.moves("am"))
	for _, m := range avoided {
		switch a.answerTo(m, proof).Outcome {
		case mate.Mate, mate.Found:
			a.Find(analysis.Wrong, "contradiction", "am %s is a key of the mate", p.NumberedSAN(m))
		case mate.Unknown:
			a.Find(analysis.Unknown, "out_of_budget", "whether am %s is a key is not settled within --nodes", p.NumberedSAN(m))
		}
	}
}

// verifyKey allows a slower mate than the proof's where the claim gives only a bound.
func (a *audit) verifyKey(opcode string, m rules.Move, proof mate.Result) {
	defence := a.answerTo(m, proof)
	if most := a.together.most; defence.Outcome == mate.None && proof.Moves < most && most < mate.MaxMoves {
		defence = a.defence(a.firstStep(m), most, proof.Outcome == mate.Mate)
	}
	switch p := &a.Position; defence.Outcome {
	case mate.None:
		a.Find(analysis.Wrong, "wrong_answer", "%s %s is no key%s", opcode, p.NumberedSAN(m), holding(*p, m, defence))
		a.Note("%s", mating(p, proof))
	case mate.Unknown:
		a.Find(analysis.Unknown, "out_of_budget", "whether %s %s is a key is not settled within --nodes", opcode, p.NumberedSAN(m))
	}
}

// answerTo finds whether a first move mates as fast as the proof. If not, the outcome is None, with the defence if that is known.
func (a *audit) answerTo(m rules.Move, proof mate.Result) mate.Result {
	if slices.Contains(proof.Keys, m) {
		return proof
	}
	defence := a.defence(a.firstStep(m), proof.Moves, proof.Outcome == mate.Mate)
	if proof.Outcome == mate.Mate {
		defence.Outcome = mate.None
	}
	return defence
}

func (a *audit) verifyMatedIn(least, most int) {
	p := &a.Position
	find := func(moves int) mate.Result { return a.MoreSearch().FindAgainst(p, moves) }
	proof, noneIsShorter := orAnyMate(a.MoreSearch().Resist(p, most), least, most, find)
	switch {
	case proof.Outcome == mate.Unknown:
		a.Find(analysis.Unknown, "out_of_budget", "being mated%s is not settled within --nodes", within(most))
	case proof.Outcome == mate.None && len(proof.Keys) == 0:
		a.Find(analysis.Wrong, "not_forced", "it is stalemate")
	case proof.Outcome == mate.None:
		a.Find(analysis.Wrong, "not_forced", "after the defence %s there is no mate in %d", numberedSeries(p, proof.Keys), most)
		a.noteSource()
		if hasKind(a.claims, byWords) {
			a.Note("it is %s's move", p.Turn())
		}
	case proof.Moves < least:
		a.Find(analysis.Wrong, "shorter_mate", "every defence is mated in %s, not %d", length(proof), least)
		a.noteSource()
	case !noneIsShorter:
		a.proveMate()
		a.Find(analysis.Unknown, "out_of_budget",
			"every defence is proved to be mated in %d, but that one lasts so long is not settled within --nodes", proof.Moves)
	default:
		a.proveMate()
		a.Note("mated in %s", length(proof))
	}
}
