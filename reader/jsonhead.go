package reader

import (
	"bytes"
	"errors"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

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
	length := jsonscan.StringLength(next)
	return next[0] == '"' && (length < 0 || !bytes.HasPrefix(ascii.TrimLeft(next[length:]), []byte{'}'}))
}

// errIfColumns refuses {"fen": [...]} and {"fen": {"0": ...}}, whose other columns would be lost.
func errIfColumns(open, key []byte) error {
	r, _ := sniff.RoleNamed(key)
	if string(open) == "{[" && r == sniff.FEN || string(open) == "{{" && len(bytes.Trim(key, "0123456789")) == 0 {
		return errors.New(`the JSON holds columns, not records: write one object for each record (in pandas, orient="records")`)
	}
	return nil
}

// recogniseJSON returns nil if it needs more of the input.
func (h *head) recogniseJSON() (*recognised, error) {
	shape, found, err := h.findJSONShape()
	if err != nil || !found && !h.final {
		return nil, err
	}
	j := &jsonFormat{settings: h.settings, jsonShape: shape}
	sampler := *j
	var rows [][][]byte
	var rec Record
	for _, text := range h.sample(&sampler, 0) {
		rec.scratch = nil
		text = ascii.Trim(text)
		if len(text) == 0 || text[0] != '{' && text[0] != '[' {
			continue
		}
		fields, _ := jsonscan.AppendMembers([]Field{}, &rec.scratch, text) // a bad record is reported when its turn comes
		var row [][]byte
		for _, field := range fields {
			i := slices.IndexFunc(j.keys, func(key []byte) bool { return bytes.Equal(key, field.Name) })
			if i < 0 {
				i, j.keys = len(j.keys), append(j.keys, bytes.Clone(field.Name))
			}
			row = append(row, make([][]byte, max(i+1-len(row), 0))...)
			if !bytes.Equal(field.Value, jsonscan.Null) {
				row[i] = field.Value
			}
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 && !shape.strings && !h.final {
		return nil, nil
	}
	named := len(j.keys) == 0 || !bytes.Equal(j.keys[0], jsonscan.NumberedName(0))
	column, notes, err := h.assignRoles(j.keys, named, rows)
	j.roles = make([]sniff.Role, len(j.keys))
	for r, number := range column {
		if number > 0 {
			j.roles[number-1] = sniff.Role(r)
		}
	}
	outline := outlineOf("json", column, notes)
	outline.Puzzles = !shape.strings && (outline.Puzzles || column[sniff.From]+column[sniff.Input] == 0)
	return &recognised{format: j, outline: outline}, err
}

// findJSONShape looks for the first position in the document. The record is
// the nearest object around it that is an item of an array, if there is one.
func (h *head) findJSONShape() (shape jsonShape, found bool, err error) {
	text := ascii.TrimLeft(h.data)
	firstLine, otherLines, _ := bytes.Cut(text, []byte{'\n'})
	if len(text) == 0 {
		return shape, false, nil
	}
	length, _ := jsonscan.ValueLength(text)
	severalLines := text[0] == '{' && bytes.HasPrefix(otherLines, []byte{'{'}) && len(ascii.Trim(firstLine)) > 1
	oneLine := length == len(ascii.Trim(firstLine))

	open, key, found := h.firstPosition(text, false)
	// A position beside a list of them, as in {"start": ..., "puzzles": [...]}, is not the record.
	if found && !severalLines && !bytes.Contains(open, []byte{'['}) && (len(open) > 1 || !ascii.IsWord(key, "fen")) {
		if listed, listedKey, ok := h.firstPosition(text, true); ok {
			open, key = listed, listedKey
		} else if len(open) > 1 && h.whole && bytes.Count(text, []byte{'/'}) < 14 { // one record, with its position nested
			return jsonShape{}, true, errIfColumns(open, key)
		}
	}
	depth := len(open)
	switch {
	case !found && text[0] == '[':
		return jsonShape{recordDepth: 1, recordParent: '['}, false, nil
	case !found:
		return jsonShape{lines: severalLines || oneLine}, false, nil
	case depth == 1 && open[0] == '{' || severalLines && !bytes.Contains(open, []byte{'['}):
		return jsonShape{lines: severalLines || oneLine}, true, nil
	}
	if err := errIfColumns(open, key); err != nil && h.columns[sniff.FEN] == "" {
		return shape, true, err
	}
	if open[depth-1] == '[' && !bytes.HasSuffix(open, []byte("[[")) {
		return jsonShape{recordDepth: depth, recordParent: '[', strings: true}, true, nil
	}
	if array := bytes.LastIndexByte(open[:depth-1], '['); array >= 0 {
		return jsonShape{recordDepth: array + 1, recordParent: '['}, true, nil
	}
	return jsonShape{recordDepth: depth - 1, recordParent: '{'}, true, nil
}

// firstPosition returns the brackets that are open at the first value that is a
// position, or has a key that promises one, and the last key before it.
// With inList it looks only in objects that are items of an array.
func (h *head) firstPosition(text []byte, inList bool) (open, key []byte, found bool) {
	var rec Record
	for ; len(text) > 0 && len(open) < limit.Nesting; text = ascii.TrimLeft(text) {
		switch text[0] {
		case '{', '[':
			open = append(open, text[0])
		case '}', ']':
			open = open[:max(len(open)-1, 0)]
		case '"':
			value, after, ok := jsonscan.CutString(&rec.scratch, text)
			if !ok {
				break
			}
			text = ascii.TrimLeft(after)
			isKey := bytes.HasPrefix(text, []byte{':'})
			if isKey {
				key = value
			}
			if len(open) > 0 && (!inList || bytes.Contains(open, []byte("[{"))) && h.marksRecord(key, value, isKey, open[len(open)-1], text) {
				return open, key, true
			}
			continue
		}
		text = text[1:]
	}
	return nil, nil, false
}

func (h *head) marksRecord(key, value []byte, isKey bool, within byte, after []byte) bool {
	r, _ := sniff.RoleNamed(key)
	if chosen := h.columns[sniff.FEN]; chosen != "" && !ascii.IsDigit(chosen[0]) {
		return isKey && bytes.EqualFold(key, []byte(chosen))
	}
	isFrom := r == sniff.From || h.columns[sniff.From] != "" && bytes.EqualFold(key, []byte(h.columns[sniff.From]))
	switch {
	case isKey:
		pair, _, closed := bytes.Cut(ascii.TrimLeft(after[1:]), []byte{']'})
		return isFrom && closed && bytes.HasPrefix(pair, []byte{'['}) && sniff.IsSquareCell(pair)
	case within == '[':
		return isFENCell(value) || isPlainPair(value)
	}
	return isFENCell(value) || r == sniff.Input || isFrom && sniff.IsSquareCell(value)
}
