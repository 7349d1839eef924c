package reader

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/bytescan"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
)

const maxNesting = 256

var errTooDeep = code.TooLarge.Errorf("the record is nested over the limit of %d deep", maxNesting)

// pgnFormat is games. Each is a puzzle whose line is its main line.
type pgnFormat struct{ eager }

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
	var tags plainTags
	for {
		c.pass(len(c.data) - len(trimLeft(bytes.TrimPrefix(trimLeft(c.data[c.at:]), []byte(byteOrderMark)))))
		if c.at == len(c.data) {
			return
		}
		g := gameScanner{data: c.data[c.at:], final: c.final, unclosed: -1}
		g.passPlainTags(&tags, c.places)
		if !g.scan() {
			return
		}
		end := c.at + g.at
		if g.unclosed >= 0 {
			line := c.line + int64(bytes.Count(g.data[:g.unclosed], []byte{'\n'}))
			c.emitProblem(end, code.BadRecord.Errorf("a comment opens with { on line %d and is not closed", line))
		} else if g.firstTag != nil || g.hasMoves {
			c.emit(end)
		}
		c.pass(end)
	}
}

// A gameScanner finds the end of the game, or stray comment, at the start of data.
type gameScanner struct {
	data             []byte
	final            bool
	at               int
	firstTag         []byte // its name
	hasMoves, hasFEN bool
	depth            int // of variations
	lineEnd          int // of the line that scan last looked at
	unclosed         int // where a comment opened that has no end, or -1
}

var (
	gameStops = byteSet("\n{;()*-/\xc2\xe2")
	wordEnds  = byteSet(" \t\r\n\x00{}();")
)

// passPlainTags is a shortcut for scan, over the first of the game's tags.
func (g *gameScanner) passPlainTags(room *plainTags, places *bytescan.Places) {
	for {
		start, text := g.at, g.data[g.at:]
		tags, length := room.find(places, text)
		for _, tag := range tags {
			g.at = start + int(tag.start)
			if g.at > 0 && g.endsTags(tag.name(text), false) {
				return
			}
			g.noteTag(tag.name(text))
		}
		g.at = start + length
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
		line, _, whole := bytes.Cut(g.data[g.at:], []byte{'\n'})
		text := trimLeft(bytes.TrimPrefix(line, []byte(byteOrderMark)))
		name, _, rest, isTag := cutTag(text)
		switch {
		case !whole && !g.final && (len(text) < 4 || text[0] == '[' || text[0] == '%'):
			return false
		case len(text) == 0 || line[0] == '%' || hasMagic(line, "```"):
			afterBlank = true
			g.at = min(g.at+len(line)+1, len(g.data))
			continue
		case isTag && (g.hasMoves || g.at > 0 && g.endsTags(name, afterBlank)):
			return true
		case isTag:
			g.noteTag(name)
			g.at += len(line) - len(rest)
			if len(trimLeft(rest)) == 0 {
				g.at = min(g.at+len(rest)+1, len(g.data))
			}
		case text[0] == '[' && !g.hasMoves: // a damaged tag, which decoding names
			if g.firstTag == nil {
				g.firstTag = text
			}
			g.at = min(g.at+len(line)+1, len(g.data))
		case afterBlank && g.hasMoves && g.depth == 0 && startsGame(text):
			return true
		default:
			g.lineEnd = g.at + len(line)
			if ended, sure := g.scanMoves(); ended || !sure {
				return sure
			}
		}
		afterBlank = false
	}
	return g.final
}

// endsTags reports whether a tag belongs to the next game, although this one has had no moves.
func (g *gameScanner) endsTags(name []byte, afterBlank bool) bool {
	return g.firstTag == nil || bytes.Equal(name, g.firstTag) || g.hasFEN && string(name) == "FEN" || afterBlank && string(name) == "Event"
}

// startsGame reports whether line starts with White's first move.
func startsGame(line []byte) bool {
	rest, ok := bytes.CutPrefix(line, []byte("1."))
	rest = trimLeft(rest)
	return ok && len(rest) > 0 && rest[0] != '.'
}

// scanMoves goes to the start of the next line, or to the game's end.
func (g *gameScanner) scanMoves() (ended, sure bool) {
	data := g.data
	for {
		if g.hasMoves {
			g.at += plainMovetext(data[g.at:])
		}
		at := g.at + spanWithout(data[g.at:], &gameStops)
		g.hasMoves = g.hasMoves || len(trimLeft(data[g.at:at])) > 0
		g.at = at
		if at == len(data) {
			return true, g.final
		}
		g.at++
		switch data[at] {
		case '\n':
			return false, true
		case ';':
			comment, _, _ := bytes.Cut(data[g.at:], []byte{'\n'})
			g.at += len(comment)
		case '{':
			if !g.passComment() {
				return true, g.unclosed >= 0
			}
		case '(':
			g.depth++
		case ')':
			g.depth = max(g.depth-1, 0)
		default:
			start := at
			for start > 0 && !wordEnds[data[start-1]] && data[start-1] != ']' && data[start-1] != '.' {
				start--
			}
			for g.at < len(data) && !wordEnds[data[g.at]] {
				g.at++
			}
			g.hasMoves = true
			if g.depth == 0 && movetext.IsResult(data[start:g.at]) {
				return true, g.at < len(data) || g.final
			}
		}
	}
}

// passComment moves past the closing brace. A line with a tag before that
// means that the brace is missing: one slip must not swallow the games after it.
func (g *gameScanner) passComment() (closed bool) {
	if end := bytes.IndexByte(g.data[g.at:max(g.at, g.lineEnd)], '}'); end >= 0 {
		g.at += end + 1
		return true
	}
	for at := g.at; at < len(g.data); at++ {
		if g.data[at] == '}' {
			g.at = at + 1
			return true
		}
		if g.data[at] != '[' || g.data[at-1] != '\n' {
			continue
		}
		line, _, whole := bytes.Cut(g.data[at:], []byte{'\n'})
		if !whole && !g.final {
			break
		}
		if _, _, _, isTag := cutTag(line); isTag {
			g.unclosed, g.at = g.at-1, at
			return false
		}
	}
	if g.final || len(g.data) > maxRecord {
		g.unclosed, g.at = g.at-1, len(g.data)
	}
	return false
}
