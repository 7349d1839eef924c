package sniff_test

import (
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
)

func TestACountOrALoneHeaderIsNoRecord(t *testing.T) {
	for _, c := range []struct {
		format, text, guess string
		firstLine           int64
		warns               bool // as a file
	}{
		{"", "2¶b1 g7¶d4 d5", "count", 2, false},
		{"text", "# cases¶ 1 ¶¶b1 g7", "count", 4, false},
		{"", "2¶b1 to nowhere¶d4 d5", "count", 2, false},
		{"", "1¶k..¶...¶..K", "count", 2, false},
		{"", "1¶@", "count", 2, false},
		{"", "1¶@,e1e2", "count", 2, false},
		{"", "1¶id,fen¶a,@", "count", 3, false},
		{"", `1¶{"fen":"@"}`, "count", 2, false},
		{"", "0¶@¶@", "count", 2, false},
		{"", "8¶b1 g7", "count", 2, true},
		{"", "from to¶b1 g7", "header", 2, false},
		{"", "Positions:¶@", "header", 2, false},
		{"epd", "test_epd¶@ bm Ke2;", "header", 2, false},
		{"", "fen moves¶@ e1e2", "header", 2, false},

		{"", "5¶6¶7", "", 1, false},
		{"text", "5", "", 1, false},
		{"", "-1¶@", "", 1, false},
		{"", "oops¶@", "", 1, false},
		{"", "900,¶700,@", "", 1, false},
		{"", "position startpos¶@", "", 1, false},
		{"", "fen 4k3/8¶@", "", 1, false},
		{"", "1¶@¶1. Ke2¶¶2¶@¶1. Kd1", "", 1, false},
	} {
		text := strings.NewReplacer("@", fen, "¶", "\n").Replace(c.text)
		file, err := os.Open(testkit.Write(t, "in", text))
		testkit.Must(t, err)
		for _, src := range []io.Reader{file, iotest.OneByteReader(strings.NewReader(text))} {
			in, err := reader.New(src, "test", reader.Options{Format: c.format})
			testkit.Must(t, err)
			var batch reader.Batch
			testkit.Must(t, in.ReadBatch(&batch))
			var guess string
			for _, g := range in.Guesses() {
				if slices.Contains([]string{"count", "header", "title"}, g.About) {
					guess += g.About
				}
			}
			line, warns := batch.Decode(0, new(reader.Decoder)).Line, len(in.Warnings()) > 0
			if line != c.firstLine || guess != c.guess || warns != (c.warns && src == file) {
				t.Errorf("%s from a %T: starts on line %d, with %q and %q", c.text, src, line, guess, in.Warnings())
			}
		}
		testkit.Must(t, file.Close())
	}
}
