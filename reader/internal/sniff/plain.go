package sniff

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/reader/internal/decode"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// plain needs two lines, as a line of text may have the word fen before its position too.
func (h *head) plain(i int) (*Layout, error) {
	if key, value := format.CutPlainLine(h.line(i)); string(key) != "fen" || !notation.LooksLikePosition(value) {
		return nil, nil
	}
	for next := range h.linesFrom(h.lines[i].end) {
		switch key, _ := format.CutPlainLine(next.text); {
		case slices.Contains([]string{"move", "score", "ply", "result", "e"}, string(key)):
			return h.layout(h.lineShows(i, "a fen line, with another of Stockfish's keys under it")), nil
		case len(key) > 0:
			return nil, nil
		}
	}
	return nil, h.needMore()
}

func openPlain(s *decode.Settings, _ *Layout) (format.Splitter, *decode.Reading) {
	return format.Plain{}, decode.Plain(s)
}
