package scene

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/base/picture"
	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/attack"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

func statusOf(a *analysis.Analysis) string {
	return sideOf(a.Turn()) + [...]string{
		rules.Normal: " to move", rules.Check: " is in check", rules.Stalemate: " is stalemated", rules.Checkmate: " is checkmated",
	}[a.Status()]
}

// explainStatus answers a question of check, and returns the squares of the king and its attackers.
func explainStatus(scene *sketch, a *analysis.Analysis, b *attack.Board) []image.Point {
	scene.Title = statusOf(a)
	interest := []image.Point{{}}
	if king, ok := b.King(b.BlackToMove); ok {
		checkers := b.AppendCheckers(nil, b.BlackToMove)
		interest = append([]image.Point{king}, checkers...)
		explainChecks(scene, b, king, checkers)
		explainNeighbours(scene, b, king)
		if len(checkers) > 0 {
			explainDefences(scene, a, king)
		}
	}
	moves, _ := a.Count()
	scene.note("%s has %s.", sideOf(a.Turn()), number.Spoken(moves, "legal move"))
	return interest
}

func explainChecks(scene *sketch, b *attack.Board, king image.Point, checkers []image.Point) {
	if len(checkers) > 0 {
		scene.mark(king, picture.InCheck)
	}
	for _, from := range checkers {
		scene.mark(from, picture.Checking)
		scene.Arrows = append(scene.Arrows, picture.Arrow{From: from, To: king, Meaning: picture.Checking})
		step := image.Pt(cmp.Compare(king.X, from.X), cmp.Compare(king.Y, from.Y))
		var along string
		switch role := attack.Role(b.At(from)); {
		case role == 'N' || role == 'P':
			step = king.Sub(from)
		case step.X == 0:
			along = fmt.Sprintf(" along the %s-file", square.AppendFile(nil, king.X))
		case step.Y == 0:
			along = fmt.Sprintf(" along rank %d", king.Y+1)
		default:
			along = fmt.Sprintf(" along the diagonal %s-%s", square.Name(from), square.Name(king))
		}
		for at := from.Add(step); at != king; at = at.Add(step) {
			scene.mark(at, picture.Ray)
		}
		scene.note("The %s gives check%s.", b.NameMan(from), along)
	}
}

// explainNeighbours says of every square beside the king whether it can go there, and if not, why.
func explainNeighbours(scene *sketch, b *attack.Board, king image.Point) {
	var escapes, reasons []string
	for _, to := range b.AppendAttacks(nil, king) {
		if b.Friendly(to) {
			reasons = append(reasons, fmt.Sprintf("%s holds its own %s.", square.Name(to), attack.RoleName(b.At(to))))
			continue
		}
		var guards []string
		for _, from := range b.AppendGuards(nil, king, to) {
			guard := "the " + b.NameMan(from)
			if !slices.Contains(b.AppendAttacks(nil, from), to) {
				guard += " (through the king)"
			}
			guards = append(guards, guard)
		}
		if len(guards) == 0 {
			scene.mark(to, picture.Escape)
			escapes = append(escapes, square.Name(to))
			continue
		}
		scene.mark(to, picture.Guarded)
		verb := "is attacked by"
		if man := b.At(to); man != 0 {
			verb = "holds a " + attack.RoleName(man) + " that is defended by"
		}
		reasons = append(reasons, fmt.Sprintf("%s %s %s.", square.Name(to), verb, list.Series(guards, "and")))
	}
	if len(escapes) > 0 {
		scene.note("The %s can go to %s.", b.NameMan(king), list.Series(escapes, "or"))
	} else {
		scene.note("The %s has no square to go to.", b.NameMan(king))
	}
	for _, reason := range reasons {
		scene.note("%s", reason)
	}
}

func explainDefences(scene *sketch, a *analysis.Analysis, king image.Point) {
	const mostNamed = 20
	var defences []string
	if a.Kind != subject.Board {
		for _, m := range a.Position.AppendMoves(nil) {
			if m.Role() != rules.King {
				defences = append(defences, a.Position.SAN(m))
			}
		}
	} else {
		for _, m := range a.ScannedMoves() {
			if m.From != king {
				defences = append(defences, string(m.AppendTo(nil)))
			}
		}
	}
	slices.Sort(defences)
	if len(defences) > mostNamed {
		defences = append(defences[:mostNamed], number.Spoken(len(defences)-mostNamed, "other move"))
	}
	if len(defences) == 0 {
		scene.note("No other man can end the check by a block or a capture.")
	} else {
		scene.note("A block or a capture ends the check: %s.", list.Series(defences, "or"))
	}
}
