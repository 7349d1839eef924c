package knight

import "image"

// InfiniteDistance returns the plain knight's fewest moves on a board without
// edges, in constant time. Coordinates may reach 10^18 either way.
func InfiniteDistance(from, to image.Point) int {
	d := to.Sub(from)
	x, y := max(d.X, -d.X), max(d.Y, -d.Y)
	switch {
	case x+y == 1:
		return 3
	case x == 2 && y == 2:
		return 4
	}
	// A move gains at most 2 along one axis and 3 along both, and changes the square's colour.
	moves := max((x+1)/2, (y+1)/2, (x+y+2)/3)
	return moves + (moves+x+y)&1
}

// Window returns a part of the infinite board that holds every shortest path.
// After k of d moves a knight is within 2k of the start and 2(d-k) of the target,
// so within d of the point half way between them.
func Window(from, to image.Point) image.Rectangle {
	middle, reach := from.Add(to).Div(2), InfiniteDistance(from, to)+1
	return image.Rectangle{Min: middle, Max: middle.Add(image.Pt(1, 1))}.Inset(-reach)
}
