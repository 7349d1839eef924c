package scene

import (
	"image"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/internal/base/picture"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// drawFault shows a playable subject where it goes wrong, with an arrow for the record's move and for each that was found.
func drawFault(scene *sketch, a *analysis.Analysis) {
	fork := analysis.Fork{Position: a.Position}
	if found := a.Report().Fork; found != nil {
		fork = *found
	}
	p, size := &fork.Position, image.Pt(8, 8)
	letters := p.Letters()
	scene.Men, scene.BlackToMove = menOf(letters[:], size.X), p.Turn() == rules.Black
	scene.Title = sideOf(p.Turn()) + " to move"
	scene.frameBoard(size, image.Rectangle{Max: size})
	if a.Kind == subject.Puzzle {
		drawLine(scene, a)
	}
	scene.FacesMover = a.HasLine() || a.IsPuzzle()
	if p.Hash() != a.Position.Hash() {
		scene.Setup, scene.Steps = nil, nil // they belong to the first position
		scene.note("The board shows the position at the fault, not the puzzle's first.")
	}
	var found []string
	for _, m := range fork.Found {
		found = append(found, scene.point(p, m, picture.Found))
	}
	if len(found) > 0 {
		scene.note("Red arrow: %s %s.", list.Series(found, "or"), fork.FoundDo)
	}
	if fork.Given != 0 { // last, so that it shows where they overlap
		scene.note("Blue arrow: the record's %s.", scene.point(p, fork.Given, picture.Given))
	}
}

// point draws a move, and returns its name.
func (scene *sketch) point(p *rules.Position, m rules.Move, meaning picture.Meaning) string {
	step := stepOf(p, m)
	scene.Arrows = append(scene.Arrows, picture.Arrow{From: step.From, To: step.To, Meaning: meaning})
	return step.Move
}
