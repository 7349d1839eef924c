package reader

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
)

// Moves in another language. Those that a Record has taken apart are in English, and its Text and Fields are as written.

// moveOpcodes are those whose operands are moves.
var moveOpcodes = []string{"bm", "am", "pv", "pm", "sm"}

// translate puts the moves of the record into English.
func (d *Decoder) translate(letters *movetext.Letters) {
	r := &d.record
	for _, line := range [...][]byte{r.Moves, r.Solution} {
		if move := letters.English(line); move != nil && r.Err == nil {
			r.Err = code.BadRecord.Errorf("%s has an English letter, but --piece-letters names other letters", code.Quote(move))
		}
	}
	d.moves = letters.AppendEnglish(d.moves[:0], movetext.Cell, r.Moves)
	d.solution = letters.AppendEnglish(d.solution[:0], movetext.Cell, r.Solution)
	r.Moves, r.Solution = d.moves, d.solution
}

// Letters returns those of Options.PieceLetters, for the moves in a field, or nil. It serves package solve, and may change.
func (r *Record) Letters() *movetext.Letters {
	if owner := r.owner(); owner != nil {
		return owner.Letters()
	}
	return nil
}

// withEnglishMoves returns fields with the operands of bm and the like in English.
func (r *Record) withEnglishMoves(fields []Field) []Field {
	if r.Letters() == nil {
		return fields
	}
	fields = slices.Clone(fields)
	for i, f := range fields {
		if slices.ContainsFunc(moveOpcodes, func(opcode string) bool { return ascii.IsWord(f.Name, opcode) }) {
			fields[i].Value = r.Letters().InEnglish(f.Value)
		}
	}
	return fields
}

// ForeignMove returns a move of the line, a variation or an operation whose letter is neither English nor of Options.PieceLetters; or nil.
func (r *Record) ForeignMove() []byte {
	dialect, text := r.englishMovetext()
	move := dialect.Foreign(text)
	if move == nil {
		move = movetext.Cell.Foreign(r.Moves)
	}
	for i := 0; i < len(moveOpcodes) && move == nil; i++ {
		operands, _ := r.Field(moveOpcodes[i])
		move = movetext.Cell.Foreign(r.Letters().InEnglish(operands.Value))
	}
	return move
}
