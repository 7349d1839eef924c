package scene

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/base/picture"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/attack"
	"github.com/puzzlemill/puzzlemill/solve/internal/knight"
)

func drawRoute(scene *sketch, a *analysis.Analysis, details picture.Details) {
	r := a.Record.Route
	explainRoute(scene, a)
	mover := picture.Man{At: r.From, Letter: 'N'}
	if len(a.Record.FEN) > 0 {
		scene.Men = menOf(a.Squares().Men, 8)
		mover.Letter = attack.Letter('N', a.Squares().BlackToMove)
	}
	scene.Men = append(scene.Men, mover)
	for _, at := range a.Barred() {
		if len(a.Record.FEN) == 0 || a.Squares().At(at) == 0 {
			scene.mark(at, picture.Blocked)
		}
	}
	path := a.FirstPath()
	for i, at := range path {
		scene.Marks = append(scene.Marks, picture.Mark{At: at, Meaning: picture.Visited, Label: strconv.Itoa(i)})
		if i > 0 {
			scene.Arrows = append(scene.Arrows, picture.Arrow{From: path[i-1], To: at, Meaning: picture.Visited})
		}
	}
	if path == nil {
		scene.mark(r.To, picture.Target)
	}
	board := image.Rectangle{Max: r.Board}
	if r.Infinite {
		const far = 2_000_000_000_000_000_000
		board = image.Rect(-far, -far, far, far)
	}
	view := viewOf(board, append([]image.Point{r.From, r.To}, path...))
	if details.Distances {
		drawDistances(scene, a, view)
	}
	if !r.Infinite {
		scene.frameBoard(r.Board, view)
		return
	}
	if !r.To.In(view) {
		scene.note("Only the squares around the start are drawn.")
	}
	label := func(n int) string { return strconv.Itoa(n + r.Origin) }
	scene.frame(view, label, label)
}

func explainRoute(scene *sketch, a *analysis.Analysis) {
	r := a.Record.Route
	name := func(p image.Point) string { return string(a.AppendRouteSquare(nil, p)) }
	mover := "knight"
	if r.Leaper != knight.Leap {
		mover = fmt.Sprintf("(%d,%d) leaper", r.Leaper.X, r.Leaper.Y)
	}
	if a.Distance() == knight.Unreachable {
		scene.Title = fmt.Sprintf("A %s cannot get from %s to %s", mover, name(r.From), name(r.To))
		if slices.Contains(a.Barred(), r.To) {
			scene.note("It may not land on %s.", name(r.To))
		} else {
			scene.note("No series of its moves ends on %s.", name(r.To))
		}
		return
	}
	scene.Title = fmt.Sprintf("A %s gets from %s to %s in %s", mover, name(r.From), name(r.To), number.Spoken(a.Distance(), "move"))
	if !a.HasPaths() {
		scene.note("Past %d moves on an infinite board, no path is given.", analysis.MaxInfinitePath)
		return
	}
	var names []string
	for _, at := range a.FirstPath() {
		names = append(names, name(at))
	}
	const mostNamed = 60
	if len(names) > mostNamed {
		names = append(names[:mostNamed-2], "...", name(r.To))
	}
	scene.note("The route is %s.", strings.Join(names, " "))
	if count := a.PathCount().String(); count == "1" {
		scene.note("No other route is as short.")
	} else {
		scene.note("It is one of %s shortest routes.", count)
	}
}

func drawDistances(scene *sketch, a *analysis.Analysis, view image.Rectangle) {
	distance := a.DistancesFromStart()
	for y := view.Min.Y; y < view.Max.Y; y++ {
		for x := view.Min.X; x < view.Max.X; x++ {
			if d := distance(image.Pt(x, y)); d > 0 {
				scene.Marks = append(scene.Marks, picture.Mark{At: image.Pt(x, y), Meaning: picture.Distant, Label: strconv.Itoa(d)})
			}
		}
	}
	scene.note("Each number is the fewest moves from the start to that square.")
}
