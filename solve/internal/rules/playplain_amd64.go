//go:build !purego

package rules

import "github.com/puzzlemill/puzzlemill/internal/base/cpulevel"

// PlayPlain plays moves from the start of line for as long as they are plain and legal, and fit in room. It returns how many
// they are, and their length with a space after each. If afterFirst is not nil, it gets the position after the first of them.
func (p *Position) PlayPlain(room []Move, line []byte, afterFirst *Position) (moves, length int) {
	if cpulevel.Current == cpulevel.Portable {
		return p.playPlainInGo(room, line, afterFirst)
	}
	return playPlainAVX2(p, room, line, afterFirst)
}

//go:noescape
func playPlainAVX2(p *Position, room []Move, line []byte, afterFirst *Position) (moves, length int)
