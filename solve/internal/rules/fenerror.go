package rules

import (
	"bytes"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
)

// The parser only learns that a FEN is bad. These functions, off the hot path, find out why.

func explainBoard(board []byte) error {
	ranks := bytes.SplitN(board, []byte("/"), 64)
	pocket := len(ranks) == 9 && len(ranks[8]) != 8 && len(bytes.Trim(ranks[8], "PNBRQpnbrq")) == 0 && len(ranks[8]) > 0
	if pocket || len(ranks) >= 8 && bytes.ContainsAny(board, "[~") {
		return code.UnsupportedVariant.Errorf("crazyhouse: the board has a pocket or a promoted piece")
	}
	if len(board) == 0 {
		return code.BadFEN.Errorf("the FEN is empty")
	}
	if len(ranks) == 1 {
		return code.BadFEN.Errorf("%s is no board: it has no / between ranks", code.Quote(board))
	}
	if len(ranks) != 8 {
		return code.BadFEN.Errorf("the board has %d ranks, not 8", bytes.Count(board, []byte("/"))+1)
	}
	for i, rank := range ranks {
		squares := 0
		for _, c := range string(rank) {
			switch {
			case '1' <= c && c <= '9':
				squares += int(c - '0')
			case strings.ContainsRune("PNBRQKpnbrqk", c):
				squares++
			default:
				return code.BadFEN.Errorf("rank %d has %q, which is no piece", 8-i, c)
			}
		}
		if squares != 8 {
			return code.BadFEN.Errorf("rank %d has %d squares", 8-i, squares)
		}
	}
	return code.BadFEN.Errorf("the board cannot be read")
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
