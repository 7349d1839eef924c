package reader

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// ErrNotText is in the error for an input that cannot hold records, such as a picture.
var ErrNotText = errors.New("not a file of records")

const byteOrderMark = "\ufeff"

// settleEncoding makes the source UTF-8 without a byte order mark. Windows-1252
// shows only where it has an accent, so that is mended record by record.
func (s *source) settleEncoding() {
	head := s.peek(4)
	order, wide := unicode.LittleEndian, true
	switch {
	case hasMagic(head, "\xff\xfe\x00\x00"): // UTF-32, which is refused by name
		wide = false
	case hasMagic(head, "\xff\xfe") || looksWide(head, 1):
	case hasMagic(head, "\xfe\xff") || looksWide(head, 0):
		order = unicode.BigEndian
	default:
		wide = false
	}
	if wide {
		s.Reader = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Reader(s.Reader)
	} else if hasMagic(head, byteOrderMark) {
		_, _ = io.CopyN(io.Discard, s.Reader, int64(len(byteOrderMark))) // they are in memory
	}
	head = s.peek(1)
	if bytes.Count(head, []byte{'\r'}) > bytes.Count(head, []byte("\r\n"))+bytes.Count(head, []byte{'\n'})/2 || !bytes.Contains(head, []byte{'\n'}) {
		s.Reader = &returnsAsNewlines{Reader: s.Reader}
	}
}

// looksWide reports whether head starts as ASCII in UTF-16 does, with its zeros at even or odd places.
func looksWide(head []byte, zeroAt int) bool {
	head = head[:min(len(head), 8)]
	for i, c := range head {
		if c == 0 != (i%2 == zeroAt) {
			return false
		}
	}
	return len(head) >= 4
}

// returnsAsNewlines reads text whose lines may end in CR alone.
type returnsAsNewlines struct {
	io.Reader
	afterReturn bool
}

func (r *returnsAsNewlines) Read(p []byte) (kept int, err error) {
	n, err := r.Reader.Read(p)
	if !r.afterReturn && bytes.IndexByte(p[:n], '\r') < 0 {
		return n, err
	}
	for _, c := range p[:n] {
		if c != '\n' || !r.afterReturn {
			p[kept] = c
			if c == '\r' {
				p[kept] = '\n'
			}
			kept++
		}
		r.afterReturn = c == '\r'
	}
	return kept, err
}

// asUTF8 returns text, read as Windows-1252 if it is not UTF-8.
func asUTF8(text []byte) []byte {
	if utf8.Valid(text) {
		return text
	}
	decoded := make([]byte, 0, len(text)+len(text)/4)
	for _, c := range text {
		decoded = utf8.AppendRune(decoded, charmap.Windows1252.DecodeByte(c))
	}
	return decoded
}

const (
	saveAsCSV   = "save it as CSV"
	unpackFirst = "unpack it first"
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
	{"UTF-32 text", "save it as UTF-8", []string{"\xff\xfe\x00\x00", "\x00\x00\xfe\xff"}},
	{"a PDF document", giveText, []string{"%PDF-"}},
	{"a picture", giveText, []string{"\x89PNG", "\xff\xd8\xff", "GIF8"}},
	{"a program", giveText, []string{"\x7fELF", "MZ\x90\x00", "\xcf\xfa\xed\xfe"}},
	{"a web page or XML", giveText, []string{"<!DOCTYPE", "<!doctype", "<html", "<?xml", "<svg"}},
}

// refuseKnownBinary names a kind of file that holds no records.
func refuseKnownBinary(head []byte) error {
	const tarMagicAt = 257
	if len(head) > tarMagicAt && hasMagic(head[tarMagicAt:], "ustar") && bytes.IndexByte(head[:tarMagicAt], 0) >= 0 {
		return notText("a tar archive", unpackFirst)
	}
	for _, kind := range binaryKinds {
		if hasMagic(head, kind.magics...) {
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
		if c < ' ' && !isBlank(c) && c != 0x1b || c == 0 && !endsLine {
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
