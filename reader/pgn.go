package reader

import (
	"bytes"
	"cmp"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/pgn"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

// pgnFormat is games. Each is a puzzle whose line is its main line.
type pgnFormat struct {
	eager
	*settings

	// The splitter's memory of the last game.
	result     string
	endedOn    int64
	isSkipping bool // it has begun to pass over one that is too large
}

// skip looks for the next game only from the end of what split has seen, which is all one record.
func (f *pgnFormat) skip(c *cursor) bool {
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

func (f *pgnFormat) split(c *cursor) {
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
	}
}

// emitUntagged tells a game without tags from what trails the last game's result. What says nothing, such as that result again or a rule, is no record.
func (f *pgnFormat) emitUntagged(c *cursor, end int, result string) {
	text := pgn.SkipComments(c.data[c.at:end])
	if pgn.StartsGame(text) {
		c.emit(end)
		return
	}
	trails := f.result != "" && c.line <= f.endedOn+1
	move, _ := movetext.Cut(text)
	switch {
	case len(move) == 0 && bytes.IndexByte(text, '(') < 0 && (result == "" || trails && result == f.result):
	case len(move) == 0 && result == "" || trails && !movetext.OpensGame(text):
		c.emitProblem(end, code.BadRecord.Errorf("%s stands outside any game, as a game ends at its result", code.Quote(ascii.Trim(text))))
	default:
		c.emit(end)
	}
}

func (f *pgnFormat) decode(rec *Record) {
	decodeGame(rec)
	if len(rec.values[sniff.FEN]) == 0 && isSetUp(rec.fields) {
		rec.warn(`the game has [SetUp "1"] and no FEN, so it is read from the initial position`)
	}
	f.takeChosen(rec)
}

func decodeGame(rec *Record) {
	rec.fromPGN, rec.afterTags = true, decodeTags(rec)
	rec.warnOfRepeats(rec.fields)
	rec.FEN = startFEN
	if len(rec.values[sniff.FEN]) > 0 {
		decodePosition(rec, rec.values[sniff.FEN])
	}
	rec.Kind, rec.SetupMove = Puzzle, false
	if variant := rec.values[sniff.Variant]; len(variant) > 0 {
		rec.setVariant(variant, true)
	}
	if rec.Err != nil {
		return
	}
	if comment := pgn.Swallowed(rec.afterTags); comment != nil {
		rec.warn("the comment %s runs into another; if it has lost its }, its moves are lost too", code.Quote(ascii.Trim(comment)))
	}
	start := len(rec.scratch)
	rec.scratch, rec.Err = pgn.AppendMainLine(rec.scratch, rec.afterTags)
	rec.Solution = rec.since(start)
	moves, endsSo := bytes.CutSuffix(ascii.Trim(rec.Solution), []byte(doubleForfeit))
	rec.forfeited = endsSo && !bytes.HasSuffix(moves, []byte{'-'}) && rec.Result() == doubleForfeit
	if rec.forfeited {
		rec.Solution = moves
	}
	rec.warnOfBrackets()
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
		r.inner = &Record{format: new(pgnFormat)}
	}
	r.inner.reset()
	r.inner.File, r.inner.Line, r.inner.Text, r.inner.Chess960 = r.File, r.Line, text, false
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
	r.Err, r.Warning, r.Chess960 = cmp.Or(r.Err, game.Err), cmp.Or(r.Warning, game.Warning), r.Chess960 || game.Chess960
	r.setLine(game.Solution)
	for _, tag := range game.fields {
		r.addField(tag, roleOfTag(tag.Name))
	}
	return hasFEN
}
