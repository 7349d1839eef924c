package report

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/files"
	"github.com/puzzlemill/puzzlemill/internal/base/frame"
	"github.com/puzzlemill/puzzlemill/report/internal/draw"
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
	dst = frame.Append(dst, fileNamePart(s.text(row.Cells(), "id")))
	return frame.Append(dst, draw.SVG(s.picture(row, s.details())))
}

// fileNamePart keeps of an id only what is harmless in a file's name.
func fileNamePart(id []byte) []byte {
	const longest = 40
	if len(id) == 0 {
		return nil
	}
	return append([]byte{'-'}, bytes.Map(ascii.NameRune, id[:min(len(id), longest)])...)
}

func (s *svgFiles) begin(io.Writer) error {
	if s.Directory == "" {
		return nil
	}
	return files.Error(s.Directory, os.MkdirAll(s.Directory, 0o777))
}

func (s *svgFiles) write(_ io.Writer, rows []byte) error {
	for len(rows) > 0 {
		var id, document []byte
		id, rows = frame.Cut(rows)
		document, rows = frame.Cut(rows)
		s.count++
		switch {
		case s.Directory != "":
			path := filepath.Join(s.Directory, fmt.Sprintf("%04d%s.svg", s.count, id))
			if err := s.writeFile(path, document); err != nil {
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

func (s *svgFiles) writeFile(path string, document []byte) error {
	if s.MayWrite != nil {
		if err := s.MayWrite(path); err != nil {
			return err
		}
	}
	return files.Error(path, os.WriteFile(path, document, 0o666))
}

func (s *svgFiles) end(out io.Writer) error {
	if s.count == 0 && s.Directory == "" {
		return errors.New("there is no record to draw")
	}
	_, err := out.Write(s.only)
	return err
}
