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

// AppendNumberedLine appends a Puzzle's line with move numbers, as "24... Qxh2+ 25. Kxh2". dst must not be Text.
func (a *Analysis) AppendNumberedLine(dst []byte) []byte {
	line, moveNumber, turn := a.LineSAN(), int64(a.Position.MoveNumber()), a.Position.Turn()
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

// Result returns the result in which a playable subject or its line ends, as PGN spells it, or "" if play goes on.
func (a *Analysis) Result() string {
	var status rules.Status
	turn := a.Turn()
	if a.Kind == subject.Puzzle {
		status, turn = a.FinalStatus(), a.Final.Turn()
	} else {
		status = a.Status()
	}
	switch status {
	case rules.Checkmate:
		return [2]string{rules.White: "0-1", rules.Black: "1-0"}[turn]
	case rules.Stalemate:
		return "1/2-1/2"
	}
	return ""
}
