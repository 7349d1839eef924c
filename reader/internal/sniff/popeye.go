package sniff

import (
	"github.com/puzzlemill/puzzlemill/reader/internal/decode"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// popeye needs a command after an abbreviation, as "Begin" or "Next" may be any caption.
func (h *head) popeye(i int) (*Layout, error) {
	word, rest := notation.CutProblemWord(h.line(i))
	in, opening := format.OpeningOf(word)
	if opening == nil {
		return nil, nil
	}
	layout := h.layout(h.lineShows(i, "Popeye's "+opening.Spellings[in]))
	if len(word) == len(opening.Spellings[in]) {
		return layout, nil
	}
	for line := range h.linesFrom(h.lines[i].end) {
		if len(rest) == 0 {
			rest = line.text
		}
		break
	}
	switch next, _ := format.CutStatement(rest, in); {
	case len(rest) == 0:
		return nil, h.needMore()
	case next.Command == nil:
		return nil, nil
	}
	return layout, nil
}

func openPopeye(s *decode.Settings, _ *Layout) (format.Splitter, *decode.Reading) {
	return format.Popeye{}, decode.Popeye(s)
}
