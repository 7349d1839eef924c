package sniff

import (
	"bytes"
	"fmt"
	"iter"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/decode"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

// A head is the start of an input.
type head struct {
	*decode.Settings
	name     string
	chosen   string // the format that a flag names, or ""
	data     []byte
	isWhole  bool // data is all of the input
	isFinal  bool // no more will be read before deciding
	isSteady bool // reading more never waits for a writer

	lines      []headLine // those that are not empty, as far as they have been tried
	delimiters string
}

type headLine struct {
	text       []byte
	start, end int
}

const longestJudged = 128 << 10 // of one line

// linesFrom yields the whole lines that are not empty.
func (h *head) linesFrom(at int) iter.Seq[headLine] {
	return func(yield func(headLine) bool) {
		for line := range bytes.Lines(h.data[at:]) {
			text, isWhole := bytes.CutSuffix(line, []byte{'\n'})
			at += len(line)
			if !isWhole && !h.isFinal || len(ascii.Trim(text)) == 0 {
				continue
			}
			if !yield(headLine{unpack.AsUTF8(text[:min(len(text), longestJudged)]), at - len(line), at}) {
				return
			}
		}
	}
}

func (h *head) line(i int) []byte { return ascii.Trim(h.lines[i].text) }

func (h *head) lineShows(i int, what string) string {
	return fmt.Sprintf("line %d is %s", bytes.Count(h.data[:h.lines[i].start], []byte{'\n'})+1, what)
}

// titles counts the lines before the first-th that are no comment.
func (h *head) titles(first int) (count int64) {
	for _, line := range h.lines[:first] {
		if !format.IsSkipped(line.text) {
			count++
		}
	}
	return count
}

// layout returns one without roles. Unless it is given a Format, it will get that of the row which has made it.
func (h *head) layout(reason string) *Layout {
	if h.chosen != "" {
		reason = "--input-format says so"
	}
	return &Layout{reason: reason}
}

// needMore is the error of a sign that has looked at all lines of the head, and is none the wiser.
func (h *head) needMore() error {
	if h.isFinal {
		return nil
	}
	return errNeedMore
}
