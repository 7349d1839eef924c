package unpack

import (
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// An Encoding is a way to write text as bytes. The zero value is UTF-8 that may have stray bytes, which AsUTF8 mends.
type Encoding struct {
	Name  string
	codec encoding.Encoding
}

// EncodingOf returns the one that has a label in the WHATWG Encoding Standard, or the zero value for "".
func EncodingOf(label string) (Encoding, error) {
	if label == "" {
		return Encoding{}, nil
	}
	codec, err := htmlindex.Get(label)
	if err != nil || codec == encoding.Replacement { // which turns a whole file into one U+FFFD
		return Encoding{}, fmt.Errorf("%q is no encoding that can be read, such as windows-1251, iso-8859-2, shift_jis or utf-8", label)
	}
	name, err := htmlindex.Name(codec)
	return Encoding{name, codec}, err
}

var (
	utf16LE = Encoding{"UTF-16", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)}
	utf16BE = Encoding{"UTF-16", unicode.UTF16(unicode.BigEndian, unicode.UseBOM)}
)

// settleEncoding makes the source UTF-8 without a byte order mark. As in that standard, such a mark outweighs a label.
func (s *Source) settleEncoding(named Encoding) {
	head := s.peek(4)
	switch isOpen := named.codec == nil; {
	case ascii.HasPrefix(head, "\xff\xfe\x00\x00", "\x00\x00\xfe\xff"): // UTF-32, which is refused by name
	case ascii.HasPrefix(head, "\xff\xfe") || isOpen && looksWide(head, 1):
		s.Encoding = utf16LE
	case ascii.HasPrefix(head, "\xfe\xff") || isOpen && looksWide(head, 0):
		s.Encoding = utf16BE
	case ascii.HasPrefix(head, ascii.ByteOrderMark):
		_, _ = io.CopyN(io.Discard, s.Reader, int64(len(ascii.ByteOrderMark))) // they are in memory
		if !isOpen {
			s.Encoding = Encoding{"UTF-8", unicode.UTF8}
		}
	default:
		s.Encoding = named
	}
	if s.Encoding.codec != nil {
		s.Reader = s.Encoding.codec.NewDecoder().Reader(s.Reader)
	}
	s.lineEnds = &lineEnds{Reader: s.Reader}
	s.Reader = s.lineEnds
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

// AsUTF8 returns text, with each byte that is no part of UTF-8 read as Windows-1252.
func AsUTF8(text []byte) []byte {
	if utf8.Valid(text) {
		return text
	}
	decoded := make([]byte, 0, len(text)+len(text)/4)
	for len(text) > 0 {
		r, size := rune(text[0]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRune(text)
		}
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(text[0])
		}
		decoded, text = utf8.AppendRune(decoded, r), text[size:]
	}
	return decoded
}
