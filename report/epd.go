package report

import (
	"bytes"
	"slices"
	"strconv"
)

var (
	opcodes     = map[string]string{"mate_in": "dm"}
	moveOpcodes = []string{"bm", "am", "pv", "pm", "sm"}
)

func spellEPD(dst []byte, e *exported) []byte {
	fen, operations := e.fenFields(), e.entries[:0]
	if first, _, _ := bytes.Cut(e.line, []byte{' '}); len(first) > 0 {
		operations = append(operations, entry{"bm", first}, entry{"pv", e.line})
	}
	halfmove, fullmove := fen[fenHalfmove], fen[fenFullmove]
	if string(halfmove) != "0" || string(fullmove) != "1" {
		operations = append(operations, entry{"hmvc", halfmove}, entry{"fmvn", fullmove})
	}
	dst = append(dst, e.fen[:len(e.fen)-len(halfmove)-len(fullmove)-2]...)
	for _, op := range e.withExtras(operations) {
		dst = append(append(append(dst, ' '), op.name...), ' ')
		isMoves := slices.Contains(moveOpcodes, op.name) && !bytes.ContainsAny(op.value, `;"`)
		if isMoves || op.name != "id" && isInteger(op.value) {
			dst = append(append(dst, op.value...), ';')
			continue
		}
		dst = append(dst, '"')
		for _, c := range op.value {
			if c == '"' {
				c = '\'' // EPD has no escapes
			}
			dst = append(dst, c)
		}
		dst = append(dst, '"', ';')
	}
	return append(dst, '\n')
}

func isInteger(text []byte) bool {
	if len(text) == 0 || text[0] > '9' { // which spares most text the cost of an error
		return false
	}
	_, err := strconv.Atoi(string(text))
	return err == nil
}
