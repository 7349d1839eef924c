// Package scene owns what a picture of a subject shows and says, but not how that is drawn.
package scene

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/puzzlemill/puzzlemill/internal/base/picture"
	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// A sketch is a scene in the making. Until it is framed, its squares are those of the whole board.
type sketch struct{ picture.Scene }

// maxDrawnSide is the most files or ranks that a picture holds.
const maxDrawnSide = 64

// Of draws and explains the subject of an analysis.
func Of(a *analysis.Analysis, details picture.Details) *picture.Scene {
	scene := new(sketch)
	switch {
	case a.Err != nil:
		scene.Title = a.Err.Error()
	case a.Kind == subject.Bad && a.Illegal == nil:
		scene.Title = "The record was filtered out unread"
	case a.Kind == subject.Route:
		drawRoute(scene, a, details)
	case details.Fault && a.Kind.Playable():
		drawFault(scene, a)
	default:
		drawPosition(scene, a, details)
	}
	return &scene.Scene
}

func (scene *sketch) note(format string, args ...any) {
	scene.Notes = append(scene.Notes, picture.Note{Text: fmt.Sprintf(format, args...)})
}

func (scene *sketch) mark(at image.Point, meaning picture.Meaning) {
	scene.Marks = append(scene.Marks, picture.Mark{At: at, Meaning: meaning})
}

// viewOf picks what to draw of a board: all of it if it fits, else the squares
// of interest if they do, else the surroundings of the first of them.
func viewOf(board image.Rectangle, interest []image.Point) image.Rectangle {
	fits := func(r image.Rectangle) bool { return r.Dx() <= maxDrawnSide && r.Dy() <= maxDrawnSide }
	if fits(board) {
		return board
	}
	around := func(p image.Point, reach int) image.Rectangle {
		return image.Rectangle{Min: p, Max: p.Add(image.Pt(1, 1))}.Inset(-reach).Intersect(board)
	}
	var view image.Rectangle
	for _, p := range interest {
		view = view.Union(around(p, 2))
	}
	if fits(view) {
		return view
	}
	return around(interest[0], maxDrawnSide/4)
}

// frame labels the view, drops what lies outside it, and moves the rest to count from its corner.
func (scene *sketch) frame(view image.Rectangle, fileLabel, rankLabel func(int) string) {
	for x := view.Min.X; x < view.Max.X; x++ {
		scene.Files = append(scene.Files, fileLabel(x))
	}
	for y := view.Min.Y; y < view.Max.Y; y++ {
		scene.Ranks = append(scene.Ranks, rankLabel(y))
	}
	scene.LightCorner = (view.Min.X+view.Min.Y)&1 != 0
	scene.Men = slices.DeleteFunc(scene.Men, func(m picture.Man) bool { return !m.At.In(view) })
	scene.Marks = slices.DeleteFunc(scene.Marks, func(m picture.Mark) bool { return !m.At.In(view) })
	scene.Arrows = slices.DeleteFunc(scene.Arrows, func(a picture.Arrow) bool { return !a.From.In(view) || !a.To.In(view) })
	for i := range scene.Men {
		scene.Men[i].At = scene.Men[i].At.Sub(view.Min)
	}
	for i := range scene.Marks {
		scene.Marks[i].At = scene.Marks[i].At.Sub(view.Min)
	}
	for i, a := range scene.Arrows {
		scene.Arrows[i].From, scene.Arrows[i].To = a.From.Sub(view.Min), a.To.Sub(view.Min)
	}
}

// frameBoard is frame for a board with edges.
func (scene *sketch) frameBoard(size image.Point, view image.Rectangle) {
	if view.Size() != size {
		last := view.Max.Sub(image.Pt(1, 1))
		scene.note("Only %s to %s of the %dx%d board is drawn.", square.Name(view.Min), square.Name(last), size.X, size.Y)
	}
	scene.frame(view, func(x int) string { return string(square.AppendFile(nil, x)) }, func(y int) string { return strconv.Itoa(y + 1) })
}

func menOf(letters []byte, width int) (men []picture.Man) {
	for i, letter := range letters {
		if letter != 0 {
			men = append(men, picture.Man{At: image.Pt(i%width, i/width), Letter: letter})
		}
	}
	return men
}
