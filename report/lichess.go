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
		"themes", "game_url", "opening_tags", "solution_uci",
	}
)

// The places in the header.
const lichessMoves, lichessRating, lichessThemes = 2, 3, 7

// dailyDate follows that header in newer dumps.
const dailyDate = "DailyDate"

// lichess is CSV in the shape of the Lichess puzzle dump. Any other columns follow its own.
type lichess struct {
	*table
	picker
	hasDailyDate bool
}

func newLichess(columns []solve.Column, options Options) layout {
	p := newPicker(columns, append(slices.Clone(lichessNeeds), sourcePrefix+"OpeningTags", sourcePrefix+dailyDate))
	names := slices.Clone(lichessHeader)
	date, hasDate := p.index[sourcePrefix+dailyDate]
	if hasDate {
		names = append(names, dailyDate)
	}
	for _, i := range p.extras {
		names = append(names, columns[i].Name)
	}
	if hasDate {
		p.extras = slices.Insert(p.extras, 0, date)
	}
	return lichess{tableOf(names, ',', options), p, hasDate}
}

func (l lichess) appendRow(dst []byte, row *solve.Row) []byte {
	cells := row.Cells()
	game, ok := row.Game()
	solution := l.text(cells, "solution_uci")
	if !ok || !game.HasSetupAndLine() {
		return dst
	}
	for i, name := range lichessNeeds[:len(lichessHeader)] {
		switch isVote := lichessRating < i && i < lichessThemes; {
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
	if !l.hasDailyDate && !game.IsLaterPly() {
		warnOfDailyDate(row)
	}
	return dst
}

func warnOfDailyDate(row *solve.Row) {
	if date, _ := row.Record.Field(dailyDate); len(date.Given()) > 0 && row.Warning == "" {
		row.Warning = "DailyDate is left out, as the first record has no such field; to keep it, add -c +src.DailyDate"
	}
}
