package export

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader"
)

var moveOpcodes = []string{"bm", "am", "pv", "pm", "sm"}

// EPD writes a position and its operations on one line.
var EPD = &Dialect{spell: spellEPD, Kept: (*reader.Record).Opcodes, renamed: map[string]string{"mate_in": "dm"}}

func spellEPD(dst []byte, d *Draft) []byte {
	d.addGoal(goalNames{"stipulation", "goal", "solution_count"}, false)
	given := d.givenOperations()
	operations := d.entries[:0]
	if line := d.game.Line(); len(line) > 0 && !d.Bare {
		first, _, _ := bytes.Cut(line, []byte{' '})
		if best, ok := given["bm"]; ok {
			operations = append(operations, entry{name: "bm", value: best.value})
		} else if i := slices.IndexFunc(d.extras, func(extra entry) bool { return extra.field == "bm" }); i >= 0 {
			operations = append(operations, d.extras[i])
		} else if _, ok := given["pv"]; !ok {
			operations = append(operations, entry{name: "bm", value: first})
		}
		if own, ok := given["pv"]; ok {
			line = own.value
		}
		operations = append(operations, entry{name: "pv", value: line})
	}
	position, halfmove, fullmove := d.game.EPD()
	if halfmove != 0 || fullmove != 1 {
		operations = append(operations, entry{name: "hmvc", value: d.number(int64(halfmove))})
		operations = append(operations, entry{name: "fmvn", value: d.number(int64(fullmove))})
	}
	dst = append(dst, position...)
	for _, op := range d.withExtras(operations) {
		dst = append(append(dst, ' '), op.name...)
		if own, ok := given[op.name]; ok && bytes.Equal(own.value, op.value) {
			dst = append(dst, own.written...)
		} else {
			dst = appendOperands(append(dst, ' '), op)
			d.warnOfQuote(op)
		}
		dst = append(dst, ';')
	}
	return append(dst, '\n')
}

// givenOperands are those of one of the record's own operations.
type givenOperands struct {
	value   []byte
	written []byte // with their quotes, and a space before them
}

// givenOperations returns by opcode those that can be written again as they were.
func (d *Draft) givenOperations() map[string]givenOperands {
	operations := d.record.Operations()
	if len(d.own) == 0 || len(operations) == 0 {
		return nil
	}
	given := make(map[string]givenOperands, len(operations))
	for _, op := range slices.Backward(operations) {
		written, quotes := oneLine(op.Value), bytes.Count(op.Value, []byte{'"'})
		value := written
		if quotes == 2 && written[0] == '"' && written[len(written)-1] == '"' {
			value = written[1 : len(written)-1]
		}
		if quotes%2 == 0 {
			given[string(op.Name)] = givenOperands{value, bytes.TrimSuffix(slices.Concat([]byte{' '}, written), []byte{' '})}
		}
	}
	return given
}

func (d *Draft) warnOfQuote(op entry) {
	if bytes.IndexByte(op.value, '"') >= 0 {
		d.warning = fmt.Sprintf("EPD cannot hold a double quote, so that in %s becomes a single one", code.Quote(op.name))
	}
}

func appendOperands(dst []byte, op entry) []byte {
	isMoves := slices.Contains(moveOpcodes, op.name) && !bytes.ContainsAny(op.value, `;"`)
	if isMoves || op.name != "id" && isInteger(op.value) {
		return append(dst, op.value...)
	}
	dst = append(dst, '"')
	for _, c := range op.value {
		if c == '"' {
			c = '\'' // EPD has no escapes
		}
		dst = append(dst, c)
	}
	return append(dst, '"')
}

func isInteger(text []byte) bool {
	if len(text) == 0 || text[0] > '9' { // which spares most text the cost of an error
		return false
	}
	_, err := strconv.Atoi(string(text))
	return err == nil
}
