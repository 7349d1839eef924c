package scene

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/picture"
	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/attack"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

func drawPosition(scene *sketch, a *analysis.Analysis, details picture.Details) {
	b := a.Squares()
	scene.Men, scene.FacesMover = menOf(b.Men, b.Size.X), details.Lesson || a.IsPuzzle()
	scene.Title = sideOf(a.Turn()) + " to move"
	interest := []image.Point{{}}
	// Marks about the king would pass for hints in a puzzle, and for the point of a game or of what a pattern has found.
	hasOtherPoint := scene.FacesMover || a.HasLine() || a.Options.HasPatterns
	if !hasOtherPoint {
		interest = explainStatus(scene, a, b)
	} else if a.Status() >= rules.Stalemate {
		scene.Title = statusOf(a)
	}
	if faults := a.Faults(); faults != 0 {
		scene.note("The position is odd: %s.", strings.ReplaceAll(string(faults.AppendTo(nil)), " ", ", "))
	}
	view := viewOf(image.Rectangle{Max: b.Size}, interest)
	if details.Attacks {
		scene.Marks, scene.Arrows = nil, nil // they would hide the attacks
		drawAttacks(scene, b, view)
	}
	scene.frameBoard(b.Size, view)
	scene.BlackToMove = a.Kind.Playable() && b.BlackToMove
	if a.Kind == subject.Puzzle {
		drawLine(scene, a)
		scene.Sequel = sequelOf(a)
	}
	if details.Lesson && a.Kind.Playable() {
		drawLesson(scene, a)
	}
}

func sideOf(side rules.Color) string { return [2]string{"White", "Black"}[side] }

func drawAttacks(scene *sketch, b *attack.Board, view image.Rectangle) {
	var hue picture.Hue
	for i, man := range scene.Men {
		if !man.At.In(view) {
			continue
		}
		hue++
		scene.Men[i].Hue = hue
		attacked := b.AppendAttacks(nil, man.At)
		for _, at := range attacked {
			scene.Marks = append(scene.Marks, picture.Mark{At: at, Meaning: picture.Attacked, Hue: hue})
		}
		colour := "white"
		if attack.IsBlack(man.Letter) {
			colour = "black"
		}
		squares := cmp.Or(strings.Join(square.Names(attacked), " "), "nothing")
		text := fmt.Sprintf("The %s %s attacks %s.", colour, b.NameMan(man.At), squares)
		scene.Notes = append(scene.Notes, picture.Note{Text: text, Hue: hue})
	}
}
