package sniff

import (
	"bytes"
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// errIdleLine is how a sign says that a line shows no format, whatever weaker ones would make of it.
var errIdleLine = errors.New("the line shows no format")

// recognise decides on the first line that shows the format, and waits for no more than it must.
func (h *head) recognise() (*Layout, error) {
	if err := h.refuseKnownBinary(); err != nil {
		return nil, err
	}
	if h.chosen == "jsonl" { // which has neither remarks nor an opening
		layout, err := h.jsonOf(true, h.data, "")
		return h.complete(formatNamed(h.chosen), layout, err)
	}
	body := afterRemarks(h.data)
	if !h.isFinal && format.IsSkipped(body) {
		return nil, errNeedMore
	}
	layout, err := h.findLayout(body)
	if err != nil {
		return nil, err
	}
	return layout, h.passOpening(layout, body)
}

// findLayout gets the input after any remarks.
func (h *head) findLayout(body []byte) (*Layout, error) {
	chosen, candidates := formatNamed(h.chosen), formats
	if chosen != nil {
		candidates = []*inputFormat{chosen}
	}
	for _, f := range candidates {
		if f.byStart == nil {
			continue
		}
		if layout, err := f.byStart(h, body); layout != nil || err != nil {
			return h.complete(f, layout, err)
		}
	}
	if chosen != nil && !chosen.needsSigns {
		return h.complete(chosen, h.layout(""), nil)
	}
	return h.byLines(candidates)
}

func afterRemarks(data []byte) []byte {
	for {
		line, rest, isWhole := bytes.Cut(data, []byte{'\n'})
		if !isWhole || !format.IsSkipped(line) {
			return data
		}
		data = rest
	}
}

// complete adds what its row knows to a layout, unless there is an error.
func (h *head) complete(f *inputFormat, layout *Layout, err error) (*Layout, error) {
	if err != nil {
		return nil, err
	}
	layout.Format = cmp.Or(layout.Format, f.name)
	if f.keyed != nil {
		err = h.findKeys(layout, f.keyed)
	}
	return layout, err
}

func (h *head) byLines(candidates []*inputFormat) (*Layout, error) {
	h.delimiters = delimitersOf(h.chosen)
	for line := range h.linesFrom(0) {
		if delimiter := declaredDelimiter(line.text); delimiter != "" {
			h.delimiters = delimiter
			continue
		}
		h.lines = append(h.lines, line)
		if layout, err := h.bySigns(candidates, len(h.lines)-1); layout != nil || err != nil {
			return layout, cmp.Or(refuseBinary(h.data[:line.start]), err)
		}
		if h.expectsJSONLines() && len(h.lines) == 1 && !mayLeadToFields(line.text) {
			layout, err := h.jsonOf(true, h.data, "replies are to be graded, and the first line is no header")
			return h.complete(formatNamed("json"), layout, cmp.Or(refuseBinary(line.text), err))
		}
		if len(h.lines) == schema.SampledRecords {
			return h.lastResort(h.data[:line.end])
		}
	}
	if !h.isFinal {
		return nil, errNeedMore
	}
	return h.lastResort(h.data)
}

// expectsJSONLines reports whether a first line that shows nothing else is taken for one of them, as its writer waits for a verdict.
func (h *head) expectsJSONLines() bool { return h.ByFirst && h.HasReplies && h.chosen == "" }

// mayLeadToFields reports whether a line that shows no format is a remark, or may be a header in words that we do not know.
func mayLeadToFields(line []byte) bool {
	return format.IsSkipped(line) || isPGNComment(line) || line[0] != '{' && bytes.ContainsAny(line, notation.Delimiters)
}

// bySigns tries them on the i-th line, the strongest first.
func (h *head) bySigns(candidates []*inputFormat, i int) (*Layout, error) {
	line := h.line(i)
	isNumbered := len(line) > 1 && line[0] == '#' && ascii.IsDigit(line[1])
	isRemark := format.IsSkipped(line) && !isNumbered
	for strength := header; strength < strengths && (strength == header || !isRemark); strength++ {
		for _, f := range candidates {
			if f.signs[strength] == nil {
				continue
			}
			layout, err := f.signs[strength](h, i)
			if errors.Is(err, errIdleLine) {
				return nil, nil
			} else if layout != nil || err != nil {
				return h.complete(f, layout, err)
			}
		}
	}
	return nil, nil
}

// lastResort goes by the name, when no line shows the format.
func (h *head) lastResort(judged []byte) (layout *Layout, err error) {
	if err := refuseBinary(judged); err != nil {
		return nil, err
	}
	endings := strings.Split(strings.ToLower(filepath.Base(h.name)), ".")[1:]
	for _, f := range formats {
		hasEnding := slices.ContainsFunc(f.endings, func(ending string) bool { return slices.Contains(endings, ending) })
		if f.lastTry != nil {
			layout, err = f.lastTry(h, judged, hasEnding)
		} else if hasEnding {
			layout = h.layout("no line shows the format, but the name suggests it")
		}
		if layout != nil || err != nil {
			return h.complete(f, layout, err)
		}
	}
	layout = h.layout("no line shows another format")
	layout.Format, layout.Doubtful = "text", h.titles(len(h.lines)) > 0
	return layout, nil
}
