package reader

import (
	"bytes"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/bytescan"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/pgn"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

// Formats returns the names that Options.Format takes.
func Formats() []string {
	return []string{"text", "epd", "perft", "csv", "tsv", "json", "jsonl", "pgn", "parquet"}
}

const (
	headBytes   = 1 << 20 // the most that is read to recognise a format
	headLines   = 200     // the most that may come before the first record or header
	sampledRows = 50
)

// A head is the start of an input, from which its format is recognised.
type head struct {
	*settings
	name       string
	data       []byte
	whole      bool // data is all of the input
	final      bool // no more will be read before deciding
	lines      []headLine
	delimiters string
}

type headLine struct {
	text  []byte
	start int
}

type recognised struct {
	format  format
	outline Outline
	skip    int // the bytes before the first record
}

// recognise reads until the first line that shows the format, and no further, as a pipe may be slow.
func (r *Reader) recognise() error {
	if r.source.Parquet != nil {
		return r.recogniseParquet()
	}
	if r.options.Format == "parquet" {
		return errors.New("it is no Parquet file")
	}
	for {
		r.readSize = max(4*leastRead, len(r.pending))
		r.pending = r.readMore(r.pending)
		h := head{settings: r.options, name: r.name, data: r.pending, whole: errors.Is(r.err, io.EOF)}
		h.final = r.err != nil || len(r.pending) >= headBytes
		found, err := h.recognise()
		if err != nil && r.err != nil && !h.whole {
			return r.source.Explain(r.err)
		} else if err != nil {
			return err
		}
		if found != nil {
			r.format, r.outline = found.format, found.outline
			r.line += int64(bytes.Count(r.pending[:found.skip], []byte{'\n'}))
			r.pending = r.pending[found.skip:]
			return nil
		}
	}
}

// recognise returns nil if it needs more of the input.
func (h *head) recognise() (*recognised, error) {
	if err := sniff.RefuseKnownBinary(h.data); err != nil {
		return nil, err
	}
	body := h.data
	for line, rest, whole := bytes.Cut(body, []byte{'\n'}); whole && isSkipped(line); line, rest, whole = bytes.Cut(body, []byte{'\n'}) {
		body = rest
	}
	switch {
	case h.Format == "json" || h.Format == "jsonl" || h.Format == "" && startsLikeJSON(body):
		h.data = body
		return h.recogniseJSON()
	case h.Format != "" && h.Format != "csv" && h.Format != "tsv":
		return h.plain(h.Format), nil
	}
	h.delimiters = delimiters
	if h.Format == "tsv" {
		h.delimiters = "\t"
	}
	c := cursor{Batch: &Batch{data: h.data}, final: h.whole}
	for line, next, ok := c.lineAt(0); ok && len(h.lines) < headLines; line, next, ok = c.lineAt(c.at) {
		start := c.at
		c.at = next
		if len(ascii.Trim(line)) == 0 {
			continue
		}
		if sep, ok := bytes.CutPrefix(bytes.Trim(line, "\"\r"), []byte("sep=")); ok && len(sep) > 0 {
			h.delimiters = string(sep[:1])
			continue
		}
		if len(h.lines) == 1 {
			if err := sniff.RefuseBinary(h.data); err != nil {
				return nil, err
			}
		}
		h.lines = append(h.lines, headLine{line[:min(len(line), batchBytes)], start})
		if found, decided, err := h.judgeLine(len(h.lines) - 1); decided {
			return found, err
		}
	}
	if !h.final && len(h.lines) < headLines {
		return nil, nil
	}
	return h.lastResort()
}

// judgeLine decides on the format if the i-th line shows it.
func (h *head) judgeLine(i int) (found *recognised, decided bool, err error) {
	line := ascii.Trim(unpack.AsUTF8(h.lines[i].text))
	if delimiter, ok := h.findTable(i, h.isHeader); ok && (line[0] != '#' || len(line) > 1 && line[1] == delimiter) {
		found, err = h.table(i, tableStart{delimiter, true, true})
		if errors.Is(err, errNoPositions) {
			return nil, false, nil // a title that happens to hold such a word
		}
		return found, true, err
	}
	if isSkipped(line) {
		return nil, false, nil
	}
	_, _, _, isTag := pgn.CutTag(line)
	word, _ := ascii.CutWord(line)
	delimiter, isRow := h.findTable(i, h.isPositionRow)
	switch {
	case isRow:
	case h.Format != "":
		delimiter, isRow = h.findTable(i, func(cells [][]byte, d byte) bool { return isRouteRow(append(cells, nil), d) })
	case isTag || pgn.StartsGame(line) && movetext.IsLine(firstMove(line)):
		return h.plain("pgn"), true, nil
	case string(word) == "epd" && looksLikePosition(line):
		return h.plain("perft"), true, nil
	case h.isTextRecord(line):
		return h.plain("text"), true, nil
	case line[0] == '{' && startsLikeJSON(line) && i > 0:
		// JSON Lines whose first lines are broken
		return &recognised{format: &jsonFormat{settings: h.settings, jsonShape: jsonShape{lines: true}}, outline: Outline{Format: "json", Puzzles: true}}, true, nil
	default:
		delimiter, isRow = h.findTable(i, isRouteRow)
	}
	if !isRow {
		return nil, false, nil
	}
	first, hasHeader := h.startOfRows(i, delimiter)
	found, err = h.table(first, tableStart{delimiter, hasHeader, false})
	return found, true, err
}

// firstMove returns the first move of a game, without a comment that is joined to it.
func firstMove(line []byte) []byte {
	move, _ := movetext.Cut(line)
	move, _, _ = bytes.Cut(move, []byte{'{'})
	return move
}

func (h *head) isTextRecord(line []byte) bool {
	if width, _ := scanRank(line, nil); width > 1 {
		return true
	}
	if isDiagramLine(line) {
		return false // a lone letter or a rule may be anything
	}
	rec := Record{format: textFormat{}}
	h.decodeText(&rec, line)
	if len(rec.FEN) > 0 && rec.Kind != Knight {
		board, _, _ := bytes.Cut(rec.FEN, []byte{' '})
		return bytes.Count(board, []byte{'/'}) >= 7 && !bytes.ContainsAny(board, delimiters+":.")
	}
	return rec.Kind == Knight || rec.Kind == Position && rec.Err == nil
}

// lastResort goes by the name, when no line shows the format.
func (h *head) lastResort() (*recognised, error) {
	if err := sniff.RefuseBinary(h.data); err != nil {
		return nil, err
	}
	endings := strings.Split(strings.ToLower(filepath.Base(h.name)), ".")[1:]
	isTable := h.Format != "" || h.columns != [sniff.RoleCount]string{} || slices.Contains(endings, "csv") || slices.Contains(endings, "tsv")
	for i := 0; i < len(h.lines) && isTable; i++ {
		if delimiter, ok := h.findTable(i, func(cells [][]byte, _ byte) bool { return len(cells) > 1 }); ok && h.lines[i].text[0] != '#' {
			return h.table(i, tableStart{delimiter, true, false})
		}
	}
	if slices.Contains(endings, "pgn") || bytes.HasPrefix(ascii.TrimLeft(h.data), []byte{'{'}) && bytes.Contains(h.data, []byte("1.")) {
		return h.plain("pgn"), nil
	}
	return h.plain("text"), nil
}

// plain returns a format that needs no setting up.
func (h *head) plain(name string) *recognised {
	switch name {
	case "pgn":
		return &recognised{format: pgnFormat{}, outline: Outline{Format: name, Puzzles: true}}
	case "perft":
		return &recognised{format: perftFormat{}, outline: Outline{Format: name}}
	}
	return &recognised{format: textFormat{settings: h.settings}, outline: Outline{Format: "text"}}
}

// sample returns the first records that f finds from an offset on.
func (h *head) sample(f format, from int) (records [][]byte) {
	c := cursor{Batch: &Batch{data: h.data}, at: from, final: h.whole, places: new(bytescan.Places)}
	f.split(&c)
	for _, s := range c.spans {
		if s.problem == 0 && len(records) < sampledRows {
			records = append(records, unpack.AsUTF8(h.data[s.start:s.end]))
		}
	}
	return records
}
