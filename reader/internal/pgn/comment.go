package pgn

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

// passComment moves past the closing brace. The start of a game before that
// means that the brace is missing: one slip must not swallow the games after it.
func (g *gameScanner) passComment() (closed bool) {
	if end := bytes.IndexByte(g.data[g.at:max(g.at, g.lineEnd)], '}'); end >= 0 {
		g.at += end + 1
		return true
	}
	at := g.at
	for line := range bytes.Lines(g.data[g.at:]) {
		isWhole := line[len(line)-1] == '\n' || g.final
		if isWhole && at > g.at && (startsTags(line) || g.firstTag == nil && g.hasMoves && StartsGame(line)) {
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
	if g.final || len(g.data) > limit.Record {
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
		if at > start+soon || afterBlank && ascii.HasPrefix(line, "[Event ") || brace >= 0 && line[brace] == '{' || brace < 0 && movetext.FinalResult(line) != "" {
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
