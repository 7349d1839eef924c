package notation

import (
	"bytes"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/square"
)

// cutSquareSign reads one square of a diagram: a man's FEN letter, or 0 for an
// empty square. The size is 0 if text starts with neither.
func cutSquareSign(text []byte) (letter byte, size int) {
	switch r, size := utf8.DecodeRune(text); {
	case r < utf8.RuneSelf && strings.IndexByte("PNBRQKpnbrqk", byte(r)) >= 0:
		return byte(r), size
	case '♔' <= r && r <= '♟':
		return "KQRBNPkqrbnp"[r-'♔'], size
	case r == '.' || r == '_' || r == '·' || r == '⭘':
		return 0, size
	}
	return 0, 0
}

// isSpacer reports whether r may stand between or around squares.
func isSpacer(r rune) bool {
	switch r {
	case ' ', '\t', '\r', '|', '│', '\u00a0', '\ufe0e', '\ufe0f':
		return true
	}
	return false
}

var blankCells = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\| +\|`) })

// scanRank returns the width of a rank and its label, or 0 for none. It appends the
// squares to *men, if that is given. The width is 0 if line is no rank.
func scanRank(line []byte, men *[]byte) (width, label int) {
	if bytes.IndexByte(line, '|') >= 0 {
		line = blankCells().ReplaceAll(blankCells().ReplaceAll(line, []byte("|.|")), []byte("|.|")) // neighbours share a bar
	}
	line = bytes.TrimFunc(ascii.Trim(line), isSpacer)
	if digits := len(line) - len(bytes.TrimLeft(line, "0123456789")); digits > 0 {
		label, _ = strconv.Atoi(string(line[:digits]))
		line = line[digits:]
		if len(bytes.TrimLeftFunc(line, isSpacer)) == len(line) {
			return 0, 0
		}
	}
	if bare := bytes.TrimRight(line, "0123456789"); len(bare) < len(line) {
		label, _ = strconv.Atoi(string(line[len(bare):]))
		line = bare
		if len(bytes.TrimRightFunc(line, isSpacer)) == len(line) {
			return 0, 0
		}
	}
	for len(line) > 0 {
		letter, size := cutSquareSign(line)
		if size > 0 {
			width++
			if men != nil {
				*men = append(*men, letter)
			}
		} else if r, spacer := utf8.DecodeRune(line); isSpacer(r) {
			size = spacer
		} else {
			return 0, 0
		}
		line = line[size:]
	}
	return width, label
}

// scanFileLabels returns how many files a line such as "a b c" names, and
// whether it runs backwards, as from Black's side. The count is 0 for any other line.
func scanFileLabels(line []byte) (files int, backwards bool) {
	line = bytes.TrimFunc(ascii.Trim(line), isSpacer)
	hasLength := 2 <= len(line) && len(line) <= 8*maxDiagramSide
	if !hasLength || line[0]|0x20 != 'a' && line[len(line)-1]|0x20 != 'a' {
		return 0, false
	}
	labels := bytes.FieldsFunc(bytes.ToLower(line), isSpacer)
	if len(labels) == 1 {
		labels = bytes.Split(labels[0], nil)
	}
	backwards = string(labels[0]) != "a"
	if backwards {
		slices.Reverse(labels)
	}
	for x, label := range labels {
		if !bytes.Equal(label, square.AppendFile(nil, x)) {
			return 0, false
		}
	}
	return len(labels), backwards
}

func isBorder(line []byte) bool {
	line = ascii.Trim(line)
	return len(line) >= 3 && bytes.ContainsAny(line, "-─") && len(bytes.Trim(line, "+-|:─┌┐└┘├┤┬┴┼")) == 0
}

// IsRank reports whether line is a rank of a diagram, with two squares or more.
func IsRank(line []byte) bool {
	width, _ := scanRank(line, nil)
	return width > 1
}

// IsDiagramLine reports whether line could be part of a diagram: a rank, a border or the names of the files.
func IsDiagramLine(line []byte) bool {
	if width, _ := scanRank(line, nil); width > 0 {
		return true
	}
	files, _ := scanFileLabels(line)
	return files > 0 || isBorder(line)
}

func (p *Parts) readDiagram(text []byte) {
	p.Kind = Position
	p.Err = p.readRanks(text)
	if p.Err == nil {
		p.Diagram = &p.diagram
	}
}

func (p *Parts) readRanks(text []byte) error {
	var size image.Point
	var files int
	var backwards bool
	var labelBuffer [8]int
	labels, start := labelBuffer[:0], len(p.Scratch)
	for line := range bytes.Lines(text) {
		width, label := scanRank(line, &p.Scratch)
		if width == 0 {
			p.Scratch = p.Scratch[:start+size.X*size.Y]
			if named, reversed := scanFileLabels(line); named > 0 {
				files, backwards = named, reversed
			} else if !isBorder(line) && len(ascii.Trim(line)) > 0 {
				return code.BadRecord.Errorf("%s is no rank of a diagram", code.Quote(ascii.Trim(line)))
			}
			continue
		}
		size.Y++
		if size.Y > 1 && width != size.X {
			return code.BadRecord.Errorf("row %d of the diagram has %d squares, but the first has %d", size.Y, width, size.X)
		}
		size.X = width
		if label > 0 {
			labels = append(labels, label)
		}
	}
	upwards := len(labels) > 1 && labels[0] == 1
	switch {
	case size.Y == 0:
		return code.BadRecord.Errorf("the diagram has no ranks")
	case files > 0 && files != size.X:
		return code.BadRecord.Errorf("the diagram names %d files, but is %d squares wide", files, size.X)
	case !labelsFit(labels, size.Y, upwards):
		return code.BadRecord.Errorf("the diagram's rank labels do not count its %d ranks", size.Y)
	}
	if err := p.diagram.reset(size); err != nil {
		return err
	}
	for row := range size.Y {
		y := size.Y - 1 - row
		if upwards {
			y = row
		}
		rank := p.diagram.Men[y*size.X:][:size.X]
		copy(rank, p.Scratch[start+row*size.X:])
		if backwards {
			slices.Reverse(rank)
		}
	}
	return nil
}

func labelsFit(labels []int, ranks int, upwards bool) bool {
	for row, label := range labels {
		due := ranks - row
		if upwards {
			due = row + 1
		}
		if label != due {
			return false
		}
	}
	return len(labels) == 0 || len(labels) == ranks
}
