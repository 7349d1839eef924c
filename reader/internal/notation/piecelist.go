package notation

import (
	"bytes"
	"image"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/square"
)

// A listedMan is one item of a piece list, such as Re3 or R(5,3).
type listedMan struct {
	letter  byte
	at      image.Point
	numeric bool
}

func cutMan(text []byte, origin int) (man listedMan, rest []byte, ok bool) {
	letter, size := cutSquareSign(text)
	if size == 0 || letter == 0 {
		return man, text, false
	}
	man.letter = letter
	text = text[size:]
	if bytes.HasPrefix(text, []byte{'('}) {
		inside, after, closed := bytes.Cut(text, []byte{')'})
		var one [2]image.Point
		list := square.Scan(one[:0], inside, origin, len(one))
		if !closed || len(list.Squares) != 1 || list.Rest != nil || list.Err != nil {
			return man, text, false
		}
		man.at, man.numeric, rest, ok = list.Squares[0], list.Numeric, after, true
	} else {
		man.at, rest, ok = square.Cut(text)
	}
	return man, bytes.TrimLeft(rest, " \t,;"), ok
}

// isPieceList goes by the first man, so that a slip further on is named as one.
func isPieceList(text []byte) bool {
	_, _, ok := cutMan(text, 1)
	return ok
}

// readPieceList reads men onto the board of p.route.
func (p *Parts) readPieceList(text []byte) error {
	board := &p.route
	if board.Infinite {
		return code.BadRecord.Errorf("a piece list needs a board with edges")
	}
	if err := p.diagram.reset(board.Board); err != nil {
		return err
	}
	for text = ascii.Trim(text); len(text) > 0; {
		man, rest, ok := cutMan(text, board.Origin)
		if !ok {
			word, _ := ascii.CutWord(text)
			return code.BadRecord.Errorf("%s is no piece with its square, such as Re3 or R(5,3)", code.Quote(word))
		}
		if !board.has(man.at) {
			return board.offBoard("", man.at, man.numeric)
		}
		place := &p.diagram.Men[man.at.Y*board.Board.X+man.at.X]
		if *place != 0 {
			return code.BadRecord.Errorf("two men stand on %s", square.Name(man.at))
		}
		*place, text = man.letter, rest
	}
	p.Diagram = &p.diagram
	return nil
}

const maxDiagramSide = 256

func (d *Diagram) reset(size image.Point) error {
	if size.X > maxDiagramSide || size.Y > maxDiagramSide {
		return code.TooLarge.Errorf("the board is %dx%d, over the limit of %dx%[3]d", size.X, size.Y, maxDiagramSide)
	}
	d.Size, d.Men = size, slices.Grow(d.Men[:0], size.X*size.Y)[:size.X*size.Y]
	clear(d.Men)
	return nil
}
