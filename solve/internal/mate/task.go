package mate

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A Play says who works toward the end of a Task.
type Play uint8

// The kinds of play.
const (
	Direct Play = iota // the side to move forces the end on the other side
	Self               // the side to move forces the other side to bring the end on it
	Help               // both sides work together
)

// A Task is what a composed problem asks.
type Task struct {
	Play Play
	End  rules.Status // Checkmate or Stalemate
	// Plies is the length of the longest play. The end may also come an even number of plies sooner.
	// It is odd for Direct play, and even for Self.
	Plies int
}

// loser returns the side that ends without a move.
func (t Task) loser(starter rules.Color) rules.Color { return starter ^ rules.Color(t.Plies&1) }

// MaxSolutions is the most that are listed for one task.
const MaxSolutions = 1000

// Solutions are what is known of a Task.
type Solutions struct {
	Outcome Outcome // Mate if it is solved, whatever its end
	// Lines are sorted as text. Each is a key alone, or for Help play a whole line.
	Lines [][]rules.Move
	// Shortest are the plies of the fastest of those solutions, which is Lines[Fastest].
	Shortest, Fastest int
}

// SolveTask lists the solutions. Between two calls of Begin, all tasks must have the same Play and End,
// and only the direct mate may be mixed with the other searches.
func (s *Searcher) SolveTask(p *rules.Position, task Task) Solutions {
	var found Solutions
	s.task = task
	switch {
	case task.End == rules.Checkmate && p.All(rules.King)&p.Side(task.loser(p.Turn())) == 0:
	case task.Plies < 1:
	case task.Play == Help:
		s.listHelpLines(p, task.Plies, nil, &found)
	default:
		s.listKeys(p, task, &found)
	}
	switch {
	case s.spent:
		return Solutions{}
	case len(found.Lines) == 0:
		found.Outcome = None
	default:
		found.Outcome = Mate
	}
	return found
}

// listKeys asks for the shorter solutions first, as those are far quicker to prove.
func (s *Searcher) listKeys(p *rules.Position, task Task, found *Solutions) {
	tries := p.AppendMoves(nil)
	p.SortAsText(tries)
	var next rules.Position
	var fastest rules.Move
	for plies := 2 - task.Plies&1; plies <= task.Plies && !s.spent; plies += 2 {
		s.table.sizeFor((plies + 1) / 2)
		tries = slices.DeleteFunc(tries, func(m rules.Move) bool {
			p.After(m, &next)
			isKey := s.cannotEscape(&next, plies-1)
			if isKey {
				found.Lines = append(found.Lines, []rules.Move{m})
			}
			return isKey
		})
		if fastest == 0 && len(found.Lines) > 0 {
			fastest, found.Shortest = found.Lines[0][0], plies
		}
	}
	slices.SortFunc(found.Lines, func(a, b []rules.Move) int { return p.TextOrder(a[0]) - p.TextOrder(b[0]) })
	found.Fastest = max(0, slices.IndexFunc(found.Lines, func(line []rules.Move) bool { return line[0] == fastest }))
}

// cannotEscape takes the plies that are left with the defender to move.
func (s *Searcher) cannotEscape(p *rules.Position, plies int) bool {
	if s.task.Play == Direct && s.task.End == rules.Checkmate {
		return s.loses(p, plies/2)
	}
	return s.isCompelled(p, plies)
}
