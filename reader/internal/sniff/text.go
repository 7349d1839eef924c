package sniff

import (
	"bytes"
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

// countBlocks counts the positions, and those with moves under them. As kinds of record mix freely, moves that
// could be a record too count only under a caption, with a number that fits, or where an empty line parts each block from the next.
func (h *Head) countBlocks(first int, afterCaption bool) (positions, solved int, isEnough bool) {
	const mostRemarks, mostLines = 3, 20 * SampledRecords
	var lines, remarks, parted, doubtful, end int // remarks stand between a position and its solution
	var afterPosition, hasCaption, isAtMoveOne bool
	for line := range h.linesFrom(h.lines[first].start) {
		lines++
		isMoves := movetext.StartsLine(WithoutLabel(line.text))
		isPosition := !isMoves && h.LooksLikePosition(line.text)
		isEnough = lines > mostLines || isPosition && positions == SampledRecords
		if isEnough {
			break
		}
		switch {
		case h.IsSkipped(line.text):
			continue
		case isPosition:
			if positions > 0 && line.start > end {
				parted++
			}
			positions, hasCaption, remarks = positions+1, afterCaption, 0
			isAtMoveOne = bytes.Contains(line.text, []byte(" w ")) && bytes.HasSuffix(ascii.Trim(line.text), []byte(" 1"))
		case afterPosition && isMoves && (hasCaption || movetext.IsNumbered(line.text) && isAtMoveOne || !h.IsRecord(line.text)):
			solved++
		case afterPosition && isMoves && line.start == end && movetext.IsLine(line.text) && !h.IsPlainPair(ascii.Trim(line.text)):
			doubtful++
		}
		afterCaption, end = !isPosition && !isMoves && !h.IsRecord(line.text), line.end
		afterPosition, remarks = isPosition || afterPosition && afterCaption && remarks < mostRemarks, remarks+1
	}
	if parted > 0 && parted == positions-1 {
		solved += doubtful
	}
	return positions, solved, isEnough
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
