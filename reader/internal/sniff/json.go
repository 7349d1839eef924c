package sniff

import (
	"bytes"
	"errors"
	"iter"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

// A JSONShape says where the records of a document are.
type JSONShape struct {
	Lines   bool
	Depth   int
	Parent  byte // [ or {, or 0 at depth 0
	Strings bool // the records are strings
	Keyed   bool // each is a member with its key
	ByID    bool // that key is no position
}

func (s JSONShape) String() string {
	switch {
	case s.Lines:
		return "each line is an object"
	case s.Keyed && !s.ByID:
		return "each key of an object is a position"
	case s.Parent == '[':
		return "the records are the items of an array"
	case s.Parent == '{':
		return "the records are the members of an object"
	}
	return "each value is a record"
}

// startsLikeJSON tells JSON from PGN, which may start with a bracket or a brace too.
func startsLikeJSON(head []byte) bool {
	head = ascii.TrimLeft(head)
	if len(head) == 0 || head[0] != '{' && head[0] != '[' {
		return false
	}
	next := ascii.TrimLeft(head[1:])
	if len(next) == 0 || next[0] == head[0]+2 {
		return true
	}
	if head[0] == '[' {
		return next[0] == '{' || next[0] == '[' || next[0] == '"'
	}
	if next[0] != '"' { // a first key that has lost its quote
		word, _ := ascii.CutWord(next)
		return bytes.Contains(word, []byte(`":`))
	}
	length := jsonscan.StringLength(next)
	return length < 0 || !bytes.HasPrefix(ascii.TrimLeft(next[length:]), []byte{'}'})
}

func (h *Head) json(data []byte) (*Layout, error) {
	shape, err := h.findShape(ascii.TrimLeft(data))
	if err != nil {
		return nil, err
	}
	return h.jsonOf(shape, data, shape.String())
}

func (h *Head) jsonOf(shape JSONShape, data []byte, reason string) (*Layout, error) {
	layout := &Layout{Format: "json", JSON: shape}
	if !shape.Strings {
		if err := h.findRoles(layout, data); err != nil {
			return nil, err
		}
		layout.Doubtful = !layout.HasRecords() && len(layout.Names) > 0
	}
	h.explain(layout, reason)
	return layout, nil
}

// A mark is a value or key that shows a record.
type mark struct {
	open  []byte // the brackets around it
	key   []byte // the last before it
	isKey bool   // a position is the key

	isPosition bool // or the value
}

func (m mark) isListed() bool { return bytes.IndexByte(m.open, '[') >= 0 }

// findShape goes by the first of the document's values that holds a record.
func (h *Head) findShape(text []byte) (JSONShape, error) {
	if line, next, _ := bytes.Cut(text, []byte{'\n'}); ascii.HasPrefix(line, `{"`) && bytes.HasSuffix(ascii.Trim(line), []byte{':'}) {
		if key, _, _ := bytes.Cut(line, []byte{':'}); bytes.HasPrefix(next, key) { // the first line is cut off where the next could pass for its value
			return JSONShape{Lines: true}, nil
		}
	}
	values := 0
	for rest := text; len(rest) > 0 && values < SampledRecords; values++ {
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
	if values < SampledRecords && !h.Final {
		return JSONShape{}, ErrNeedMore
	}
	return h.unmarkedShape(text), nil
}

func (h *Head) unmarkedShape(text []byte) JSONShape {
	if len(text) == 0 {
		return JSONShape{}
	}
	if text[0] == '[' {
		return JSONShape{Depth: 1, Parent: '['}
	}
	length, _ := jsonscan.ValueLength(text)
	return JSONShape{Lines: length > 0 && fillsLine(text[:length], text[length:])}
}

func fillsLine(value, after []byte) bool {
	trimmed := ascii.Trim(value)
	return bytes.IndexByte(trimmed, '\n') < 0 && (bytes.IndexByte(value, '\n') >= 0 || len(ascii.Trim(after[:ascii.LineLength(after)])) == 0)
}

// shapeAround takes for the record the nearest object around a mark that is an item of an array, if there is one.
func (h *Head) shapeAround(m mark, value, after []byte, ended, isFirst bool) (JSONShape, error) {
	if m.isKey {
		return JSONShape{Depth: len(m.open), Parent: '{', Keyed: true}, nil
	}
	if m.isListed() {
		return h.listedShape(m)
	}
	if !h.Final && (!ended || bytes.IndexByte(after, '\n') < 0) {
		return JSONShape{}, ErrNeedMore
	}
	whole := JSONShape{Lines: ended && fillsLine(value, after)}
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
		if max(alike, positions) == SampledRecords {
			break
		}
	}
	isAlone := listed == nil && (len(m.open) == 1 || alike == 1 && !isNumber(m.key))
	role, _ := RoleNamed(m.key)
	switch next := ascii.TrimLeft(after); {
	case positions > 2 && role == None && isFirst && len(next) == 0 && h.Final && h.Columns[FEN] == "":
		return JSONShape{Depth: 1, Parent: '{', Keyed: true, ByID: true}, nil
	case isAlone || len(m.open) == 1 && ascii.IsWord(m.key, "fen") || !isFirst || ascii.HasPrefix(next, "{"):
		return whole, nil
	case len(next) == 0 && !h.Final:
		return JSONShape{}, ErrNeedMore
	case listed != nil:
		return h.listedShape(*listed)
	case len(m.open) == 2 && isNumber(m.key) && h.Columns[FEN] == "":
		return JSONShape{}, errColumns
	}
	return JSONShape{Depth: len(m.open) - 1, Parent: '{', Keyed: true, ByID: true}, nil
}

func isNumber(key []byte) bool { return len(bytes.Trim(key, "0123456789")) == 0 }

// errColumns refuses {"fen": [...]} and {"fen": {"0": ...}}, whose other columns would be lost.
var errColumns = errors.New(`the JSON holds columns, not records: write one object for each record (in pandas, orient="records")`)

func (h *Head) listedShape(m mark) (JSONShape, error) {
	depth := len(m.open)
	if r, _ := RoleNamed(m.key); string(m.open) == "{[" && r == FEN && h.Columns[FEN] == "" {
		return JSONShape{}, errColumns
	}
	if m.open[depth-1] == '[' && !bytes.HasSuffix(m.open, []byte("[[")) {
		return JSONShape{Depth: depth, Parent: '[', Strings: true}, nil
	}
	return JSONShape{Depth: bytes.LastIndexByte(m.open[:depth-1], '[') + 1, Parent: '['}, nil
}

// marks yields those of one value, in its order.
func (h *Head) marks(text []byte) iter.Seq[mark] {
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
func (h *Head) markAt(open, key, value []byte, isKey bool, after []byte) (m mark, found bool) {
	if len(open) == 0 {
		return m, false
	}
	r, _ := RoleNamed(key)
	depth := len(open)
	isChosen := func(r Role) bool {
		chosen := h.Columns[r]
		if chosen != "" && bytes.EqualFold(key, []byte(chosen[strings.LastIndexByte(chosen, '.')+1:])) {
			depth = max(len(open)-strings.Count(chosen, "."), 1)
			return true
		}
		return chosen != "" && bytes.EqualFold(key, []byte(chosen))
	}
	switch chosen := h.Columns[FEN]; {
	case chosen != "" && chosen != "none" && !ascii.IsDigit(chosen[0]):
		found = isKey && isChosen(FEN)
	case isKey && h.IsPosition(key) && bytes.IndexByte(open, '[') < 0:
		m.isKey, found = true, true
	case isKey:
		items, _, closed := bytes.Cut(ascii.TrimLeft(after[1:]), []byte{']'})
		found = closed && ascii.HasPrefix(items, "[") &&
			((r == From || isChosen(From)) && IsSquareCell(items) || (r == Moves || isChosen(Moves)) && len(open) > 1 && open[len(open)-2] == '[' && isGame(h.Syntax, items))
	case open[len(open)-1] == '[':
		found = h.HasPosition(value) || r != Moves && (h.IsPlainPair(value) && !isEngineName(key) || len(open) == 1 && isGame(h.Syntax, value))
	default:
		m.isPosition = h.HasPosition(value)
		found = m.isPosition || r == Input || (r == From || isChosen(From)) && IsSquareCell(value) ||
			(r == Moves || isChosen(Moves)) && opensGame(h.Syntax, value)
	}
	if found {
		m.open, m.key = bytes.Clone(open[:depth]), key
	}
	return m, found
}
