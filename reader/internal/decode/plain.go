package decode

import (
	"cmp"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// Plain reads Stockfish's training text. The move is the line, and all keys but that and the position are fields.
func Plain(s *Settings) *Reading { return &Reading{Settings: s, decoder: plain{}, fields: operations} }

type plain struct{}

var scoreName, plyName, resultName = []byte("score"), []byte("ply"), []byte("result")

func (p plain) decode(r *Record) {
	var b format.UsualBlock
	if !b.Cut(r.Raw.Text) || !notation.StartsWithUCI(b.Move) || !notation.IsPlainFEN(b.FEN) {
		p.decodeAny(r)
		return
	}
	r.Kind, r.FEN, r.Solution = notation.Puzzle, b.FEN, b.Move
	r.Found = field.Append(field.Append(field.Append(r.Found, scoreName, b.Score), plyName, b.Ply), resultName, b.Result)
}

// decodeAny is decode without its shortcut.
func (plain) decodeAny(r *Record) {
	var fen, move []byte
	var err error
	r.Raw.Fields, err = format.AppendPlainFields(r.Raw.Fields, r.Raw.Text)
	for i := range r.Raw.Fields {
		switch f := &r.Raw.Fields[i]; string(f.Name) {
		case "fen":
			fen = f.Value
		case "move":
			move = f.Value
		default:
			r.Found = field.Append(r.Found, f.Name, f.Value)
		}
	}
	if err != nil || len(fen) == 0 {
		r.Err = cmp.Or(err, code.BadRecord.Errorf("the block has no fen line"))
		return
	}
	r.WarnOfRepeats(r.Raw.Fields)
	r.ReadPosition(fen)
	if notation.StartsWithUCI(move) {
		r.SetLine(move)
	} else {
		r.ReadLine(move)
	}
}
