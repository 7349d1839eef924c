package solve

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// compareSearch judges an engine's best moves: by our proof, else by the record's line, else by its bm and am.
func (s *Solver) compareSearch(r *Rival) error {
	claim, best := s.epdClaims()
	stated, _ := strconv.Atoi(string(claim))
	switch most := min(cmp.Or(s.plan.options.Mate, stated), mate.MaxMoves); {
	case s.status() >= rules.Stalemate:
		s.find(Unknown, "no_claim", "there is no move to find")
	case most > 0:
		return s.compareMate(r, most)
	case s.facts&hasLine != 0 && len(s.solution()) > 0 && len(best) == 0:
		return s.compareLine(r)
	case len(best) > 0 || s.hasField("am"):
		return s.compareBestMove(r, best)
	default:
		s.find(Unknown, "no_claim", "the record has no line, bm or am to score the engine on")
	}
	return nil
}

// epdClaims returns the length in "dm N" or "bm #N", and the moves of any other bm.
func (s *Solver) epdClaims() (mateIn, best []byte) {
	if moves, isMate := bytes.CutPrefix(s.field("bm"), []byte{'#'}); isMate {
		return moves, nil
	}
	return s.field("dm"), s.field("bm")
}

// limits returns the words after "go". With none set, the engine gets a second, and may stop at the mate that there is.
func (r *Rival) limits(mateIn int) string {
	var words []string
	for i, limit := range []int{r.Nodes, r.Depth, int(r.MoveTime.Milliseconds())} {
		if limit > 0 {
			words = append(words, []string{"nodes", "depth", "movetime"}[i], strconv.Itoa(limit))
		}
	}
	if words == nil && mateIn > 0 {
		return fmt.Sprintf("mate %d movetime 1000", mateIn)
	}
	return cmp.Or(strings.Join(words, " "), "movetime 1000")
}

// askEngine returns the engine's opinion and its best move, which is 0 if that is not legal.
func (s *Solver) askEngine(p *rules.Position, at engine.Position, limits string) (engine.Opinion, rules.Move, error) {
	opinion, err := s.client.Search(at, limits)
	if err != nil {
		return opinion, 0, err
	}
	after := *p
	for i, text := range opinion.Variation {
		m, refusal := after.ParseMove([]byte(text))
		if refusal != nil {
			s.find(Wrong, "illegal_pv", "move %d of its principal variation, %s, %s in %s", i+1, code.Quote(text), refusal.Reason, after.FEN())
			break
		}
		after.Play(m)
	}
	best, refusal := p.ParseMove([]byte(opinion.Best))
	if refusal != nil {
		s.find(Wrong, "illegal_move", "its best move %s %s in %s", code.Quote(opinion.Best), refusal.Reason, p.FEN())
	}
	return opinion, best, nil
}

func (s *Solver) compareMate(r *Rival, most int) error {
	p, proof := &s.position, s.prove(most)
	opinion, best, err := s.askEngine(p, s.enginePosition(), r.limits(proof.Moves))
	truth := fmt.Sprintf("there is no mate in %d", most)
	if proof.Outcome == mate.Mate {
		truth = fmt.Sprintf("%s mates in %d", sanSeries(p, proof.Keys, "or"), proof.Moves)
	}
	switch claimed := opinion.Mate; {
	case best == 0:
	case proof.Outcome == mate.Unknown:
		s.find(Unknown, "out_of_budget", "a mate in %d is not settled within --nodes", most)
	case claimed > 0 && (claimed < proof.Moves || proof.Outcome == mate.None && claimed <= most):
		s.find(Wrong, "false_mate", "it claims mate in %d by %s, but %s", claimed, p.SAN(best), truth)
	case proof.Outcome == mate.None && claimed < 0 && claimed >= -most && s.beginSearch().Resist(p, -claimed).Outcome == mate.None:
		s.find(Wrong, "false_mate", "it claims to be mated in %d, but a defence holds", -claimed)
	case proof.Outcome == mate.None:
		s.find(OK, "", "")
	case claimed <= 0:
		s.find(Wrong, "missed_mate", "it plays %s and sees no mate, but %s", p.SAN(best), truth)
	case claimed > proof.Moves:
		s.find(Wrong, "slower_mate", "it claims mate in %d by %s, but %s", claimed, p.SAN(best), truth)
	case !slices.Contains(proof.Keys, best):
		s.find(Wrong, "false_mate", "it claims mate in %d by %s, but only %s", claimed, p.SAN(best), truth)
	default:
		s.find(OK, "", "")
	}
	return err
}

// compareLine asks for each of the solver's moves in turn. Any mate is as good as the line's own.
func (s *Solver) compareLine(r *Rival) error {
	p, at := s.position, s.enginePosition()
	for i, m := range s.solution() {
		if i%2 == 0 {
			_, best, err := s.askEngine(&p, at, r.limits(0))
			if best == 0 {
				return err
			}
			next := p
			next.Play(best)
			if next.Status() == rules.Checkmate {
				break
			}
			if best != m {
				s.find(Wrong, "wrong_move", "ply %d: it plays %s, and the line has %s", s.shown+i+1, p.SAN(best), p.SAN(m))
				return nil
			}
		}
		at.Moves = append(at.Moves, p.UCI(m))
		p.Play(m)
	}
	s.find(OK, "", "")
	return nil
}

func (s *Solver) compareBestMove(r *Rival, bm []byte) error {
	wanted, illegal := s.parseMoves(bm)
	avoided, alsoIllegal := s.parseMoves(s.field("am"))
	if illegal != nil || alsoIllegal != nil {
		s.find(Unknown, "no_claim", "the record's %s is not one legal move", code.Quote(slices.Concat(illegal, alsoIllegal)))
		return nil
	}
	p := &s.position
	_, best, err := s.askEngine(p, s.enginePosition(), r.limits(0))
	switch {
	case best == 0:
	case slices.Contains(avoided, best):
		s.find(Wrong, "wrong_move", "it plays %s, which is to be avoided", p.SAN(best))
	case len(wanted) > 0 && !slices.Contains(wanted, best):
		s.find(Wrong, "wrong_move", "it plays %s, not %s", p.SAN(best), sanSeries(p, wanted, "or"))
	default:
		s.find(OK, "", "")
	}
	return err
}
