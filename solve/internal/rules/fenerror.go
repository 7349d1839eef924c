package rules

import (
	"bytes"
	"cmp"

	"github.com/puzzlemill/puzzlemill/internal/base/board"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
)

// The parser only learns that a FEN is bad. These functions, off the hot path, find out why.

func explainBoard(field []byte) error {
	_, err := board.Decode(field)
	return cmp.Or(err, code.BadFEN.Errorf("the board cannot be read"))
}

func explainCounters(text []byte) error {
	fields := bytes.Fields(text)
	for _, field := range fields {
		if f := bytes.TrimPrefix(field, []byte("+")); len(f) == 3 && f[1] == '+' {
			return code.UnsupportedVariant.Errorf("three-check: %s counts checks", code.Quote(field))
		}
	}
	for i, name := range []string{"half-move clock", "move number"} {
		if i < len(fields) && (len(fields[i]) > longestNumber || len(bytes.Trim(fields[i], "0123456789")) > 0) {
			return code.BadFEN.Errorf("the %s is %s, not a number of up to %d digits", name, code.Quote(fields[i]), longestNumber)
		}
	}
	return code.BadFEN.Errorf("%s follows the six fields", code.Quote(fields[min(2, len(fields)-1)]))
}

func (p *Position) explainKings() error {
	c := White
	if !(p.roles[King] & p.Side(White)).Many() {
		c = Black
	}
	return code.IllegalPosition.Errorf("%s has %d kings", c, (p.roles[King] & p.Side(c)).Count())
}

func (p *Position) explainExposed() error {
	checker := p.Attackers((p.roles[King] & p.them).First(), p.turn, p.Occupied()).First()
	return code.IllegalPosition.Errorf("%s is in check by %c%s, but %s is to move",
		p.turn.Other(), p.RoleAt(checker).Letter(), checker, p.turn)
}
