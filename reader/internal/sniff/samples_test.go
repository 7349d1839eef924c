package sniff_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"
	"golang.org/x/text/encoding/unicode"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
	"github.com/puzzlemill/puzzlemill/reader/internal/samples"
)

// digest spells what was read as "line id fen moves rating themes", with @ for the usual position, and | between records.
func digest(t testing.TB, src io.Reader) string {
	t.Helper()
	var records []string
	in, err := reader.New(src, "test", reader.Options{})
	testkit.Must(t, err)
	defer in.Close()
	for rec, err := range in.Records() {
		testkit.Must(t, err)
		position := strings.NewReplacer(fen, "@", string(notation.StartFEN), "start").Replace(string(rec.FEN))
		text := fmt.Sprintf("%d %s %s", rec.Line, rec.ID(), position)
		if rec.Route != nil {
			text += fmt.Sprint(rec.Route.From, rec.Route.To, rec.Route.Board)
		}
		if rec.SetupMove && rec.Kind == reader.Puzzle {
			text += " setup"
		}
		for move, rest := movetext.Cut(rec.Solution); len(move) > 0; move, rest = movetext.Cut(rest) {
			text += " " + string(move)
		}
		text += fmt.Sprintf(" %s %s", rec.Rating(), rec.Themes())
		if rec.Err != nil {
			text = fmt.Sprint(rec.Line, " ", rec.Err)
		}
		records = append(records, strings.Join(strings.Fields(text), " "))
	}
	return strings.Join(records, "|")
}

func TestSamplesReadAlikeHoweverTheyArrive(t *testing.T) { testkit.EachLevel(t, testSamples) }

func testSamples(t *testing.T) {
	for name, sample := range samples.All {
		text := strings.ReplaceAll(sample.Input, "@", fen)
		wide, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
		for how, src := range map[string]io.Reader{
			"whole":      strings.NewReader(text),
			"byte-wise":  iotest.OneByteReader(strings.NewReader(text)),
			"CRLF":       strings.NewReader(strings.ReplaceAll(text, "\n", "\r\n")),
			"CR":         strings.NewReader(strings.ReplaceAll(text, "\n", "\r")),
			"with a BOM": strings.NewReader(ascii.ByteOrderMark + text),
			"UTF-16":     strings.NewReader(wide),
		} {
			if got := digest(t, src); got != sample.Want {
				t.Errorf("%s, %s:\n got %s\nwant %s", name, how, got, sample.Want)
			}
		}
	}
}

func TestPackingsAndWindows1252(t *testing.T) {
	text := []byte("id,fen\nGr\xfcn\x80," + fen + "\n")
	var gzipped, xzipped bytes.Buffer
	xzWriter, _ := xz.NewWriter(&xzipped)
	for _, w := range []io.WriteCloser{gzip.NewWriter(&gzipped), xzWriter} {
		_, _ = w.Write(text)
		testkit.Must(t, w.Close())
	}
	pzstd := zstd.EncodeTo([]byte("\x50\x2a\x4d\x18\x01\x00\x00\x00x"), text)
	for _, data := range [][]byte{text, gzipped.Bytes(), xzipped.Bytes(), pzstd} {
		if got := digest(t, bytes.NewReader(data)); got != "2 Grün€ @" {
			t.Errorf("%.8q: got %s", data, got)
		}
	}
}

func TestRefusalsSayWhatToDo(t *testing.T) {
	for input, want := range map[string]string{
		"\xd0\xcf\x11\xe0":                          "save it as CSV",
		strings.Repeat("\x01\x02abc\n", 99):         "binary data",
		"before,after\n@,@\n":                       "choose with --fen-column",
		`{"FEN":{"0":"@"},"Moves":{"0":"e1e2"}}`:    `orient="records"`,
		`{"fen":["@","@"],"moves":["e1e2","e1e2"]}`: `orient="records"`,
	} {
		_, err := reader.New(strings.NewReader(strings.ReplaceAll(input, "@", fen)), "test", reader.Options{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %s", input, err, want)
		}
	}
}

func TestOneRecordOverALimitCostsOnlyItself(t *testing.T) {
	huge, deep := strings.Repeat("x", limit.Record+100_000), strings.Repeat("[", 300)+strings.Repeat("]", 300)
	for _, parts := range [][3]string{
		{"@\n", huge, "\n@\n"},
		{"fen\n@\n", huge, "\n@\n"},
		{"{\"fen\":\"@\"}\n", huge, "\n{\"fen\":\"@\"}"},
		{`[{"fen":"@"},{"a":["]`, huge, `"]},{"fen":"@"}]`},
		{`[{"fen":"@"},{"a":`, deep, `},{"fen":"@"}]`},
		{"[FEN \"@\"] *\n[Event \"\"]\n", huge, "\n[Event \"\"][FEN \"@\"] *"},
		{"[FEN \"@\"] *\n1. e4 ", strings.NewReplacer("[", "(", "]", ")").Replace(deep), " *\n[FEN \"@\"] *"},
	} {
		got := strings.Split(digest(t, strings.NewReader(strings.ReplaceAll(strings.Join(parts[:], ""), "@", fen))), "|")
		if len(got) != 3 || !strings.Contains(got[1], "too_large") || !strings.HasSuffix(got[0], "@") || !strings.HasSuffix(got[2], "@") {
			t.Errorf("%q: got %.300q", parts[0], got)
		}
	}
}
