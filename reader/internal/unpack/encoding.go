package unpack

import (
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// settleEncoding makes the source UTF-8 without a byte order mark. Windows-1252
// shows only where it has an accent, so that is mended record by record.
func (s *Source) settleEncoding() {
	head := s.peek(4)
	order, wide := unicode.LittleEndian, true
	switch {
	case ascii.HasPrefix(head, "\xff\xfe\x00\x00"): // UTF-32, which is refused by name
		wide = false
	case ascii.HasPrefix(head, "\xff\xfe") || looksWide(head, 1):
	case ascii.HasPrefix(head, "\xfe\xff") || looksWide(head, 0):
		order = unicode.BigEndian
	default:
		wide = false
	}
	if wide {
		s.Reader, s.Encoding = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Reader(s.Reader), "UTF-16"
	} else if ascii.HasPrefix(head, ascii.ByteOrderMark) {
		_, _ = io.CopyN(io.Discard, s.Reader, int64(len(ascii.ByteOrderMark))) // they are in memory
	}
	s.Reader = &lineEnds{Reader: s.Reader}
}

// looksWide reports whether head starts as ASCII in UTF-16 does, with its zeros at even or odd places.
func looksWide(head []byte, zeroAt int) bool {
	head = head[:min(len(head), 4)]
	for i, c := range head {
		if c == 0 != (i%2 == zeroAt) {
			return false
		}
	}
	return len(head) >= 4
}

// AsUTF8 returns text, read as Windows-1252 if it is not UTF-8.
func AsUTF8(text []byte) []byte {
	if utf8.Valid(text) {
		return text
	}
	decoded := make([]byte, 0, len(text)+len(text)/4)
	for _, c := range text {
		decoded = utf8.AppendRune(decoded, charmap.Windows1252.DecodeByte(c))
	}
	return decoded
}
