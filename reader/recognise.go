package reader

import (
	"bytes"
	"errors"
	"io"

	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

// Formats returns the names that Options.Format takes.
func Formats() []string {
	return []string{"text", "epd", "perft", "blocks", "csv", "tsv", "json", "jsonl", "pgn", "parquet"}
}

// headBytes is the most that a guess about the format or the columns looks at.
const headBytes = 4 << 20

// recognise reads until sniff knows the layout, and no further, as a pipe may be slow.
func (r *Reader) recognise() error {
	if r.source.Parquet != nil {
		return r.recogniseParquet()
	}
	if r.options.Format == "parquet" {
		return errors.New("it is no Parquet file")
	}
	for {
		seen := len(r.pending)
		r.pending = r.read(r.pending, max(8*leastRead, seen), r.source.Steady)
		head := sniff.Head{
			Name: r.name, Data: r.pending[:min(len(r.pending), headBytes)], Steady: r.source.Steady,
			Final: r.err != nil || len(r.pending) > headBytes, Choices: r.options.choices, Syntax: syntax{r.options},
		}
		head.Whole = errors.Is(r.err, io.EOF) && len(r.pending) <= headBytes
		if !head.Final && !bytes.ContainsAny(r.pending[seen:], "\n}]") {
			continue
		}
		layout, err := sniff.Recognise(head)
		switch {
		case errors.Is(err, sniff.ErrNeedMore):
			continue
		case err != nil && r.err != nil && !errors.Is(r.err, io.EOF):
			return r.source.Explain(r.err)
		case err != nil:
			return err
		}
		r.adopt(layout)
		r.format, r.readSize = r.options.formatOf(layout), 4*leastRead
		r.line += int64(bytes.Count(r.pending[:layout.Skip], []byte{'\n'}))
		r.pending = r.pending[layout.Skip:]
		return nil
	}
}

func (s *settings) formatOf(layout *sniff.Layout) format {
	switch layout.Format {
	case "csv", "tsv":
		return s.newTable(layout)
	case "json":
		return s.newJSON(layout)
	case "pgn":
		return &pgnFormat{settings: s}
	case "perft":
		return perftFormat{}
	case "blocks":
		return blocksFormat{settings: s}
	}
	return &textFormat{settings: s, games: layout.Games}
}
