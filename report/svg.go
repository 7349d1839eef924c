package report

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/puzzlemill/puzzlemill/solve"
)

// svgFiles writes one row as an SVG document, or each row as a file in a folder.
type svgFiles struct {
	picker
	Options
	count int
	only  []byte // held back until it is sure to be the only one
}

func newSVGFiles(columns []solve.Column, options Options) layout {
	return &svgFiles{picker: newPicker(columns, pictureNeeds), Options: options}
}

func (s *svgFiles) appendRow(dst []byte, row *solve.Row) []byte {
	cells := row.Cells()
	dst = appendFrame(dst, fileNamePart(s.text(cells, "id")))
	return appendFrame(dst, []byte(drawDocument(newPicture(row, cells, s.picker, s.Details))))
}

// fileNamePart keeps of an id only what is harmless in a file's name.
func fileNamePart(id []byte) []byte {
	const longest = 40
	if len(id) == 0 {
		return nil
	}
	return append([]byte{'-'}, bytes.Map(nameRune, id[:min(len(id), longest)])...)
}

func (s *svgFiles) begin(io.Writer) error {
	if s.Directory == "" {
		return nil
	}
	return os.MkdirAll(s.Directory, 0o777)
}

func (s *svgFiles) write(_ io.Writer, rows []byte) error {
	for len(rows) > 0 {
		var id, document []byte
		id, rows = cutFrame(rows)
		document, rows = cutFrame(rows)
		s.count++
		switch {
		case s.Directory != "":
			if err := os.WriteFile(filepath.Join(s.Directory, fmt.Sprintf("%04d%s.svg", s.count, id)), document, 0o666); err != nil {
				return err
			}
		case s.count > 1:
			s.only = nil
			return errors.New("an SVG holds one record, and there are more: use -o DIR/ for a file each, or -f html")
		default:
			s.only = bytes.Clone(document)
		}
	}
	return nil
}

func (s *svgFiles) end(out io.Writer) error {
	if s.count == 0 && s.Directory == "" {
		return errors.New("there is no record to draw")
	}
	_, err := out.Write(s.only)
	return err
}

// drawDocument puts the title above the board and the notes below it.
func drawDocument(p picture) string {
	const (
		leastWidth, titleHeight, lineHeight, letterWidth = 9 * unit, 44, 38, 14
		shownWidth                                       = 540 // pixels, for an 8x8 board
	)
	board := p.extent()
	width, y := max(board.X, leastWidth), 20
	d := &drawing{picture: p}
	for _, line := range wrap(p.Title, (width-2*margin)/20) {
		y += titleHeight
		d.add(`<text x="%d" y="%d" font-size="34" font-weight="bold">%s</text>`, margin, y, escape(line))
	}
	if len(p.Files) > 0 {
		d.add(`<g transform="translate(0 %d)">%s</g>`, y-20, drawBoard(p))
		y += board.Y - 10
	}
	for _, note := range p.Notes {
		x := margin
		if note.Hue > 0 {
			d.add(`<circle cx="%d" cy="%d" r="10" fill="%s"/>`, x+10, y+lineHeight-9, hexColour(note.Hue))
			x += 30
		}
		for _, line := range wrap(note.Text, (width-x-margin)/letterWidth) {
			y += lineHeight
			d.add("<text x=\"%d\" y=\"%d\" font-size=\"26\">%s</text>\n", x, y, escape(line))
		}
	}
	height := y + 40
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" width="%d" height="%d" font-family="Georgia, serif" fill="#1d1a17" role="img">
<title>%s</title>
<defs>%s</defs>
<rect width="%[1]d" height="%[2]d" fill="#fffdf8"/>
%[7]s</svg>
`, width, height, width*shownWidth/leastWidth, height*shownWidth/leastWidth, escape(p.Title+" ("+p.place+")"), menShapes, d.String())
}

// wrap breaks text into lines of about width letters, as SVG does not.
func wrap(text string, width int) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+1+len(word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
