package sniff

import (
	"bytes"
	"errors"
	"iter"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// Where in a document of JSON the records are.

// A mark is a value or key that shows a record.
type mark struct {
	open  []byte // the brackets around it
	key   []byte // the last before it
	isKey bool   // a position is the key

	isPosition bool // or the value
}

func (m mark) isListed() bool { return bytes.IndexByte(m.open, '[') >= 0 }

// findShape goes by the first of the document's values that holds a record.
func (h *head) findShape(text []byte) (format.JSONShape, error) {
	if line, next, _ := bytes.Cut(text, []byte{'\n'}); ascii.HasPrefix(line, `{"`) && bytes.HasSuffix(ascii.Trim(line), []byte{':'}) {
		// The first line is cut off where the next could pass for its value.
		if key, _, _ := bytes.Cut(line, []byte{':'}); bytes.HasPrefix(next, key) {
			return format.JSONShape{Lines: true}, nil
		}
	}
	values := 0
	for rest := text; len(rest) > 0 && values < schema.SampledRecords; values++ {
		length, _ := jsonscan.ValueLength(rest)
		value, after := rest, []byte(nil)
		if length >= 0 {
			value, after = rest[:max(length, 1)], rest[max(length, 1):]
		}
		for m := range h.marks(value) {
			return h.shapeAround(m, value, after, length >= 0, values == 0)
		}
		rest = ascii.TrimLeft(after)
	}
	if values < schema.SampledRecords && !h.isFinal {
		return format.JSONShape{}, errNeedMore
	}
	return h.unmarkedShape(text), nil
}

func (h *head) unmarkedShape(text []byte) format.JSONShape {
	if len(text) == 0 {
		return format.JSONShape{}
	}
	if text[0] == '[' {
		return format.JSONShape{Depth: 1, Parent: '['}
	}
	length, _ := jsonscan.ValueLength(text)
	return format.JSONShape{Lines: length > 0 && fillsLine(text[:length], text[length:])}
}

func fillsLine(value, after []byte) bool {
	endsLine := bytes.IndexByte(value, '\n') >= 0 || len(ascii.Trim(after[:ascii.LineLength(after)])) == 0
	return endsLine && bytes.IndexByte(ascii.Trim(value), '\n') < 0
}

// shapeAround takes for the record the nearest object around a mark that is an item of an array, if there is one.
func (h *head) shapeAround(m mark, value, after []byte, ended, isFirst bool) (format.JSONShape, error) {
	if m.isKey {
		return format.JSONShape{Depth: len(m.open), Parent: '{', Keyed: true}, nil
	}
	if m.isListed() {
		return h.listedShape(m)
	}
	if !h.isFinal && (!ended || bytes.IndexByte(after, '\n') < 0) {
		return format.JSONShape{}, errNeedMore
	}
	whole := format.JSONShape{Lines: ended && fillsLine(value, after)}
	// A position beside a list of them, as in {"start": ..., "puzzles": [...]}, is not the record.
	var listed *mark
	alike, positions := 0, 0
	for other := range h.marks(value) {
		if listed == nil && bytes.Contains(other.open, []byte("[{")) {
			listed = &other
		}
		if len(other.open) == len(m.open) && (bytes.Equal(other.key, m.key) || isNumber(other.key)) {
			alike++
		}
		if len(other.open) == 1 && other.isPosition {
			positions++
		}
		if max(alike, positions) == schema.SampledRecords {
			break
		}
	}
	isAlone := listed == nil && (len(m.open) == 1 || alike == 1 && !isNumber(m.key))
	role, _ := schema.RoleNamed(m.key)
	next := ascii.TrimLeft(after)
	isWholeDocument := isFirst && len(next) == 0 && h.isFinal
	isOneOfMany := !isFirst || ascii.HasPrefix(next, "{")
	switch {
	case positions > 2 && role == schema.None && isWholeDocument && h.Columns[schema.FEN] == "":
		return format.JSONShape{Depth: 1, Parent: '{', Keyed: true, ByID: true}, nil
	case isAlone || len(m.open) == 1 && ascii.IsWord(m.key, "fen") || isOneOfMany:
		return whole, nil
	case len(next) == 0 && !h.isFinal:
		return format.JSONShape{}, errNeedMore
	case listed != nil:
		return h.listedShape(*listed)
	case len(m.open) == 2 && isNumber(m.key) && h.Columns[schema.FEN] == "":
		return format.JSONShape{}, errColumns
	}
	return format.JSONShape{Depth: len(m.open) - 1, Parent: '{', Keyed: true, ByID: true}, nil
}

func isNumber(key []byte) bool { return len(bytes.Trim(key, "0123456789")) == 0 }

// errColumns refuses {"fen": [...]} and {"fen": {"0": ...}}, whose other columns would be lost.
var errColumns = errors.New(`the JSON holds columns, not records: write one object for each record (in pandas, orient="records")`)

func (h *head) listedShape(m mark) (format.JSONShape, error) {
	depth := len(m.open)
	if r, _ := schema.RoleNamed(m.key); string(m.open) == "{[" && r == schema.FEN && h.Columns[schema.FEN] == "" {
		return format.JSONShape{}, errColumns
	}
	if m.open[depth-1] == '[' && !bytes.HasSuffix(m.open, []byte("[[")) {
		return format.JSONShape{Depth: depth, Parent: '[', Strings: true}, nil
	}
	return format.JSONShape{Depth: bytes.LastIndexByte(m.open[:depth-1], '[') + 1, Parent: '['}, nil
}

// marks yields those of one value, in its order.
func (h *head) marks(text []byte) iter.Seq[mark] {
	return func(yield func(mark) bool) {
		var open, key, scratch []byte
		openAbove := 0 // before this line
		for text := text; len(text) > 0 && len(open) < limit.Nesting; {
			length := 1
			switch text[0] {
			case '\n':
				openAbove = len(open)
			case '{', '[':
				open = append(open, text[0])
			case '}', ']':
				open = open[:max(len(open)-1, 0)]
			case '"':
				length = jsonscan.StringLength(text)
				if length < 0 {
					return
				}
				value, _, ok := jsonscan.CutString(&scratch, text[:length])
				after := ascii.TrimLeft(text[length:])
				if !ok || len(after) == 0 { // what a broken line has opened is never closed
					open = open[:min(len(open), max(openAbove, 1))]
					break
				}
				isKey := after[0] == ':'
				if isKey {
					key = value
				}
				if m, found := h.markAt(open, key, value, isKey, after); found && !yield(m) {
					return
				}
			}
			text = text[length:]
		}
	}
}

// markAt judges one string, which is a key or a value, and is followed by after.
func (h *head) markAt(open, key, value []byte, isKey bool, after []byte) (m mark, found bool) {
	if len(open) == 0 {
		return m, false
	}
	named, _ := schema.RoleNamed(key)
	depth := len(open)
	isChosen := func(role schema.Role) bool {
		chosen := h.Columns[role]
		if chosen != "" && bytes.EqualFold(key, []byte(chosen[strings.LastIndexByte(chosen, '.')+1:])) {
			depth = max(len(open)-strings.Count(chosen, "."), 1)
			return true
		}
		return chosen != "" && bytes.EqualFold(key, []byte(chosen))
	}
	has := func(role schema.Role) bool { return named == role || isChosen(role) }
	switch chosen := h.Columns[schema.FEN]; {
	case isName(chosen) && chosen != "none":
		found = isKey && isChosen(schema.FEN)
	case isKey && notation.IsPosition(key) && bytes.IndexByte(open, '[') < 0:
		m.isKey, found = true, true
	case isKey:
		items, _, isClosed := bytes.Cut(ascii.TrimLeft(after[1:]), []byte{']'})
		isInItem := len(open) > 1 && open[len(open)-2] == '['
		if isClosed && ascii.HasPrefix(items, "[") {
			found = has(schema.From) && notation.IsSquare(items)
			found = found || has(schema.Moves) && isInItem && notation.IsGame(items)
		}
	case open[len(open)-1] == '[':
		found = notation.HasPosition(value) || named != schema.Moves && isListedRecord(value, key, len(open))
	default:
		m.isPosition = notation.HasPosition(value)
		found = m.isPosition || named == schema.Input
		found = found || has(schema.From) && notation.IsSquare(value)
		found = found || has(schema.Moves) && notation.OpensGame(value)
	}
	if found {
		m.open, m.key = bytes.Clone(open[:depth]), key
	}
	return m, found
}

// isListedRecord knows a string in an array that is a knight pair, or a game in the outermost one.
func isListedRecord(value, key []byte, depth int) bool {
	return notation.IsPlainPair(value) && !schema.IsEngineName(key) || depth == 1 && notation.IsGame(value)
}
