package column

import (
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/motif"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var motifColumns = []*Column{
	someMoves("checks", "The legal moves that give check, in UCI.", "Which legal moves give check?", func(p *rules.Position, m rules.Move) bool {
		var next rules.Position
		p.After(m, &next)
		return next.Checkers() != 0
	}),
	someMoves("captures", "The legal moves that capture, in UCI.", "Which legal moves capture?", (*rules.Position).Captures),
	{
		Name: "pins", Type: cell.List, For: subject.Playable, Items: linkItems, IsOurs: has(">"), LooksLikeInput: true,
		Doc: "The men of either side that are pinned to their king, as b3>f7>g8: pinner, pinned, king.",
		ask: &question{
			text: "Which men of either side are pinned to their own king?", lacking: "pin",
			form: squareItems("the squares of pinner, pinned man and king for each pin, as b3>f7>g8, with spaces between them", ">"),
		},
		Fill: fillPins,
	},
	{
		Name: "forks", Type: cell.List, For: subject.Playable, Cost: Listing, Items: forkItems, IsOurs: has(">"), LooksLikeInput: true,
		Doc: "The men of either side that attack two enemy men or more, as f7>d6-d8-h8.",
		ask: &question{
			text: "Which men of either side attack two or more enemy men, pawns and kings included?", lacking: "fork",
			form: squareItems("the square of each and those of its targets, as f7>d6-d8-h8, with spaces between them", ">"),
		},
		Fill: fillForks,
	},
	{
		Name: "material", Type: cell.Text, For: subject.Playable, Same: sameText, IsOurs: has("vK"),
		Doc: "The men, White first, as KRPPvKR.",
		ask: &question{
			text: "What men does each side have?",
			form: form{words: "White's letters, a v and Black's letters, each in the order KQRBNP, as KRPPvKR", value: materialValue},
		},
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			c.SetPlain(cell.Text, a.Keep(motif.AppendMaterial(a.Text, &a.Position)))
		},
	},
	{
		Name: "balance", Type: cell.Int, For: subject.Playable, Same: sameNumber, IsOurs: never,
		Doc: "White's men less Black's, at 1, 3, 3, 5 and 9.",
		ask: &question{
			text: "What is White's material less Black's, with a pawn as 1, a knight or bishop as 3, a rook as 5 and a queen as 9?",
			form: aNumber,
		},
		Fill: func(a *analysis.Analysis, c *cell.Cell) { c.SetInt(motif.Balance(&a.Position, rules.White)) },
	},
	{
		Name: "phase", Type: cell.Text, For: subject.Playable, Same: sameText, IsOurs: never,
		Doc: "opening, middlegame or endgame, as Lichess has them.",
		ask: &question{
			text: "In which phase is the game?",
			form: oneOf("one word: opening, middlegame or endgame", "opening middlegame endgame"),
		},
		Fill: func(a *analysis.Analysis, c *cell.Cell) { c.SetWord(a, motif.Phase(&a.Position)) },
	},
}

// someMoves returns the column of the legal moves that pass a test.
func someMoves(name, doc, asked string, passes func(*rules.Position, rules.Move) bool) *Column {
	return &Column{
		Name: name, Doc: doc, Type: cell.List, For: subject.Playable, Cost: Listing, LooksLikeInput: true,
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			moves := slices.DeleteFunc(a.Moves(), func(m rules.Move) bool { return !passes(&a.Position, m) })
			c.SetSorted(a, len(moves), func(dst []byte, i int) []byte { return a.Position.AppendUCI(dst, moves[i]) })
		},
		Items: uciItems, ask: &question{text: asked, form: aMoveList, lacking: strings.TrimSuffix(name, "s")},
		IsOurs: func(text []byte) bool {
			for word := range list.Words(text) {
				_, rest, isSquare := square.Cut(word)
				_, _, isUCI := square.Cut(rest)
				return isSquare && isUCI && word[0] >= 'a' && rest[0] != 'x'
			}
			return string(text) == "[]"
		},
	}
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
