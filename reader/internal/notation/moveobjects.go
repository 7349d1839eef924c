package notation

import (
	"bytes"
	"iter"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
)

// A line as a list with an object for each move, in JSON or as Python and SQL print one.

// moveKeys may spell an object's move, the surest first.
var moveKeys = [...]string{"uci", "moveuci", "ucimove", "san", "movesan", "sanmove", "lan", "move", "notation"}

// scoreKeys say how good a move is.
var scoreKeys = []string{
	"score", "cp", "centipawn", "centipawns", "eval", "evaluation", "mate", "rank", "multipv", "weight", "prob", "probability", "winrate",
	"count", "visits", "games", "correct", "iscorrect",
}

// ListsObjects reports whether a cell starts as a list of them does.
func ListsObjects(cell []byte) bool {
	if len(cell) == 0 || cell[0] != '[' {
		return false
	}
	first := ascii.TrimLeft(cell[1:])
	return ascii.HasPrefix(first, "{") && ascii.HasPrefix(ascii.TrimLeft(first[1:]), `"`, "'")
}

// MayListAlternatives reports whether a cell's objects rate their moves, or are only arrows. Only a name can make a line of those.
func MayListAlternatives(cell []byte) bool {
	if !ListsObjects(cell) {
		return false
	}
	first, _ := cutItem(cell[1:])
	for key := range membersOf(first) {
		if slices.Contains(scoreKeys, string(ascii.AppendBare(make([]byte, 0, 16), key))) {
			return true
		}
	}
	var m moveObject
	m.take(first, true)
	return m.spelling() == nil
}

// movesIn returns the moves of a cell that holds no PGN. Of a list of objects, it appends them to scratch,
// and also returns the first item that is no move, if any.
func movesIn(scratch *[]byte, cell []byte) (line, stray []byte) {
	if !ListsObjects(cell) {
		return movetext.Unwrap(cell), nil
	}
	start := len(*scratch)
	item, rest := cutItem(cell[1:])
	for ; ascii.HasPrefix(item, "{"); item, rest = cutItem(rest) {
		before := len(*scratch)
		*scratch = append(appendMoveOf(*scratch, item), ' ')
		if movetext.Count((*scratch)[before:]) != 1 {
			return nil, item
		}
	}
	if string(item) != "]" || len(ascii.Trim(rest)) > 0 {
		return nil, cell
	}
	return slices.Clip((*scratch)[start : len(*scratch)-1]), nil
}

// lineIn is movesIn for a guess.
func lineIn(cell []byte) []byte {
	var scratch []byte
	line, _ := movesIn(&scratch, cell)
	return line
}

// A moveObject is what one says of its move.
type moveObject struct {
	spellings                  [len(moveKeys)][]byte
	from, to, promotion, piece []byte
}

// take also looks into an object under one of the moveKeys, but no deeper.
func (m *moveObject) take(object []byte, isOutermost bool) {
	for key, value := range membersOf(object) {
		name := string(ascii.AppendBare(make([]byte, 0, 16), key))
		rank := slices.Index(moveKeys[:], name)
		if value[0] == '{' && rank >= 0 && isOutermost {
			m.take(value, false)
		}
		text := bytes.Trim(value, `"'`)
		isNoWord := value[0] == '{' || IsMissing(text) || len(bytes.Trim(text, "0123456789.")) == 0
		if isNoWord && !movetext.IsNull(text) {
			continue
		}
		switch {
		case rank >= 0:
			m.spellings[rank] = text
		case name == "from" || name == "fromsquare":
			m.from = text
		case name == "to" || name == "tosquare":
			m.to = text
		case name == "promotion":
			m.promotion = text
		case name == "piece":
			m.piece = text
		}
	}
}

// spelling returns the surest, or nil.
func (m *moveObject) spelling() []byte {
	for _, spelling := range m.spellings {
		if spelling != nil {
			return spelling
		}
	}
	return nil
}

func appendMoveOf(dst, object []byte) []byte {
	var m moveObject
	m.take(object, true)
	if spelling := m.spelling(); spelling != nil {
		jsonscan.Unescape(&dst, spelling)
		return dst
	}
	if len(m.from) != 2 || len(m.to) != 2 {
		return dst
	}
	dst = append(dst, m.from[0]|0x20, m.from[1], m.to[0]|0x20, m.to[1])
	// Programs for boards on the screen name a promotion with every move.
	reachesLastRank := m.from[1] == '7' && m.to[1] == '8' || m.from[1] == '2' && m.to[1] == '1'
	isPawn := m.piece == nil || bytes.ContainsAny(m.piece, "pP")
	switch {
	case m.promotion == nil || !reachesLastRank || !isPawn:
		return dst
	case ascii.IsWord(m.promotion, "knight"):
		return append(dst, 'n')
	}
	return append(dst, m.promotion[0]|0x20)
}

// membersOf yields the keys and values of an object as they are written. No value is empty.
func membersOf(object []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		for key, rest := cutItem(object[1:]); len(key) > 0; key, rest = cutItem(rest) {
			after, isKey := bytes.CutPrefix(ascii.TrimLeft(rest), []byte{':'})
			if !isKey {
				continue
			}
			var value []byte
			value, rest = cutItem(after)
			if len(value) == 0 || !yield(key, value) {
				return
			}
		}
	}
}

var bareItemEnds = ascii.NewSet(",:]}" + ascii.Blanks)

// cutItem returns the next string, word, sign, or whole list or object. It is empty only at the end of text.
func cutItem(text []byte) (item, rest []byte) {
	text = bytes.TrimLeft(text, ","+ascii.Blanks)
	if !ascii.HasPrefix(text, "{", "[", `"`, "'") {
		length := min(max(bareItemEnds.Before(text), 1), len(text))
		return text[:length], text[length:]
	}
	depth, quote := 0, byte(0)
	for at := 0; at < len(text); at++ {
		switch sign := text[at]; {
		case quote != 0 && sign == '\\':
			at++
		case quote != 0 && sign == quote:
			quote = 0
		case quote != 0:
		case sign == '"' || sign == '\'':
			quote = sign
		case sign == '{' || sign == '[':
			depth++
		case sign == '}' || sign == ']':
			depth--
		}
		if depth == 0 && quote == 0 {
			return text[:at+1], text[at+1:]
		}
	}
	return text, nil
}
