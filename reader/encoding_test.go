package reader

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
)

func TestStrayBytesGetOneWarningHoweverTheyArrive(t *testing.T) {
	const plain, stray = "8/8/8/8/8/8/8/K7 w - - id \"Réti\";\n", "8/8/8/8/8/8/8/K7 w - - id \"R\xe9ti\";\n"
	text := "# R\xe9ti\n" + strings.Repeat(plain, 2500) + strings.Repeat(stray, 2500)
	for _, src := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
		in, err := New(src, "in", Options{})
		testkit.Must(t, err)
		for rec, err := range in.Records() {
			if err != nil || string(rec.ID()) != "Réti" {
				t.Fatalf("got %v, %v", rec, err)
			}
		}
		if got := in.Warnings(); len(got) != 1 || !strings.Contains(got[0], "line 2502") || !strings.Contains(got[0], "--encoding") {
			t.Errorf("from a %T: got %q", src, got)
		}
	}
}

func TestTheEncodingThatWasUsedIsAmongTheGuesses(t *testing.T) {
	for _, c := range []struct{ text, label, want string }{
		{"fen,é\n", "", "UTF-8"}, {"fen,\xe9\n", "", "Windows-1252"},
		{"fen,\xe9\n", "cp1251", "windows-1251"}, {"\ufefffen,é\n", "cp1251", "UTF-8"},
	} {
		in, err := New(strings.NewReader(c.text), "in", Options{Encoding: c.label})
		testkit.Must(t, err)
		if got := in.Guesses()[1]; got.About != "encoding" || got.Answer != c.want {
			t.Errorf("%q as %q: got %v", c.text, c.label, got)
		}
	}
}
