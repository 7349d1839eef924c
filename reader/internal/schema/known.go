package schema

import (
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// A schema is a well-known kind of file. A key in lower case stands for any spelling of it, also within
// an object. One with a capital or an underscore stands for itself, in any case.
type schema struct {
	name string
	// keys identify it: a file must have one of each list.
	keys [][]string
	// roles says what keys mean. It gives a role to a key whose name suggests none, if what that holds fits.
	roles map[Role][]string

	// areGames says that lines from an optional start are games that were played.
	areGames bool
	// hasSetupMove says that lines start with the opponent's move, if the keys have those roles and the lines bear it out.
	hasSetupMove bool
	// answers look like input, and are none.
	answers []answer
	// leadsOn has, for a key that may be taken for the position, one with moves that lead on to the position in question.
	leadsOn map[string]string
}

// An answer is a key that is no input, if it stands beside the other that is named.
type answer struct{ name, beside string }

// particularsOfPlay are what only a game has.
var particularsOfPlay = []string{"clock", "timecontrol", "speed", "winner", "players", "variant", "rules"}

// schemas are all that apply to a file, and not just the first: our own output may carry the columns of any other.
var schemas = []*schema{
	{
		name:         "the Lichess dump",
		keys:         [][]string{{"PuzzleId"}, {"Moves"}},
		roles:        map[Role][]string{ID: {"PuzzleId"}, Moves: {"Moves"}},
		hasSetupMove: true,
	},
	{
		name:     "Lichess games",
		keys:     [][]string{{"initialfen", "startfen", "startingfen"}, particularsOfPlay},
		roles:    map[Role][]string{FEN: {"initialfen"}, Moves: {"moves"}},
		areGames: true,
	},
	{
		name:     "Chess.com games",
		keys:     [][]string{{"initialsetup"}, particularsOfPlay},
		roles:    map[Role][]string{FEN: {"initialsetup"}, Moves: {"pgn"}},
		areGames: true,
	},
	{
		name:  "the Lichess puzzle API",
		keys:  [][]string{{"solution", "solutionmoves"}, gameNames},
		roles: map[Role][]string{Moves: {"solution", "solutionmoves"}, Lead: gameNames},
	},
	{
		name:    "our own output",
		keys:    [][]string{append(namesOf(ourAnswers), "setup_fen")},
		answers: ourAnswers,
		leadsOn: map[string]string{"setup_fen": "setup_move"},
	},
}

func namesOf(answers []answer) (names []string) {
	for _, a := range answers {
		names = append(names, a.name)
	}
	return names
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
		if !slices.ContainsFunc(s.keys, lacks) {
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

func (s spelling) isAny(keys []string) bool {
	return slices.ContainsFunc(keys, func(key string) bool {
		return key == s.bare || len(key) == len(s.whole) && strings.EqualFold(key, s.whole)
	})
}

// roleOf returns the role that the schema gives a column, or None.
func (s *schema) roleOf(name []byte) Role {
	spelled := spellingOf(name)
	for r := range RoleCount {
		if spelled.isAny(s.roles[r]) {
			return r
		}
	}
	return None
}

// holdsFor reports whether each of the schema's roles went to its key, and not to another by a flag or a surer name.
func (s *schema) holdsFor(columns *Roles) bool {
	for r, keys := range s.roles {
		if !spellingOf(columns.NameOf(r)).isAny(keys) {
			return false
		}
	}
	return true
}

// hasAnswer reports whether a column is one of the answers, given the names of all.
func (s *schema) hasAnswer(name []byte, all [][]byte) bool {
	return slices.ContainsFunc(s.answers, func(a answer) bool {
		return ascii.IsWord(name, a.name) && (a.beside == "" || hasName(all, a.beside))
	})
}

func hasName(names [][]byte, wanted string) bool {
	return slices.ContainsFunc(names, func(name []byte) bool { return string(name) == wanted })
}
