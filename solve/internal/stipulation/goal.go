package stipulation

import (
	"strings"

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

	// Sign is its notation without the length, and Asks puts it to a solver, with {moves} for that length.
	// Search is nil if none settles it. A goal with a Search has the other two, and a Check.
	Sign, Asks string
	Search     func(s *mate.Searcher, p *rules.Position, plies int) mate.Solutions
	// Check reports whether the move that has led to a position has reached the goal.
	Check func(end *rules.Position) bool
	// EndsOnReply says that N moves include the other side's Nth. Helps says that both sides work together,
	// so that a solution is a whole line and not a key, and the length may have half a move.
	EndsOnReply, Helps bool

	// ForcesMate says that it claims what dm and the theme mateIn2 do, and is weighed together with those.
	ForcesMate bool
	// Wins says that any forced mate proves it, and that a line which ends in a draw refutes it.
	Wins bool
	// ChangesPlay says that the sides do not play to win, so that a mate in the line claims nothing, and an engine's view is of no use.
	ChangesPlay bool
	// ChangesRules says that, beside it, no search proves any goal.
	ChangesRules bool
}

var goals = []*Goal{
	Mate, stalemate, selfmate, selfStalemate, helpmate, helpStalemate,
	Win, Draw, Other,
}

// NoGoal is that of words which only say who is to move, or ask nothing. To win a rook is no result.
var NoGoal = &Goal{Spellings: []Spelling{
	spelled(longer, `wins? (?:(?:back|an?|the|some|more|two|three|his|her|(?:white|black)(?:['’]s)?|whole|decisive|minor|[a-h]) ?-?){0,3}`+
		`(?:material|exchange|quality|tempo|(?:pawn|piece|knight|bishop|rook|queen)s?)`),
}}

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
	Sign: "#", Asks: "The side to move forces checkmate within {moves}, against any defence.",
	Search: searchFor(mate.Direct, rules.Checkmate), Check: isCheckmate,
}

func searchFor(play mate.Play, end rules.Status) func(*mate.Searcher, *rules.Position, int) mate.Solutions {
	return func(s *mate.Searcher, p *rules.Position, plies int) mate.Solutions {
		return s.SolveTask(p, mate.Task{Play: play, End: end, Plies: plies})
	}
}

func isCheckmate(p *rules.Position) bool { return p.Status() == rules.Checkmate }
func isStalemate(p *rules.Position) bool { return p.Status() == rules.Stalemate }

// The other goals of composed problems.
var (
	stalemate = &Goal{
		Name: "stalemate", ChangesPlay: true, Hints: []string{"stalemate", "patt", "="},
		Spellings: []Spelling{
			spelled(longer, solver+`(?:stalemates?|patt)`+in+figure+`|`+toPlayAnd+`stalemates?`),
			{longer, `^(= ?(?P<least>\d{1,3}))(?:$|[\s*v(,;])`}, // elsewhere it is part of a score, as in "+3 =2 -1"
		},
		Sign: "=", Asks: "The side to move forces stalemate of the other side within {moves}, against any defence.",
		Search: searchFor(mate.Direct, rules.Stalemate), Check: isStalemate,
	}
	selfmate = &Goal{
		Name: "selfmate", ChangesPlay: true, EndsOnReply: true, Hints: []string{"mat", "mover", "#", "‡"},
		Spellings: problemSpellings(`(?:self|sui|selbst)`+gap+`(?:mates?|matt|movers?)|mat inverse`, `s ?[#‡]`),
		Sign:      "s#", Asks: "The side to move forces the other side, which resists, to checkmate it within {moves}.",
		Search: searchFor(mate.Self, rules.Checkmate), Check: isCheckmate,
	}
	selfStalemate = &Goal{
		Name: "selfstalemate", ChangesPlay: true, EndsOnReply: true, Hints: []string{"stalemate", "patt", "="},
		Spellings: problemSpellings(`(?:self|selbst)`+gap+`(?:stalemates?|patt)`, `s ?=`),
		Sign:      "s=", Asks: "The side to move forces the other side, which resists, to stalemate it within {moves}.",
		Search: searchFor(mate.Self, rules.Stalemate), Check: isStalemate,
	}
	helpmate = &Goal{
		Name: "helpmate", ChangesPlay: true, EndsOnReply: true, Helps: true, Hints: []string{"mat", "mover", "#", "‡"},
		Spellings: problemSpellings(`(?:help|hilfs)`+gap+`(?:mates?|matt|movers?)|mat aidé`, `h ?[#‡]`),
		Sign:      "h#", Asks: "The side to move starts, and both sides work together so that {loser} is checkmated within {plies}.",
		Search: searchFor(mate.Help, rules.Checkmate), Check: isCheckmate,
	}
	helpStalemate = &Goal{
		Name: "helpstalemate", ChangesPlay: true, EndsOnReply: true, Helps: true, Hints: []string{"stalemate", "patt", "="},
		Spellings: problemSpellings(`(?:help|hilfs)`+gap+`(?:stalemates?|patt)`, `h ?=`),
		Sign:      "h=", Asks: "The side to move starts, and both sides work together so that {loser} is stalemated within {plies}.",
		Search: searchFor(mate.Help, rules.Stalemate), Check: isStalemate,
	}
)

// problemSpellings takes a goal's names, which need no length, and its sign.
func problemSpellings(names, sign string) []Spelling {
	return []Spelling{spelled(distinct, `(?:`+names+`)(?:`+in+figure+`)?`), spelled(distinct, sign+` ?(?P<least>\d+)`+half)}
}

// Win and Draw are the goals of a study.
var (
	Win = &Goal{
		Name: "win", Wins: true,
		Words: []string{"+", "win"},
		Hints: []string{"win", "gagnent", "ganan"},
		Spellings: []Spelling{
			spelled(distinct, toPlayAnd+`wins? the \pL+ (?:ending|endgame|race)`),
			resultAbroad(`gewinnt`, `gagnent`, `ganan`), resultAlone(`Win|Gewinn`),
			spelled(common, toPlayAnd+`wins?|(?P<solver>white|black) to win|(?:play|move) (?:and|&|to) win`),
			ending(common, `(?P<solver>white|black) wins`),
		},
	}
	Draw = &Goal{
		Name:  "draw",
		Words: []string{"=", "draw"},
		Hints: []string{"draw", "remis", "nulle", "annulent", "tablas", "empatan"},
		Spellings: []Spelling{
			resultAbroad(`(?:hält|macht) remis|remisiert`, `font (?:partie )?nulle|annulent`, `hacen tablas|empatan`), resultAlone(`Draw|Remis`),
			spelled(common, toPlayAnd+`draws?|(?P<solver>white|black) to draw|(?:play|move) (?:and|&|to) draw`),
			ending(common, `(?P<solver>white|black) draws`),
		},
	}
)

// resultAbroad takes the verbs in German, French and Spanish. No object may follow them, as in "gewinnt die Dame".
func resultAbroad(german, french, spanish string) Spelling {
	return Spelling{common, start + `((?P<solver>wei(?:ß|ss)|schwarz)(?: zieht und| am zuge?(?: und)?)? (?:` + german + `)` +
		`|(?P<solver>blancs|noirs)(?: jouent et)? (?:` + french + `)` +
		`|(?P<solver>blancas|negras)(?:(?: juegan)? y)? (?:` + spanish + `))(?:` + alone + `| [(\[–—-])`}
}

// resultAlone takes a noun that is a whole sentence. It needs its capital, as a dataset's label "win" may be for either side.
func resultAlone(noun string) Spelling {
	return Spelling{common, `(?:^|^\d+[.:)] |to (?:play|move)[.,:;!] )((?-i:` + noun + `))[.!]?$`}
}

// Other is a goal without a row of its own, such as a reflexmate, and any condition or twin.
var Other = &Goal{
	Name: "other", ChangesPlay: true, ChangesRules: true,
	Hints: append([]string{"mat", "mover", "#", "‡", "="}, conditions...),
	Spellings: []Spelling{
		spelled(unread, `(?:(?:reflex|series|serien(?:zug)?)(?:`+gap+`(?:help|self|hilfs|selbst))?|help`+gap+`self)`+
			gap+`(?:stale)?(?:mates?|matt|movers?)(?:`+in+length+`)?`),
		spelled(unread, `(?:(?:ph?)?ser[.-]? ?(?:hs|[hsr])?|(?:exact|semi|reci)[.-]? ?[hsr]?|hs|r) ?[#‡=] ?(?P<least>\d+)`+half),
		spelled(unread, strings.Join(conditions, "|")),
	},
}

// conditions are the commonest of those that a title may have beside its stipulation.
var conditions = []string{
	"circe", "anticirce", "madrasi", "andernach", "maximummer", "minimummer", "duplex", "zeroposition", "grasshopper", "nightrider",
}
