package reader

import (
	"bytes"
	"cmp"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader/internal/pgn"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

// pgnFormat is games. Each is a puzzle whose line is its main line.
type pgnFormat struct {
	eager
	*settings
}

var nextEvent = []byte("\n[Event ")

func (pgnFormat) skip(c *cursor) bool {
	if at := bytes.Index(c.data[c.at:], nextEvent); at >= 0 {
		c.pass(c.at + at + 1)
		return true
	}
	c.pass(max(c.at, len(c.data)-len(nextEvent)))
	return false
}

func (pgnFormat) split(c *cursor) {
	var tags pgn.PlainTags
	for {
		c.pass(len(c.data) - len(ascii.TrimLeft(bytes.TrimPrefix(ascii.TrimLeft(c.data[c.at:]), []byte(ascii.ByteOrderMark)))))
		if c.at == len(c.data) {
			return
		}
		game, ended := pgn.Scan(c.data[c.at:], c.final, &tags, c.places)
		if !ended {
			return
		}
		end := c.at + game.Length
		if game.Unclosed >= 0 {
			line := c.line + int64(bytes.Count(c.data[c.at:][:game.Unclosed], []byte{'\n'}))
			c.emitProblem(end, code.BadRecord.Errorf("a comment opens with { on line %d and is not closed", line))
		} else if game.IsGame {
			c.emit(end)
		}
		c.pass(end)
	}
}

func (f pgnFormat) decode(rec *Record) {
	decodeGame(rec)
	f.takeChosen(rec)
}

func decodeGame(rec *Record) {
	rec.fromPGN, rec.afterTags = true, decodeTags(rec)
	rec.FEN = startFEN
	if len(rec.values[sniff.FEN]) > 0 {
		decodePosition(rec, rec.values[sniff.FEN])
	}
	rec.Kind, rec.SetupMove, rec.WholeGame = Puzzle, false, startsGame(rec.FEN)
	if variant := rec.values[sniff.Variant]; len(variant) > 0 {
		rec.setVariant(variant, true)
	}
	if rec.Err != nil {
		return
	}
	start := len(rec.scratch)
	rec.scratch, rec.Err = pgn.AppendMainLine(rec.scratch, rec.afterTags)
	rec.Solution = rec.since(start)
	moves, endsSo := bytes.CutSuffix(ascii.Trim(rec.Solution), []byte(doubleForfeit))
	rec.forfeited = endsSo && !bytes.HasSuffix(moves, []byte{'-'}) && rec.Result() == doubleForfeit
	if rec.forfeited {
		rec.Solution = moves
	}
}

// startsWithTag reports whether a cell holds a whole game.
func startsWithTag(cell []byte) bool {
	if len(cell) < 2 || cell[0] != '[' || !ascii.IsLetter(cell[1]) {
		return false
	}
	_, _, _, isTag := pgn.CutTag(cell)
	return isTag
}

// innerGame decodes a game that lies within the record.
func (r *Record) innerGame(text []byte) *Record {
	if r.inner == nil {
		r.inner = &Record{format: pgnFormat{}}
	}
	r.inner.reset()
	r.inner.Text, r.inner.Chess960 = text, false
	decodeGame(r.inner)
	return r.inner
}

// takeGame takes the moves and tags of a game within the record, and its position if it has a FEN tag.
func (r *Record) takeGame(text []byte) (hasFEN bool) {
	game := r.innerGame(text)
	hasFEN = len(game.values[sniff.FEN]) > 0
	if hasFEN || len(r.FEN) == 0 {
		r.FEN, r.Moves, r.Diagram = game.FEN, nil, nil
	}
	r.fromPGN, r.afterTags, r.forfeited = true, game.afterTags, game.forfeited
	r.Err, r.Chess960 = cmp.Or(r.Err, game.Err), r.Chess960 || game.Chess960
	r.setLine(game.Solution)
	for _, tag := range game.fields {
		r.addField(tag, roleOfTag(tag.Name))
	}
	return hasFEN
}

// decodeTags returns the text after them.
func decodeTags(rec *Record) []byte {
	text := rec.Text
	for tags, length := rec.tags.Find(&rec.places, text); length > 0; tags, length = rec.tags.Find(&rec.places, text) {
		escaped := bytes.IndexByte(text[:length], '\\') >= 0
		for _, tag := range tags {
			rec.addTag(tag.Name(text), tag.Value(text), escaped)
		}
		text = text[length:]
	}
	afterTags := text
	for text = ascii.TrimLeft(text); len(text) > 0 && (text[0] == '[' || text[0] == ';' || text[0] == '%'); text = ascii.TrimLeft(text) {
		name, value, rest, ok := pgn.CutTag(text)
		if !ok {
			name, value, rest, ok = pgn.CutSloppyTag(text)
		}
		if ok {
			rec.addTag(name, value, bytes.IndexByte(value, '\\') >= 0)
			text, afterTags = rest, rest
			continue
		}
		var line []byte
		line, text, _ = bytes.Cut(text, []byte{'\n'})
		switch line[0] {
		case '[':
			rec.Err = code.BadRecord.Errorf("%s is no tag of the form [Name \"value\"]", code.Quote(ascii.Trim(line)))
		case '%':
			afterTags = text
		}
	}
	return afterTags
}

// addTag keeps a tag as a field, and as the value of its role.
func (r *Record) addTag(name, value []byte, escaped bool) {
	if escaped {
		start := len(r.scratch)
		r.scratch = pgn.AppendUnescaped(r.scratch, value)
		value = r.since(start)
	}
	r.fields = append(r.fields, Field{})
	field := &r.fields[len(r.fields)-1] // filled in place, as copying a fresh struct stalls the processor
	field.Name, field.Value = name, value
	if mayHaveRole(name) {
		r.values[roleOfTag(name)] = ascii.Trim(value)
	}
}

var tagRoles = map[string]sniff.Role{"fen": sniff.FEN, "variant": sniff.Variant, "id": sniff.ID, "puzzleid": sniff.ID, "rating": sniff.Rating, "themes": sniff.Themes}

// idleTagStarts has, for each first letter, the second letters with which no name in tagRoles starts.
var idleTagStarts = func() (idle [256]uint32) {
	const letters = 1<<27 - 2
	for c := 'a'; c <= 'z'; c++ {
		idle[c] = letters
	}
	for name := range tagRoles {
		idle[name[0]] &^= 1 << (name[1] & 31)
	}
	return idle
}()

// mayHaveRole is a quick test that most tags fail.
func mayHaveRole(name []byte) bool {
	return len(name) >= 2 && (!ascii.IsLetter(name[1]) || idleTagStarts[name[0]|0x20]>>(name[1]&31)&1 == 0)
}

func roleOfTag(name []byte) sniff.Role {
	var buffer [10]byte
	return tagRoles[string(ascii.AppendBare(buffer[:0], name))]
}
