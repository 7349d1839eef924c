package column

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/attack"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var positionColumns = []*Column{
	FEN,
	{
		Name: "turn", Type: cell.Text, For: subject.Boards, IsOurs: isNoNumber,
		Doc:  "white or black.",
		ask:  &question{text: "Whose move is it?", form: oneOf("one word: white or black", "white black w:white? b:black?").respelt(respellTurn), hidesTurn: true},
		Fill: func(a *analysis.Analysis, c *cell.Cell) { c.SetColor(a.Turn()) },
		Same: func(_ *analysis.Analysis, ours *cell.Cell, theirs []byte) bool {
			return bytes.EqualFold(theirs, ours.Text) || bytes.EqualFold(theirs, ours.Text[:1])
		},
	},
	status,
	{
		Name: "check", Type: cell.Bool, For: subject.Boards, Same: sameTruth,
		Doc: "Whether the side to move is in check.",
		ask: &question{text: "Is the side to move in check?", form: aTruth.respelt(respellCheck)},
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			_, inCheck := a.Count()
			c.SetBool(inCheck)
		},
	},
	{
		Name: "checkers", Type: cell.List, For: subject.Boards, Items: checkerItems, LooksLikeInput: true,
		Doc: "The men that give check, such as Re3 Nf6.",
		ask: &question{
			text: "Which men give check to the side to move?", lacking: "check",
			form: squareItems("the letter and square of each, as Re3 or Pd7, with spaces between them", ""),
		},
		Fill: fillCheckers,
	},
	{
		Name: "escapes", Type: cell.List, For: subject.Boards, Items: lowerItems, LooksLikeInput: true,
		Doc: "The squares that the king may legally step to.",
		ask: &question{
			text: "To which neighbouring squares may the king of the side to move legally step?", lacking: "such square",
			form: squareItems("those squares, with spaces between them", ""),
		},
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			items := a.Text
			for _, at := range a.Escapes() {
				items = square.Append(cell.NextItem(a, items), at)
			}
			c.SetPlain(cell.List, a.Keep(items))
		},
	},
	{
		Name: "legal_moves", Type: cell.Int, For: subject.Boards, Same: sameNumber, IsOurs: isCount, LooksLikeInput: true,
		Doc: "How many moves the side to move has.",
		ask: &question{text: "How many legal moves does the side to move have? A promotion counts once for each piece.", form: aNumber},
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			moves, _ := a.Count()
			c.SetInt(moves)
		},
	},
	{
		Name: "moves_uci", Type: cell.List, For: subject.Boards, Cost: Listing, Items: uciItems, LooksLikeInput: true,
		Doc: "The legal moves in UCI, sorted as text.",
		ask: &question{text: "List every legal move in UCI, as g1f3, e1g1 or e7e8q.", form: aMoveList.saying("those moves, in any order and with spaces between them"), lacking: "legal move"},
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
		Name: "moves_san", Type: cell.List, For: subject.Playable, Cost: Listing, Items: sanItems, IsNotation: true, LooksLikeInput: true,
		Doc: "The legal moves in SAN, sorted as text.",
		ask: &question{text: "List every legal move in SAN, as Nf3, O-O or e8=Q+.", form: aMoveList.saying("those moves, in any order and with spaces between them"), lacking: "legal move"},
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			moves := a.Moves()
			c.SetSorted(a, len(moves), func(dst []byte, i int) []byte { return a.Position.AppendSAN(dst, moves[i]) })
		},
	},
	{
		Name: "attacks", Type: cell.List, For: subject.Boards, Cost: Listing, Items: attackItems,
		Doc: "For every man, the squares that it attacks or defends, as Pg2:f3,h3.",
		ask: &question{
			text: "For every man of either side, which squares does it attack or defend, even if it is pinned?", lacking: "man",
			form: squareItems("an entry for each man, of its FEN letter and square, a colon and those squares, as Pg2:f3,h3, with spaces between them", "").withPairs(),
		},
		Fill: fillAttacks,
	},
	{
		Name: "pieces", Type: cell.Int, For: subject.Boards, Same: sameNumber, IsOurs: isCount,
		Doc: "The number of men, pawns and kings included.",
		ask: &question{text: "How many men are on the board, pawns and kings included?", form: aNumber},
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if a.Scanned {
				c.SetInt(len(a.Squares().Men) - bytes.Count(a.Squares().Men, []byte{0}))
			} else {
				c.SetInt(a.Position.Occupied().Count())
			}
		},
	},
	Faults,
	{
		Name: "draw", Type: cell.Text, For: subject.Playable, Same: sameText, IsOurs: isNoTruth,
		Doc: "insufficient_material or fifty_moves.",
		ask: &question{
			text: "Is it a draw because neither side has the men to mate, or else by the fifty-move rule?", lacking: "such draw",
			form: oneOf("one word: insufficient_material or fifty_moves", "insufficient_material fifty_moves insufficient:insufficient_material fifty-move:fifty_moves no:none?"),
		},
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

// Faults tells of a right that is dropped, which a run without it warns of.
var Faults = &Column{
	Name: "faults", Type: cell.List, For: subject.Boards, Items: lowerItems,
	Doc: "What is odd about the position as given, such as bad_castling.",
	ask: &question{
		text: "What keeps it from being a regular position?{given}", lacking: "fault",
		form: form{
			words: "those of these names that apply, with spaces between them: ", value: faultValue, many: true,
			appendChoices: func(dst []byte) []byte { return rules.AllFaults.AppendTo(dst) },
		},
	},
	Fill: func(a *analysis.Analysis, c *cell.Cell) { c.SetPlain(cell.List, a.Keep(a.Faults().AppendTo(a.Text))) },
}

var status = &Column{
	Name: "status", Type: cell.Text, For: subject.Good, Same: sameStatus, Chart: Chart{Title: "Status", Place: 3},
	Words: []string{"normal", "check", "checkmate", "mate", "stalemate", "reachable", "unreachable"},
	Doc:   "normal, check, checkmate or stalemate; for a knight, reachable or unreachable.",
	ask: &question{
		text: "Is the side to move in check, checkmated, stalemated, or none of these?", form: aStatus,
		ofRoute: &question{text: "Can it ever get to {target}?", form: oneOf("one word: reachable or unreachable", "reachable unreachable yes:reachable? no:unreachable?")},
	},
	Fill: func(a *analysis.Analysis, c *cell.Cell) {
		if a.Kind == subject.Route {
			c.SetWord(a, routeStatus(a))
		} else {
			c.SetStatus(a.Status())
		}
	},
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
