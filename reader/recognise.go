package reader

import (
	"bytes"
	"fmt"
)

// Formats returns the names that Options.Format takes.
func Formats() []string { return []string{"text", "csv"} }

func numberedName(i int) []byte { return fmt.Appendf(nil, "column%d", i+1) }

// recognise picks the format by the first line: a header that names a FEN column makes a table.
func (r *Reader) recognise() error {
	for r.err == nil && bytes.IndexByte(r.pending, '\n') < 0 && len(r.pending) < batchBytes {
		r.pending = r.readMore(r.pending)
	}
	r.format, r.outline.Format = textFormat{settings: r.options}, "text"
	header, _, _ := bytes.Cut(r.pending, []byte{'\n'})
	table := &tableFormat{settings: r.options, delimiter: ',', header: bytes.Clone(trim(header))}
	table.names = bytes.Split(table.header, []byte{','})
	for i, name := range table.names {
		role, _ := roleNamed(name)
		table.column[role] = i + 1
	}
	if table.column[roleFEN] > 0 && r.options.Format != "text" {
		r.format, r.outline = table, Outline{Format: "csv", Puzzles: true}
		r.setupMove = r.options.SetupMove == "yes"
		r.setupUnknown = !r.setupMove && r.options.SetupMove != "no"
	}
	return nil
}
