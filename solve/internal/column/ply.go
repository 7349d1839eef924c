package column

import (
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/service"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/option"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// inGame are the subjects that stand somewhere in a game: plies, and mined puzzles.
var inGame = subject.Kinds{subject.Ply: true, subject.Puzzle: true}

// atPly makes a fill of one that looks at the subject's place in its game.
func atPly(fill func(*analysis.Analysis, *cell.Cell)) func(*analysis.Analysis, *cell.Cell) {
	return func(a *analysis.Analysis, c *cell.Cell) {
		if a.Kind == subject.Ply {
			fill(a, c)
		} else if a.Game != nil {
			fill(a.Game, c)
		}
	}
}

// afterMove is atPly for what the start of a game lacks, and beforeMove for what its end does.
func afterMove(fill func(*analysis.Analysis, *cell.Cell)) func(*analysis.Analysis, *cell.Cell) {
	return atPly(func(a *analysis.Analysis, c *cell.Cell) {
		if a.Shown > 0 {
			fill(a, c)
		}
	})
}

func beforeMove(fill func(*analysis.Analysis, *cell.Cell)) func(*analysis.Analysis, *cell.Cell) {
	return atPly(func(a *analysis.Analysis, c *cell.Cell) {
		if len(a.Line()) > 0 {
			fill(a, c)
		}
	})
}

var fillNextMove = beforeMove(func(a *analysis.Analysis, c *cell.Cell) { c.SetMove(a, a.Line()[0]) })

// Ply marks our own output as that of --each-ply.
var Ply = &Column{
	Name: subject.PlyField, Type: cell.Int, For: inGame, Requires: option.EachPly, Added: true,
	Doc:  "How many moves of the line lead to this position.",
	Fill: atPly(func(a *analysis.Analysis, c *cell.Cell) { c.SetInt(a.Shown) }),
}

var plyColumns = []*Column{
	Ply,
	{
		Name: "move", Type: cell.Text, For: inGame, Requires: option.EachPly, Added: true, LooksLikeInput: true, OnlyBeside: Ply,
		Doc:  "The last of those moves, in UCI.",
		Fill: afterMove(func(a *analysis.Analysis, c *cell.Cell) { c.SetMove(a, a.Played[a.Shown-1]) }),
	},
	{
		Name: "move_san", Type: cell.Text, For: inGame, Requires: option.EachPly, Cost: Listing, LooksLikeInput: true, OnlyBeside: Ply,
		Doc:  "The same in SAN.",
		Fill: afterMove(func(a *analysis.Analysis, c *cell.Cell) { c.SetSAN(a, a.Previous(), a.Played[a.Shown-1]) }),
	},
	{
		Name: "next_move", Type: cell.Text, For: inGame, Requires: option.EachPly,
		Doc:  "The move that was played from here, in UCI.",
		Fill: fillNextMove,
	},
	{
		Name: "next_move_san", Type: cell.Text, For: inGame, Requires: option.EachPly, Cost: Listing,
		Doc:  "The same in SAN.",
		Fill: beforeMove(func(a *analysis.Analysis, c *cell.Cell) { c.SetSAN(a, &a.Position, a.Line()[0]) }),
	},
	{
		Name: "previous_fen", Type: cell.Text, For: inGame, Requires: option.EachPly,
		Doc: "The position before the last move.",
		Fill: afterMove(func(a *analysis.Analysis, c *cell.Cell) {
			c.SetPlain(cell.Text, a.Keep(a.Previous().AppendFEN(a.Text)))
		}),
	},
	{
		Name: "comment", Type: cell.Text, For: inGame, Requires: option.EachPly, Cost: Listing, LooksLikeInput: true, OnlyBeside: Ply,
		Doc:  "The last move's comment, without its [%...] commands.",
		Fill: afterMove(func(a *analysis.Analysis, c *cell.Cell) { c.SetInput(a.Keep(a.Written(a.Shown).AppendProse(a.Text))) }),
	},
	{
		Name: "nags", Type: cell.List, For: inGame, Requires: option.EachPly, Cost: Listing,
		Doc: "Its glyphs by number, such as $2 for a question mark.",
		Fill: afterMove(func(a *analysis.Analysis, c *cell.Cell) {
			items := a.Text
			for _, glyph := range a.Written(a.Shown).Glyphs {
				items = number.Append(append(cell.NextItem(a, items), '$'), int64(glyph.Number))
			}
			c.SetPlain(cell.List, a.Keep(items))
		}),
	},
	{
		Name: "eval", Type: cell.Int, For: inGame, Requires: option.EachPly, Cost: Listing, Reads: []string{subject.EvalField},
		Doc:  "That comment's [%eval], or its score in an engine match: centipawns from White's side, unless it is a mate.",
		Fill: fillEval(false),
	},
	{
		Name: "eval_mate", Type: cell.Int, For: inGame, Requires: option.EachPly, Cost: Listing, Reads: []string{subject.EvalField},
		Doc:  "Its moves to mate from this position, below 0 if Black mates.",
		Fill: fillEval(true),
	},
	{
		Name: "clock", Type: cell.Float, For: inGame, Requires: option.EachPly, Cost: Listing, Reads: []string{subject.ClockField},
		Doc: "That comment's [%clk], or its tl= in an engine match: the seconds left to the side that has moved.",
		Fill: afterMove(func(a *analysis.Analysis, c *cell.Cell) {
			if seconds, ok := a.Clock(a.Shown); ok {
				c.SetFloat(a, seconds)
			}
		}),
	},
	Player,
	{
		Name: "repetitions", Type: cell.Int, For: inGame, Requires: option.EachPly,
		Doc:  "How often this position has stood in the line, from 1.",
		Fill: atPly(func(a *analysis.Analysis, c *cell.Cell) { c.SetInt(a.Repetitions()) }),
	},
}

// Player is what --player goes by.
var Player = &Column{
	Name: "player", Type: cell.Text, For: inGame, Requires: option.EachPly, Reads: service.Fields,
	Doc:  "The name of the side to move.",
	Fill: atPly(func(a *analysis.Analysis, c *cell.Cell) { c.SetInput(a.Player(a.Turn())) }),
}

func fillEval(wantsMate bool) func(*analysis.Analysis, *cell.Cell) {
	return afterMove(func(a *analysis.Analysis, c *cell.Cell) {
		value, isMate, ok := a.Eval(a.Shown)
		if !ok {
			value, isMate, ok = a.MoversEval(a.Shown)
		}
		if ok && isMate == wantsMate {
			c.SetInt(value)
		}
	})
}
