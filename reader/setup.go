package reader

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

// adopt takes a layout, and settles the setup move if that needs no line.
func (r *Reader) adopt(layout *sniff.Layout) {
	r.layout = layout
	isKeyed := layout.Format == "json" && !layout.JSON.Strings || layout.Format == "parquet"
	r.puzzles = layout.Column[sniff.FEN] > 0 || layout.Format == "pgn" || layout.Format == "blocks" ||
		layout.Column[sniff.From]+layout.Column[sniff.Input] == 0 && (isKeyed || layout.HasPositions())
	guess := Guess{About: sniff.AboutSetupMove, Answer: "no"}
	switch chosen := r.options.SetupMove; {
	case !r.puzzles || layout.Format == "pgn":
		return
	case chosen == "yes" || chosen == "no":
		r.setupMove, guess.Answer, guess.Reason = chosen == "yes", chosen, "--setup-move says so"
	case layout.Format == "blocks":
		guess.Reason = "a book's solutions have none"
	case layout.Column[sniff.Moves] == 0 && layout.Format != "json":
		return
	default:
		guess.Reason = layout.NoSetupMove()
	}
	r.setupUnknown = guess.Reason == ""
	if !r.setupUnknown {
		layout.Guesses = append(layout.Guesses, guess)
	}
}

// settleSetupMove looks for the input's first line of moves in one of the batches ahead. The records from there on decide.
func (r *Reader) settleSetupMove(batch int) {
	if !r.setupUnknown {
		return
	}
	if j, isJSON := r.format.(*jsonFormat); isJSON && j.lacksLines(r.ahead[batch]) {
		return
	}
	hasLine := func(rec *Record) bool {
		return rec.Err == nil && rec.Kind == Puzzle && len(rec.value(sniff.Moves)) > 0 && movetext.Count(rec.Solution) > 0 && bytes.ContainsAny(rec.Solution, "12345678O")
	}
	var rec Record
	b, first := r.ahead[batch], 0
	for ; first < b.Len(); first++ {
		b.Decode(first, &rec)
		if hasLine(&rec) {
			break
		}
	}
	if first == b.Len() {
		return
	}
	var evidence sniff.SetupEvidence
	seen := 0
	for rec := range r.recordsAhead(batch, first, func(int) bool { return true }) {
		if hasLine(rec) {
			evidence.Add(rec.Solution, rec.fromPGN || rec.AmongGames || startsGame(rec.FEN) && len(rec.Moves) == 0)
		}
		seen++
		if seen == sniff.SampledRecords {
			break
		}
	}
	hasSetupMove, notes := evidence.Decide(&r.layout.Roles)
	r.setupMove, r.setupUnknown = hasSetupMove, false
	r.layout.Add(notes)
}

// startsGame reports whether all pawns are at home and no man is out, as also in Chess960.
func startsGame(fen []byte) bool {
	const middle = "/pppppppp/8/8/8/8/PPPPPPPP/"
	return len(fen) > 8+len(middle) && string(fen[8:8+len(middle)]) == middle
}
