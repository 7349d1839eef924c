package stipulation

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A Task is a goal that has a search, with a length. It is asked of the side to move. The zero Task is none.
type Task struct {
	Goal  *Goal
	Plies int // of its longest play; it is also done an even number of plies sooner
}

// In returns the task of a goal in so many moves.
func (g *Goal) In(moves int) Task {
	if g.EndsOnReply {
		return Task{g, 2 * moves}
	}
	return Task{g, 2*moves - 1}
}

// Moves returns the whole moves of its length.
func (t Task) Moves() int {
	if t.Goal.EndsOnReply {
		return t.Plies / 2
	}
	return (t.Plies + 1) / 2
}

// Length spells the moves, as "2" or "2.5".
func (t Task) Length() string {
	if t.Goal.In(t.Moves()) != t {
		return strconv.Itoa(t.Moves()) + ".5"
	}
	return strconv.Itoa(t.Moves())
}

// String returns its notation, such as "h#2.5".
func (t Task) String() string { return t.Goal.Sign + t.Length() }

// Words returns such as "helpmate in 2.5".
func (t Task) Words() string { return t.Goal.Name + " in " + t.Length() }

// IsTooLong reports whether it is past the limit of a search.
func (t Task) IsTooLong() bool { return t.Moves() > mate.MaxMoves }

// After returns what is left of it after so many plies.
func (t Task) After(plies int) Task { return Task{t.Goal, t.Plies - plies} }

// IsDone reports whether a position ends the task, with all its plies left.
func (t Task) IsDone(p *rules.Position) bool {
	return t.Plies >= 0 && t.Plies%2 == 0 && t.Goal.Check(p)
}

// Solve lists its solutions. The searcher must have begun anew since it was last used for another goal.
func (t Task) Solve(s *mate.Searcher, p *rules.Position) mate.Solutions {
	return t.Goal.Search(s, p, t.Plies)
}

// ParseTask reads the notation that String returns.
func ParseTask(text string) (Task, error) {
	var notations []string
	for _, g := range goals {
		if g.Search == nil {
			continue
		}
		notations = append(notations, g.Sign+"N")
		if g.Helps {
			notations = append(notations, g.Sign+"N.5")
		}
		length, hasSign := strings.CutPrefix(strings.ToLower(text), g.Sign)
		length, hasHalf := strings.CutSuffix(length, ".5")
		moves, err := strconv.ParseUint(length, 10, 16)
		if !hasSign || err != nil || hasHalf && !g.Helps {
			continue
		}
		task := Stipulation{Goal: g, Least: int(moves), Most: int(moves), HasHalf: hasHalf}.Task()
		if task.Goal == nil || task.IsTooLong() {
			return Task{}, fmt.Errorf("%s is not of 1 to %d moves", text, mate.MaxMoves)
		}
		return task, nil
	}
	return Task{}, fmt.Errorf("%.40q is none of %s", text, list.Series(notations, "and"))
}

// Task returns what it asks of its solver, or none if it has no search or leaves its length open.
func (s Stipulation) Task() Task {
	task := s.Goal.In(s.Least)
	if s.Goal.ForcesMate {
		task = s.Goal.In(s.Most)
	}
	if s.HasHalf {
		task.Plies++
	}
	if s.Goal.Search == nil || task.Plies < 1 {
		return Task{}
	}
	return task
}

// Stipulation returns one that asks for the task.
func (t Task) Stipulation() Stipulation {
	return Stipulation{Text: t.String(), Goal: t.Goal, Least: t.Moves(), Most: t.Moves(), HasHalf: t.Goal.In(t.Moves()) != t}
}

// A Flaw is where a line leaves the solutions of a task.
type Flaw struct {
	Ply     int            // the number of moves before the one that is at fault
	Defence rules.Move     // one that holds against that move, if there is one
	Right   mate.Solutions // from where that move is played
}

// Follow finds whether a line is a solution, or the start of one. Where the defender has a choice, the line may show any defence.
// The Outcome is mate.Mate if it is, and mate.None with the flaw if it is not. The searches share the searcher's budget.
func (t Task) Follow(s *mate.Searcher, p rules.Position, line []rules.Move) (mate.Outcome, Flaw) {
	for ply, m := range line {
		left, before := t.After(ply), p
		p.Play(m)
		if !t.Goal.Helps && ply%2 == 1 {
			continue
		}
		outcome, defence := left.After(1).isKept(s, &p)
		if m.IsNull() {
			outcome, defence = mate.None, 0
		}
		if outcome == mate.None {
			return outcome, Flaw{ply, defence, left.Solve(s, &before)}
		}
		if outcome == mate.Unknown {
			return outcome, Flaw{}
		}
	}
	return mate.Mate, Flaw{}
}

// isKept takes what is left of a task after one of the solver's moves. It returns the first defence, as text, that holds.
func (t Task) isKept(s *mate.Searcher, p *rules.Position) (mate.Outcome, rules.Move) {
	defences := p.AppendMoves(nil)
	switch {
	case t.IsDone(p):
		return mate.Mate, 0
	case t.Plies < 1 || len(defences) == 0:
		return mate.None, 0
	case t.Goal.Helps:
		return t.Solve(s, p).Outcome, 0
	}
	p.SortAsText(defences)
	var next rules.Position
	for _, m := range defences {
		p.After(m, &next)
		if left := t.After(1); left.IsDone(&next) {
			continue
		} else if outcome := left.Solve(s, &next).Outcome; outcome != mate.Mate {
			return outcome, m
		}
	}
	return mate.Mate, 0
}

// AppendLine appends the first of the fastest solutions, against the longest defence.
// It reports false if there is none, or the budget ran out.
func (t Task) AppendLine(dst []rules.Move, s *mate.Searcher, p rules.Position) ([]rules.Move, bool) {
	for !t.IsDone(&p) {
		found := t.Solve(s, &p)
		if found.Outcome != mate.Mate {
			return dst, false
		}
		line := found.Lines[found.Fastest]
		dst, t = append(dst, line...), Task{t.Goal, found.Shortest - len(line)}
		for _, m := range line {
			p.Play(m)
		}
		if t.IsDone(&p) {
			break
		}
		defence, ok := t.LongestDefence(s, &p)
		if !ok {
			return dst, false
		}
		dst, t = append(dst, defence), t.After(1)
		p.Play(defence)
	}
	return dst, true
}

// LongestDefence takes what is left of a task that no defence stops. Ties go to the first as text. It reports false if the budget ran out.
func (t Task) LongestDefence(s *mate.Searcher, p *rules.Position) (best rules.Move, ok bool) {
	defences, longest := p.AppendMoves(nil), -1
	p.SortAsText(defences)
	var next rules.Position
	for _, m := range defences {
		p.After(m, &next)
		found := t.After(1).Solve(s, &next)
		if found.Outcome == mate.Unknown {
			return 0, false
		}
		if found.Shortest > longest {
			best, longest = m, found.Shortest
		}
	}
	return best, best != 0
}
