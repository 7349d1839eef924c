package report

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve"
)

var (
	lichessHeader = []string{
		"PuzzleId", "FEN", "Moves", "Rating", "RatingDeviation", "Popularity", "NbPlays", "Themes", "GameUrl", "OpeningTags",
	}
	// lichessNeeds has the column for each of those, and last the solution, which follows the setup move in its cell.
	lichessNeeds = []string{
		"id", "setup_fen", "setup_move", "rating", "src.RatingDeviation", "src.Popularity", "src.NbPlays",
		"themes", "game_url", "src.OpeningTags", "solution_uci",
	}
)

// The places in the header.
const lichessMoves, lichessThemes = 2, 7

// lichess is CSV in the shape of the Lichess puzzle dump. Any other columns follow its own.
type lichess struct {
	*table
	picker
}

func newLichess(columns []solve.Column, options Options) layout {
	p := newPicker(columns, lichessNeeds)
	names := slices.Clone(lichessHeader)
	for _, i := range p.extras {
		names = append(names, columns[i].Name)
	}
	return lichess{tableOf(names, ',', options), p}
}

func (l lichess) appendRow(dst []byte, row *solve.Row) []byte {
	cells := row.Cells()
	game, ok := row.Game()
	solution := l.text(cells, "solution_uci")
	if !ok || !game.HasSetupAndLine() {
		return dst
	}
	for i, name := range lichessNeeds[:len(lichessHeader)] {
		switch isVote := lichessMoves < i && i < lichessThemes; {
		case i == lichessMoves:
			dst = append(append(append(dst, l.text(cells, name)...), ' '), solution...)
		case !isVote || !game.IsLaterPly(): // what players made of the record is not about a puzzle mined from it
			dst = l.appendText(dst, l.text(cells, name))
		}
		dst = append(dst, ',')
	}
	for _, i := range l.extras {
		if c := &cells[i]; c.Plain && c.Type >= solve.Text {
			dst = append(append(dst, c.Text...), ',')
		} else {
			dst = append(l.appendText(dst, cellText(c)), ',')
		}
	}
	dst[len(dst)-1] = '\n'
	return dst
}
