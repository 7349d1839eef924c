// Package crosscheck answers a position three times, with the bitboards, the
// array scanner and notnil/chess, and reports where they differ.
package crosscheck

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/attack"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A Game is a record as the fast path understood it. It must not be Chess960.
type Game struct {
	Board []byte // the record's own board field
	Start *rules.Position
	Moves []rules.Move
	Shown int // how many of the moves lead to the position that the columns describe
}

// An answer is what one implementation says of a position.
type answer struct {
	by       string
	status   string
	checkers []string // squares
	escapes  []string
	moves    []string // in UCI
	count    int
}

// Check returns an error, with both answers, if the implementations disagree on g.
func Check(g Game) error {
	ours := *g.Start
	_, fields, _ := strings.Cut(ours.FEN(), " ")
	theirs, err := parse(string(g.Board) + " " + fields)
	if err != nil {
		return fmt.Errorf("the FEN: bitboards accept it, notnil/chess says %w", err)
	}
	if err := compareBoards(&ours, theirs); err != nil {
		return err
	}
	for ply := 0; ; ply++ {
		if ply == g.Shown {
			if err := compareAnswers(&ours, theirs); err != nil {
				return err
			}
		}
		if ply == len(g.Moves) {
			break
		}
		uci := ours.UCI(g.Moves[ply])
		if !theirs.play(uci) {
			return fmt.Errorf("move %s in %s: bitboards say legal, notnil/chess says illegal", uci, ours.FEN())
		}
		ours.Play(g.Moves[ply])
	}
	if len(g.Moves) == 0 {
		return nil
	}
	if err := compareBoards(&ours, theirs); err != nil {
		return err
	}
	if status := theirs.status(); status != ours.Status().String() {
		return fmt.Errorf("final_status of %s: bitboards say %q, notnil/chess says %q", ours.FEN(), ours.Status(), status)
	}
	return nil
}

func compareBoards(ours *rules.Position, theirs *oracle) error {
	if ours.Letters() != theirs.letters() {
		return fmt.Errorf("the board: bitboards say %q, notnil/chess says %q", ours.AppendBoard(nil), theirs.position.Board())
	}
	return nil
}

func compareAnswers(p *rules.Position, theirs *oracle) error {
	want := theirs.answer()
	for _, got := range []answer{bitboardAnswer(p), scannerAnswer(p)} {
		column, a, b := "", "", ""
		switch {
		case got.status != want.status:
			column, a, b = "status", got.status, want.status
		case !sameSet(got.checkers, want.checkers):
			column, a, b = "checkers", strings.Join(got.checkers, " "), strings.Join(want.checkers, " ")
		case got.count != want.count:
			column, a, b = "legal_moves", fmt.Sprint(got.count), fmt.Sprint(want.count)
		case !sameSet(got.moves, want.moves):
			column, a, b = "moves_uci", strings.Join(got.moves, " "), strings.Join(want.moves, " ")
		case !sameSet(got.escapes, want.escapes):
			column, a, b = "escapes", strings.Join(got.escapes, " "), strings.Join(want.escapes, " ")
		default:
			continue
		}
		return fmt.Errorf("%s of %s: %s say %q, notnil/chess says %q", column, p.FEN(), got.by, a, b)
	}
	return nil
}

func sameSet(a, b []string) bool {
	slices.Sort(a)
	slices.Sort(b)
	return slices.Equal(a, b)
}

func bitboardAnswer(p *rules.Position) answer {
	count, checkers := p.CountMoves()
	a := answer{by: "bitboards", status: p.Status().String(), count: count}
	for b := checkers; b != 0; b = b.Rest() {
		a.checkers = append(a.checkers, b.First().String())
	}
	for b := p.Escapes(); b != 0; b = b.Rest() {
		a.escapes = append(a.escapes, b.First().String())
	}
	a.moves = strings.Fields(string(p.AppendUCIList(make([]byte, 0, 6*count), p.AppendMoves(make([]rules.Move, 0, count)))))
	return a
}

func scannerAnswer(p *rules.Position) answer {
	var b attack.Board
	ToScanner(&b, p)
	a := answer{by: "scanner arrays"}
	for _, at := range b.AppendCheckers(nil, b.BlackToMove) {
		a.checkers = append(a.checkers, square.Name(at))
	}
	for _, at := range b.AppendEscapes(nil) {
		a.escapes = append(a.escapes, square.Name(at))
	}
	text := make([]byte, 0, 256)
	for _, m := range b.AppendMoves(make([]attack.Move, 0, 64)) {
		text = append(m.AppendTo(text), ' ')
	}
	a.moves = strings.Fields(string(text))
	a.count, a.status = len(a.moves), rules.StatusOf(len(a.checkers) > 0, len(a.moves) > 0).String()
	return a
}

// ToScanner sets b to the same position as p.
func ToScanner(b *attack.Board, p *rules.Position) {
	b.Reset(image.Pt(8, 8))
	letters := p.Letters()
	copy(b.Men, letters[:])
	b.BlackToMove = p.Turn() == rules.Black
	for rooks := p.CastlingRooks() & p.Us(); rooks != 0; rooks = rooks.Rest() {
		b.CastlingRooks = append(b.CastlingRooks, b.Point(int(rooks.First())))
	}
	if sq, ok := p.EnPassant(); ok {
		b.EnPassant = append(b.EnPassant, b.Point(int(sq)))
	}
}
