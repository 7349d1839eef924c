package grade

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// The kinds of answer about a position.
var (
	Turn = &Kind{
		isOurs: isNoNumber,
		same: func(_ *analysis.Analysis, ours *cell.Cell, theirs []byte) bool {
			return bytes.EqualFold(theirs, ours.Text) || bytes.EqualFold(theirs, ours.Text[:1])
		},
		ask: &question{
			text: "Whose move is it?",
			form: oneOf("one word: white or black", "white black w:white? b:black?").respelt(respellTurn), hidesTurn: true,
		},
	}
	Check    = Truth.asked(&question{text: "Is the side to move in check?", form: aTruth.respelt(respellCheck)})
	Checkers = &Kind{
		items: checkerItems,
		ask: &question{
			text: "Which men give check to the side to move?", lacking: "check",
			form: squareItems("the letter and square of each, as Re3 or Pd7, with spaces between them", ""),
		},
	}
	Escapes = Words.asked(&question{
		text: "To which neighbouring squares may the king of the side to move legally step?", lacking: "such square",
		form: squareItems("those squares, with spaces between them", ""),
	})
	MoveCount = &Kind{
		same: sameNumber, isOurs: isCount,
		ask: &question{
			text: "How many legal moves does the side to move have? A promotion counts once for each piece.",
			form: aNumber,
		},
	}
	MovesInUCI = &Kind{
		items: uciItems,
		ask: &question{
			text: "List every legal move in UCI, as g1f3, e1g1 or e7e8q.",
			form: aMoveList.saying("those moves, in any order and with spaces between them"), lacking: "legal move",
		},
	}
	MovesInSAN = &Kind{
		items: sanItems, isNotation: true,
		ask: &question{
			text: "List every legal move in SAN, as Nf3, O-O or e8=Q+.",
			form: aMoveList.saying("those moves, in any order and with spaces between them"), lacking: "legal move",
		},
	}
	Attacks = &Kind{
		items: attackItems,
		ask: &question{
			text: "For every man of either side, which squares does it attack or defend, even if it is pinned?", lacking: "man",
			form: squareItems("an entry for each man, of its FEN letter and square, a colon and those squares, "+
				"as Pg2:f3,h3, with spaces between them", "").withPairs(),
		},
	}
	MenCount = &Kind{
		same: sameNumber, isOurs: isCount,
		ask: &question{text: "How many men are on the board, pawns and kings included?", form: aNumber},
	}
	Draw = &Kind{
		same: sameText, isOurs: isNoTruth,
		ask: &question{
			text: "Is it a draw because neither side has the men to mate, or else by the fifty-move rule?", lacking: "such draw",
			form: oneOf("one word: insufficient_material or fifty_moves",
				"insufficient_material fifty_moves insufficient:insufficient_material fifty-move:fifty_moves no:none?"),
		},
	}
	Faults = Words.asked(&question{
		text: "What keeps it from being a regular position?{given}", lacking: "fault",
		form: form{
			words: "those of these names that apply, with spaces between them: ", value: faultValue, many: true,
			appendChoices: func(dst []byte) []byte { return rules.AllFaults.AppendTo(dst) },
		},
	})
	Status = &Kind{
		same: sameStatus, role: usualOfPosition,
		words: []string{"normal", "check", "checkmate", "mate", "stalemate", "reachable", "unreachable"},
		ask: &question{
			text: "Is the side to move in check, checkmated, stalemated, or none of these?", form: aStatus,
			ofRoute: &question{
				text: "Can it ever get to {target}?",
				form: oneOf("one word: reachable or unreachable", "reachable unreachable yes:reachable? no:unreachable?"),
			},
		},
	}
)
