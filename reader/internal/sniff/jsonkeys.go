package sniff

import (
	"bytes"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/decode"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// The names of lists. Under any of them, an empty one is a list of no records.
var (
	listsOfOthers   = []string{"games", "puzzles", "problems"}        // which are records even beside a line
	listsOfRecords  = append([]string{"positions"}, listsOfOthers...) // whatever they show is one
	listsOfAnything = []string{"chapters", "data", "fens", "items", "records", "results", "rows", "steps"}
)

// A jsonKey is what a key says of where the records are.
type jsonKey struct {
	role     schema.Role
	isSurest bool // of that role's names

	isPosition  bool // the key itself is one
	isChosen    bool // --fen-column names it,
	leadsOn     bool // or something within it
	leadsToLine bool // --moves-column names something within it
	isCopy      bool
	mayBeLine   bool
	isOfRecord  bool // it is for a position or a line, whatever it holds
	isSpeaker   bool // it may say whose a message is

	listsOthers, listsRecords, listsAnything bool
}

func (k *jsonKey) isSurestPosition() bool { return k.role == schema.FEN && k.isSurest }

// jsonKeys remembers the first keys, as most come again with each record.
type jsonKeys struct {
	columns           [schema.RoleCount]string
	hasChosenPosition bool
	known             map[string]jsonKey
}

func newJSONKeys(choices *schema.Choices) jsonKeys {
	return jsonKeys{choices.Columns, schema.ChoosesByName(choices.Columns[schema.FEN]), map[string]jsonKey{}}
}

// of takes a key with its escapes.
func (k *jsonKeys) of(key []byte) jsonKey {
	const mostKnown, longestKnown = 4096, 32
	name, isKnown := k.known[string(key)]
	if isKnown {
		return name
	}
	name = k.read(jsonscan.Unescape(new([]byte), key))
	if len(k.known) < mostKnown && len(key) <= longestKnown {
		k.known[string(key)] = name
	}
	return name
}

func (k *jsonKeys) read(key []byte) jsonKey {
	if !k.hasChosenPosition && decode.MayBePosition(key) {
		return jsonKey{isPosition: true}
	}
	role, rank := schema.RoleNamed(key)
	name := jsonKey{role: role, isSurest: rank == 0, isCopy: schema.IsCopy(key)}
	for _, role := range []schema.Role{schema.Moves, schema.From} {
		if chosen := k.columns[role]; chosen != "" && bytes.EqualFold(key, []byte(chosen[strings.LastIndexByte(chosen, '.')+1:])) {
			name.role = role
		}
	}
	if k.hasChosenPosition {
		name.leadsOn = jsonscan.IsFirstKey(key, k.columns[schema.FEN])
		name.isChosen = name.leadsOn || bytes.EqualFold(key, []byte(k.columns[schema.FEN]))
	}
	name.leadsToLine = jsonscan.IsFirstKey(key, k.columns[schema.Moves])
	bare := string(ascii.AppendBare(make([]byte, 0, 16), key))
	name.mayBeLine = name.role == schema.Moves || name.role == schema.Solution || strings.HasSuffix(bare, "history")
	name.isOfRecord = role == schema.FEN || name.mayBeLine && !schema.Name{Role: role, Rank: rank}.IsVague()
	name.isSpeaker = slices.Contains(speakerKeys, bare)
	name.listsOthers = slices.Contains(listsOfOthers, bare)
	name.listsRecords = slices.Contains(listsOfRecords, bare)
	name.listsAnything = name.listsRecords || slices.Contains(listsOfAnything, bare)
	return name
}
