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

func (a *audit) verifyMateIn(p *rules.Position, least, most int) {
	proof := a.solve(p, most)
	noneIsShorter := proof.Outcome == mate.Mate || proof.Cleared >= least-1
	if proof.Outcome == mate.Unknown {
		proof = a.MoreSearch().Find(p, most, nil)
	}
	proof.Keys = slices.Clone(proof.Keys)
	if proof.Outcome == mate.Found && !noneIsShorter && proof.Moves >= least {
		faster := a.MoreSearch().Find(p, least-1, nil)
		noneIsShorter = faster.Outcome == mate.None
		if faster.Outcome == mate.Found {
			proof = faster
		}
	}
	switch {
	case proof.Outcome == mate.Unknown:
		if !slices.Contains(a.Findings, "out_of_budget") {
			a.Find(analysis.Unknown, "out_of_budget", "the mate%s is not settled within --nodes", within(most))
		}
	case proof.Outcome == mate.None:
		a.Find(analysis.Wrong, "not_forced", "there is no mate in %d", most)
		a.noteSource()
	case proof.Moves < least:
		a.Find(analysis.Wrong, "shorter_mate", "%s, not %d", mating(p, proof), least)
		a.noteSource()
	case !noneIsShorter:
		a.proveMate()
		a.Find(analysis.Unknown, "out_of_budget", "%s is proved to force mate in %d, but that no mate is shorter is not settled within --nodes", numberedSeries(p, proof.Keys), proof.Moves)
		a.verifyBestMoves(proof)
	default:
		a.proveMate()
		if a.Verdict != analysis.Wrong {
			a.Note("mate in %s by %s", length(proof), sanSeries(p, proof.Keys, "or"))
		}
		a.verifyBestMoves(proof)
	}
}

// noteSource says where words have made the claim, since they may have been meant otherwise.
func (a *audit) noteSource() {
	for _, s := range a.stipulations() {
		if s.MayBeNumber {
			a.Note("%s; if that is its number, give --stipulation none, or the field that has the stipulation", s)
			return
		}
	}
	if i := slices.IndexFunc(a.claims, func(c mateClaim) bool { return c.kind == byWords }); i >= 0 {
		a.Note("%s", a.claims[i].said)
	}
}

// verifyBestMoves holds bm and am to a mate that was proved.
func (a *audit) verifyBestMoves(proof mate.Result) {
	if a.setup != nil {
		return
	}
	p, keys := &a.Position, proof.Keys
	for _, m := range a.bestMoves() {
		if slices.Contains(keys, m) {
			continue
		}
		s := &step{before: *p, move: m}
		p.After(m, &s.after)
		switch defence := a.defence(s, proof.Moves, proof.Outcome == mate.Mate); {
		case proof.Outcome == mate.Mate || defence.Outcome == mate.None:
			a.Find(analysis.Wrong, "wrong_answer", "bm %s is no key%s", s, holding(&s.after, defence))
			a.Note("%s", mating(p, proof))
		case defence.Outcome == mate.Unknown:
			a.Find(analysis.Unknown, "out_of_budget", "whether bm %s is a key is not settled within --nodes", s)
		}
	}
	avoided, _ := p.ParseMoves(a.field("am"))
	for _, m := range avoided {
		if slices.Contains(keys, m) {
			a.Find(analysis.Wrong, "contradiction", "am %s is a key of the mate", numbered(p, m))
		}
	}
}

func holding(p *rules.Position, defence mate.Result) string {
	if defence.Outcome != mate.None || len(defence.Keys) == 0 {
		return ""
	}
	return ", as the defence " + numberedSeries(p, defence.Keys) + " holds"
}

func (a *audit) verifyMatedIn(least, most int) {
	p := &a.Position
	proof := a.MoreSearch().Resist(p, most)
	noneIsShorter := proof.Outcome == mate.Mate || least == 0
	if proof.Outcome == mate.Unknown {
		proof = a.MoreSearch().FindAgainst(p, most)
	}
	if proof.Outcome == mate.Found && !noneIsShorter && proof.Moves >= least {
		faster := a.MoreSearch().FindAgainst(p, least-1)
		noneIsShorter = faster.Outcome == mate.None
		if faster.Outcome == mate.Found {
			proof = faster
		}
	}
	switch {
	case proof.Outcome == mate.Unknown:
		a.Find(analysis.Unknown, "out_of_budget", "being mated%s is not settled within --nodes", within(most))
	case proof.Outcome == mate.None && len(proof.Keys) == 0:
		a.Find(analysis.Wrong, "not_forced", "it is stalemate")
	case proof.Outcome == mate.None:
		a.Find(analysis.Wrong, "not_forced", "the defence %s is not mated in %d", numberedSeries(p, proof.Keys), most)
		a.noteSource()
	case proof.Moves < least:
		a.Find(analysis.Wrong, "shorter_mate", "every defence is mated in %s, not %d", length(proof), least)
		a.noteSource()
	case !noneIsShorter:
		a.proveMate()
		a.Find(analysis.Unknown, "out_of_budget", "every defence is proved to be mated in %d, but that one lasts so long is not settled within --nodes", proof.Moves)
	default:
		a.proveMate()
		a.Note("mated in %s", length(proof))
	}
}
