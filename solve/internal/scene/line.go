package scene

import (
	"fmt"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/picture"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

func drawLine(scene *sketch, a *analysis.Analysis) {
	if before, m := a.Setup(); before != nil && !m.IsNull() {
		scene.Setup = new(stepOf(before, m))
	}
	p := a.Position
	for _, m := range a.Line() {
		if step := play(&p, m); !m.IsNull() {
			scene.Steps = append(scene.Steps, step)
		}
	}
	scene.Line = string(a.AppendNumberedLine(nil))
}

// play makes a move, and returns it with the men after it.
func play(p *rules.Position, m rules.Move) picture.Step {
	step := stepOf(p, m)
	p.Play(m)
	letters := p.Letters()
	step.Men = menOf(letters[:], 8)
	return step
}

func stepOf(p *rules.Position, m rules.Move) picture.Step {
	return picture.Step{Move: p.NumberedSAN(m), From: m.From().Point(), To: m.Landing().Point()}
}

// sequelOf tells the continuation of a puzzle, and the move of the game that missed a mined one.
func sequelOf(a *analysis.Analysis) string {
	var sentences []string
	if moves, shows := a.Continuation(); shows && len(moves) > 0 {
		sentences = append(sentences, "Play may go on "+spell(a.Final, moves))
	}
	if game := a.Game; game != nil && len(game.Line()) > 0 && game.Line()[0] != a.Line()[0] {
		sentences = append(sentences, "The game went "+spell(a.Position, game.Line()[:1]))
	}
	return strings.Join(sentences, ". ")
}

func spell(p rules.Position, moves []rules.Move) string {
	var words moveText
	for _, m := range moves {
		words.add(play(&p, m))
	}
	return words.String()
}

// A moveText numbers moves as a book does: Black's only at the start, and after an aside.
type moveText struct {
	words []string
	flows bool
}

func (t *moveText) add(step picture.Step) {
	if _, bare, isBlacks := strings.Cut(step.Move, "... "); isBlacks && t.flows {
		step.Move = bare
	}
	t.words, t.flows = append(t.words, step.Move), true
}

func (t *moveText) interrupt(format, aside string) {
	t.words, t.flows = append(t.words, fmt.Sprintf(format, aside)), false
}

func (t *moveText) String() string { return strings.Join(t.words, " ") }
