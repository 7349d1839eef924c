package sniff

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// ErrNotText is in the error for an input that cannot hold records, such as a picture.
var ErrNotText = errors.New("not a file of records")

const (
	saveAsCSV   = "save it as CSV"
	unpackFirst = "that is unsupported, so unpack it first"
	giveText    = "give puzzlemill text, CSV, JSON, EPD or PGN"
)

var binaryKinds = []struct {
	what, advice string
	magics       []string
}{
	{"an Excel workbook or other Office file", saveAsCSV, []string{"\xd0\xcf\x11\xe0"}},
	{"a zip archive or a spreadsheet workbook", "name it as a file, not in a pipe or another archive", []string{"PK\x03\x04"}},
	{"an SQLite database", "export its table as CSV", []string{"SQLite format 3"}},
	{"a 7-Zip or RAR archive", unpackFirst, []string{"7z\xbc\xaf", "Rar!\x1a"}},
	{"an LZ4 archive", unpackFirst, []string{"\x04\x22\x4d\x18", "\x02\x21\x4c\x18"}},
	{"an LZMA or lzip archive", unpackFirst, []string{"\x5d\x00\x00", "LZIP\x01"}},
	{"a Snappy archive", unpackFirst, []string{"\xff\x06\x00\x00sNaPpY"}},
	{"a .Z archive", unpackFirst, []string{"\x1f\x9d"}},
	{"a zip archive in several parts", unpackFirst, []string{"PK\x07\x08"}},
	{"UTF-32 text", "save it as UTF-8", []string{"\xff\xfe\x00\x00", "\x00\x00\xfe\xff"}},
	{"a PDF document", giveText, []string{"%PDF-"}},
	{"a picture", giveText, []string{"\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a"}},
	{"a program", giveText, []string{"\x7fELF", "MZ\x90\x00", "\xcf\xfa\xed\xfe"}},
	{"a web page or XML", giveText, []string{"<!DOCTYPE", "<!doctype", "<html", "<?xml", "<svg"}},
}

// refuseKnownBinary lets a row pass whose id starts as a binary file does.
func (h *head) refuseKnownBinary() error {
	err := knownBinary(h.data)
	if err == nil {
		return nil
	}
	for line := range h.linesFrom(0) {
		h.lines, h.delimiters = []headLine{line}, notation.Delimiters
		_, isRow := h.findTable(0, func(cells [][]byte, d byte) bool { return h.isPositionRow(cells, d) || isRouteRow(cells) })
		h.lines = nil
		if isRow {
			return nil
		}
		return err
	}
	if !h.isFinal {
		return errNeedMore
	}
	return err
}

// knownBinary names a kind of file that holds no records.
func knownBinary(head []byte) error {
	const tarMagicAt = 257
	if len(head) > tarMagicAt && ascii.HasPrefix(head[tarMagicAt:], "ustar") && bytes.IndexByte(head[:tarMagicAt], 0) >= 0 {
		return notText("a tar archive", unpackFirst)
	}
	for _, kind := range binaryKinds {
		if ascii.HasPrefix(head, kind.magics...) {
			return notText(kind.what, kind.advice)
		}
	}
	return nil
}

// refuseBinary goes by the share of control bytes, which is a tenth in random data.
func refuseBinary(head []byte) error {
	controls := 0
	for i, c := range head {
		endsLine := i+1 == len(head) || head[i+1] == '\n' || head[i+1] == '\r'
		isControl := c < ' ' && !ascii.IsBlank(c) && c != 0x1b
		if isControl || c == 0 && !endsLine {
			controls++
		}
	}
	if controls > 16 && controls > len(head)/25 {
		return notText("binary data", giveText)
	}
	return nil
}

func notText(what, advice string) error {
	return fmt.Errorf("%w: it is %s; %s", ErrNotText, what, advice)
}
