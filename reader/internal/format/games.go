package format

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/pgn"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

// Games is PGN. A record's fields are its tags.
type Games struct {
	// The splitter's memory of the last game.
	result     string
	endedOn    int64
	isSkipping bool // it has begun to pass over one that is too large
}

// skip looks for the next game only from the end of what split has seen, which is all one record.
func (f *Games) skip(c *cursor) bool {
	const overlap = 1 << 10 // for a first line that has come only in part
	if !f.isSkipping {
		c.pass(max(c.at, min(c.at+limit.Record, len(c.data))-overlap))
	}
	start := pgn.NextGame(c.data[c.at:])
	f.isSkipping = start < 0
	if f.isSkipping {
		start = max(len(c.data)-c.at-overlap, 0)
	}
	c.pass(c.at + start)
	return !f.isSkipping
}

func (*Games) twin() sharer { return new(Games) }

// guessStart takes only a game with tags, which does not depend on the one before.
func (*Games) guessStart(text []byte) int { return bytes.Index(text, []byte("\n[Event ")) + 1 }

func (f *Games) takeOver(p *piece, line int64) bool {
	*f = *p.twin.(*Games)
	f.endedOn += line
	return true
}

func (f *Games) split(c *cursor) {
	var tags pgn.PlainTags
	for more := true; more; {
		more = f.splitOne(c, &tags)
	}
}

// splitOne passes over a game or a stray comment. It reports false if no whole one is there.
func (f *Games) splitOne(c *cursor, tags *pgn.PlainTags) bool {
	c.pass(len(c.data) - len(ascii.TrimLeft(bytes.TrimPrefix(ascii.TrimLeft(c.data[c.at:]), []byte(ascii.ByteOrderMark)))))
	if c.at == len(c.data) {
		return false
	}
	game, ended := pgn.Scan(c.data[c.at:], c.final, tags, c.places)
	if !ended {
		return false
	}
	end := c.at + game.Length
	switch {
	case game.Unclosed >= 0:
		line := c.line + int64(bytes.Count(c.data[c.at:][:game.Unclosed], []byte{'\n'}))
		c.emitProblem(end, code.BadRecord.Errorf("a comment opens with { on line %d and is not closed", line))
	case game.HasTags:
		c.emit(end)
	case game.IsGame:
		f.emitUntagged(c, end, game.Result)
	}
	c.pass(end)
	if game.IsGame {
		f.result, f.endedOn = game.Result, c.line
	}
	return true
}

// emitUntagged tells a game without tags from what trails the last game's result.
// What says nothing, such as that result again or a rule, is no record.
func (f *Games) emitUntagged(c *cursor, end int, result string) {
	text := pgn.SkipComments(c.data[c.at:end])
	if pgn.StartsGame(text) {
		c.emit(end)
		return
	}
	trails := f.result != "" && c.line <= f.endedOn+1
	move, _ := movetext.Cut(text)
	hasNoNewResult := result == "" || trails && result == f.result
	isStray := len(move) == 0 && result == "" || trails && !movetext.OpensGame(text)
	switch {
	case len(move) == 0 && bytes.IndexByte(text, '(') < 0 && hasNoNewResult:
	case isStray:
		c.emitProblem(end, code.BadRecord.Errorf("%s stands outside any game, as a game ends at its result", code.Quote(ascii.Trim(text))))
	default:
		c.emit(end)
	}
}

// CutTags makes a field of each tag of a game, and returns the text after them. The error names a tag that is damaged.
func (raw *Raw) CutTags() (afterTags []byte, err error) {
	if raw.tags == nil {
		raw.tags = new(pgn.Tags)
	}
	afterTags, err = raw.tags.Cut(raw.Text)
	raw.Fields = raw.tags.Fields
	return afterTags, err
}
