package column

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/attack"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var positionColumns = []*Column{
	FEN,
	{
		Name: "turn", Type: Text, For: subject.Boards,
		Doc:  "white or black.",
		Fill: func(a *analysis.Analysis, c *Cell) { c.setPlain(Text, colorWords[a.Turn()&1]) },
		Same: func(_ *analysis.Analysis, ours *Cell, theirs []byte) bool {
			return bytes.EqualFold(theirs, ours.Text) || bytes.EqualFold(theirs, ours.Text[:1])
		},
	},
	status,
	{
		Name: "check", Type: Bool, For: subject.Boards, Same: sameTruth,
		Doc: "Whether the side to move is in check.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			_, inCheck := a.Count()
			c.setBool(inCheck)
		},
	},
	{
		Name: "checkers", Type: List, For: subject.Boards, Same: sameMen, LooksLikeInput: true,
		Doc:  "The men that give check, such as Re3 Nf6.",
		Fill: fillCheckers,
	},
	{
		Name: "escapes", Type: List, For: subject.Boards, Same: sameItems, LooksLikeInput: true,
		Doc: "The squares that the king may legally step to.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			items := a.Text
			for _, at := range a.Escapes() {
				items = square.Append(nextItem(a, items), at)
			}
			c.setPlain(List, a.Keep(items))
		},
	},
	{
		Name: "legal_moves", Type: Int, For: subject.Boards, Same: sameNumber, LooksLikeInput: true,
		Doc: "How many moves the side to move has.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			moves, _ := a.Count()
			c.setInt(moves)
		},
	},
	{
		Name: "moves_uci", Type: List, For: subject.Boards, Cost: Listing, Same: sameLegalMoves, LooksLikeInput: true,
		Doc: "The legal moves in UCI, sorted as text.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			if a.Scanned {
				moves := a.ScannedMoves()
				c.setSorted(a, len(moves), func(dst []byte, i int) []byte { return moves[i].AppendTo(dst) })
				return
			}
			moves := a.Moves()
			c.setSorted(a, len(moves), func(dst []byte, i int) []byte { return a.Position.AppendUCI(dst, moves[i]) })
		},
	},
	{
		Name: "moves_san", Type: List, For: subject.Playable, Cost: Listing, Same: sameLegalMoves, LooksLikeInput: true,
		Doc: "The legal moves in SAN, sorted as text.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			moves := a.Moves()
			c.setSorted(a, len(moves), func(dst []byte, i int) []byte { return a.Position.AppendSAN(dst, moves[i]) })
		},
	},
	{
		Name: "attacks", Type: List, For: subject.Boards, Cost: Listing, Same: sameItems,
		Doc:  "For every man, the squares that it attacks or defends, as Pg2:f3,h3.",
		Fill: fillAttacks,
	},
	{
		Name: "pieces", Type: Int, For: subject.Boards, Same: sameNumber,
		Doc: "The number of men, pawns and kings included.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			if a.Scanned {
				c.setInt(len(a.Squares().Men) - bytes.Count(a.Squares().Men, []byte{0}))
			} else {
				c.setInt(a.Position.Occupied().Count())
			}
		},
	},
	{
		Name: "faults", Type: List, For: subject.Boards, Same: sameItems,
		Doc:  "What is odd about the position as given, such as bad_castling.",
		Fill: func(a *analysis.Analysis, c *Cell) { c.setPlain(List, a.Keep(a.Faults().AppendTo(a.Text))) },
	},
	{
		Name: "draw", Type: Text, For: subject.Playable, Same: sameText,
		Doc: "insufficient_material or fifty_moves.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			switch {
			case a.Position.InsufficientMaterial():
				c.setWord(a, "insufficient_material")
			case a.Position.FiftyMoves():
				c.setWord(a, "fifty_moves")
			}
		},
	},
}

// FEN tells rows apart for a baseline.
var FEN = &Column{
	Name: "fen", Type: Text, For: subject.Playable,
	Doc:  "Six fields, with an en passant square only where the capture is legal.",
	Fill: func(a *analysis.Analysis, c *Cell) { c.setPlain(Text, a.FEN()) },
}

var status = &Column{
	Name: "status", Type: Text, For: subject.Good, Same: sameStatus, Chart: Chart{Title: "Status", Place: 3},
	Doc: "normal, check, checkmate or stalemate; for a knight, reachable or unreachable.",
	Fill: func(a *analysis.Analysis, c *Cell) {
		if a.Kind == subject.Route {
			c.setWord(a, routeStatus(a))
		} else {
			c.setStatus(a.Status())
		}
	},
}

func fillCheckers(a *analysis.Analysis, c *Cell) {
	items := a.Text
	if a.Scanned {
		for _, at := range a.ScannedCheckers {
			items = square.Append(append(nextItem(a, items), attack.Role(a.Squares().At(at))), at)
		}
	} else {
		for b := a.Checkers(); b != 0; b = b.Rest() {
			items = b.First().AppendTo(append(nextItem(a, items), a.Position.RoleAt(b.First()).Letter()))
		}
	}
	c.setPlain(List, a.Keep(items))
}

func fillAttacks(a *analysis.Analysis, c *Cell) {
	b, items := a.Squares(), a.Text
	for i, man := range b.Men {
		if man == 0 {
			continue
		}
		items = append(square.Append(append(nextItem(a, items), man), b.Point(i)), ':')
		for n, at := range a.Attacks(b, b.Point(i)) {
			if n > 0 {
				items = append(items, ',')
			}
			items = square.Append(items, at)
		}
	}
	c.setAny(List, a.Keep(items))
}
