package reader

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/samples"
)

// fuzzFormat holds that no input panics, and that a format splits alike however its bytes arrive.
func fuzzFormat(f *testing.F, format string) {
	for _, sample := range samples.All {
		f.Add(strings.ReplaceAll(sample.Input, "@", bareKings))
	}
	f.Add("(1,2) (3,4) board=9x9 blocked=b3 leaper=1,3\nb1 c3 avoid=attacked on startpos\nke8 R(5,3)\n2 k . \n1 . ♖\n  a b\n")
	f.Fuzz(func(t *testing.T, input string) {
		var lines [2]string
		for i, src := range []io.Reader{strings.NewReader(input), iotest.OneByteReader(strings.NewReader(input))} {
			r, err := New(src, "fuzz", Options{Format: format})
			if err != nil {
				return
			}
			for rec, err := range r.Records() {
				if err != nil {
					return
				}
				rec.Tags()
				rec.Opcodes()
				names := map[string]bool{}
				for _, source := range rec.Sources() {
					if found, _ := rec.Source(string(source.Name)); names[string(source.Name)] || !bytes.Equal(found.Value, source.Value) {
						t.Errorf("%q has the source %q twice, or not under its name", rec.Text, source.Name)
					}
					names[string(source.Name)] = true
				}
				isPlainLine := rec.Kind == Puzzle && !rec.FromPGN() && !strings.ContainsAny(input, "(){")
				if rec.Err == nil && isPlainLine && len(rec.Tree().Nodes) != movetext.Count(rec.Solution) {
					t.Errorf("the tree of %q is not its line", rec.Text)
				}
				if rec.Err == nil && rec.Kind == Unknown {
					t.Errorf("%q is neither read nor refused", rec.Text)
				}
				lines[i] += fmt.Sprint(rec.Line, " ")
			}
		}
		fixed := format != ""
		if fixed && lines[0] != lines[1] && !strings.ContainsAny(input, "\r\x00") {
			t.Errorf("records start on lines %s, but byte by byte on %s", lines[0], lines[1])
		}
	})
}

func FuzzRecognise(f *testing.F) { fuzzFormat(f, "") }
func FuzzText(f *testing.F)      { fuzzFormat(f, "text") }
func FuzzPerft(f *testing.F)     { fuzzFormat(f, "perft") }
func FuzzBlocks(f *testing.F)    { fuzzFormat(f, "blocks") }
func FuzzTable(f *testing.F)     { fuzzFormat(f, "csv") }
func FuzzJSON(f *testing.F)      { fuzzFormat(f, "json") }
func FuzzPGN(f *testing.F)       { fuzzFormat(f, "pgn") }

// FuzzJSONLines holds that each line which is not blank is one record, whatever the first has settled.
func FuzzJSONLines(f *testing.F) {
	for _, sample := range samples.All {
		f.Add(strings.ReplaceAll(sample.Input, "@", bareKings))
	}
	f.Fuzz(func(t *testing.T, input string) {
		if strings.ContainsFunc(input, func(r rune) bool { return r > '~' || r < ' ' && r != '\n' }) {
			return // which may be packed, or have other line ends
		}
		r, err := New(iotest.OneByteReader(strings.NewReader(input)), "fuzz", Options{Format: "jsonl", ByFirstRecord: true})
		if err != nil {
			return
		}
		var got, want []int64
		for i, line := range strings.Split(input, "\n") {
			if strings.TrimSpace(line) != "" {
				want = append(want, int64(i+1))
			}
		}
		r.Outline()
		for rec, err := range r.Records() {
			if err != nil {
				return
			}
			got = append(got, rec.Line)
		}
		if !slices.Equal(got, want) {
			t.Errorf("records are on lines %v, want %v", got, want)
		}
	})
}
