// Package replay lets the reader ask the rules whether moves fit a position, as a guess about a column needs that.
// It is the only part of solve that the reader imports, and is not promised to other programs.
package replay

import (
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A Position is one in which moves can be played.
type Position struct{ inner rules.Position }

// Of reports false if a FEN is bad.
func Of(fen []byte) (p Position, ok bool) {
	_, err := p.inner.SetFEN(fen, false)
	return p, err == nil
}

// A Course is how a line has gone, up to its first move that is not legal.
type Course struct {
	End     Position
	Plies   int
	IsWhole bool // the line has moves, and all are legal
	MetAt   int  // the last ply, from 1, that has the men and the side to move of the position sought; else 0
}

// Play follows a line, and looks out for another position unless that is nil.
func (p Position) Play(line []byte, sought *Position) Course {
	c := Course{End: p}
	for text, rest := movetext.Cut(line); len(text) > 0; text, rest = movetext.Cut(rest) {
		move, refusal := c.End.inner.ParseWritten(text)
		if refusal != nil {
			return c
		}
		c.End.inner.Play(move)
		c.Plies++
		if sought != nil && c.End.looksLike(sought) {
			c.MetAt = c.Plies
		}
	}
	c.IsWhole = c.Plies > 0
	return c
}

// EndsThere reports whether the whole line leads to the position sought.
func (c Course) EndsThere() bool { return c.IsWhole && c.MetAt == c.Plies }

// looksLike leaves out the rights and counters, which files often get wrong.
func (p *Position) looksLike(other *Position) bool {
	a, b := &p.inner, &other.inner
	return a.Turn() == b.Turn() && a.Occupied() == b.Occupied() && a.Letters() == b.Letters()
}
