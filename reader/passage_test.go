package reader_test

import (
	"bytes"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
)

// copied returns the passages of an input, joined, and its records.
func copied(t *testing.T, src io.Reader, options reader.Options) (text []byte, records []string) {
	r, err := reader.New(src, "book.pgn", options)
	testkit.Must(t, err)
	defer r.Close()
	for record, err := range r.Records() {
		testkit.Must(t, err)
		records = append(records, string(record.Text))
		if options.Whole {
			text, err = record.AppendPassage(text, nil)
			testkit.Must(t, err)
		}
	}
	return text, records
}

func TestPassagesAddUpToTheInput(t *testing.T) {
	parts := []string{
		"[Event \"a\"]\n\n1. e4 e5 1-0\n", "[Event \"é\"]\r\n\r\n1. d4 * {after}\r\n", "\n", "\n{between}\n\n",
		"% escaped\n", "1-0\n", "-----\n",
		"[Event \"open\"]\n\n1. e4 {" + strings.Repeat("never closed ", 40) + "\n\n", "1. c4 *\n", "[Event \"bare\"]\n\n", "[Broken\n", "(Nf3)\n",
	}
	random := rand.New(rand.NewPCG(26, 1))
	for round := range 200 {
		book, length := []byte("; a preface\n\n"+parts[0]), random.IntN(12)
		if round == 0 {
			length = 6000 // several batches
		}
		for range length {
			book = append(book, parts[random.IntN(len(parts))]...)
		}
		var src io.Reader = bytes.NewReader(book)
		if round%2 == 1 {
			src = iotest.OneByteReader(src)
		}
		text, records := copied(t, src, reader.Options{Format: "pgn", Whole: true})
		_, usual := copied(t, bytes.NewReader(book), reader.Options{Format: "pgn"})
		if !bytes.Equal(text, book) || strings.Join(records, "|") != strings.Join(usual, "|") {
			t.Fatalf("%.2000q\nis copied as\n%.2000q\nin %d records, want %d", book, text, len(records), len(usual))
		}
	}
}
