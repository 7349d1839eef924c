package format

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// Table is CSV with any delimiter. It splits rows itself, and only as far
// as it is asked to: encoding/csv alone would halve the speed of a run.
type Table struct {
	anyLine
	Delimiter byte
	Header    []byte   // as written, so that a repeated one is passed over; nil if there is none
	Names     [][]byte // of the columns
	// IsRecord is asked about a line without quotes, to tell a quote that is never closed from a cell that is too large.
	IsRecord func(line []byte) bool

	skipped cellState // where skip is within a row that is too large
}

// twin may be t itself: split changes nothing, and asks IsRecord only about more text than a piece has.
func (t *Table) twin() sharer { return t }

func (t *Table) split(c *cursor) {
	for nextQuote := -1; ; {
		if nextQuote < c.at {
			nextQuote = bytes.IndexByte(c.data[c.at:], '"') + c.at
			if nextQuote < c.at {
				nextQuote = len(c.data)
			}
		}
		c.emitUsual(nextQuote, func(line []byte) bool { return !mayStartFiller[line[0]] && len(line) != len(t.Header) })
		line, next, ok := c.nextLine()
		if !ok {
			return
		}
		switch {
		case t.isFiller(line):
		case nextQuote >= next:
			c.emit(next)
		default:
			if !t.splitQuoted(c, next) {
				return
			}
			continue
		}
		c.passLine(next)
	}
}

var mayStartFiller = ascii.NewSet(ascii.Blanks + notation.Delimiters + "\"#`-:")

// isFiller reports whether line is empty, a comment, a rule or the header over again.
func (t *Table) isFiller(line []byte) bool {
	if len(line)-len(t.Header) < 2 && t.Header != nil && bytes.Equal(bytes.TrimSuffix(line, []byte{'\r'}), t.Header) {
		return true
	}
	for _, c := range line {
		if c != t.Delimiter && c != '"' && !ascii.IsBlank(c) {
			mayBeComment := c == '#' || c == '`'
			return t.Delimiter == '|' && isMarkdownRule(line) || mayBeComment && t.isComment(line)
		}
	}
	quotes := bytes.Count(line, []byte{'"'})
	isLoneEmptyCell := quotes > 0 && t.hasOneColumn() // as data frames write a missing value
	return quotes%2 == 0 && !isLoneEmptyCell
}

// hasOneColumn does not count those without a name, which a delimiter at each line's end makes.
func (t *Table) hasOneColumn() bool {
	return len(t.Names) > 0 && !slices.ContainsFunc(t.Names[1:], func(name []byte) bool { return len(name) > 0 })
}

func isMarkdownRule(line []byte) bool {
	return len(bytes.TrimLeft(line, "|-: \r")) == 0 && bytes.Contains(line, []byte("---"))
}

// isComment tells "# a remark" from a row whose first cell starts with #.
func (t *Table) isComment(line []byte) bool {
	cells := bytes.Count(line, []byte{t.Delimiter}) + 1
	isAside := cells == 1 || ascii.HasPrefix(ascii.TrimLeft(line), "# ", "##", "`") && cells != len(t.Names)
	mayBeRow := bytes.Count(line, []byte{'"'})%2 == 1 || bytes.Count(line, []byte{'/'}) >= 7
	return isAside && isRemark(line) && !mayBeRow
}

// splitQuoted emits a row that has quotes, and so may span lines. A quote that is never
// closed costs only its own line. Past the limit, good rows tell that from a cell that is too large.
// It reports false if the row's end is not yet in sight.
func (t *Table) splitQuoted(c *cursor, lineEnd int) bool {
	length, state := scanRow(c.data[c.at:], t.Delimiter)
	isUnended := state != rowEnded && state != rowBroken && !c.final
	if isUnended && (len(c.data)-c.at <= limit.Record || !t.hasGoodRow(c.data[lineEnd:])) {
		return false
	}
	switch {
	case state == rowEnded || state == rowOpen && c.final:
		c.emit(c.at + length).quoted = true
		c.pass(c.at + length)
	default:
		c.emitProblem(lineEnd, code.BadRecord.Errorf("a quote opens on line %d and is not closed", c.line))
		c.passLine(lineEnd)
	}
	return true
}

type rowState uint8

const (
	rowEnded    rowState = iota // at a line's end
	rowOpen                     // the data ends outside quotes
	rowInQuotes                 // the data ends inside them
	rowBroken                   // a quote on a later line cannot be the one that closes the cell
)

// RowLength measures the first row of a table, with its line end.
func RowLength(data []byte, delimiter byte) int {
	length, _ := scanRow(data, delimiter)
	return length
}

// scanRow returns the length of the first row of data, with its line ending.
func scanRow(data []byte, delimiter byte) (length int, state rowState) {
	for at := 0; ; at++ {
		for at < len(data) && data[at] == ' ' {
			at++
		}
		if at < len(data) && data[at] == '"' {
			inside, closed := quotedLength(data[at+1:])
			if !closed {
				return len(data), rowInQuotes
			}
			spansLines := bytes.IndexByte(data[at:at+1+inside], '\n') >= 0
			at += inside + 2
			endsCell := at == len(data) || data[at] == delimiter || data[at] == '\r' || data[at] == '\n'
			if spansLines && !endsCell {
				return at, rowBroken
			}
		}
		for at < len(data) && data[at] != delimiter && data[at] != '\n' {
			at++
		}
		if at == len(data) {
			return at, rowOpen
		}
		if data[at] == '\n' {
			return at + 1, rowEnded
		}
	}
}

// quotedLength returns the length of text up to the first quote that is not doubled.
func quotedLength(text []byte) (length int, closed bool) {
	for {
		quote := bytes.IndexByte(text[length:], '"')
		if quote < 0 {
			return len(text), false
		}
		length += quote
		if length+1 == len(text) || text[length+1] != '"' {
			return length, true
		}
		length += 2
	}
}
