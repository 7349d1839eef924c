package schema

import (
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// A schema is a well-known kind of file. A key in lower case stands for any spelling of it, also within
// an object. One with a capital, an underscore or a dot stands for itself, in any case.
type schema struct {
	name string
	// keys identify it: a file must have one of each list.
	keys [][]string
	// without are keys that it never has.
	without []string
	// roles says what keys mean, the surest first, whatever their names suggest. Those of None mean nothing. No key comes twice.
	roles map[Role][]string

	// areGames says that the lines are games that were played, from a start that is optional.
	areGames bool
	// hasSetupMove says that lines start with the opponent's move, unless most of them have an odd length.
	hasSetupMove bool
	// hasSolverFirst says that they never do.
	hasSolverFirst bool
	// answers look like input, and are none.
	answers []answer
	// leadsOn has, for a key that may be taken for the position, one with moves that lead on to the position in question.
	leadsOn map[string]string
}

// schemas are all that apply to a file, and not just the first: our own output may carry the columns of any other.
var schemas = []*schema{
	{
		name:         "the Lichess puzzle dump",
		keys:         [][]string{{"PuzzleId"}, {"Moves"}},
		roles:        map[Role][]string{Moves: {"Moves"}},
		hasSetupMove: true,
	},
	{
		name:    "Lichess Racer or Storm",
		keys:    [][]string{{"Fen"}, {"Line"}, {"Rating"}},
		without: []string{"depth", "cp", "mate", "eval", "score", "solutionuci", "solutionsan", "solution", "moves"},
		roles:   map[Role][]string{Moves: {"Line"}},
	},
	{
		name:           "the Lichess puzzle API",
		keys:           [][]string{{"solution"}, {"initialply", "lastmove"}, {"plays"}},
		roles:          map[Role][]string{Moves: {"solution"}, Lead: {"game.pgn"}},
		hasSolverFirst: true,
	},
	{
		name:     "Lichess games",
		keys:     [][]string{{"createdAt"}, {"Perf"}, {"Speed"}},
		roles:    map[Role][]string{FEN: {"initialFen"}, Moves: {"Moves", "state.moves", "Pgn"}, Ending: {"Fen", "lastFen"}, None: {"Source"}},
		areGames: true,
	},
	{
		name:     "Chess.com games",
		keys:     [][]string{{"time_class", "initial_setup"}, {"Rules"}},
		roles:    map[Role][]string{FEN: {"initial_setup"}, Moves: {"Pgn"}, Ending: {"Fen"}},
		areGames: true,
	},
	{
		name:     "games with their start",
		keys:     [][]string{startNames, {"clock", "timecontrol", "speed", "winner", "players", "variant", "rules"}},
		areGames: true,
	},
	{
		name:    "problems with all their solutions",
		keys:    [][]string{{"goal", "stipulation", "stip"}, {"solutions"}},
		answers: []answer{{name: "solutions"}, {name: "goal"}},
	},
	ourOutput,
}

var ourOutput = &schema{
	name:    "puzzlemill's own columns",
	keys:    [][]string{{"Fen", "Input", "setup_fen"}, slices.Concat(ourQuestions, []string{"setup_move", "final_status", "final_fen"})},
	leadsOn: map[string]string{"setup_fen": "setup_move"},
}

// schemasOf returns those that a file with these columns has.
func schemasOf(names [][]byte) (found []*schema) {
	spelled := make([]spelling, len(names))
	for i, name := range names {
		spelled[i] = spellingOf(name)
	}
	lacks := func(keys []string) bool {
		return !slices.ContainsFunc(spelled, func(name spelling) bool { return name.isAny(keys) })
	}
	for _, s := range schemas {
		if !slices.ContainsFunc(s.keys, lacks) && lacks(s.without) {
			found = append(found, s)
		}
	}
	return found
}

// A spelling is the name of a column, whole and as its last key in lower case without punctuation.
type spelling struct{ whole, bare string }

func spellingOf(name []byte) spelling {
	var buffer [longestName]byte
	return spelling{string(name), string(ascii.AppendBare(buffer[:0], lastKey(name)))}
}

func (s spelling) is(key string) bool {
	return key == s.bare || len(key) == len(s.whole) && strings.EqualFold(key, s.whole)
}

func (s spelling) isAny(keys []string) bool { return slices.ContainsFunc(keys, s.is) }

// meaningOf reports false if the schema says nothing of a column. Its ranks are below those of any name.
func (s *schema) meaningOf(name []byte) (meaning Name, ok bool) {
	spelled := spellingOf(name)
	for r, keys := range s.roles {
		if i := slices.IndexFunc(keys, spelled.is); i >= 0 && !IsCopy(name) {
			return Name{Role: r, Rank: i - len(keys)}, true
		}
	}
	return meaning, false
}

// ownsLine reports whether the line is the schema's, and not another column by a flag.
func (s *schema) ownsLine(columns *Roles) bool {
	return spellingOf(columns.NameOf(Moves)).isAny(s.roles[Moves])
}
