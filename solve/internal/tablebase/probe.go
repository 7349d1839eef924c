package tablebase

import (
	"errors"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A Result is how a position ends with best play, for the side to move. Negated, it is that for the other side.
type Result int8

// The results. A cursed win, and a blessed loss, is a draw by the fifty-move rule alone.
const (
	Loss Result = iota - 2
	BlessedLoss
	Draw
	CursedWin
	Win
)

func (r Result) String() string {
	return [...]string{"loss", "blessed_loss", "draw", "cursed_win", "win"}[r-Loss]
}

// InPlay returns Win, Draw or Loss, as the fifty-move rule has it.
func (r Result) InPlay() Result { return r / 2 * 2 }

const fiftyMoves = 100 // in plies

// leastPlies is the distance of a position whose next move resets the clock.
func (r Result) leastPlies() int {
	if r.InPlay() == Draw {
		return fiftyMoves + 1
	}
	return 1
}

// usualMoves is as many as nearly any position of so few men has.
const usualMoves = 64

// Result returns that of p as if its halfmove clock stood at 0.
func (s *Set) Result(p *rules.Position) (Result, error) {
	return ask(p, func() (Result, error) { return s.result(p, Win) })
}

// result is exact if it is below enough, and else may be too low. The files leave it to us to try the captures.
func (s *Set) result(p *rules.Position, enough Result) (Result, error) {
	if p.Occupied() == p.All(rules.King) {
		return Draw, nil
	}
	m := materialOf(p)
	f, t, err := s.open(results, m)
	if err != nil {
		return Draw, err
	}
	best := Loss
	if mayCapture(p) {
		var isSettled bool
		best, isSettled, err = s.bestCapture(p, enough)
		if isSettled || err != nil {
			return best, err
		}
	}
	stored, err := t.result(p, m)
	return max(best, stored), f.blame(err)
}

func mayCapture(p *rules.Position) bool {
	for b := p.Them() &^ p.All(rules.King); b != 0; b = b.Rest() {
		if p.Attackers(b.First(), p.Turn(), p.Occupied()) != 0 {
			return true
		}
	}
	_, hasEnPassant := p.EnPassant()
	return hasEnPassant
}

// bestCapture also reports whether that settles the result, as it is enough or there is no other move.
func (s *Set) bestCapture(p *rules.Position, enough Result) (best Result, isSettled bool, err error) {
	moves := p.AppendMoves(make([]rules.Move, 0, usualMoves))
	best, isSettled = Loss, len(moves) > 0
	var next rules.Position // inside the loop, the recursion would move it to the heap
	for _, m := range moves {
		if !p.Captures(m) {
			isSettled = false
			continue
		}
		p.After(m, &next)
		reply, err := s.result(&next, -best)
		best = max(best, -reply)
		if err != nil || best >= enough {
			return best, true, err
		}
	}
	return best, isSettled, nil
}

// AppendKeeping appends the moves after which the Result is no worse for the mover. If the fifty-move rule
// saves him only by that one ply, so that there are none, it appends them all.
func (s *Set) AppendKeeping(dst []rules.Move, p *rules.Position) ([]rules.Move, error) {
	return ask(p, func() ([]rules.Move, error) {
		r, err := s.result(p, Win)
		if err != nil {
			return nil, err
		}
		if r == Loss {
			return p.AppendMoves(dst), nil
		}
		kept := dst
		for _, m := range p.AppendMoves(make([]rules.Move, 0, usualMoves)) {
			var next rules.Position
			p.After(m, &next)
			reply, err := s.result(&next, Win)
			if err != nil {
				return nil, err
			}
			if -reply >= r {
				kept = append(kept, m)
			}
		}
		if len(kept) == len(dst) {
			return p.AppendMoves(dst), nil
		}
		return kept, nil
	})
}

// DTZ returns the plies to the next capture, pawn move or mate with best play: 0 in a draw, below 0 in a loss, and beyond 100
// where the fifty-move rule decides. Some files round it, so that the true distance may be one ply longer.
func (s *Set) DTZ(p *rules.Position) (int, error) {
	return ask(p, func() (int, error) {
		r, err := s.result(p, Win)
		if err != nil || r == Draw {
			return 0, err
		}
		plies, err := s.plies(p, r)
		if r < Draw {
			plies = -plies
		}
		return plies, err
	})
}

// plies returns the distance, without a sign, of a position whose result is no draw.
func (s *Set) plies(p *rules.Position, r Result) (int, error) {
	plies, err := s.directPlies(p, r)
	if plies > 0 || err != nil {
		return plies, err
	}
	// The file has the other side to move. The winner takes the shortest way, and the loser the longest.
	for _, m := range p.AppendMoves(make([]rules.Move, 0, usualMoves)) {
		var next rules.Position
		p.After(m, &next)
		if next.HalfmoveClock() == 0 {
			continue
		}
		if next.Status() == rules.Checkmate {
			return 1, nil
		}
		reply, err := s.result(&next, Win)
		if err != nil {
			return 0, err
		}
		if reply*r >= 0 {
			continue
		}
		later, err := s.directPlies(&next, reply)
		if err != nil {
			return 0, err
		}
		if plies == 0 || (later+1 < plies) == (r > Draw) {
			plies = later + 1
		}
	}
	return max(plies, r.leastPlies()), nil
}

// directPlies is 0 if the file has only the other side to move.
func (s *Set) directPlies(p *rules.Position, r Result) (int, error) {
	if resets, err := s.resetsAtOnce(p, r); resets || err != nil {
		return r.leastPlies(), err
	}
	m := materialOf(p)
	f, t, err := s.open(distances, m)
	if err != nil {
		return 0, err
	}
	plies, err := t.plies(p, m, r)
	return plies, f.blame(err)
}

// resetsAtOnce reports whether a win is kept by a capture or a pawn move, or en passant decides a loss. No file has such a distance.
func (s *Set) resetsAtOnce(p *rules.Position, r Result) (bool, error) {
	if r < Draw {
		if _, hasEnPassant := p.EnPassant(); !hasEnPassant {
			return false, nil
		}
		passed := p.Passed()
		without := passed.Passed()
		otherwise, err := s.result(&without, Win)
		return otherwise != r, err
	}
	for _, m := range p.AppendMoves(make([]rules.Move, 0, usualMoves)) {
		if m.Role() != rules.Pawn && !p.Captures(m) {
			continue
		}
		var next rules.Position
		p.After(m, &next)
		if reply, err := s.result(&next, Win); err != nil || -reply == r {
			return true, err
		}
	}
	return false, nil
}

// ByClock is Result with the halfmove clock that p has, which may turn a win into a cursed one. isSure is false where
// that stays open, as the distance is missing, or is so near the limit that its rounding matters.
func (s *Set) ByClock(p *rules.Position) (r Result, isSure bool, err error) {
	r, err = s.Result(p)
	clockMatters := r.InPlay() != Draw && p.HalfmoveClock() > 0 && p.Status() != rules.Checkmate
	if err != nil || !clockMatters {
		return r, err == nil, err
	}
	plies, err := ask(p, func() (int, error) { return s.plies(p, r) })
	switch spare := fiftyMoves - p.HalfmoveClock() - plies; {
	case errors.Is(err, ErrNoTable):
		return r, false, nil
	case spare < 0:
		return r / 2, true, err
	default:
		return r, spare > 0, err
	}
}
