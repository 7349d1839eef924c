package generate

import "github.com/puzzlemill/puzzlemill/solve/internal/rules"

// A board is the text of a FEN with one byte for each square, and the side to move.
type board [len(emptyBoard)]byte

const (
	emptyBoard  = "11111111/11111111/11111111/11111111/11111111/11111111/11111111/11111111 w"
	emptySquare = '1'
)

func newBoard(turn rules.Color) board {
	b := board([]byte(emptyBoard))
	b[len(b)-1] = turn.String()[0]
	return b
}

func (b *board) at(sq rules.Square) *byte { return &b[9*(7-sq.Rank())+sq.File()] }

func letterOf(upper byte, c rules.Color) byte { return upper | byte(c)<<5 }
