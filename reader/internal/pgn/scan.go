// Package pgn owns the syntax of PGN: where a game ends, its tags and its main line.
package pgn

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/bytescan"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

// An Extent is a game, or a stray comment between games.
type Extent struct {
	Length   int
	IsGame   bool
	Unclosed int // where a comment opens that has no end, or -1
}

// Scan measures what data starts with. final says that no more will come. It reports false if the end is not yet in sight.
func Scan(data []byte, final bool, room *PlainTags, places *bytescan.Places) (Extent, bool) {
	g := gameScanner{data: data, final: final, unclosed: -1}
	g.passPlainTags(room, places)
	ended := g.scan()
	return Extent{g.at, g.firstTag != nil || g.hasMoves, g.unclosed}, ended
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
	gameStops = ascii.NewSet("\n{;()*-/\xc2\xe2")
	wordEnds  = ascii.NewSet(" \t\r\n\x00{}();")
)

// passPlainTags is a shortcut for scan, over the first of the game's tags.
func (g *gameScanner) passPlainTags(room *PlainTags, places *bytescan.Places) {
	for {
		start, text := g.at, g.data[g.at:]
		tags, length := room.Find(places, text)
		for _, tag := range tags {
			g.at = start + int(tag.start)
			if g.at > 0 && g.endsTags(tag.Name(text), false) {
				return
			}
			g.noteTag(tag.Name(text))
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
		text := ascii.TrimLeft(bytes.TrimPrefix(line, []byte(ascii.ByteOrderMark)))
		name, _, rest, isTag := CutTag(text)
		switch {
		case !whole && !g.final && (len(text) < 4 || text[0] == '[' || text[0] == '%'):
			return false
		case len(text) == 0 || line[0] == '%' || ascii.HasPrefix(line, "```"):
			afterBlank = true
			g.at = min(g.at+len(line)+1, len(g.data))
			continue
		case isTag && (g.hasMoves || g.at > 0 && g.endsTags(name, afterBlank)):
			return true
		case isTag:
			g.noteTag(name)
			g.at += len(line) - len(rest)
			if len(ascii.TrimLeft(rest)) == 0 {
				g.at = min(g.at+len(rest)+1, len(g.data))
			}
		case text[0] == '[' && !g.hasMoves: // a damaged tag, which decoding names
			if g.firstTag == nil {
				g.firstTag = text
			}
			g.at = min(g.at+len(line)+1, len(g.data))
		case afterBlank && g.hasMoves && g.depth == 0 && StartsGame(text):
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

// StartsGame reports whether line starts with White's first move.
func StartsGame(line []byte) bool {
	rest, ok := bytes.CutPrefix(line, []byte("1."))
	rest = ascii.TrimLeft(rest)
	return ok && len(rest) > 0 && rest[0] != '.'
}

// scanMoves goes to the start of the next line, or to the game's end.
func (g *gameScanner) scanMoves() (ended, sure bool) {
	data := g.data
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
		if _, _, _, isTag := CutTag(line); isTag {
			g.unclosed, g.at = g.at-1, at
			return false
		}
	}
	if g.final || len(g.data) > limit.Record {
		g.unclosed, g.at = g.at-1, len(g.data)
	}
	return false
}
