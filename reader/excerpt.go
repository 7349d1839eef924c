package reader

import "github.com/puzzlemill/puzzlemill/reader/internal/sniff"

// excerptFormat is that of a record which was never read, but cut from its inner one.
type excerptFormat struct{ unreadable }

func (excerptFormat) fields(rec *Record) []Field { return rec.inner.Fields() }

// SetExcerpt makes r a puzzle that is cut from a game, and whose line starts with a setup move.
// It has the game's place, text and fields, and lasts as long as that and the slices do.
func (r *Record) SetExcerpt(game *Record, fen, line, id, themes []byte) {
	r.reset()
	r.File, r.Line, r.Number, r.Text, r.Chess960 = game.File, game.Line, game.Number, game.Text, game.Chess960
	r.Kind, r.FEN, r.Solution, r.SetupMove = Puzzle, fen, line, true
	r.format, r.inner = excerptFormat{}, game
	r.values[sniff.ID], r.values[sniff.Themes] = id, themes
}
