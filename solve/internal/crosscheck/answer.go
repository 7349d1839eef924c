package crosscheck

import (
	"encoding/binary"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/solve/internal/attack"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// An answer is what one implementation says of a position.
type answer struct {
	status            rules.Status
	checkers, escapes rules.Bitboard
	count             int
	moves             []move
}

// A move is its UCI text, padded with a space, as a number that sorts as the text does.
type move uint64

func moveOf(uci []byte) move {
	text := [8]byte{4: ' '}
	copy(text[:], uci)
	return move(binary.BigEndian.Uint64(text[:]))
}

func (m move) String() string { return string(binary.BigEndian.AppendUint64(nil, uint64(m))[:5]) }

func compareAnswers(p *rules.Position, theirs *oracle) error {
	want := theirs.answer()
	slices.Sort(want.moves)
	for i, got := range [...]answer{bitboardAnswer(p), scannerAnswer(p)} {
		slices.Sort(got.moves)
		var column, a, b string
		switch {
		case got.status != want.status:
			column, a, b = "status", got.status.String(), want.status.String()
		case got.checkers != want.checkers:
			column, a, b = "checkers", spellSquares(got.checkers), spellSquares(want.checkers)
		case got.count != want.count:
			column, a, b = "legal_moves", strconv.Itoa(got.count), strconv.Itoa(want.count)
		case !slices.Equal(got.moves, want.moves):
			column, a, b = "moves_uci", fmt.Sprint(got.moves), fmt.Sprint(want.moves)
		case got.escapes != want.escapes:
			column, a, b = "escapes", spellSquares(got.escapes), spellSquares(want.escapes)
		default:
			continue
		}
		return fmt.Errorf("%s of %s: %s %q, notnil/chess says %q", column, p.FEN(), [...]string{"bitboards say", "the scanner says"}[i], a, b)
	}
	return nil
}

func spellSquares(squares rules.Bitboard) string {
	var names []string
	for ; squares != 0; squares = squares.Rest() {
		names = append(names, squares.First().String())
	}
	return strings.Join(names, " ")
}

func bitboardAnswer(p *rules.Position) answer {
	a := answer{status: p.Status(), escapes: p.Escapes(), moves: make([]move, 0, 64)}
	a.count, a.checkers = p.CountMoves()
	var text [8]byte
	for _, m := range p.AppendMoves(make([]rules.Move, 0, 64)) {
		a.moves = append(a.moves, moveOf(p.AppendUCI(text[:0], m)))
	}
	return a
}

func scannerAnswer(p *rules.Position) answer {
	var b attack.Board
	p.ToScanner(&b)
	a := answer{checkers: setOf(b.AppendCheckers(nil, b.BlackToMove)), escapes: setOf(b.AppendEscapes(nil)), moves: make([]move, 0, 64)}
	var text [8]byte
	for _, m := range b.AppendMoves(make([]attack.Move, 0, 64)) {
		a.moves = append(a.moves, moveOf(m.AppendTo(text[:0])))
	}
	a.count, a.status = len(a.moves), rules.StatusOf(a.checkers != 0, len(a.moves) > 0)
	return a
}

func setOf(squares []image.Point) (set rules.Bitboard) {
	for _, at := range squares {
		set |= rules.SquareAt(at.X, at.Y).Bit()
	}
	return set
}

func scannerMove(m rules.Move) attack.Move {
	scanned := attack.Move{From: m.From().Point(), To: m.Landing().Point()}
	if m.Promotes() {
		scanned.Promotion = attack.Letter(m.Placed().Letter(), true)
	}
	return scanned
}
