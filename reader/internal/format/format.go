// Package format cuts an input into records, and a record into its raw fields, with a file for each format.
// A format knows only its syntax. It may ask notation where a record ends, but never what a field means.
package format

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/bytescan"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

// A Splitter finds where the records of one input end. It may keep state, and is for one goroutine.
type Splitter interface {
	// split emits the whole records at the cursor, and leaves it at the first that is not whole.
	split(c *cursor)
	// skip moves the cursor towards the end of a record that is too large, and reports whether it got there.
	skip(c *cursor) bool
}

// A Keyed format has records that each name their own fields.
type Keyed interface {
	Splitter
	// AppendFields may append text to scratch. It is safe to call from several goroutines.
	AppendFields(dst []field.Field, scratch *[]byte, text []byte) ([]field.Field, error)
}

// A Source fills batches with the records of one input.
type Source interface {
	// Fill reuses the memory of b, and leaves it empty if the input has ended.
	Fill(b *Batch)
	// End returns where it did, and why: io.EOF if all went well.
	End() (line int64, err error)
}

// isRemark reports whether line is empty, a comment, or the fence of a block copied from Markdown.
func isRemark(line []byte) bool {
	line = bytes.TrimPrefix(ascii.TrimLeft(line), []byte(ascii.ByteOrderMark))
	return len(line) == 0 || line[0] == '#' || ascii.HasPrefix(line, "// ", "```")
}

// First returns the texts of the first whole records in data, at most count of them. One that could not be delimited is nil.
func First(s Splitter, data []byte, isWhole bool, count int) (texts [][]byte) {
	b := Split(s, data, isWhole)
	for _, span := range b.spans[:min(count, b.Len())] {
		var text []byte
		if span.problem <= 0 {
			text = unpack.AsUTF8(data[span.start:span.end])
		}
		texts = append(texts, text)
	}
	return texts
}

// Split returns the whole records in data.
func Split(s Splitter, data []byte, isWhole bool) *Batch {
	c := cursor{Batch: &Batch{data: data, NotUTF8: true}, final: isWhole, places: new(bytescan.Places)}
	s.split(&c)
	return c.Batch
}
