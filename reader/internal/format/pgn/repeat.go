package pgn

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// Whether a tag that is given again starts the next game, although this one has had no moves.

// isRepeat knows only the tags that a game may start with: this game's first, and FEN.
func (g *gameScanner) isRepeat(name []byte) bool {
	return bytes.Equal(name, g.firstTag) || g.hasFEN && string(name) == "FEN"
}

// endsTags is for a tag that an empty line, a comment or damage parts from the game's last one.
func (g *gameScanner) endsTags(name []byte, afterBlank bool) bool {
	return g.firstTag == nil || g.isRepeat(name) || afterBlank && string(name) == "Event"
}

// startsOver is for a repeat that comes straight after the game's last tag. One tag that is given twice does not
// start a game, nor do several that only restate some of this game's. A list of FEN tags is one of games, though.
func (g *gameScanner) startsOver(start int) (does, sure bool) {
	g.noteValuesUpTo(start)
	repeats, hasNewValue := 0, false
	sure = g.eachOfRound(start, func(t anyTag) {
		if value, isGiven := g.values[string(t.name)]; isGiven {
			repeats, hasNewValue = repeats+1, hasNewValue || !bytes.Equal(value, t.value)
		}
	})
	isBareFEN := len(g.values) == 1 && g.hasFEN
	return isBareFEN || repeats > 1 && (hasNewValue || repeats >= len(g.values)), sure
}

// eachOfRound visits the tags that follow each other from start on, until the first of them has come again or the
// game's first is next. It reports false if their end is not yet in sight.
func (g *gameScanner) eachOfRound(start int, visit func(anyTag)) (sure bool) {
	opening, _ := cutAnyTag(g.data[start:], g.final)
	visit(opening)
	for text := afterLineEnd(opening.rest); g.final || len(text) >= enoughOfLine || bytes.IndexByte(text, '\n') >= 0; {
		if !ascii.HasPrefix(text, "[") {
			return true
		}
		t, sure := cutAnyTag(text, g.final)
		switch {
		case !sure:
			return false
		case bytes.Equal(t.name, opening.name):
			visit(t)
			return true
		case bytes.Equal(t.name, g.firstTag):
			return true
		}
		visit(t)
		text = afterLineEnd(t.rest)
	}
	return false
}

// noteValuesUpTo reads the game's tags again, as few games need their values.
func (g *gameScanner) noteValuesUpTo(end int) {
	if g.values == nil {
		g.values = map[string][]byte{}
	}
	for text := SkipComments(g.data[g.valuesEnd:end]); len(text) > 0; text = SkipComments(text) {
		t, _ := cutAnyTag(text, true)
		g.values[string(t.name)], text = t.value, t.rest
	}
	g.valuesEnd = end
}

// afterLineEnd passes over spaces, and one line end among them.
func afterLineEnd(text []byte) []byte {
	return bytes.TrimLeft(bytes.TrimPrefix(bytes.TrimLeft(text, spacesInLine), []byte{'\n'}), spacesInLine)
}
