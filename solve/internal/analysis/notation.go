package analysis

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// A span is a part of Text. It is empty until that is written.
type span struct{ start, end int32 }

func (a *Analysis) keepSpan(extended []byte) span {
	start := len(a.Text)
	a.Text = extended
	return span{int32(start), int32(len(extended))}
}

// FEN returns the six fields of a playable subject.
func (a *Analysis) FEN() []byte {
	if a.known.fen.end == 0 {
		a.known.fen = a.keepSpan(a.Position.AppendFEN(a.Text))
	}
	return a.Text[a.known.fen.start:a.known.fen.end]
}

// LineSAN returns a Puzzle's line in SAN, with spaces between the moves.
func (a *Analysis) LineSAN() []byte {
	if a.known.line.end == 0 {
		a.known.line = a.keepSpan(a.Position.AppendSANLine(a.Text, a.Line(), a.FinalStatus()))
	}
	return a.Text[a.known.line.start:a.known.line.end]
}

// AppendNumberedLine appends a Puzzle's line with move numbers, as "24... Qxh2+ 25. Kxh2". If dst is Text, LineSAN must come first.
func (a *Analysis) AppendNumberedLine(dst []byte) []byte { return a.appendNumbered(dst, a.LineSAN()) }

// AppendSolution appends, with move numbers, a playable subject's own line,
// or else the mate that was asked for and proved, or else the moves of its bm.
func (a *Analysis) AppendSolution(dst []byte) []byte {
	switch {
	case a.HasLine():
		return a.AppendNumberedLine(dst)
	case a.hasAskedMate() && a.MateLine() != nil:
		return a.appendNumbered(dst, a.Position.AppendSANLine(nil, a.MateLine(), rules.Checkmate))
	case a.IsLaterPly():
		return dst
	}
	for i, move := range bytes.Fields(a.Record.Letters().InEnglish(a.OwnField("bm"))) {
		if i > 0 {
			dst = append(dst, " or "...)
		}
		dst = a.appendNumbered(dst, move)
	}
	return dst
}

func (a *Analysis) appendNumbered(dst, line []byte) []byte {
	moveNumber, turn := int64(a.Position.MoveNumber()), a.Position.Turn()
	for rest := line; len(rest) > 0; turn = turn.Other() {
		switch {
		case turn == rules.White:
			dst = append(number.Append(dst, moveNumber), ". "...)
		case len(rest) == len(line):
			dst = append(number.Append(dst, moveNumber), "... "...)
		}
		length := bytes.IndexByte(rest, ' ') + 1
		if length == 0 {
			length = len(rest)
		}
		dst, rest, moveNumber = append(dst, rest[:length]...), rest[length:], moveNumber+int64(turn)
	}
	return dst
}

// IsLaterPly reports whether the subject is a ply or a mined puzzle that the record's moves have led to.
func (a *Analysis) IsLaterPly() bool { return a.Kind == subject.Ply && a.Shown > 0 || a.Game != nil }

// Chess960 reports whether the position has castling rights that only Chess960 explains.
func (a *Analysis) Chess960() bool { return a.Position.Chess960() && a.Position.CastlingRooks() != 0 }
