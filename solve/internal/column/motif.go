package column

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/motif"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var motifColumns = []*Column{
	someMoves("checks", "The legal moves that give check, in UCI.", func(p *rules.Position, m rules.Move) bool {
		var next rules.Position
		p.After(m, &next)
		return next.Checkers() != 0
	}),
	someMoves("captures", "The legal moves that capture, in UCI.", (*rules.Position).Captures),
	{
		Name: "pins", Type: List, For: subject.Playable, Same: sameItems, IsOurs: has(">"), LooksLikeInput: true,
		Doc:  "The men of either side that are pinned to their king, as b3>f7>g8: pinner, pinned, king.",
		Fill: fillPins,
	},
	{
		Name: "forks", Type: List, For: subject.Playable, Cost: Listing, Same: sameForks, IsOurs: has(">"), LooksLikeInput: true,
		Doc:  "The men of either side that attack two enemy men or more, as f7>d6-d8-h8.",
		Fill: fillForks,
	},
	{
		Name: "material", Type: Text, For: subject.Playable, Same: sameText, IsOurs: has("vK"),
		Doc: "The men, White first, as KRPPvKR.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			c.setPlain(Text, a.Keep(motif.AppendMaterial(a.Text, &a.Position)))
		},
	},
	{
		Name: "balance", Type: Int, For: subject.Playable, Same: sameNumber, IsOurs: never,
		Doc:  "White's men less Black's, at 1, 3, 3, 5 and 9.",
		Fill: func(a *analysis.Analysis, c *Cell) { c.setInt(motif.Balance(&a.Position, rules.White)) },
	},
	{
		Name: "phase", Type: Text, For: subject.Playable, Same: sameText, IsOurs: never,
		Doc:  "opening, middlegame or endgame, as Lichess has them.",
		Fill: func(a *analysis.Analysis, c *Cell) { c.setWord(a, motif.Phase(&a.Position)) },
	},
}

func has(sign string) func([]byte) bool {
	return func(text []byte) bool { return bytes.Contains(text, []byte(sign)) || string(text) == "[]" }
}

func never([]byte) bool { return false }

// someMoves returns the column of the legal moves that pass a test.
func someMoves(name, doc string, passes func(*rules.Position, rules.Move) bool) *Column {
	choose := func(a *analysis.Analysis) []rules.Move {
		return slices.DeleteFunc(a.Moves(), func(m rules.Move) bool { return !passes(&a.Position, m) })
	}
	return &Column{
		Name: name, Doc: doc, Type: List, For: subject.Playable, Cost: Listing, LooksLikeInput: true,
		Fill: func(a *analysis.Analysis, c *Cell) {
			moves := choose(a)
			c.setSorted(a, len(moves), func(dst []byte, i int) []byte { return a.Position.AppendUCI(dst, moves[i]) })
		},
		Same: func(a *analysis.Analysis, _ *Cell, theirs []byte) bool { return areTheMoves(a, theirs, choose(a)) },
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

func fillPins(a *analysis.Analysis, c *Cell) {
	var most [16]motif.Pin
	pins := motif.AppendPins(motif.AppendPins(most[:0], &a.Position, rules.White), &a.Position, rules.Black)
	c.setSorted(a, len(pins), func(dst []byte, i int) []byte {
		return pins[i].King.AppendTo(append(pins[i].Pinned.AppendTo(append(pins[i].Pinner.AppendTo(dst), '>')), '>'))
	})
}

func fillForks(a *analysis.Analysis, c *Cell) {
	p, items := &a.Position, a.Text
	for man := range inTextOrder(p.Occupied()) {
		if targets := motif.Targets(p, man); targets.Many() {
			items = man.AppendTo(nextItem(a, items))
			sign := byte('>')
			for target := range inTextOrder(targets) {
				items, sign = target.AppendTo(append(items, sign)), '-'
			}
		}
	}
	c.setPlain(List, a.Keep(items))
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

// sameForks also ignores the order of a fork's targets.
func sameForks(a *analysis.Analysis, ours *Cell, theirs []byte) bool {
	var sorted [][]byte
	for fork := range list.Words(bytes.ToLower(theirs)) {
		man, targets, _ := bytes.Cut(fork, []byte{'>'})
		sorted = append(sorted, slices.Concat(man, []byte{'>'}, bytes.Join(slices.SortedFunc(bytes.SplitSeq(targets, []byte{'-'}), bytes.Compare), []byte{'-'})))
	}
	return sameItems(a, ours, bytes.Join(sorted, []byte{' '}))
}
