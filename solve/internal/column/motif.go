package column

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/grade"
	"github.com/puzzlemill/puzzlemill/solve/internal/motif"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var motifColumns = []*Column{
	someMoves("checks", "The legal moves that give check, in UCI.", grade.Checks, givesCheck),
	someMoves("captures", "The legal moves that capture, in UCI.", grade.Captures, (*rules.Position).Captures),
	{
		Name: "pins", Type: cell.List, For: subject.Playable, LooksLikeInput: true,
		Doc:   "The men of either side that are pinned to their king, as b3>f7>g8: pinner, pinned, king.",
		Grade: grade.Pins,
		Fill:  fillPins,
	},
	{
		Name: "forks", Type: cell.List, For: subject.Playable, Cost: Listing, LooksLikeInput: true,
		Doc:   "The men of either side that attack two enemy men or more, as f7>d6-d8-h8.",
		Grade: grade.Forks,
		Fill:  fillForks,
	},
	{
		Name: "material", Type: cell.Text, For: subject.Playable,
		Doc:   "The men, White first, as KRPPvKR.",
		Grade: grade.Material,
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			c.SetPlain(cell.Text, a.Keep(motif.AppendMaterial(a.Text, &a.Position)))
		},
	},
	{
		Name: "balance", Type: cell.Int, For: subject.Playable,
		Doc:   "White's men less Black's, at 1, 3, 3, 5 and 9.",
		Grade: grade.Balance,
		Fill:  func(a *analysis.Analysis, c *cell.Cell) { c.SetInt(motif.Balance(&a.Position, rules.White)) },
	},
	{
		Name: "phase", Type: cell.Text, For: subject.Playable,
		Doc:   "opening, middlegame or endgame, as Lichess has them.",
		Grade: grade.Phase,
		Fill:  func(a *analysis.Analysis, c *cell.Cell) { c.SetWord(a, motif.Phase(&a.Position)) },
	},
}

// someMoves returns the column of the legal moves that pass a test.
func someMoves(name, doc string, kind *grade.Kind, passes func(*rules.Position, rules.Move) bool) *Column {
	return &Column{
		Name: name, Doc: doc, Type: cell.List, For: subject.Playable, Cost: Listing, Grade: kind, LooksLikeInput: true,
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			moves := slices.DeleteFunc(a.Moves(), func(m rules.Move) bool { return !passes(&a.Position, m) })
			c.SetSorted(a, len(moves), func(dst []byte, i int) []byte { return a.Position.AppendUCI(dst, moves[i]) })
		},
	}
}

func givesCheck(p *rules.Position, m rules.Move) bool {
	var next rules.Position
	p.After(m, &next)
	return next.Checkers() != 0
}

func fillPins(a *analysis.Analysis, c *cell.Cell) {
	var most [16]motif.Pin
	pins := motif.AppendPins(motif.AppendPins(most[:0], &a.Position, rules.White), &a.Position, rules.Black)
	c.SetSorted(a, len(pins), func(dst []byte, i int) []byte {
		return pins[i].King.AppendTo(append(pins[i].Pinned.AppendTo(append(pins[i].Pinner.AppendTo(dst), '>')), '>'))
	})
}

func fillForks(a *analysis.Analysis, c *cell.Cell) {
	p, items := &a.Position, a.Text
	for man := range inTextOrder(p.Occupied()) {
		if targets := motif.Targets(p, man); targets.Many() {
			items = man.AppendTo(cell.NextItem(a, items))
			sign := byte('>')
			for target := range inTextOrder(targets) {
				items, sign = target.AppendTo(append(items, sign)), '-'
			}
		}
	}
	c.SetPlain(cell.List, a.Keep(items))
}

func inTextOrder(squares rules.Bitboard) func(yield func(rules.Square) bool) {
	return func(yield func(rules.Square) bool) {
		for file := range 8 {
			for b := squares & (rules.FileA << file); b != 0; b = b.Rest() {
				if !yield(b.First()) {
					return
				}
			}
		}
	}
}
