package sniff

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/pgn"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

// A Head is the start of an input.
type Head struct {
	Name   string
	Data   []byte
	Whole  bool // Data is all of the input
	Final  bool // no more will be read before deciding
	Steady bool // reading more never waits for a writer
	Choices
	Syntax

	lines      []headLine // those that are not empty, as far as they have been judged
	delimiters string
}

type headLine struct {
	text       []byte
	start, end int
}

// A Layout says how the records of an input are written.
type Layout struct {
	Format    string
	Skip      int  // the bytes before the first record
	Doubtful  bool // nothing in the head is a record
	Games     bool // of text: a line that could be a game is one
	Delimiter byte
	Header    []byte // as written, or nil
	JSON      JSONShape
	Roles
}

const longestJudged = 128 << 10 // of one line

// Recognise decides on the first line that shows the format, and waits for no more than it must.
func Recognise(h Head) (*Layout, error) {
	if err := h.refuseKnownBinary(); err != nil {
		return nil, err
	}
	body := h.Data
	for line, rest, whole := bytes.Cut(body, []byte{'\n'}); whole && h.IsSkipped(line); line, rest, whole = bytes.Cut(body, []byte{'\n'}) {
		body = rest
	}
	switch {
	case !h.Final && h.IsSkipped(body):
		return nil, ErrNeedMore
	case h.Format == "json" || h.Format == "jsonl" || h.Format == "" && startsLikeJSON(body):
		return h.json(body)
	case h.Format != "" && h.Format != "csv" && h.Format != "tsv":
		return h.plain(h.Format, ""), nil
	}
	h.delimiters = Delimiters
	if h.Format == "tsv" {
		h.delimiters = "\t"
	}
	for line := range h.linesFrom(0) {
		if sep, ok := bytes.CutPrefix(bytes.Trim(line.text, "\"\r"), []byte("sep=")); ok && len(sep) > 0 {
			h.delimiters = string(sep[:1])
			continue
		}
		h.lines = append(h.lines, line)
		if layout, err := h.judgeLine(len(h.lines) - 1); layout != nil || err != nil {
			return layout, cmp.Or(refuseBinary(h.Data[:line.start]), err)
		}
		if len(h.lines) == SampledRecords {
			return h.lastResort(h.Data[:line.end])
		}
	}
	if !h.Final {
		return nil, ErrNeedMore
	}
	return h.lastResort(h.Data)
}

// linesFrom yields the whole lines that are not empty.
func (h *Head) linesFrom(at int) iter.Seq[headLine] {
	return func(yield func(headLine) bool) {
		for line := range bytes.Lines(h.Data[at:]) {
			text, whole := bytes.CutSuffix(line, []byte{'\n'})
			at += len(line)
			if (whole || h.Final) && len(ascii.Trim(text)) > 0 && !yield(headLine{unpack.AsUTF8(text[:min(len(text), longestJudged)]), at - len(line), at}) {
				return
			}
		}
	}
}

// refuseKnownBinary lets a row pass whose id starts as a binary file does.
func (h *Head) refuseKnownBinary() error {
	err := knownBinary(h.Data)
	if err == nil {
		return nil
	}
	for line := range h.linesFrom(0) {
		h.lines, h.delimiters = []headLine{line}, Delimiters
		_, isRow := h.findTable(0, func(cells [][]byte, d byte) bool { return h.isPositionRow(cells, d) || isRouteRow(cells, d) })
		h.lines = nil
		if isRow {
			return nil
		}
		return err
	}
	if !h.Final {
		return ErrNeedMore
	}
	return err
}

// judgeLine returns neither a layout nor an error if the i-th line does not show the format.
func (h *Head) judgeLine(i int) (*Layout, error) {
	line := ascii.Trim(h.lines[i].text)
	if delimiter, ok := h.findTable(i, h.isHeader); ok && !ascii.HasPrefix(line, "; ") && (line[0] != '#' || len(line) > 1 && line[1] == delimiter) {
		layout, err := h.table(i, tableStart{delimiter, true, true})
		if errors.Is(err, ErrNoPositions) {
			return nil, nil // a title that happens to hold such a word
		}
		return layout, err
	}
	if h.IsSkipped(line) && (len(line) < 2 || line[0] != '#' || !ascii.IsDigit(line[1])) {
		return nil, nil
	}
	if h.Format == "" && h.isPieceOfJSON(line) {
		if i == 0 || !startsLikeJSON(line) {
			return nil, nil
		}
		return h.jsonOf(JSONShape{Lines: true}, h.Data[h.lines[i].start:], h.lineShows(i, "an object"))
	}
	if bytes.HasSuffix(line, []byte(`""]`)) && bytes.Count(line, []byte{'"'})%2 == 1 {
		if layout, err := h.tableOfGames(i); layout != nil || err != nil {
			return layout, err
		}
	}
	delimiter, isRow := h.findTable(i, h.isPositionRow)
	if !isRow && h.Format == "" {
		if layout, err := h.judgeAsText(i, line); layout != nil || err != nil {
			return layout, err
		}
	}
	if !isRow {
		delimiter, isRow = h.findTable(i, h.isOtherRow)
	}
	if !isRow {
		return nil, nil
	}
	first, hasHeader := h.startOfRows(i, delimiter)
	return h.table(first, tableStart{delimiter, hasHeader, false})
}

// isPieceOfJSON knows an object after broken lines, and the end of one, whose commas would pass for a table's.
func (h *Head) isPieceOfJSON(line []byte) bool {
	endsObject := bytes.HasSuffix(line, []byte{'}'}) && bytes.Contains(line, []byte(`":`)) && !bytes.ContainsAny(line, "\t|") && !bytes.Contains(line, []byte(",{"))
	return line[0] == '{' && startsLikeJSON(line) || endsObject && !h.IsRecord(line)
}

// judgeAsText tries the formats that are no table.
func (h *Head) judgeAsText(i int, line []byte) (*Layout, error) {
	_, _, _, isTag := pgn.CutTag(line)
	word, _ := ascii.CutWord(line)
	switch {
	case line[0] == ';' || line[0] == '%': // a comment of PGN
	case isTag || ascii.HasPrefix(line, "[Event ", "[FEN "):
		return h.plain("pgn", h.lineShows(i, "a tag")), nil
	case pgn.StartsGame(line) && movetext.OpensGame(line) && !h.followsBoard(i):
		return h.plain("pgn", h.lineShows(i, "the first move of a game")), nil
	case string(word) == "epd" && h.LooksLikePosition(line):
		return h.plain("perft", h.lineShows(i, "an epd line")), nil
	case h.IsRecord(line):
		return h.text(i)
	}
	return nil, nil
}

// followsBoard reports whether one of the lines before the i-th is a damaged FEN.
func (h *Head) followsBoard(i int) bool {
	return slices.ContainsFunc(h.lines[:i], func(line headLine) bool {
		board, _ := ascii.CutWord(line.text)
		return IsPartOfBoard(board) || bytes.Count(line.text, []byte{'/'}) > 4 && !h.IsSkipped(line.text) && !ascii.HasPrefix(line.text, ";", "%")
	})
}

func (h *Head) lineShows(i int, what string) string {
	return fmt.Sprintf("line %d is %s", bytes.Count(h.Data[:h.lines[i].start], []byte{'\n'})+1, what)
}

// lastResort goes by the name, when no line shows the format.
func (h *Head) lastResort(judged []byte) (*Layout, error) {
	if err := refuseBinary(judged); err != nil {
		return nil, err
	}
	endings := strings.Split(strings.ToLower(filepath.Base(h.Name)), ".")[1:]
	isTable := h.Format != "" || h.Columns != [RoleCount]string{} || slices.Contains(endings, "csv") || slices.Contains(endings, "tsv")
	for i := 0; i < len(h.lines) && isTable; i++ {
		if delimiter, ok := h.findTable(i, func(cells [][]byte, _ byte) bool { return len(cells) > 1 }); ok && h.lines[i].text[0] != '#' {
			return h.table(i, tableStart{delimiter, true, false})
		}
	}
	if slices.Contains(endings, "pgn") || bytes.HasPrefix(ascii.TrimLeft(judged), []byte{'{'}) && bytes.Contains(judged, []byte("1.")) {
		return h.plain("pgn", "no line shows the format, but the name or a first comment suggests it"), nil
	}
	layout := h.plain("text", "no line shows another format")
	layout.Doubtful = slices.ContainsFunc(h.lines, func(l headLine) bool { return !h.IsSkipped(l.text) })
	return layout, nil
}

// plain returns a layout that has no columns.
func (h *Head) plain(format, reason string) *Layout {
	layout := &Layout{Format: format}
	if format == "epd" {
		layout.Format = "text"
	}
	h.explain(layout, reason)
	return layout
}

// explain puts the format first among the guesses.
func (h *Head) explain(layout *Layout, reason string) {
	if h.Format != "" {
		reason = "--input-format says so"
	}
	layout.Guesses = slices.Insert(layout.Guesses, 0, Guess{"format", layout.Format, reason})
}

// findRoles goes by the first record alone if that settles everything, and else by all that are sampled.
func (h *Head) findRoles(layout *Layout, data []byte) error {
	if first := h.Sample(layout, data, h.Whole, 1); len(first.Rows) > 0 && !slices.ContainsFunc(first.Names, func(name []byte) bool { return len(name) == 0 }) {
		if a, err := assign(first, h.Choices, h.Syntax); err == nil && a.isSettled() {
			layout.Roles = a.Roles
			return nil
		}
	}
	sample := h.Sample(layout, data, h.Whole, SampledRecords)
	if len(sample.Rows) < SampledRecords && !h.Final {
		return ErrNeedMore
	}
	var err error
	layout.Roles, err = Assign(sample, h.Choices, h.Syntax)
	return err
}
