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
	operations := e.entries[:0]
	if line := e.Line(); len(line) > 0 && !e.bare {
		first, _, _ := bytes.Cut(line, []byte{' '})
		operations = append(operations, entry{"bm", first}, entry{"pv", line})
	}
	position, halfmove, fullmove := e.EPD()
	if halfmove != 0 || fullmove != 1 {
		operations = append(operations, entry{"hmvc", e.number(halfmove)}, entry{"fmvn", e.number(fullmove)})
	}
	dst = append(dst, position...)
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
