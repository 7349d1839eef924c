// Package sniff holds the table of input formats, and opens an input in the one that its start shows.
// Each guess has its reason, and rests on the same bytes however fast they arrive.
package sniff

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/puzzlemill/puzzlemill/reader/internal/decode"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

// ErrNoPositions says that a table has no column of records.
var ErrNoPositions = errors.New("no column holds positions or knight pairs: " +
	"name one with --fen-column, or with --from-column and --to-column")

// errNeedMore says that the head of the input does not yet settle a guess.
var errNeedMore = errors.New("more of the input is needed")

// These say the same, where the format is known.
var (
	errNeedFirstRecord = fmt.Errorf("%w for the first record", errNeedMore)
	errNeedRecords     = fmt.Errorf("%w for the columns", errNeedMore)
)

// headBytes is the most that a guess about the format or the columns looks at.
const headBytes = 4 << 20

// Options are the user's.
type Options struct {
	decode.Settings
	Format string // one of Names, or ""
	Cores  int    // that may read side by side
	// Waits, if set, is told of a guess that needs more than the whole lines so far, before each read for it.
	Waits func(Wait)
}

// A Wait says what keeps the records that have come from being answered, and which flag settles it.
type Wait string

// The guesses that may wait.
const (
	ForFormat    Wait = "the lines so far do not show the format; --input-format settles it"
	ForJSON      Wait = "the lines so far do not show whether each is a record; --input-format jsonl settles it"
	ForColumns   Wait = "the columns are guessed from the first 200 records; with --input-format, the first record settles them"
	ForPosition  Wait = "the first record does not show which column holds positions; --fen-column settles it, by a name in the header"
	ForSetupMove Wait = "the first 200 records are to show whether lines start with the opponent's move; --setup-move yes or no settles it"
)

// An Input is open at its first record.
type Input struct {
	Layout
	Source  format.Source
	Reading *decode.Reading
	IsEmpty bool // it is text, and its start holds nothing
	// Puzzles says that it is a table, JSON or PGN of positions, as against text, EPD or knight pairs.
	Puzzles bool
	// SetupMove says that lines start with the opponent's move. While AwaitsLines, the first of them have yet to show that.
	SetupMove, AwaitsLines bool

	Parquet *format.Parquet // the Source, if it is that
	Sample  *format.Batch   // its first rows, without the columns that are too large to look into
}

// A Layout says how the records of an input are written.
type Layout struct {
	Format    string
	Doubtful  bool // nothing in the head is a record
	Delimiter byte
	Header    []byte // as written, or nil
	schema.Roles

	reason    string // for the format
	skip      int    // the bytes before the first record
	hasRoles  bool   // its fields have been given them, if only none
	keysVary  bool   // a later record may have fields that the first ones lack
	areGames  bool   // of text: a line that could be a game is one
	jsonLines bool
	oneALine  bool // see format.JSON
}

// Open reads until it knows the layout, and no further, as a pipe may be slow. The name is a hint at the format.
func Open(source *unpack.Source, name string, o *Options) (in *Input, err error) {
	switch {
	case source.Parquet != nil:
		in, err = openParquet(source, o)
	case o.Format == parquetName:
		err = errors.New("it is no Parquet file")
	default:
		in, err = openText(source, name, o)
	}
	if err != nil {
		return nil, err
	}
	f := formatNamed(in.Format)
	in.Guesses = slices.Insert(in.Guesses, 0, schema.Guess{About: "format", Answer: in.Format, Reason: in.reason})
	in.Puzzles = f.isAllPuzzles || in.Has(schema.FEN, schema.Lead) || in.hasRoles && !in.Has(schema.From, schema.Input)
	if flag := o.ColumnFlag(); flag != "" && !f.hasColumns && !in.hasRoles && !in.IsEmpty {
		in.Warn("%s has no effect here, as the format %s has no columns", flag, in.Format)
	}
	in.settleSetupMove(f, &o.Choices)
	in.Reading.SetPlace(in.SettlePlace(&o.Choices))
	return in, nil
}

func openText(source *unpack.Source, name string, o *Options) (*Input, error) {
	stream := format.NewStream(source, o.Cores)
	for seen := 0; ; {
		data, readErr := stream.Peek()
		h := &head{Settings: &o.Settings, name: name, chosen: o.Format, data: data[:min(len(data), headBytes)], isSteady: source.Steady}
		h.isFinal, h.isWhole = readErr != nil || len(data) > headBytes, errors.Is(readErr, io.EOF) && len(data) <= headBytes
		mayShowMore := bytes.ContainsAny(data[seen:], "\n}]")
		seen = len(data)
		if !h.isFinal && !mayShowMore {
			continue
		}
		layout, err := h.recognise()
		switch {
		case errors.Is(err, errNeedMore):
			if wait, holdsRecord := h.waitOf(err); holdsRecord && o.Waits != nil {
				o.Waits(wait)
			}
			continue
		case err != nil && readErr != nil && !errors.Is(readErr, io.EOF):
			return nil, source.Explain(readErr)
		case err != nil:
			return nil, err
		}
		in := &Input{Layout: *layout, Source: stream, IsEmpty: len(bytes.TrimSpace(data[layout.skip:])) == 0}
		var splitter format.Splitter
		splitter, in.Reading = formatNamed(in.Format).start(&o.Settings, &in.Layout)
		stream.Start(splitter, layout.skip)
		return in, nil
	}
}

// waitOf words an errNeedMore. It holds no record back if no line is whole but a header.
func (h *head) waitOf(err error) (wait Wait, holdsRecord bool) {
	_, _, hasLine := bytes.Cut(afterRemarks(h.data), []byte{'\n'})
	switch isTable := h.chosen != "" && formatNamed(h.chosen).needsSigns; {
	case errors.Is(err, errNeedFirstRecord):
		return "", false
	case h.ByFirst && (isTable || errors.Is(err, errNeedRecords)):
		return ForPosition, hasLine
	case errors.Is(err, errNeedRecords):
		return ForColumns, true
	case h.chosen == "json":
		return ForJSON, hasLine
	}
	return ForFormat, hasLine
}

// settleSetupMove does so if that needs no line.
func (in *Input) settleSetupMove(f *inputFormat, choices *schema.Choices) {
	chosen, reason := choices.SetupMove, cmp.Or(f.whyNoSetupMove, in.NoSetupMove())
	if choices.AtEnd == schema.Yes {
		reason = "the moves only lead to the position in question"
	}
	switch {
	case chosen != schema.Open:
		in.SetupMove = chosen == schema.Yes
		in.Guess(schema.AboutSetupMove, chosen.String(), "--setup-move says so")
	case reason != "":
		in.Guess(schema.AboutSetupMove, "no", reason)
	default:
		in.AwaitsLines = in.Puzzles && (in.Has(schema.Moves) || in.keysVary)
	}
}
