package notation

import (
	"bytes"
	"cmp"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/pgn"
)

// ReadGame makes a puzzle of a game in PGN, whose line is its main line. It reports whether a tag gives its position.
// If Err is set already, the moves are not read.
func (p *Parts) ReadGame(tags []field.Field, afterTags []byte) (hasFEN bool) {
	p.FromPGN, p.AfterTags, p.FEN = true, afterTags, StartFEN
	p.WarnOfRepeats(tags)
	fen, variant := startOf(tags)
	if len(fen) > 0 {
		p.ReadPosition(fen)
	}
	p.Kind, p.SetupMove = Puzzle, false
	if len(variant) > 0 {
		p.SetVariant(variant, true)
	}
	if p.Err == nil {
		p.readMainLine(tags)
	}
	return len(fen) > 0
}

// startOf returns the last of the tags that say how a game starts.
func startOf(tags []field.Field) (fen, variant []byte) {
	for i := range tags {
		name := tags[i].Name
		if len(name) == 0 || startsNeither[name[0]] {
			continue
		}
		var buffer [10]byte
		switch string(ascii.AppendBare(buffer[:0], name)) {
		case "fen":
			fen = ascii.Trim(tags[i].Value)
		case "variant":
			variant = ascii.Trim(tags[i].Value)
		}
	}
	return fen, variant
}

var startsNeither = ascii.NewSet("ABCDEGHIJKLMNOPQRSTUWXYZabcdeghijklmnopqrstuwxyz")

func (p *Parts) readMainLine(tags []field.Field) {
	start := len(p.Scratch)
	var swallowed []byte
	p.Scratch, swallowed, p.Err = pgn.AppendMainLine(p.Scratch, p.AfterTags)
	if swallowed != nil {
		p.Warn("the comment %s runs into another; if it has lost its }, its moves are lost too", code.Quote(ascii.Trim(swallowed)))
	}
	line := p.since(start)
	p.Forfeited = false
	if moves, endsSo := bytes.CutSuffix(ascii.Trim(line), []byte(doubleForfeit)); endsSo && !bytes.HasSuffix(moves, []byte{'-'}) {
		if result, _ := field.Named(tags, "Result"); string(result.Value) == doubleForfeit {
			line, p.Forfeited = moves, true
		}
	}
	p.SetWrittenLine(line)
}

const doubleForfeit = "0-0"

// Result returns the one that a game has, as PGN writes it, or "". A tag that gives one outweighs the end of the moves.
func Result(tag, line []byte) string {
	switch given, ending := movetext.Result(tag), movetext.FinalResult(line); {
	case string(tag) == doubleForfeit:
		return doubleForfeit
	case given == "" || given == "*" && ending != "":
		return ending
	default:
		return given
	}
}

// A Game is one in PGN that lies within a record.
type Game struct {
	Parts
	Tags   pgn.Tags
	HasFEN bool
}

// GameIn reads the one in a cell, and leaves p as it is. The game lasts until the next.
func (p *Parts) GameIn(cell []byte) *Game {
	if p.inner == nil {
		p.inner = new(Game)
	}
	g := p.inner
	g.Reset()
	afterTags, err := g.Tags.Cut(cell)
	g.Err, g.Chess960 = err, false
	g.HasFEN = g.ReadGame(g.Tags.Fields, afterTags)
	return g
}

// TakeGame takes the moves and tags of a game in a cell, and its position if it has a FEN tag or p has none.
func (p *Parts) TakeGame(cell []byte) (hasFEN bool) {
	g := p.GameIn(cell)
	if g.HasFEN || len(p.FEN) == 0 {
		p.FEN, p.Moves, p.Diagram = g.FEN, nil, nil
	}
	p.FromPGN, p.AfterTags, p.Forfeited = true, g.AfterTags, g.Forfeited
	p.Err, p.Warning, p.Chess960 = cmp.Or(p.Err, g.Err), cmp.Or(p.Warning, g.Warning), p.Chess960 || g.Chess960
	p.SetLine(g.Solution)
	p.Found = append(p.Found, g.Tags.Fields...)
	return g.HasFEN
}

// MainLine returns the moves of a cell that may hold a whole game, and whether that has a FEN tag.
func MainLine(cell []byte) (line []byte, hasFEN bool) {
	if !pgn.StartsWithTag(cell) {
		return lineIn(cell), false
	}
	g := new(Parts).GameIn(cell)
	return g.Solution, g.HasFEN
}

// HasTags reports whether a cell holds a whole game in PGN.
func HasTags(cell []byte) bool { return pgn.StartsWithTag(cell) }

// IsLine reports whether a cell holds moves.
func IsLine(cell []byte) bool {
	return pgn.StartsWithTag(cell) || movetext.IsLine(lineIn(cell))
}

// OpensGame reports whether a cell's first move can be that of a game.
func OpensGame(cell []byte) bool {
	return pgn.StartsWithTag(cell) || movetext.OpensGame(lineIn(cell))
}

// IsGame is OpensGame, but needs more than a square or two to go by.
func IsGame(cell []byte) bool {
	if pgn.StartsWithTag(cell) {
		return true
	}
	line := lineIn(cell)
	return movetext.OpensGame(line) && movetext.IsLine(line) && (movetext.IsNumbered(line) || movetext.Count(line) > 2)
}
