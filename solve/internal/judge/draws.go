package judge

import (
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// drawRules search for a mate as it must be given in a game, before the defender can claim a draw.
type drawRules struct {
	searcher *mate.Searcher
	twice    map[rules.Hash]bool // the positions that would stand for the third time
}

func (t *trial) drawRules() *drawRules {
	d, met, p := &drawRules{twice: map[rules.Hash]bool{}}, map[rules.Hash]bool{}, *t.Start()
	for i := 0; ; i++ {
		if met[p.Hash()] {
			d.twice[p.Hash()] = true
		}
		if i == t.Shown {
			return d
		}
		met[p.Hash()] = true
		p.Play(t.Played[i])
	}
}

// mayMatter reports whether a draw could come within so many plies.
func (d *drawRules) mayMatter(p *rules.Position, plies int) bool {
	return p.HalfmoveClock()+plies > 100 || len(d.twice) > 0 && p.HalfmoveClock() > 0
}

// mates says whether the attacker, who may be the one to move, mates within so many moves. The exact search rules out nearly all lines.
func (d *drawRules) mates(p *rules.Position, moves int, attacks bool) mate.Outcome {
	search, enough, otherwise := d.searcher.Resist, mate.None, mate.Mate
	if attacks {
		search, enough, otherwise = d.searcher.Solve, mate.Mate, mate.None
	}
	proof := search(p, moves)
	if proof.Outcome != mate.Mate || proof.Moves == 0 || !d.mayMatter(p, 2*proof.Moves) {
		return proof.Outcome
	}
	if attacks {
		moves--
	}
	for _, m := range p.AppendMoves(nil) {
		next, outcome := *p, mate.None
		next.Play(m)
		if !next.FiftyMoves() && !d.twice[next.Hash()] {
			outcome = d.mates(&next, moves, !attacks)
		}
		if outcome == enough || outcome == mate.Unknown {
			return outcome
		}
	}
	return otherwise
}
