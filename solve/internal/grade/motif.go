package grade

// The kinds of answer about the men, and what they threaten.
var (
	Checks   = someMoves("Which legal moves give check?", "check")
	Captures = someMoves("Which legal moves capture?", "capture")
	Pins     = &Kind{
		items: linkItems, isOurs: has(">"),
		ask: &question{
			text: "Which men of either side are pinned to their own king?", lacking: "pin",
			form: squareItems("the squares of pinner, pinned man and king for each pin, as b3>f7>g8, with spaces between them", ">"),
		},
	}
	Forks = &Kind{
		items: forkItems, isOurs: has(">"),
		ask: &question{
			text: "Which men of either side attack two or more enemy men, pawns and kings included?", lacking: "fork",
			form: squareItems("the square of each and those of its targets, as f7>d6-d8-h8, with spaces between them", ">"),
		},
	}
	Material = &Kind{
		same: sameText, isOurs: has("vK"),
		ask: &question{
			text: "What men does each side have?",
			form: form{words: "White's letters, a v and Black's letters, each in the order KQRBNP, as KRPPvKR", value: materialValue},
		},
	}
	Balance = &Kind{
		same: sameNumber, isOurs: never,
		ask: &question{
			text: "What is White's material less Black's, with a pawn as 1, a knight or bishop as 3, a rook as 5 and a queen as 9?",
			form: aNumber,
		},
	}
	Phase = &Kind{
		same: sameText, isOurs: never,
		ask: &question{
			text: "In which phase is the game?",
			form: oneOf("one word: opening, middlegame or endgame", "opening middlegame endgame"),
		},
	}
)

func someMoves(asked, lacking string) *Kind {
	return &Kind{items: uciItems, isOurs: isUCIList, ask: &question{text: asked, form: aMoveList, lacking: lacking}}
}
