package generate

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/perft"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// These positions come from random games, so every one of them can be reached.

const longestGame = 400 // plies

// A test is asked of a position and its legal moves.
type test func(p *rules.Position, moves []rules.Move) bool

// playUntil plays a random game, and returns its first position from the given ply on that is wanted.
// If keepsRights, kings and rooks are slow to give up castling.
func playUntil(random *rand.Rand, from int, keepsRights bool, wanted test) (p rules.Position, ok bool) {
	p = rules.Initial()
	moves := make([]rules.Move, 0, 64)
	for ply := 0; ply < longestGame && !p.InsufficientMaterial(); ply++ {
		moves = p.AppendMoves(moves[:0])
		if ply >= from && wanted(&p, moves) {
			return p, true
		}
		if len(moves) == 0 {
			break
		}
		m := moves[random.IntN(len(moves))]
		for again := 0; keepsRights && again < 4 && (m.Role() == rules.King || p.CastlingRooks().Has(m.From())); again++ {
			m = moves[random.IntN(len(moves))]
		}
		p.Play(m)
	}
	return p, false
}

// bareFEN resets the counters, so that equal positions are equal text.
func bareFEN(p *rules.Position) string {
	return string(rules.WithoutCounters(p.AppendFEN(nil))) + " 0 1"
}

func statusRecipe(o Options) (recipe, error) {
	if o.LoneKing {
		return loneKingRecipe(o), nil
	}
	return recipe{chunk: 32, tries: 20_000, newMaker: func(context.Context) maker {
		return func(slot int, random *rand.Rand) string {
			want, from := rules.Status(slot%4), 10
			if want < rules.Stalemate {
				from += random.IntN(250)
			}
			p, ok := playUntil(random, from, false, func(p *rules.Position, moves []rules.Move) bool {
				return (len(moves) == 0) == (want >= rules.Stalemate) && p.Status() == want
			})
			if !ok {
				return ""
			}
			return bareFEN(&p)
		}
	}}, nil
}

// longestMate is as far as random games give problems with one key in reasonable time.
const longestMate = 6

// mateRecipe makes puzzles, with the line against the longest defence.
func mateRecipe(o Options) (recipe, error) {
	if o.Mate < 1 || o.Mate > longestMate {
		return recipe{}, fmt.Errorf("generate mate needs --mate N, from 1 to %d", longestMate)
	}
	const nodes = 200_000
	return recipe{chunk: max(64>>(3*o.Mate-3), 1), tries: 20_000, newMaker: func(ctx context.Context) maker {
		searcher := newSearcher(ctx)
		return func(_ int, random *rand.Rand) string {
			var line []rules.Move
			p, ok := playUntil(random, 10+random.IntN(150), false, func(p *rules.Position, _ []rules.Move) bool {
				if random.IntN(o.Mate) > 0 { // neighbouring positions are much alike
					return false
				}
				searcher.Begin(nodes)
				proof, whole := searcher.Solve(p, o.Mate), false
				if proof.Moves == o.Mate && len(proof.Keys) == 1 {
					line, whole = searcher.AppendLine(nil, *p, proof.Keys[0], o.Mate)
				}
				return whole && hasOneWay(searcher, *p, line)
			})
			if !ok {
				return ""
			}
			return string(p.AppendUCIList([]byte(bareFEN(&p)+" "), line))
		}
	}}, nil
}

// newSearcher returns one that gives up when ctx ends.
func newSearcher(ctx context.Context) *mate.Searcher {
	const tableBytes = 4 << 20
	searcher := mate.NewSearcher(tableBytes)
	searcher.Poll = func() bool { return ctx.Err() == nil }
	return searcher
}

// hasOneWay reports whether every move of the attacker before the last is the only one that mates as fast, as verify demands of a line.
func hasOneWay(searcher *mate.Searcher, p rules.Position, line []rules.Move) bool {
	for ; len(line) > 3; line = line[2:] {
		p.Play(line[0])
		p.Play(line[1])
		if len(searcher.Solve(&p, len(line)/2).Keys) != 1 {
			return false
		}
	}
	return true
}

// traps are what move generators get wrong. Each slot has the next.
var traps = []test{
	func(p *rules.Position, _ []rules.Move) bool { _, ok := p.EnPassant(); return ok },
	func(_ *rules.Position, moves []rules.Move) bool {
		return slices.ContainsFunc(moves, rules.Move.Castles)
	},
	func(_ *rules.Position, moves []rules.Move) bool {
		return slices.ContainsFunc(moves, rules.Move.Promotes)
	},
	func(p *rules.Position, _ []rules.Move) bool { return p.Restraints().Pinned != 0 },
	func(p *rules.Position, moves []rules.Move) bool {
		return slices.ContainsFunc(moves, func(m rules.Move) bool {
			var next rules.Position
			p.After(m, &next)
			return next.Checkers().Many()
		})
	},
}

// perftRecipe makes EPD with the counts of every depth.
func perftRecipe(o Options) (recipe, error) {
	if o.Perft < 1 || o.Perft > perft.MaxDepth {
		return recipe{}, fmt.Errorf("generate perft needs a depth from 1 to %d", perft.MaxDepth)
	}
	counter := perft.NewCounter(o.Workers, 16<<20)
	return recipe{chunk: 8, tries: 20_000, newMaker: func(ctx context.Context) maker {
		return func(slot int, random *rand.Rand) string {
			p, ok := playUntil(random, 10+random.IntN(80), true, traps[slot%len(traps)])
			if !ok {
				return ""
			}
			record := bareFEN(&p)
			for depth := 1; depth <= o.Perft; depth++ {
				record += fmt.Sprintf(" ;D%d %d", depth, perft.Total(counter.Divide(ctx, nil, &p, depth)))
			}
			return record
		}
	}}, nil
}
