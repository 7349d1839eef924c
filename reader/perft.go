package reader

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

// perftFormat is blocks of "id NAME", "epd FEN" and "perft DEPTH COUNT" lines.
// The counts become the fields D1, D2 ..., as in EPD.
type perftFormat struct {
	eager
	byLine
}

func (perftFormat) split(c *cursor) {
	for {
		line, end, ok := c.lineAt(c.at)
		if !ok {
			return
		}
		if isSkipped(line) {
			c.passLine(end)
			continue
		}
		previous, _ := ascii.CutWord(ascii.Trim(line))
		for at := end; ; {
			line, next, ok := c.lineAt(at)
			if !ok && !c.final {
				return
			}
			word, _ := ascii.CutWord(ascii.Trim(line))
			belongs := string(word) == "perft" || string(word) == "epd" && string(previous) == "id"
			if !ok || !belongs && !isSkipped(line) {
				break
			}
			at = next
			if belongs {
				previous, end = word, next
			}
		}
		c.emit(end)
		c.pass(end)
	}
}

func (perftFormat) decode(rec *Record) {
	for line := range bytes.Lines(rec.Text) {
		switch word, rest := ascii.CutWord(ascii.Trim(line)); {
		case isSkipped(line):
		case string(word) == "id":
			rec.fields, rec.values[sniff.ID] = append(rec.fields, Field{Name: word, Value: rest}), rest
		case string(word) == "epd":
			decodePosition(rec, rest)
		case string(word) == "perft":
			depth, count := ascii.CutWord(rest)
			rec.fields = append(rec.fields, Field{Name: rec.keep([]byte{'D'}, depth), Value: count})
		default:
			rec.Err = code.BadRecord.Errorf("%s is no id, epd or perft line", code.Quote(ascii.Trim(line)))
		}
	}
	if rec.Kind == Unknown && rec.Err == nil {
		rec.Err = code.BadRecord.Errorf("the block has no epd line")
	}
}
