// Package crosscheck answers a position three times, with the bitboards, the
// array scanner and notnil/chess, and reports where they differ.
package crosscheck

import (
	"fmt"
	"strings"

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
	var board attack.Board
	for ply := 0; ; ply++ {
		if ply == g.Shown {
			if err := compareAnswers(&ours, theirs); err != nil {
				return err
			}
		}
		if ply == len(g.Moves) {
			break
		}
		m := g.Moves[ply]
		if m.IsNull() { // which notnil/chess lacks, so it starts afresh
			ours.Play(m)
			_, fields, _ = strings.Cut(ours.FEN(), " ")
			theirs, err = parse(theirs.position.Board().String() + " " + fields)
			if err != nil {
				return fmt.Errorf("after a null move: notnil/chess says %w", err)
			}
			continue
		}
		ours.ToScanner(&board)
		if !board.Allows(scannerMove(m)) || !theirs.play(decode(&ours, m)) {
			return fmt.Errorf("move %s in %s: bitboards say legal, the scanner or notnil/chess says illegal", ours.UCI(m), ours.FEN())
		}
		ours.Play(m)
	}
	if len(g.Moves) == 0 {
		return nil
	}
	if err := compareBoards(&ours, theirs); err != nil {
		return err
	}
	if status := theirs.status(); status != ours.Status() {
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
