// Package scene owns what a picture of a subject shows and says, but not how that is drawn.
package scene

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// A Scene is a row as a picture, which can be drawn without knowing any chess.
// Its squares count from the lower left corner of what is drawn.
type Scene struct {
	Title        string
	Files, Ranks []string // the labels of what is drawn; none for a bad record
	LightCorner  bool     // the lower left square is a light one
	Men          []Man
	Marks        []Mark
	Arrows       []Arrow
	Notes        []Note
	Steps        []Step // a puzzle's line
	// The rest is for the 8x8 board.
	BlackToMove bool
	Line        string // a puzzle's, with move numbers; the last of the Notes has it too
	Setup       *Step  // the opponent's move before it, without Men
}

// A Hue tells the men of a scene apart, from 1. The zero Hue is no colour.
type Hue int

// A Man is a piece or pawn, by its FEN letter.
type Man struct {
	At     image.Point
	Letter byte
	Hue    Hue
}

// A Meaning is what a Mark or an Arrow says.
type Meaning uint8

// The meanings.
const (
	InCheck  Meaning = iota // the king
	Checking                // a man that gives check, or its arrow
	Ray                     // a square that a check passes over
	Escape                  // the king can step here
	Guarded                 // the king cannot, for an enemy covers it
	Blocked                 // the knight may not land here
	Visited                 // on the knight's route; the Label counts its moves
	Target                  // where the knight cannot get to
	Distant                 // the Label is the knight's distance
	Attacked                // by the man of the same Hue
)

// A Mark says something of one square. A square may have several.
type Mark struct {
	At      image.Point
	Meaning Meaning
	Label   string
	Hue     Hue
}

// An Arrow joins two squares.
type Arrow struct {
	From, To image.Point
	Meaning  Meaning
}

// A Note is a sentence that explains the picture.
type Note struct {
	Text string
	Hue  Hue // of the man that it is about
}

// A Step is one move of a line, and the men after it.
type Step struct {
	Move     string // with its number, as "12. Nf3" or "12... Nf6"
	From, To image.Point
	Men      []Man
}

// Details are what a Scene may show besides the answer.
type Details struct {
	Attacks   bool // every man's squares
	Distances bool // the knight's distance to every square
}

// maxDrawnSide is the most files or ranks that a picture holds.
const maxDrawnSide = 64

// Of draws and explains the subject of an analysis.
func Of(a *analysis.Analysis, details Details) *Scene {
	scene := new(Scene)
	switch {
	case a.Err != nil:
		scene.Title = a.Err.Error()
	case a.Kind == subject.Bad && a.Illegal == nil:
		scene.Title = "The record was filtered out unread"
	case a.Kind == subject.Route:
		drawRoute(scene, a, details)
	default:
		drawPosition(scene, a, details)
	}
	return scene
}

func (scene *Scene) note(format string, args ...any) {
	scene.Notes = append(scene.Notes, Note{Text: fmt.Sprintf(format, args...)})
}

func (scene *Scene) mark(at image.Point, meaning Meaning) {
	scene.Marks = append(scene.Marks, Mark{At: at, Meaning: meaning})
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
func (scene *Scene) frame(view image.Rectangle, fileLabel, rankLabel func(int) string) {
	for x := view.Min.X; x < view.Max.X; x++ {
		scene.Files = append(scene.Files, fileLabel(x))
	}
	for y := view.Min.Y; y < view.Max.Y; y++ {
		scene.Ranks = append(scene.Ranks, rankLabel(y))
	}
	scene.LightCorner = (view.Min.X+view.Min.Y)&1 != 0
	scene.Men = slices.DeleteFunc(scene.Men, func(m Man) bool { return !m.At.In(view) })
	scene.Marks = slices.DeleteFunc(scene.Marks, func(m Mark) bool { return !m.At.In(view) })
	scene.Arrows = slices.DeleteFunc(scene.Arrows, func(a Arrow) bool { return !a.From.In(view) || !a.To.In(view) })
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
func (scene *Scene) frameBoard(size image.Point, view image.Rectangle) {
	if view.Size() != size {
		scene.note("Only %s to %s of the %dx%d board is drawn.", square.Name(view.Min), square.Name(view.Max.Sub(image.Pt(1, 1))), size.X, size.Y)
	}
	scene.frame(view, func(x int) string { return string(square.AppendFile(nil, x)) }, func(y int) string { return strconv.Itoa(y + 1) })
}

func menOf(letters []byte, width int) (men []Man) {
	for i, letter := range letters {
		if letter != 0 {
			men = append(men, Man{At: image.Pt(i%width, i/width), Letter: letter})
		}
	}
	return men
}
