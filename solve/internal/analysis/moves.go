package analysis

import (
	"image"

	"github.com/puzzlemill/puzzlemill/solve/internal/attack"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/themes"
)

// The scanner answers for a diagram, and the bitboards for a FEN.

type moves struct {
	count    int
	inCheck  bool
	checkers rules.Bitboard
	legal    []rules.Move
	scanned  []attack.Move
	squares  []image.Point
	themes   []string
	finder   themes.Finder
}

// Count returns the number of legal moves, and whether the side to move is in check.
func (a *Analysis) Count() (moves int, inCheck bool) {
	if !a.known.counted {
		a.count()
	}
	return a.moves.count, a.moves.inCheck
}

func (a *Analysis) count() {
	m := &a.moves
	a.known.counted = true
	if a.Scanned {
		m.count, m.inCheck = len(a.ScannedMoves()), len(a.ScannedCheckers) > 0
		return
	}
	m.count, m.checkers = a.Position.CountMoves()
	m.inCheck = m.checkers != 0
}

// Checkers returns the men that give check, in a position that is not Scanned.
func (a *Analysis) Checkers() rules.Bitboard {
	a.Count()
	return a.moves.checkers
}

// Status returns the status of the side to move.
func (a *Analysis) Status() rules.Status {
	moves, inCheck := a.Count()
	return rules.StatusOf(inCheck, moves > 0)
}

// FinalStatus returns the status in which a Puzzle's line ends.
func (a *Analysis) FinalStatus() rules.Status {
	if !a.known.finalKnown {
		a.known.final, a.known.finalKnown = a.Final.Status(), true
	}
	return a.known.final
}

// Moves returns the legal moves of a playable subject, in no promised order. They last until the next call.
func (a *Analysis) Moves() []rules.Move {
	a.moves.legal = a.Position.AppendMoves(a.moves.legal[:0])
	return a.moves.legal
}

// ScannedMoves returns the legal moves of a Scanned subject, in no promised order.
func (a *Analysis) ScannedMoves() []attack.Move {
	if !a.known.listed {
		a.moves.scanned, a.known.listed = a.Squares().AppendMoves(a.moves.scanned[:0]), true
	}
	return a.moves.scanned
}

// Escapes returns the squares that the king may step to, in order. They last until the next call, or one of Attacks.
func (a *Analysis) Escapes() []image.Point {
	squares := a.moves.squares[:0]
	if a.Scanned {
		squares = a.Squares().AppendEscapes(squares)
	} else {
		for b := a.Position.Escapes(); b != 0; b = b.Rest() {
			squares = append(squares, b.First().Point())
		}
	}
	a.moves.squares = squares
	return squares
}

// Attacks returns the squares that a man on b attacks, in order. They last as those of Escapes do.
func (a *Analysis) Attacks(b *attack.Board, from image.Point) []image.Point {
	a.moves.squares = b.AppendAttacks(a.moves.squares[:0], from)
	return a.moves.squares
}

// Themes returns the themes of a Puzzle's line, sorted. They last until the next call.
func (a *Analysis) Themes() []string {
	puzzle := themes.Puzzle{Start: &a.Position, Moves: a.Line()}
	puzzle.Before, puzzle.Setup = a.Setup()
	a.moves.themes = a.moves.finder.Append(a.moves.themes[:0], puzzle)
	return a.moves.themes
}
