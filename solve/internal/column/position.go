package column

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/attack"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/grade"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var positionColumns = []*Column{
	FEN,
	{
		Name: "turn", Type: cell.Text, For: subject.Boards,
		Doc:   "white or black.",
		Grade: grade.Turn,
		Fill:  func(a *analysis.Analysis, c *cell.Cell) { c.SetColor(a.Turn()) },
	},
	{
		Name: "status", Type: cell.Text, For: subject.Good, Chart: Chart{Title: "Status", Place: 3},
		Doc:   "normal, check, checkmate or stalemate; for a knight, reachable or unreachable.",
		Grade: grade.Status,
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if a.Kind == subject.Route {
				c.SetWord(a, routeStatus(a))
			} else {
				c.SetStatus(a.Status())
			}
		},
	},
	{
		Name: "check", Type: cell.Bool, For: subject.Boards,
		Doc:   "Whether the side to move is in check.",
		Grade: grade.Check,
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			_, inCheck := a.Count()
			c.SetBool(inCheck)
		},
	},
	{
		Name: "checkers", Type: cell.List, For: subject.Boards, LooksLikeInput: true,
		Doc:   "The men that give check, such as Re3 Nf6.",
		Grade: grade.Checkers,
		Fill:  fillCheckers,
	},
	{
		Name: "escapes", Type: cell.List, For: subject.Boards, LooksLikeInput: true,
		Doc:   "The squares that the king may legally step to.",
		Grade: grade.Escapes,
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			items := a.Text
			for _, at := range a.Escapes() {
				items = square.Append(cell.NextItem(a, items), at)
			}
			c.SetPlain(cell.List, a.Keep(items))
		},
	},
	{
		Name: "legal_moves", Type: cell.Int, For: subject.Boards, LooksLikeInput: true,
		Doc:   "How many moves the side to move has.",
		Grade: grade.MoveCount,
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			moves, _ := a.Count()
			c.SetInt(moves)
		},
	},
	{
		Name: "moves_uci", Type: cell.List, For: subject.Boards, Cost: Listing, LooksLikeInput: true,
		Doc:   "The legal moves in UCI, sorted as text.",
		Grade: grade.MovesInUCI,
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if a.Scanned {
				moves := a.ScannedMoves()
				c.SetSorted(a, len(moves), func(dst []byte, i int) []byte { return moves[i].AppendTo(dst) })
				return
			}
			moves := a.Moves()
			c.SetSorted(a, len(moves), func(dst []byte, i int) []byte { return a.Position.AppendUCI(dst, moves[i]) })
		},
	},
	{
		Name: "moves_san", Type: cell.List, For: subject.Playable, Cost: Listing, LooksLikeInput: true,
		Doc:   "The legal moves in SAN, sorted as text.",
		Grade: grade.MovesInSAN,
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			moves := a.Moves()
			c.SetSorted(a, len(moves), func(dst []byte, i int) []byte { return a.Position.AppendSAN(dst, moves[i]) })
		},
	},
	{
		Name: "attacks", Type: cell.List, For: subject.Boards, Cost: Listing,
		Doc:   "For every man, the squares that it attacks or defends, as Pg2:f3,h3.",
		Grade: grade.Attacks,
		Fill:  fillAttacks,
	},
	{
		Name: "pieces", Type: cell.Int, For: subject.Boards,
		Doc:   "The number of men, pawns and kings included.",
		Grade: grade.MenCount,
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if a.Scanned {
				c.SetInt(len(a.Squares().Men) - bytes.Count(a.Squares().Men, []byte{0}))
			} else {
				c.SetInt(a.Position.Occupied().Count())
			}
		},
	},
	{
		Name: "faults", Type: cell.List, For: subject.Boards, ShowsFaults: true,
		Doc:   "What is odd about the position as given, such as bad_castling.",
		Grade: grade.Faults,
		Fill:  func(a *analysis.Analysis, c *cell.Cell) { c.SetPlain(cell.List, a.Keep(a.Faults().AppendTo(a.Text))) },
	},
	{
		Name: "draw", Type: cell.Text, For: subject.Playable,
		Doc:   "insufficient_material or fifty_moves.",
		Grade: grade.Draw,
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			switch {
			case a.Position.InsufficientMaterial():
				c.SetWord(a, "insufficient_material")
			case a.Position.FiftyMoves():
				c.SetWord(a, "fifty_moves")
			}
		},
	},
}

// FEN tells rows apart for a baseline.
var FEN = &Column{
	Name: "fen", Type: cell.Text, For: subject.Playable,
	Doc:  "Six fields, with an en passant square only where the capture is legal.",
	Fill: func(a *analysis.Analysis, c *cell.Cell) { c.SetPlain(cell.Text, a.FEN()) },
}

func fillCheckers(a *analysis.Analysis, c *cell.Cell) {
	items := a.Text
	if a.Scanned {
		for _, at := range a.ScannedCheckers {
			items = square.Append(append(cell.NextItem(a, items), attack.Role(a.Squares().At(at))), at)
		}
	} else {
		for b := a.Checkers(); b != 0; b = b.Rest() {
			items = b.First().AppendTo(append(cell.NextItem(a, items), a.Position.RoleAt(b.First()).Letter()))
		}
	}
	c.SetPlain(cell.List, a.Keep(items))
}

func fillAttacks(a *analysis.Analysis, c *cell.Cell) {
	b, items := a.Squares(), a.Text
	for i, man := range b.Men {
		if man == 0 {
			continue
		}
		items = append(square.Append(append(cell.NextItem(a, items), man), b.Point(i)), ':')
		for n, at := range a.Attacks(b, b.Point(i)) {
			if n > 0 {
				items = append(items, ',')
			}
			items = square.Append(items, at)
		}
	}
	c.SetAny(cell.List, a.Keep(items))
}
