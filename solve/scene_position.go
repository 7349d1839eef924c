package solve

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/attack"
	"github.com/puzzlemill/puzzlemill/solve/internal/crosscheck"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// scannerBoard returns the row's position as the scanner holds it.
func (s *Solver) scannerBoard() *attack.Board {
	if !s.scanned {
		crosscheck.ToScanner(&s.board, &s.position)
	}
	return &s.board
}

func (s *Solver) drawPosition(scene *Scene, details Details) {
	b := s.scannerBoard()
	side := [2]string{"White", "Black"}[s.turn()]
	scene.Title = side + [...]string{
		rules.Normal: " to move", rules.Check: " is in check", rules.Stalemate: " is stalemated", rules.Checkmate: " is checkmated",
	}[s.status()]
	scene.Men = menOf(b.Men, b.Size.X)
	interest := []image.Point{{}}
	if king, ok := b.King(b.BlackToMove); ok {
		checkers := b.AppendCheckers(nil, b.BlackToMove)
		interest = append([]image.Point{king}, checkers...)
		explainChecks(scene, b, king, checkers)
		explainNeighbours(scene, b, king)
		if len(checkers) > 0 {
			s.explainDefences(scene, king)
		}
	}
	moves, _ := s.count()
	scene.note("%s has %s.", side, plural(moves, "legal move"))
	if faults := s.faults(); faults != 0 {
		scene.note("The position is odd: %s.", strings.ReplaceAll(string(faults.AppendTo(nil)), " ", ", "))
	}
	view := viewOf(image.Rectangle{Max: b.Size}, interest)
	if details.Attacks {
		scene.Marks, scene.Arrows = nil, nil // they would hide the attacks
		drawAttacks(scene, b, view)
	}
	scene.frameBoard(b.Size, view)
	if s.facts&hasLine != 0 {
		s.drawLine(scene)
	}
}

var roleNames = map[byte]string{'P': "pawn", 'N': "knight", 'B': "bishop", 'R': "rook", 'Q': "queen", 'K': "king"}

// manOn names a man as "bishop on b6".
func manOn(b *attack.Board, at image.Point) string {
	return roleNames[attack.Role(b.At(at))] + " on " + square.Name(at)
}

func squareNames(squares []image.Point) (names []string) {
	for _, at := range squares {
		names = append(names, square.Name(at))
	}
	return names
}

func explainChecks(scene *Scene, b *attack.Board, king image.Point, checkers []image.Point) {
	if len(checkers) > 0 {
		scene.mark(king, InCheck)
	}
	for _, from := range checkers {
		scene.mark(from, Checking)
		scene.Arrows = append(scene.Arrows, Arrow{from, king, Checking})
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
			scene.mark(at, Ray)
		}
		scene.note("The %s gives check%s.", manOn(b, from), along)
	}
}

// explainNeighbours says of every square beside the king whether it can go there, and if not, why.
func explainNeighbours(scene *Scene, b *attack.Board, king image.Point) {
	var escapes, reasons []string
	for _, to := range b.AppendAttacks(nil, king) {
		if b.Friendly(to) {
			reasons = append(reasons, fmt.Sprintf("%s holds its own %s.", square.Name(to), roleNames[attack.Role(b.At(to))]))
			continue
		}
		var guards []string
		for _, from := range b.AppendGuards(nil, king, to) {
			guard := "the " + manOn(b, from)
			if !slices.Contains(b.AppendAttacks(nil, from), to) {
				guard += " (through the king)"
			}
			guards = append(guards, guard)
		}
		if len(guards) == 0 {
			scene.mark(to, Escape)
			escapes = append(escapes, square.Name(to))
			continue
		}
		scene.mark(to, Guarded)
		verb := "is attacked by"
		if man := b.At(to); man != 0 {
			verb = "holds a " + roleNames[attack.Role(man)] + " that is defended by"
		}
		reasons = append(reasons, fmt.Sprintf("%s %s %s.", square.Name(to), verb, series(guards, "and")))
	}
	if len(escapes) > 0 {
		scene.note("The %s can go to %s.", manOn(b, king), series(escapes, "or"))
	} else {
		scene.note("The %s has no square to go to.", manOn(b, king))
	}
	for _, reason := range reasons {
		scene.note("%s", reason)
	}
}

func (s *Solver) explainDefences(scene *Scene, king image.Point) {
	const mostNamed = 20
	var defences []string
	if s.facts&hasBitboards != 0 {
		for _, m := range s.position.AppendMoves(nil) {
			if m.Role() != rules.King {
				defences = append(defences, s.position.SAN(m))
			}
		}
	} else {
		for _, m := range s.scannedMoves() {
			if m.From != king {
				defences = append(defences, string(m.AppendTo(nil)))
			}
		}
	}
	slices.Sort(defences)
	if len(defences) > mostNamed {
		defences = append(defences[:mostNamed], plural(len(defences)-mostNamed, "other move"))
	}
	if len(defences) == 0 {
		scene.note("No other man can end the check by a block or a capture.")
	} else {
		scene.note("A block or a capture ends the check: %s.", series(defences, "or"))
	}
}

func drawAttacks(scene *Scene, b *attack.Board, view image.Rectangle) {
	var hue Hue
	for i, man := range scene.Men {
		if !man.At.In(view) {
			continue
		}
		hue++
		scene.Men[i].Hue = hue
		attacked := b.AppendAttacks(nil, man.At)
		for _, at := range attacked {
			scene.Marks = append(scene.Marks, Mark{At: at, Meaning: Attacked, Hue: hue})
		}
		colour := "white"
		if attack.IsBlack(man.Letter) {
			colour = "black"
		}
		squares := cmp.Or(strings.Join(squareNames(attacked), " "), "nothing")
		scene.Notes = append(scene.Notes, Note{fmt.Sprintf("The %s %s attacks %s.", colour, manOn(b, man.At), squares), hue})
	}
}

func (s *Solver) drawLine(scene *Scene) {
	p := s.position
	var line []string
	for i, m := range s.solution() {
		numbered := fmt.Sprintf("%d%s %s", p.MoveNumber(), [2]string{".", "..."}[p.Turn()], p.SAN(m))
		if i == 0 || p.Turn() == rules.White {
			line = append(line, numbered)
		} else {
			line = append(line, p.SAN(m))
		}
		p.Play(m)
		letters := p.Letters()
		scene.Steps = append(scene.Steps, Step{numbered, pointOf(m.From()), pointOf(m.Landing()), menOf(letters[:], 8)})
	}
	if len(line) > 0 {
		scene.note("The line is %s", strings.Join(line, " "))
	}
}
