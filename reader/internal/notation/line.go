package notation

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
)

// SetLine makes a puzzle of a position.
func (p *Parts) SetLine(line []byte) { p.Kind, p.Solution = Puzzle, line }

// SetWrittenLine is SetLine for one that a person may have written.
func (p *Parts) SetWrittenLine(line []byte) {
	p.SetLine(line)
	if bytes.IndexByte(line, '[') <= 0 {
		return
	}
	if move := movetext.Bracketed(line); move != nil {
		p.Warn("the moves in [ ] from %s on are read as part of the line; a variation goes in ( )", code.Quote(move))
	}
}

// StartsWithUCI is a quick test for a line that needs no more than SetLine.
func StartsWithUCI(line []byte) bool {
	return len(line) >= 4 && isSquare(line[0], line[1]) && line[2]-'a' < 8
}

// ReadLine takes a cell that may hold no moves at all.
func (p *Parts) ReadLine(cell []byte) {
	line, stray := movesIn(&p.Scratch, cell)
	first, _ := movetext.Cut(line)
	switch {
	case stray != nil:
		p.Err = code.BadRecord.Errorf("the line holds %s, which is not one move; --moves-column names another line", code.Quote(stray))
	case len(first) > 0 && !IsMissing(line):
		p.SetWrittenLine(line)
	case ascii.HasPrefix(ascii.TrimLeft(bytes.TrimPrefix(line, []byte{'['})), `{"`, `{'`, "{\n"):
		p.Err = code.BadRecord.Errorf("the line %s holds objects, not moves: name another with --moves-column", code.Quote(line))
	}
}

// ReadBareGame reads moves from the initial position, and reports false if text is none.
func (p *Parts) ReadBareGame(text []byte) bool {
	isRow := bytes.ContainsAny(text, Delimiters) && bytes.IndexByte(text, '.') < 0
	if isRow || !movetext.OpensGame(text) || !movetext.IsLine(text) {
		return false
	}
	p.FEN, p.SetupMove, p.Err = StartFEN, false, nil
	p.SetWrittenLine(text)
	return true
}

// MoveToEnd makes the line lead to the position in question.
func (p *Parts) MoveToEnd() {
	if p.Kind != Puzzle {
		return
	}
	if len(p.Moves) > 0 {
		p.Solution = p.Keep(p.Moves, []byte{' '}, p.Solution)
	}
	p.Kind, p.Moves, p.Solution, p.SetupMove = Position, p.Solution, nil, false
}

// MoveToStart makes the moves that lead to the line a part of it.
func (p *Parts) MoveToStart() {
	if len(p.Moves) > 0 {
		p.Kind, p.Moves, p.Solution = Puzzle, nil, p.Keep(p.Moves, []byte{' '}, p.Solution)
	}
}
