package unpack

import (
	"encoding/binary"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
)

// The bytes are from Python's codecs.
func TestANamedEncodingComesOffHoweverItArrives(t *testing.T) {
	for _, c := range []struct{ label, data, want, name string }{
		{"cp1251", "\xd4d1\r\xca\xf0e2", "Фd1\nКрe2", "windows-1251"},
		{"KOI8-R", packed(t, "gzip", "\xe6d1"), "Фd1", "koi8-r"},
		{"latin2", "\xa3\xf3d\xbc", "Łódź", "iso-8859-2"},
		{"latin1", "\xc3\xa9", "Ã©", "windows-1252"},
		{"sjis", "\x95\x5c,\x96\x7b", "表,本", "shift_jis"}, // which end as \ and { do
		{"utf-16be", wide(binary.BigEndian, "Фd1"), "Фd1", "utf-16be"},
		{"utf-8", "a\xffé", "a\ufffdé", "utf-8"},
		{"utf-16", wide(binary.BigEndian, "\ufeffФd1"), "Фd1", "UTF-16"},
		{"cp1251", "\ufeffФd1", "Фd1", "UTF-8"},
	} {
		named, err := EncodingOf(c.label)
		testkit.Must(t, err)
		for _, src := range []io.Reader{strings.NewReader(c.data), iotest.OneByteReader(strings.NewReader(c.data))} {
			s, err := Open(src, named)
			testkit.Must(t, err)
			if got, err := io.ReadAll(s); string(got) != c.want || s.Encoding.Name != c.name || err != nil {
				t.Errorf("%q as %s from a %T: got %q as %s, %v", c.data, c.label, src, got, s.Encoding.Name, err)
			}
		}
	}
}

func TestALabelThatCannotBeDecodedIsRefused(t *testing.T) {
	for _, label := range []string{"russian", "utf-32", "iso-2022-kr"} {
		if _, err := EncodingOf(label); err == nil || !strings.Contains(err.Error(), label) {
			t.Errorf("%s: got %v", label, err)
		}
	}
}

func TestOnlyTheBytesThatAreNotUTF8AreWindows1252(t *testing.T) {
	for data, want := range map[string]string{
		"Réti €": "Réti €", "R\xe9ti \x80": "Réti €", "Müller, Caf\xc3": "Müller, CafÃ", "\ufffd\xe9♞": "\ufffdé♞",
	} {
		if got := AsUTF8([]byte(data)); string(got) != want {
			t.Errorf("%q: got %q, want %q", data, got, want)
		}
	}
}

func FuzzAsUTF8(f *testing.F) {
	f.Add("Müller", "Caf\xc3")
	f.Fuzz(func(t *testing.T, first, second string) {
		whole := AsUTF8([]byte(first + "," + second))
		if apart := string(AsUTF8([]byte(first))) + "," + string(AsUTF8([]byte(second))); !utf8.Valid(whole) || string(whole) != apart {
			t.Errorf("got %q, and cell by cell %q", whole, apart)
		}
	})
}
