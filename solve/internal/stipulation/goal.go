package stipulation

import (
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A Goal is a kind of stipulation: what the solver must bring about.
type Goal struct {
	Name string

	// Its notation. Words are the whole of a field for stipulations, in lower case, and Spellings are found in any text.
	// A text is searched only if it has one of some goal's Hints, once its ASCII letters are in lower case.
	Words     []string
	Spellings []Spelling
	Hints     []string

	// Search is nil if none settles it. Its Outcome is mate.Mate where the goal is reached, and its Keys are then all that do so.
	Search func(Problem) mate.Result
	// Check reports whether a line that ends in a position has reached the goal. A goal with a Search has one.
	Check func(end *rules.Position, solver rules.Color) bool

	// ForcesMate says that it claims what dm and the theme mateIn2 do, and is weighed together with those.
	ForcesMate bool
	// Wins says that any forced mate proves it, and that a line which ends in a draw refutes it.
	Wins bool
	// ChangesPlay says that the sides do not play to win, so that a mate in the line claims nothing, and an engine's view is of no use.
	ChangesPlay bool
	// ChangesRules says that, beside it, no search proves any goal.
	ChangesRules bool
}

// A Problem is what a Search is given.
type Problem struct {
	Position *rules.Position // with the solver to move
	Moves    int             // the most that the solver may take
	Nodes    int             // the budget, after which the Outcome is mate.Unknown
	// Mates has that budget. Any other long search calls its Poll now and then, and gives up if that returns false.
	Mates *mate.Searcher
}

var goals = []*Goal{Mate, Win, Draw, Other}

// NoGoal is that of words which only say who is to move, or ask nothing.
var NoGoal = &Goal{}

// Mate is the direct mate, against any defence.
var Mate = &Goal{
	Name: "mate", ForcesMate: true,
	Words: []string{"#", "mate"},
	Hints: []string{"mat", "мат", "Мат", "mover", "züger", "#", "‡"},
	Spellings: []Spelling{
		spelled(common, solver+mateWord+`(?: (?:white|black|the (?:white |black )?king))?`+in+length),
		spelled(common, `(?P<loser>white|black) (?:is|gets) (?:check)?mated`+in+length),
		spelled(common, `(?P<least>`+count+`)`+gap+`(?:mover|züger|move`+gap+mateWord+`)`),
		spelled(common, toPlayAnd+`(?:check)?mates?`),
		// After a word or a number, as in "Puzzle #2" and "Tests 2011 #2", it is a serial number. A v for tries may follow it.
		{terse, `(?:^|^mate|^\d{1,3} |[(\[,;:|–—-]|[.)] |to play|to move|stipulation)\s*([#‡] ?(?P<least>\d{1,2})v*)` + end},
		{terse, `(?:^|[(\[,;:])\s*((?P<least>\d{1,2})[#‡]|(?:M|mate:? )(?P<least>\d{1,2}))\s*` + alone},
	},
	Search: func(p Problem) mate.Result { return p.Mates.Solve(p.Position, p.Moves) },
	Check: func(end *rules.Position, solver rules.Color) bool {
		return end.Turn() != solver && end.Status() == rules.Checkmate
	},
}

// Win and Draw are the goals of a study.
var (
	Win = &Goal{
		Name: "win", Wins: true,
		Words: []string{"+", "win"},
		Hints: []string{" win"},
		Spellings: []Spelling{
			spelled(common, toPlayAnd+`wins?|(?P<solver>white|black) to win|(?:play|move) (?:and|&|to) win`),
			ending(common, `(?P<solver>white|black) wins`),
		},
	}
	Draw = &Goal{
		Name:  "draw",
		Words: []string{"=", "draw"},
		Hints: []string{" draw"},
		Spellings: []Spelling{
			spelled(common, toPlayAnd+`draws?|(?P<solver>white|black) to draw|(?:play|move) (?:and|&|to) draw`),
			ending(common, `(?P<solver>white|black) draws`),
		},
	}
)

// Other is a goal without a row of its own, such as a helpmate, and any condition or twin.
var Other = &Goal{
	Name: "other", ChangesPlay: true, ChangesRules: true,
	Hints: []string{"mat", "mover", "#", "‡", "="},
	Spellings: []Spelling{
		spelled(leftOver, `(?:`+otherPlay+gap+`(?:help|self|stale)?`+gap+`(?:mates?|matt|movers?)|mat (?:aidé|inverse))(?:`+in+length+`)?`),
		spelled(leftOver, `stalemates? in `+length+`|`+toPlayAnd+`stalemates?`),
		spelled(leftOver, `(?:ser[.-]? ?(?:hs|[hsr])?|hs|[hsr]) ?[#‡=] ?(?P<least>\d+)(?:[.,]5)?`),
	},
}

const otherPlay = `(?:help|self|reflex|series|sui|hilfs|selbst)`
