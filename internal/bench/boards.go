package main

import (
	"fmt"
	"image"
	"io"
	"math/rand/v2"

	"github.com/puzzlemill/puzzlemill/internal/base/square"
)

// boards measures the knight on large boards.
func (l *lab) boards() {
	const side, tenTimesTheArea = 1000, 3162
	ours := func(side int) process { return l.ours(1, side*side, l.blockedBoard(side), "-c", "distance") }
	theirs := baseline(side*side, "board", l.blockedBoard(side))
	agree(ours(side), theirs)
	l.compare("Corner to corner on 1,000 x 1,000, 10% blocked (squares)", "a BFS with a map", "10x", ours(side), theirs)
	l.compare("The same on ten times the area (squares)", "1,000 x 1,000", "about 1x", ours(tenTimesTheArea), ours(side))
	large, small := ours(tenTimesTheArea).peakMiB(), ours(side).peakMiB()
	printRow("Peak memory on ten times the area", "1,000 x 1,000", "10x at most", fmt.Sprintf("**%.1fx**", large/small),
		figure(large)+" MiB", figure(small)+" MiB")
}

// blockedBoard keeps the squares near the two corners free, so that there is a route.
func (l *lab) blockedBoard(side int) string {
	return l.file(fmt.Sprintf("board-%d.txt", side), func(w io.Writer, random *rand.Rand) {
		put(w, "a1 %s board=%dx%[2]d blocked=h8", square.Name(image.Pt(side-1, side-1)), side)
		for i := range side * side {
			if p := image.Pt(i%side, i/side); random.IntN(10) == 0 && p.X+p.Y > 3 && p.X+p.Y < 2*side-5 {
				put(w, ",%s", square.Name(p))
			}
		}
		put(w, "\n")
	})
}
