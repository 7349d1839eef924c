package format

import (
	"bytes"
	"encoding/binary"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/word"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

// splitLines walks each line as a document of its own. After a plain record, it passes on the objects that list no positions unseen.
func (j *JSON) splitLines(c *cursor) {
	for plainUntil := -1; ; {
		followsRecord := len(j.outer) == 0 && j.top.last.Evidence > 0 && !j.top.last.HoldsRecords
		if followsRecord {
			if plainUntil < c.at {
				plainUntil = c.at + beforeListedPositions(c.data[c.at:])
			}
			c.emitUsual(plainUntil, func(line []byte) bool { return line[0] == '{' })
		}
		line, next, isWhole := c.nextLine()
		isUnderWay := len(j.outer) > 0 || len(line) > limit.Record
		switch {
		case !isWhole && !isUnderWay:
			return
		case isWhole && followsRecord && next <= plainUntil && ascii.HasPrefix(line, "{"):
			c.emit(next)
		case !j.walk(c, c.at+len(line), isWhole || c.final):
			return
		}
		c.passLine(next)
	}
}

// beforeListedPositions is a quick search for the first list that may hold positions. It returns the length of text if there is none.
func beforeListedPositions(text []byte) int {
	const slashes = 7
	for at := 0; ; at++ {
		found := bytes.IndexByte(text[at:], '[')
		if found < 0 {
			return len(text)
		}
		at += found
		items := ascii.TrimLeft(text[at+1:])
		if len(items) == 0 {
			continue
		}
		if items[0] != '{' && items[0] != '[' && !startsWithRank(items) {
			continue
		}
		rest := text[at : at+ascii.LineLength(text[at:])]
		if bytes.Count(rest, []byte{'/'}) >= slashes {
			return at
		}
		at += len(rest) - 1
	}
}

// startsWithRank reports whether an item has a slash where a FEN in quotes has its first.
func startsWithRank(item []byte) bool {
	return len(item) >= 10 && item[0] == '"' && (word.Matches(binary.LittleEndian.Uint64(item[2:]), '/') != 0 || item[9] == '\\')
}

// HasJustKeys is a quick test that each record of a batch has those keys, in that order, and no others. It may miss that they do.
func (j *JSON) HasJustKeys(b *Batch, keys []string) bool {
	text, at := b.data[:b.spans[b.Len()-1].end], 0
	if bytes.Count(text, []byte{':'}) != b.Len()*len(keys) {
		return false
	}
	var quoted [][]byte
	for _, key := range keys {
		quoted = append(quoted, []byte(`"`+key+`"`))
	}
	for range b.Len() {
		for _, key := range quoted {
			at += bytes.IndexByte(text[at:], ':') + 1
			if !bytes.HasSuffix(text[:at-1], key) {
				return false
			}
		}
	}
	return true
}
