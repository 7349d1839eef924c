// Package pgn owns the syntax of PGN: where a game ends, its tags and its main line.
package pgn

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/bytescan"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
)

// An Extent is a game, or a stray comment between games.
type Extent struct {
	Length   int
	IsGame   bool // it has tags, or more than comments
	HasTags  bool
	Result   string // that ends it, or ""
	Unclosed int    // where a comment opens that has no end, or -1
}

// Scan measures what data starts with. final says that no more will come. It reports false if the end is not yet in sight.
func Scan(data []byte, final bool, room *PlainTags, places *bytescan.Places) (Extent, bool) {
	g := gameScanner{data: data, final: final, unclosed: -1}
	g.passPlainTags(room, places)
	ended := g.scan()
	if ended && g.hasMoves && g.result == "" {
		g.leaveGluedTag()
	}
	return Extent{g.at, g.firstTag != nil || g.hasMoves, g.firstTag != nil, g.result, g.unclosed}, ended
}

// A gameScanner finds the end of the game, or stray comment, at the start of data.
type gameScanner struct {
	data             []byte
	final            bool
	at               int
	firstTag         []byte // its name
	hasMoves, hasFEN bool
	result           string
	tagsEnd          int
	depth            int // of variations
	unclosed         int // where a comment opened that has no end, or -1

	afterDamage bool              // the last tag is damaged
	values      map[string][]byte // of the tags up to valuesEnd, once one is repeated
	valuesEnd   int
}

var (
	gameStops = ascii.NewSet("\n{;()*-/\xc2\xe2")
	wordEnds  = ascii.NewSet(" \t\r\n\x00{}();")
	// beforeResult is what may touch the start of a result.
	beforeResult = ascii.NewSet(" \t\r\n\x00{}();[].")
)

// passPlainTags is a shortcut for scan, over the first of the game's tags.
func (g *gameScanner) passPlainTags(room *PlainTags, places *bytescan.Places) {
	for {
		start, text := g.at, g.data[g.at:]
		tags, length := room.Find(places, text)
		for _, tag := range tags {
			if first := text[tag.start+1]; len(g.firstTag) > 0 && first != g.firstTag[0] && first != 'F' { // it is neither that nor FEN
				continue
			}
			g.at = start + int(tag.start)
			if g.at > 0 && g.isRepeat(tag.Name(text)) {
				g.tagsEnd = g.at
				return
			}
			g.noteTag(tag.Name(text))
		}
		g.at, g.tagsEnd = start+length, start+length
		if length == 0 {
			return
		}
	}
}

func (g *gameScanner) noteTag(name []byte) {
	if g.firstTag == nil {
		g.firstTag = name
	}
	g.hasFEN = g.hasFEN || string(name) == "FEN"
}

// scan leaves g.at at the game's end. It reports false if that is not yet in sight.
func (g *gameScanner) scan() bool {
	for afterBlank := false; g.at < len(g.data); {
		line, whole := g.startOfLine()
		text := ascii.TrimLeft(bytes.TrimPrefix(line, []byte(ascii.ByteOrderMark)))
		switch {
		case !whole && !g.final && needsWholeLine(text):
			return false
		case len(text) == 0 || line[0] == '%' || ascii.HasPrefix(line, "```"):
			afterBlank = true
			g.at = min(g.at+len(line)+1, len(g.data))
			continue
		case text[0] == '[' && !g.hasMoves:
			if ended, sure := g.scanTag(g.at+len(line)-len(text), afterBlank); ended || !sure {
				return sure
			}
		case g.hasMoves && (startsTags(text) || g.startsGameWithoutTags(text, afterBlank)):
			return true
		case text[0] == '[':
			if isTag, sure := StartsBrokenTag(g.data[g.at+len(line)-len(text):], g.final); isTag || !sure {
				return sure
			}
			fallthrough
		default:
			if ended, sure := g.scanMoves(); ended || !sure {
				return sure
			}
		}
		afterBlank = false
	}
	return g.final
}

// needsWholeLine reports whether the start of a line is too little to go on by.
func needsWholeLine(start []byte) bool { return len(start) < 8 || start[0] == '[' || start[0] == '%' }

// enoughOfLine is as much as it takes to say what a line starts with.
const enoughOfLine = 1 << 10

// startOfLine returns the line at g.at, and whether its end is in sight.
// As many games may stand on one line, a long one is cut short if it starts with a tag or a move.
func (g *gameScanner) startOfLine() (line []byte, whole bool) {
	rest := g.data[g.at:]
	length := ascii.LineLength(rest[:min(len(rest), enoughOfLine)])
	start := ascii.TrimLeft(rest[:min(length, 8)])
	if length == enoughOfLine && (len(start) == 0 || start[0] != '[' && !ascii.IsDigit(start[0])) {
		length = ascii.LineLength(rest)
	}
	return rest[:length], length < len(rest)
}

// startsTags reports whether a line among moves is the first of the next game, even if it is damaged.
func startsTags(line []byte) bool {
	if line[0] != '[' {
		return false
	}
	_, _, _, isTag := CutTag(line)
	name, end := cutName(line)
	opensValue := end < len(line) && line[end] == '"'
	return isTag || ascii.HasPrefix(line, "[Event ", "[FEN ") || opensValue && isSymbol(name)
}

// NextGame returns where the first game starts that opens a line of text after the first, or -1.
func NextGame(text []byte) int {
	at, afterBlank := 0, false
	for line := range bytes.Lines(text) {
		if at > 0 && (startsTags(line) || afterBlank && StartsGame(line)) {
			return at
		}
		at, afterBlank = at+len(line), at > 0 && len(ascii.Trim(line)) == 0
	}
	return -1
}

// startsGameWithoutTags needs an empty line before the first move, unless this game has no tags either.
func (g *gameScanner) startsGameWithoutTags(line []byte, afterBlank bool) bool {
	if g.firstTag == nil {
		return (afterBlank || g.depth == 0) && StartsGame(line)
	}
	return afterBlank && g.depth == 0 && StartsGame(line)
}

// scanTag passes the tag that starts at start, unless it belongs to the next game. Decoding names one that is damaged.
func (g *gameScanner) scanTag(start int, afterBlank bool) (ended, sure bool) {
	t, sure := cutAnyTag(g.data[start:], g.final)
	if !sure {
		return false, false
	}
	if g.at > 0 && g.endsTags(t.name, afterBlank) {
		isParted := g.afterDamage || t.damaged != nil || len(bytes.TrimLeft(g.data[g.tagsEnd:start], spacesInLine)) > 0
		if isParted || g.firstTag == nil {
			return true, true
		}
		if ended, sure := g.startsOver(start); ended || !sure {
			return true, sure
		}
	}
	g.noteTag(t.name)
	if next, at := gluedTag(t.damaged); at > 0 && g.endsTags(next, true) {
		g.at = start + at
		return true, true
	}
	if after := bytes.TrimLeft(t.rest, spacesInLine); len(after) == 0 || after[0] == '\n' {
		t.rest = after[min(1, len(after)):]
	}
	g.at = len(g.data) - len(t.rest)
	g.tagsEnd, g.afterDamage = g.at, t.damaged != nil
	return false, true
}

const spacesInLine = " \t\r\f\x00\x1a"

// leaveGluedTag gives the next game its first tag, where this one was cut off in the middle of a line.
func (g *gameScanner) leaveGluedTag() {
	moves := bytes.TrimRight(g.data[g.tagsEnd:g.at], " \t\r\n")
	start := bytes.LastIndexByte(moves, '\n') + 1
	if _, at := gluedTag(moves[start:]); at > 0 {
		g.at = g.tagsEnd + start + at
	}
}

// StartsGame reports whether line starts with White's first move.
func StartsGame(line []byte) bool {
	rest, ok := bytes.CutPrefix(line, []byte("1."))
	rest = ascii.TrimLeft(rest)
	return ok && len(rest) > 0 && rest[0] != '.'
}

// scanMoves goes to the start of the next line, to a tag after a comment, or to the game's end.
func (g *gameScanner) scanMoves() (ended, sure bool) {
	data, from := g.data, g.at
	for {
		if g.hasMoves {
			g.at += plainMovetext(data[g.at:])
		}
		at := g.at + gameStops.Before(data[g.at:])
		g.hasMoves = g.hasMoves || len(ascii.TrimLeft(data[g.at:at])) > 0
		g.at = at
		if at == len(data) {
			return true, g.final
		}
		g.at++
		switch data[at] {
		case '\n':
			if glued := gluedEvent(data[from:at]); glued > 0 {
				g.at = from + glued
				return true, true
			}
			return false, true
		case ';':
			comment, _, _ := bytes.Cut(data[g.at:], []byte{'\n'})
			g.at += len(comment)
		case '{':
			if !g.passComment() {
				return true, g.unclosed >= 0
			}
			if !g.hasMoves && g.tagFollows() {
				return false, true
			}
		case '(':
			g.depth++
		case ')':
			g.depth = max(g.depth-1, 0)
		default:
			if isInCastling(data, at) {
				continue
			}
			start := at
			for start > 0 && !beforeResult[data[start-1]] {
				start--
			}
			for g.at < len(data) && !wordEnds[data[g.at]] && data[g.at] != '[' {
				g.at++
			}
			g.hasMoves = true
			if g.depth == 0 {
				g.result = movetext.FinalResult(data[start:g.at])
			}
			if g.result != "" {
				return true, g.passLastComment()
			}
		}
	}
}

// isInCastling spares the most common word with a dash the test for a result.
func isInCastling(data []byte, at int) bool {
	return at > 0 && at+3 <= len(data) && string(data[at-1:at+3]) == "O-O "
}

func (g *gameScanner) tagFollows() bool {
	_, _, _, isTag := CutTag(bytes.TrimLeft(g.data[g.at:], " \t"))
	return isTag
}

// passLastComment keeps with its game a comment that ends the line of the result. It reports false if that is not yet in sight.
func (g *gameScanner) passLastComment() (sure bool) {
	rest := bytes.TrimLeft(g.data[g.at:], " ")
	if len(rest) == 0 || rest[0] != '{' {
		return len(rest) > 0 || g.final
	}
	line, _, whole := bytes.Cut(rest, []byte{'\n'})
	if end := bytes.IndexByte(line, '}') + 1; end > 0 && len(ascii.Trim(line[end:])) == 0 {
		g.at = len(g.data) - len(rest) + end
	}
	return whole || g.final
}
