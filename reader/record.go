package reader

import (
	"image"

	"github.com/puzzlemill/puzzlemill/reader/internal/decode"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// A Kind says what a record asks about.
type Kind uint8

// The kinds of record. One that could not be read at all is Unknown.
const (
	Unknown  Kind = Kind(notation.Unknown)
	Knight   Kind = Kind(notation.Knight)
	Position Kind = Kind(notation.Position)
	Puzzle   Kind = Kind(notation.Puzzle)
)

func (k Kind) String() string { return [...]string{"", "knight", "position", "puzzle"}[k&3] }

// A Record is one question, taken apart but not yet checked against the rules of chess.
// Its slices are borrowed: they last until its Decoder makes the next, or its Batch is read into.
type Record struct {
	File   string
	Line   int64 // where the record starts, from 1
	Number int64 // its place in the file, from 1
	Kind   Kind
	Text   []byte
	Err    error // why the record cannot be answered, as "code: message"
	// Warning says, with its place, that the record may not have been read as it was meant.
	Warning string

	FEN        []byte   // for a Knight, the position that it moves on, if any
	Diagram    *Diagram // in place of FEN, for a diagram or piece list
	Moves      []byte   // moves that lead from there to the position in question
	Solution   []byte   // a Puzzle's line
	SetupMove  bool     // the Solution starts with the opponent's move
	MustBeEven bool     // if it does, as that is only guessed from the even lengths of other lines
	Chess960   bool
	AmongGames bool   // the input is a table of games that were played
	Route      *Route // for a Knight

	decoded *decode.Record // nil if it was built by hand, or is an excerpt

	// Of an excerpt.
	game       *Record
	id, themes []byte
}

// A Diagram is a board of any size. Squares count from a1 = (0,0).
type Diagram struct {
	Size image.Point
	Men  []byte // a FEN letter or 0 for each square, in the order a1, b1 ...
}

// A Route is a knight pair with its board. All its squares lie on that board.
type Route struct {
	From, To      image.Point
	Board         image.Point // width and height, unless Infinite
	Infinite      bool
	Origin        int // the coordinate of a1 as the user counts: 0 or 1
	Leaper        image.Point
	Blocked       []image.Point
	AvoidAttacked bool
}

// WholeText returns the Text, also where Reader.ReadOnly has left that out. It has only the fields that were read.
func (r *Record) WholeText() []byte {
	if owner := r.owner(); owner != nil && len(r.Text) == 0 {
		return owner.WholeText()
	}
	return r.Text
}

// ID returns the record's own id, if it has one.
func (r *Record) ID() []byte {
	if r.decoded == nil {
		return r.id
	}
	return r.decoded.Value(schema.ID)
}

// Rating returns the record's rating as the input spells it, if it has one.
func (r *Record) Rating() []byte {
	if r.decoded == nil {
		return nil
	}
	return r.decoded.Value(schema.Rating)
}

// Themes returns the record's themes as the input spells them, if it has any.
func (r *Record) Themes() []byte {
	if r.decoded == nil {
		return r.themes
	}
	return r.decoded.Value(schema.Themes)
}

// SetExcerpt makes r a puzzle that is cut from a game, and whose line starts with a setup move.
// It has the game's place, text and fields, and lasts as long as that and the slices do.
func (r *Record) SetExcerpt(game *Record, fen, line, id, themes []byte) {
	*r = Record{
		File: game.File, Line: game.Line, Number: game.Number, Text: game.Text, Chess960: game.Chess960,
		Kind: Puzzle, FEN: fen, Solution: line, SetupMove: true, game: game, id: id, themes: themes,
	}
}
