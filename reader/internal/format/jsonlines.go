package format

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/bytescan"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

// splitEachLine makes a record of each line that is not blank.
func splitEachLine(c *cursor) {
	for {
		c.emitUsual(len(c.data), func(line []byte) bool { return line[0] == '{' })
		line, next, isWhole := c.nextLine()
		if !isWhole {
			return
		}
		if text := bytes.TrimPrefix(line, []byte(ascii.ByteOrderMark)); len(ascii.Trim(text)) > 0 {
			c.at += len(line) - len(text)
			c.emit(next)
		}
		c.passLine(next)
	}
}

// splitLines walks each line as a document of its own, unless it is a plain record.
func (j *JSON) splitLines(c *cursor) {
	isPlain := j.Surveyor.IsPlainRecord
	for {
		if count := c.Len(); len(j.outer) == 0 {
			c.emitUsual(len(c.data), isPlain)
			if c.Len() > count {
				j.top.last = JSONValue{IsRecord: true}
			}
		}
		line, next, isWhole := c.nextLine()
		isUnderWay := len(j.outer) > 0 || len(line) > limit.Record
		switch {
		case !isWhole && !isUnderWay:
			return
		case !isUnderWay && isPlain(line):
			j.top.last = JSONValue{IsRecord: true}
			c.emit(next)
		default:
			j.walkedLines++
			if !j.walk(c, c.at+len(line), isWhole || c.final) {
				return
			}
		}
		c.passLine(next)
	}
}

// plainLines is the twin of JSON Lines. It stops at the first line that is no plain record.
type plainLines struct {
	byLine
	anyLine
	of *JSON // as it was when the twin was made
}

func (j *JSON) twin() sharer {
	if !j.Lines {
		return nil
	}
	return plainLines{of: &JSON{Lines: true, OneALine: j.OneALine, Surveyor: j.Surveyor.Twin(), walkedLines: j.walkedLines}}
}

func (l plainLines) twin() sharer { return l.of.twin() }

func (l plainLines) split(c *cursor) {
	if l.of.OneALine {
		splitEachLine(c)
		return
	}
	for isPlain := l.of.Surveyor.IsPlainRecord; ; {
		c.emitUsual(len(c.data), isPlain)
		line, next, isWhole := c.nextLine()
		if !isWhole || !isPlain(line) {
			return
		}
		c.emit(next)
		c.passLine(next)
	}
}

func (*JSON) guessStart(text []byte) int { return anyLine{}.guessStart(text) }

func (j *JSON) takeOver(p *piece, _ int64) bool {
	if len(j.outer) > 0 || j.walkedLines != p.twin.(plainLines).of.walkedLines {
		return false
	}
	j.top.last, j.origin = JSONValue{IsRecord: true}, j.origin+int64(p.end-p.start)
	return true
}

// HasJustKeys is a quick test that each record of a batch has those keys, in that order, and no others. It may miss that they do.
func (j *JSON) HasJustKeys(b *Batch, keys []string) bool {
	var quoted [][]byte
	for _, key := range keys {
		quoted = append(quoted, []byte(`"`+key+`"`))
	}
	var places bytescan.Places
	text, colons, next := b.data[:b.spans[b.Len()-1].end], 0, 0
	for start := 0; start < len(text); start += bytescan.Window {
		found := places.Find(text[start:], ':')
		colons += len(found)
		for _, at := range found {
			if next == len(quoted) {
				next = 0
			}
			if len(quoted) == 0 || !bytes.HasSuffix(text[:start+int(at)], quoted[next]) {
				return false
			}
			next++
		}
	}
	return colons == b.Len()*len(keys)
}
