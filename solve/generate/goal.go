package generate

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/stipulation"
)

// Games hardly ever come to a selfmate or a stalemate. So these positions are composed, from a few men that are huddled together.

// mostComposedPlies is as far as that gives problems with one solution in reasonable time.
const mostComposedPlies = 6

// goalRecipe makes sound problems as JSON: each has one solution, which is no shorter than stated.
func goalRecipe(o Options) (recipe, error) {
	task, err := stipulation.ParseTask(o.Goal)
	if err != nil || task.Plies > mostComposedPlies {
		return recipe{}, fmt.Errorf("generate goal needs --goal GOAL, such as h#2, of at most %d moves", mostComposedPlies/2)
	}
	return recipe{chunk: 1, tries: 20_000, newMaker: func(ctx context.Context) maker {
		searcher := newSearcher(ctx)
		return func(_ int, random *rand.Rand) string {
			c := composer{task: task, searcher: searcher, random: random}
			if !c.sketch() || !c.refine() {
				return ""
			}
			searcher.Begin(composingNodes)
			line, whole := task.AppendLine(nil, searcher, c.position)
			if !whole {
				return ""
			}
			return fmt.Sprintf(`{"fen":%q,"stipulation":"%s","solution_uci":"%s"}`, c.position.FEN(), task, c.position.AppendUCIList(nil, line))
		}
	}}, nil
}

const composingNodes = 60_000

// A composer has the best position so far, and its solutions.
type composer struct {
	task     stipulation.Task
	searcher *mate.Searcher
	random   *rand.Rand

	board    board
	position rules.Position
	found    mate.Solutions
}

// starter is White by custom, but in a helpmate White moves last.
func (c *composer) starter() rules.Color {
	if c.task.Goal.Helps && c.task.Plies%2 == 0 {
		return rules.Black
	}
	return rules.White
}

// sketch looks for a huddle of men that reaches the goal in one move.
func (c *composer) sketch() bool {
	const tries = 2000
	loser, inOne := c.starter()^rules.Color(c.task.Plies&1), stipulation.Task{Goal: c.task.Goal, Plies: 2 - c.task.Plies&1}
	for range tries {
		b := newBoard(c.starter())
		king := rules.SquareAt(c.random.IntN(8), c.random.IntN(2)*7)
		if c.random.IntN(2) == 0 {
			king = rules.SquareAt(king.Rank(), king.File())
		}
		*b.at(c.near(king)) = letterOf('K', loser.Other())
		for range 1 + c.random.IntN(7) {
			*b.at(c.near(king)) = c.someMan()
		}
		*b.at(king) = letterOf('K', loser)
		if c.offer(&b, inOne) {
			return true
		}
	}
	return false
}

// refine moves, adds or removes one man at a time, until the problem is sound.
func (c *composer) refine() bool {
	const tries = 1500
	for range tries {
		if c.found.Shortest == c.task.Plies && len(c.found.Lines) == 1 {
			return true
		}
		b, men := c.board, c.position.Occupied()
		for range c.random.IntN(men.Count()) {
			men = men.Rest()
		}
		switch from, man := men.First(), *b.at(men.First()); c.random.IntN(8) {
		case 0:
			*b.at(c.near(from)) = c.someMan()
		case 1, 2:
			*b.at(from) = emptySquare
		default:
			*b.at(from) = emptySquare
			*b.at(c.near(from)) = man
		}
		c.offer(&b, c.task)
	}
	return false
}

// offer takes a board for the best if its solutions are no shorter, and at the full length no more.
func (c *composer) offer(b *board, task stipulation.Task) bool {
	var p rules.Position
	if _, err := p.SetFEN(b[:], false); err != nil || p.Faults() != 0 || p.Checkers() != 0 {
		return false
	}
	c.searcher.Begin(composingNodes)
	found := task.Solve(c.searcher, &p)
	isMoreCooked := c.found.Shortest == c.task.Plies && len(found.Lines) > len(c.found.Lines)
	if found.Outcome != mate.Mate || found.Shortest < c.found.Shortest || isMoreCooked {
		return false
	}
	c.board, c.position, c.found = *b, p, found
	return true
}

func (c *composer) near(sq rules.Square) rules.Square {
	const reach = 3
	step := func(from int) int {
		to := from + c.random.IntN(2*reach+1) - reach
		return min(max(to, -to), 14-to)
	}
	return rules.SquareAt(step(sq.File()), step(sq.Rank()))
}

func (c *composer) someMan() byte {
	const men = "PPPNBRQ"
	return letterOf(men[c.random.IntN(len(men))], rules.Color(c.random.IntN(2)))
}
