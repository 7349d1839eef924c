package reader

import (
	"image"

	"github.com/puzzlemill/puzzlemill/internal/base/bytescan"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/pgn"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

// A Kind says what a record asks about.
type Kind uint8

// The kinds of record. One that could not be read at all is Unknown.
const (
	Unknown Kind = iota
	Knight
	Position
	Puzzle
)

func (k Kind) String() string { return [...]string{"", "knight", "position", "puzzle"}[k&3] }

// A Record is one question, taken apart but not yet checked against the rules of chess.
// Its slices are borrowed: they last until the Record is decoded into again, or its Batch is read into.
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
	Chess960   bool
	AmongGames bool   // the input is a table of games that were played
	Route      *Route // for a Knight

	format       format
	origin       *settings
	sixFields    bool // the FEN is known to have them all
	quoted       bool
	fromPGN      bool // the Solution was taken out of afterTags
	forfeited    bool // that ends in a result which looks like castling
	hasRareParts bool
	values       [sniff.RoleCount][]byte // for formats that find them while decoding
	fields       []Field
	cells        [][]byte // of a table row, as far as it has been split
	unsplit      []byte   // the rest of that row, once it has a cell
	indexed      int      // how many ends of its cells are in places
	scratch      []byte   // holds text that had to be rewritten
	diagram      Diagram
	route        Route
	points       []image.Point
	tags         pgn.PlainTags
	places       bytescan.Places
	afterTags    []byte
	rare         rareParts
	inner        *Record // for a game within a cell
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

// ID returns the record's own id, if it has one.
func (r *Record) ID() []byte { return r.value(sniff.ID) }

// Rating returns the record's rating as the input spells it, if it has one.
func (r *Record) Rating() []byte { return r.value(sniff.Rating) }

// Themes returns the record's themes as the input spells them, if it has any.
func (r *Record) Themes() []byte { return r.value(sniff.Themes) }

func (r *Record) value(of sniff.Role) []byte {
	if r.hasRareParts || r.format == nil {
		return r.rareValue(of)
	}
	return r.format.value(r, of)
}

// rareValue also looks among the tags or operations within a cell.
func (r *Record) rareValue(of sniff.Role) []byte {
	if r.format == nil { // it was built by hand
		return nil
	}
	value := r.format.value(r, of)
	if len(value) == 0 && r.origin != nil && r.origin.choices.Columns[of] == "" {
		for _, field := range r.rare.embedded {
			if roleOfTag(field.Name) == of {
				return field.Value
			}
		}
	}
	return value
}

// reset forgets the last record, and keeps its memory.
func (r *Record) reset() {
	r.Kind, r.Err, r.Diagram, r.Route, r.AmongGames = Unknown, nil, nil, nil, false
	r.fromPGN, r.hasRareParts, r.Warning = false, false, ""
	r.FEN = r.FEN[:0] // each on its own, so that only its length is stored
	r.Moves = r.Moves[:0]
	r.Solution = r.Solution[:0]
	r.scratch = r.scratch[:0]
	r.cells = r.cells[:0]
	if len(r.fields) > 0 {
		r.fields = r.fields[:0]
		clear(r.values[:])
	}
}

// since returns what was appended to scratch from start on.
func (r *Record) since(start int) []byte { return r.scratch[start:len(r.scratch):len(r.scratch)] }

// keep joins parts in the record's own memory.
func (r *Record) keep(parts ...[]byte) []byte {
	start := len(r.scratch)
	for _, part := range parts {
		r.scratch = append(r.scratch, part...)
	}
	return r.since(start)
}
