package sniff

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/decode"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// textOrBlocks tells a record on each line from blocks of caption, FEN and solution.
// In a pipe, a FEN with no caption is answered at once, and so is a record of its own.
func (h *head) textOrBlocks(i int) (*Layout, error) {
	if isPGNComment(h.line(i)) || !h.isRecord(h.line(i)) {
		return nil, nil
	}
	line, hasCaption := h.lines[i].text, h.titles(i) > 0
	if notation.LooksLikePosition(line) && (hasCaption || h.isSteady) {
		if layout, err := h.blocks(i, hasCaption); layout != nil || err != nil {
			return layout, err
		}
	}
	layout := h.layout(h.lineShows(i, "a record"))
	layout.areGames = notation.IsGame(line) && h.partsOf(line).Kind == notation.Puzzle
	return layout, nil
}

func (h *head) partsOf(line []byte) *notation.Parts {
	parts := new(notation.Parts)
	parts.ReadText(line, &h.Defaults)
	return parts
}

// isRecord also takes a rank of a diagram.
func (h *head) isRecord(line []byte) bool {
	if notation.IsDiagramLine(line) {
		return notation.IsRank(line) // a lone letter or a rule may be anything
	}
	parts := h.partsOf(line)
	if len(parts.FEN) > 0 && parts.Kind != notation.Knight {
		board := notation.BoardOf(parts.FEN)
		return bytes.Count(board, []byte{'/'}) >= 7 && !bytes.ContainsAny(board, notation.Delimiters+":.")
	}
	return parts.Kind == notation.Knight || parts.Kind == notation.Position && parts.Err == nil
}

func openTextLines(s *decode.Settings, layout *Layout) (format.Splitter, *decode.Reading) {
	return format.Text{}, decode.Text(s, layout.areGames)
}

func isPerftPosition(line []byte) bool {
	word, _ := ascii.CutWord(line)
	return string(word) == "epd" && notation.LooksLikePosition(line)
}

func openPerft(s *decode.Settings, _ *Layout) (format.Splitter, *decode.Reading) {
	return format.Perft{}, decode.Perft(s)
}
