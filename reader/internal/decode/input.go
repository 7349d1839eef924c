package decode

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/reader/internal/format/pgn"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// Our own column input has the record as it was written, beside the FEN that was made of it.

func (r *Record) readBesideInput(fen, input []byte) {
	if !r.readOwnDiagram(input) {
		r.ReadPosition(fen)
	}
	r.takeFieldsOfInput(input)
}

// readOwnDiagram prefers a diagram to the FEN made of it, which hides that a king is alone by design.
func (r *Record) readOwnDiagram(input []byte) bool {
	if notation.LooksLikePosition(input) || pgn.StartsWithTag(input) {
		return false
	}
	r.ReadText(input, &r.reading.Defaults)
	if r.Diagram == nil {
		r.Err, r.Route, r.Solution = nil, nil, nil
	}
	return r.Diagram != nil
}

// takeFieldsOfInput keeps its tags or operations, where the FEN beside it is that record's own position.
func (r *Record) takeFieldsOfInput(input []byte) {
	switch board := notation.BoardOf(r.FEN); {
	case len(board) == 0:
	case pgn.StartsWithTag(input):
		if game := r.GameIn(input); bytes.HasPrefix(game.FEN, board) && len(r.values[schema.Moves]) == 0 {
			r.Found = append(r.Found, game.Tags.Fields...)
		}
	case bytes.HasPrefix(input, board) && !notation.IsPlainFEN(input) && notation.HasPosition(input):
		fen, hasSixFields := r.FEN, r.HasSixFields
		r.ReadPosition(input)
		r.FEN, r.HasSixFields = fen, hasSixFields
	}
}
