package scene

import (
	"github.com/puzzlemill/puzzlemill/internal/base/picture"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// drawLesson adds what a person needs to solve a playable subject, and to check the answer.
func drawLesson(scene *sketch, a *analysis.Analysis) {
	scene.Turn = turnOf(a.Position, a.Choices())
	if scene.Turn != nil {
		scene.Answer = answerOf(scene.Turn)
	} else { // a game, or moves that solve nothing, are given as they are written
		scene.Answer = string(a.AppendSolution(nil))
	}
}

// turnOf returns nil if there is nothing left to choose.
func turnOf(p rules.Position, choices []analysis.Choice) *picture.Turn {
	if len(choices) == 0 {
		return nil
	}
	turn := new(picture.Turn)
	for _, m := range p.AppendMoves(nil) {
		turn.Legal = append(turn.Legal, gestureOf(&p, m))
	}
	for _, choice := range choices {
		next := p
		right := picture.Choice{Gesture: gestureOf(&p, choice.Move), Step: play(&next, choice.Move)}
		if choice.Reply != 0 {
			right.Reply = new(play(&next, choice.Reply))
		}
		right.Next = turnOf(next, choice.Next)
		turn.Right = append(turn.Right, right)
	}
	return turn
}

// gestureOf castles as UCI does: by the king's two steps, but in Chess960 onto the rook.
func gestureOf(p *rules.Position, m rules.Move) picture.Gesture {
	gesture := picture.Gesture{From: m.From().Point(), To: m.Landing().Point()}
	if p.Chess960() {
		gesture.To = m.To().Point()
	}
	if m.Promotes() {
		gesture.Becomes = m.Placed().Letter()
	}
	return gesture
}

// answerOf spells the first solution, with each other right move where it branches off.
func answerOf(turn *picture.Turn) string {
	var words moveText
	for ; turn != nil; turn = turn.Right[0].Next {
		first, others := turn.Right[0], turn.Right[1:]
		words.add(first.Step)
		for _, other := range others {
			if isLast(first) && isLast(other) {
				words.interrupt("or %s", other.Step.Move)
			} else {
				words.interrupt("(or %s)", lineOf(other))
			}
		}
		if first.Reply != nil {
			words.add(*first.Reply)
		}
	}
	return words.String()
}

func isLast(choice picture.Choice) bool { return choice.Reply == nil && choice.Next == nil }

// lineOf spells a choice and the first way on from it.
func lineOf(choice picture.Choice) string {
	var words moveText
	for ; ; choice = choice.Next.Right[0] {
		words.add(choice.Step)
		if choice.Reply != nil {
			words.add(*choice.Reply)
		}
		if choice.Next == nil {
			return words.String()
		}
	}
}
