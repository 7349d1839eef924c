package sniff

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/decode"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
)

// oliveKeys are those with which a problem may start.
var oliveKeys = []string{
	"algebraic", "ash", "authors", "award", "comments", "date", "distinction", "foreignids", "glyphs", "id", "intended-solutions",
	"keywords", "options", "reprints", "solution", "source", "source-id", "stipulation", "twins",
}

const oliveReason = "it is YAML with Olive's key algebraic"

// olive reads on through YAML to the first diagram, as a comment or a list of authors before that may look like a table.
func (h *head) olive(body []byte) (*Layout, error) {
	const mostLines = 2000
	lines, hasStarted := 0, false
	for line := range h.linesFrom(len(h.data) - len(body)) {
		key, _, hasKey := bytes.Cut(line.text, []byte{':'})
		isWithin := hasKey || ascii.HasPrefix(line.text, " ", "\t", "- ")
		lines++
		switch {
		case isOliveDiagram(line.text):
			return h.layout(oliveReason), nil
		case lines > mostLines:
			return nil, nil
		case format.OpensDocument(line.text), hasKey && slices.Contains(oliveKeys, string(key)):
			hasStarted = true
		case format.IsIdleYAML(line.text):
		case !hasStarted || !isWithin:
			return nil, nil
		}
	}
	return nil, h.needMore()
}

func isOliveDiagram(line []byte) bool { return ascii.HasPrefix(line, "algebraic:") }

func openOlive(s *decode.Settings, _ *Layout) (format.Splitter, *decode.Reading) {
	return format.YAML{}, decode.Olive(s)
}
