package sniff

import (
	"fmt"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
)

// text tells a record on each line from blocks of caption, FEN and solution. The first-th line is a record.
// In a pipe, a FEN with no caption is answered at once, and so is a record of its own.
func (h *Head) text(first int) (*Layout, error) {
	line := h.lines[first].text
	hasCaption := slices.ContainsFunc(h.lines[:first], func(l headLine) bool { return !h.IsSkipped(l.text) })
	if h.LooksLikePosition(line) && (hasCaption || h.Steady) {
		positions, solved, isEnough := h.countBlocks(first, hasCaption)
		if !isEnough && !h.Final {
			return nil, ErrNeedMore
		}
		if 2*solved > positions {
			return h.blocks(first, fmt.Sprintf("%d of the first %d positions have a line of moves under them", solved, positions)), nil
		}
	}
	layout := h.plain("text", h.lineShows(first, "a record"))
	layout.Games = isGame(h.Syntax, line) && h.IsPuzzle(line)
	return layout, nil
}

// countBlocks counts a game under a FEN only if that has a caption, as kinds of record mix freely.
func (h *Head) countBlocks(first int, afterCaption bool) (positions, solved int, isEnough bool) {
	afterPosition, hasCaption := false, false
	const mostRemarks, mostLines = 3, 20 * SampledRecords
	lines := 0
	remarks := 0 // between the position and its solution
	for line := range h.linesFrom(h.lines[first].start) {
		lines++
		isPosition := h.LooksLikePosition(line.text) && !movetext.StartsLine(line.text)
		switch {
		case lines > mostLines || isPosition && positions == SampledRecords:
			return positions, solved, true
		case h.IsSkipped(line.text):
			continue
		case isPosition:
			positions, hasCaption, remarks = positions+1, afterCaption, 0
		case afterPosition && movetext.StartsLine(WithoutLabel(line.text)) && (hasCaption || !h.IsRecord(line.text)):
			solved++
		}
		afterCaption = !isPosition && !movetext.StartsLine(WithoutLabel(line.text)) && !h.IsRecord(line.text)
		afterPosition, remarks = isPosition || afterPosition && afterCaption && remarks < mostRemarks, remarks+1
	}
	return positions, solved, false
}

// blocks takes for a title what an empty line parts from the first caption.
func (h *Head) blocks(first int, reason string) *Layout {
	layout := h.plain("blocks", reason)
	caption := max(first-1, 0)
	for caption > 0 && h.lines[caption-1].end == h.lines[caption].start {
		caption--
	}
	if titles := h.titles(caption); titles > 0 && !h.followsBoard(caption) {
		layout.Skip = h.lines[caption].start
		layout.warn("%s before the first caption taken for a title", number.Counted(titles, "line"))
	}
	return layout
}

// titles counts the lines before the first-th that are no comment.
func (h *Head) titles(first int) (count int64) {
	for _, line := range h.lines[:first] {
		if !h.IsSkipped(line.text) {
			count++
		}
	}
	return count
}

// WithoutLabel returns a line without a first word such as "Solution:".
func WithoutLabel(line []byte) []byte {
	word, rest := ascii.CutWord(ascii.TrimLeft(line))
	if len(word) > 1 && word[len(word)-1] == ':' && ascii.IsLetter(word[len(word)-2]) {
		return rest
	}
	return line
}
