package reader

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

// Options settle what an input leaves open. The zero value suits most files.
type Options struct {
	Format    string // one of Formats; "" recognises it by content
	SetupMove string // "yes" or "no"; "" decides by the first lines of moves
	At        string // "start" or "end": which position of a line is in question; "" decides by what stands beside the line
	Chess960  bool
	Whole     bool // keep all the text of PGN, for Record.AppendPassage

	// Encoding is a label of the WHATWG Encoding Standard, such as "windows-1251". A byte order mark outweighs it.
	// With "", text is UTF-8 or UTF-16, and bytes that are neither are read as Windows-1252.
	Encoding string
	// PieceLetters is the language of the moves, such as "de", or its five letters for KQRBN. "" is English.
	PieceLetters string

	ZeroBased bool // coordinates count from 0
	// Board, Blocked and Leaper are written as after the = in a record, and hold where it has none.
	Board, Blocked, Leaper string

	// Columns of a table or keys of JSON, by name or by number from 1; "" finds them, and "none" goes without.
	// Dots reach into objects. The id, rating and themes may also be a tag or an opcode.
	FENColumn, MovesColumn, IDColumn, RatingColumn, ThemesColumn, FromColumn, ToColumn string
	// Answers names columns that hold answers, and so are never taken for the line of moves.
	Answers []string
	// Asked is "position" or "line": what the answers that are to be graded are about. Without At, a game only leads to such a position.
	Asked string

	// Cores, if more than 1, lets so many goroutines read and unpack a large file side by side, until Close.
	Cores int

	// ByFirstRecord has each guess rest on the first record alone, for a pipe whose writer waits for each answer.
	ByFirstRecord bool
	// HasReplies says that the records hold replies to grade. Under ByFirstRecord, a first line that shows no format is then bad JSON.
	HasReplies bool
	// OnWait, if set, is told why records of a pipe are held back while more are awaited, and is told "" when that ends.
	OnWait func(reason string)
}

// Formats returns the names that Options.Format takes.
func Formats() []string { return sniff.Names() }

// Check returns the error that New would give for them, whatever the input.
func (o Options) Check() error {
	_, ofEncoding := unpack.EncodingOf(o.Encoding)
	_, ofOthers := o.settle()
	return cmp.Or(ofOthers, ofEncoding)
}

// settle checks and parses them, but for the encoding.
func (o Options) settle() (settled *sniff.Options, err error) {
	if o.Format == "auto" {
		o.Format = ""
	}
	if names := Formats(); o.Format != "" && !slices.Contains(names, o.Format) {
		return nil, fmt.Errorf("unknown input format %q%s (there are %s)", o.Format, suggest.Hint(o.Format, names), strings.Join(names, ", "))
	}
	settled = &sniff.Options{Format: o.Format, Cores: o.Cores}
	settled.SetupMove, err = choiceOf("the setup move", o.SetupMove, "yes", "no")
	if err != nil {
		return nil, err
	}
	settled.AtEnd, err = choiceOf("the position in question", o.At, "end", "start")
	if err != nil {
		return nil, err
	}
	settled.Letters, err = movetext.LettersOf(o.PieceLetters)
	if err != nil {
		return nil, err
	}
	settled.AsksPosition, err = choiceOf("what is asked about", o.Asked, "position", "line")
	if err != nil {
		return nil, err
	}
	settled.Chess960, settled.Answers, settled.Whole = o.Chess960, o.Answers, o.Whole
	settled.ByFirst, settled.HasReplies = o.ByFirstRecord, o.HasReplies
	settled.Columns = [schema.RoleCount]string{
		schema.FEN: o.FENColumn, schema.Moves: o.MovesColumn, schema.ID: o.IDColumn, schema.Rating: o.RatingColumn,
		schema.Themes: o.ThemesColumn, schema.From: o.FromColumn, schema.To: o.ToColumn,
	}
	settled.Defaults, err = notation.NewDefaults(o.Board, o.Blocked, o.Leaper, o.ZeroBased)
	return settled, err
}

func choiceOf(what, given, yes, no string) (schema.Choice, error) {
	switch given {
	case "", "auto":
		return schema.Open, nil
	case yes:
		return schema.Yes, nil
	case no:
		return schema.No, nil
	}
	return schema.Open, fmt.Errorf("%s is %s, %s or auto, not %q", what, yes, no, given)
}
