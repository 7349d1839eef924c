package sniff

import (
	"bytes"
	"fmt"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/reader/internal/decode"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// blocks returns that layout if most positions, from the first-th line on, have moves under them.
// It takes for a title what an empty line parts from the first caption.
func (h *head) blocks(first int, hasCaption bool) (*Layout, error) {
	positions, solved, isEnough := h.countBlocks(first, hasCaption)
	if !isEnough && !h.isFinal {
		return nil, errNeedMore
	}
	if 2*solved <= positions {
		return nil, nil
	}
	layout := h.layout(fmt.Sprintf("%d of the first %d positions have a line of moves under them", solved, positions))
	layout.Format = "blocks"
	caption := max(first-1, 0)
	for caption > 0 && h.lines[caption-1].end == h.lines[caption].start {
		caption--
	}
	if titles := h.titles(caption); titles > 0 && !h.followsBoard(caption) {
		layout.skip = h.lines[caption].start
		layout.Warn("%s before the first caption taken for a title", number.Counted(titles, "line"))
	}
	return layout, nil
}

// countBlocks counts the positions, and those with moves under them. As kinds of record mix freely, moves that could be
// a record too count only under a caption, with a number that fits, or where an empty line parts each block from the next.
func (h *head) countBlocks(first int, afterCaption bool) (positions, solved int, isEnough bool) {
	const mostRemarks, mostLines = 3, 20 * schema.SampledRecords
	var lines, remarks, parted, doubtful, end int // remarks stand between a position and its solution
	var afterPosition, hasCaption, isAtMoveOne bool
	for line := range h.linesFrom(h.lines[first].start) {
		lines++
		isMoves := movetext.StartsLine(format.WithoutLabel(line.text))
		isPosition := !isMoves && notation.LooksLikePosition(line.text)
		isEnough = lines > mostLines || isPosition && positions == schema.SampledRecords
		if isEnough {
			break
		}
		switch {
		case format.IsSkipped(line.text):
			continue
		case isPosition:
			if positions > 0 && line.start > end {
				parted++
			}
			positions, hasCaption, remarks = positions+1, afterCaption, 0
			isAtMoveOne = bytes.Contains(line.text, []byte(" w ")) && bytes.HasSuffix(ascii.Trim(line.text), []byte(" 1"))
		case !afterPosition || !isMoves:
		case hasCaption || movetext.IsNumbered(line.text) && isAtMoveOne || !h.isRecord(line.text):
			solved++
		case line.start == end && movetext.IsLine(line.text) && !notation.IsPlainPair(ascii.Trim(line.text)):
			doubtful++
		}
		afterCaption, end = !isPosition && !isMoves && !h.isRecord(line.text), line.end
		afterPosition, remarks = isPosition || afterPosition && afterCaption && remarks < mostRemarks, remarks+1
	}
	if parted > 0 && parted == positions-1 {
		solved += doubtful
	}
	return positions, solved, isEnough
}

func openBlocks(s *decode.Settings, _ *Layout) (format.Splitter, *decode.Reading) {
	return format.Blocks{}, decode.Blocks(s)
}
