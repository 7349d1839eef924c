package pgn

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/word"
)

var braceOrLineEnd = ascii.NewSet("}\n")

// passComment moves past the closing brace. The start of a game before that
// means that the brace is missing: one slip must not swallow the games after it.
func (g *gameScanner) passComment() (closed bool) {
	// To seek the end of a long line for each of its comments would take quadratic time.
	if end := g.at + braceOrLineEnd.Before(g.data[g.at:]); end < len(g.data) && g.data[end] == '}' {
		g.at = end + 1
		return true
	}
	at := g.at
	for line := range bytes.Lines(g.data[g.at:]) {
		isWhole := line[len(line)-1] == '\n' || g.final
		isUntagged, isLaterLine := g.firstTag == nil && g.hasMoves, isWhole && at > g.at
		if isLaterLine && (startsTags(line) || isUntagged && StartsGame(line)) {
			return g.passQuotedStart(at)
		}
		if end := bytes.IndexByte(line, '}'); end >= 0 && isWhole {
			g.at = at + end + 1
			return true
		}
		if start := gluedEvent(line); isWhole && start > 0 {
			return g.passQuotedStart(at + start)
		}
		at += len(line)
	}
	if g.final {
		g.unclosed, g.at = g.at-1, len(g.data)
	}
	return false
}

// passQuotedStart decides on a line within a comment that looks like the start of a game. It is only
// quoted if the comment closes soon: before another opens, and before a game has plainly begun or ended.
func (g *gameScanner) passQuotedStart(start int) (closed bool) {
	const soon = 4 << 10
	at, afterBlank := start, ascii.HasPrefix(g.data[max(start-3, 0):], "?\n\n", "\n\r\n")
	for at < len(g.data) || !g.final {
		line, _, whole := bytes.Cut(g.data[at:], []byte{'\n'})
		if !whole && !g.final {
			return false
		}
		brace := bytes.IndexAny(line, "{}")
		beginsGame := afterBlank && ascii.HasPrefix(line, "[Event ")
		opensComment := brace >= 0 && line[brace] == '{'
		endsGame := brace < 0 && movetext.FinalResult(line) != ""
		if at > start+soon || beginsGame || opensComment || endsGame {
			break
		}
		if brace >= 0 {
			g.at = at + brace + 1
			return true
		}
		at, afterBlank = min(at+len(line)+1, len(g.data)), len(ascii.Trim(line)) == 0
	}
	g.unclosed, g.at = g.at-1, start
	return false
}

// SkipComments returns text from its first byte that is in no comment, escaped line or space.
func SkipComments(text []byte) []byte {
	for text = ascii.TrimLeft(text); ascii.HasPrefix(text, "{", ";", "%"); text = ascii.TrimLeft(text) {
		end := byte('\n')
		if text[0] == '{' {
			end = '}'
		}
		_, text, _ = bytes.Cut(text, []byte{end})
	}
	return text
}

// swallowedIn looks in a comment or a variation for a comment that seems to have lost its closing
// brace: it has a move, and then another opening brace. It returns that comment up to there, or nil.
func swallowedIn(text []byte) []byte {
	if bytes.Count(text, []byte{'{'}) <= bytes.Count(text, []byte{'}'}) {
		return nil
	}
	isSpace := func(r rune) bool { return r <= ' ' || r == ']' } // which ends a command
	for at := bytes.IndexAny(text, "{;"); at >= 0; at = bytes.IndexAny(text, "{;") {
		length, err := movetext.PGN.AsideLength(text[at:])
		if err != nil {
			break
		}
		comment := text[at:][:length]
		inner := bytes.LastIndexByte(comment, '{')
		if comment[0] == '{' && inner > 0 && slices.ContainsFunc(bytes.FieldsFunc(comment[1:inner], isSpace), movetext.StartsLine) {
			return comment[:inner]
		}
		text = text[at+length:]
	}
	return nil
}

// shortCommentLength measures the comment that text starts with, if it is on one line, has no other opening brace, and is as short
// as a clock's or an evaluation's. Else it returns 0. For those, a call of bytes.IndexByte would cost more than the search.
func shortCommentLength(text []byte) int {
	const longest = 48
	for at := 1; at < longest && at+8 <= len(text); at += 8 {
		eight := binary.LittleEndian.Uint64(text[at:])
		if found := word.Outside(eight, ' ', 'z'); found != 0 {
			end := at + bits.TrailingZeros64(found)/8
			if text[end] != '}' {
				return 0
			}
			return end + 1
		}
	}
	return 0
}

// plainMovetextInGo is plainMovetext. It heeds comments only where it meets a stop, and looks back to see whether that is in one.
func plainMovetextInGo(text []byte) (at int) {
	for {
		stop := at + beforeStop(text[at:])
		if bytes.IndexByte(text[at:stop], '{') < 0 {
			return stop
		}
		at += bytes.LastIndexByte(text[at:stop], '}') + 1
		open := bytes.IndexByte(text[at:stop], '{')
		if open < 0 {
			return stop
		}
		length := shortCommentLength(text[at+open:])
		at += open + length
		if length == 0 {
			return at
		}
	}
}

// beforeStop passes, a word at a time, over ASCII that is none of gameStops but the opening brace.
func beforeStop(text []byte) (at int) {
	for ; at+8 <= len(text); at += 8 {
		eight := binary.LittleEndian.Uint64(text[at : at+8])
		dashesOrSlashes := word.FirstBelow((eight|2*word.Ones)^'/'*word.Ones, 1)
		bracketsOrStars := word.FirstBelow(eight^'('*word.Ones, 3)
		others := word.FirstBelow(eight^';'*word.Ones, 1) | word.FirstBelow(eight, '\n'+1) | eight&(word.Ones<<7)
		if stops := dashesOrSlashes | bracketsOrStars | others; stops != 0 {
			return at + bits.TrailingZeros64(stops)/8
		}
	}
	return at
}
