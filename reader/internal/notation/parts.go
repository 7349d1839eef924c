// Package notation takes the text of a position, a line or a knight pair apart: FEN, EPD, a game, a diagram, a piece list.
// It knows how these are written, and not where in a file they stand, nor any rule of chess.
package notation

import (
	"image"

	"github.com/puzzlemill/puzzlemill/reader/internal/field"
)

// A Kind says what a record asks about.
type Kind uint8

// The kinds.
const (
	Unknown Kind = iota
	Knight
	Position
	Puzzle
)

// Parts are what has been read of one record. Those that reader.Record has too are explained there.
// The slices last until Reset.
type Parts struct {
	Kind    Kind
	Err     error
	Warning string // without its place

	FEN       []byte
	Diagram   *Diagram
	Moves     []byte
	Solution  []byte
	SetupMove bool
	Chess960  bool
	Route     *Route

	HasSixFields bool          // the FEN that ReadPosition last read is known to have them all
	Found        []field.Field // what the text holds beside the position, such as operations
	Scratch      []byte        // holds text that had to be rewritten

	// Of a game in PGN.
	FromPGN   bool
	AfterTags []byte // the Solution was taken out of that
	Forfeited bool   // that ends in a result which looks like castling

	inner      *Game  // within a cell
	operations []byte // of EPD
	diagram    Diagram
	route      Route
	routeHas   *Defaults // all but its ends are still as there
	points     []image.Point
}

// A Diagram is the same as reader.Diagram.
type Diagram struct {
	Size image.Point
	Men  []byte
}

// A Route is the same as reader.Route.
type Route struct {
	From, To      image.Point
	Board         image.Point
	Infinite      bool
	Origin        int
	Leaper        image.Point
	Blocked       []image.Point
	AvoidAttacked bool
}

// Reset forgets the last record, and keeps its memory. It leaves SetupMove and Chess960, which start as the input has them.
func (p *Parts) Reset() {
	p.Kind, p.FromPGN, p.Err, p.Diagram, p.Route = Unknown, false, nil, nil, nil
	p.FEN = p.FEN[:0] // each on its own, so that only its length is stored
	p.Warning = p.Warning[:0]
	p.Moves = p.Moves[:0]
	p.Solution = p.Solution[:0]
	p.Found = p.Found[:0]
	p.Scratch = p.Scratch[:0]
	p.operations = p.operations[:0]
}

// HasRareParts reports whether Err, Warning, Diagram or Moves is set.
func (p *Parts) HasRareParts() bool {
	return p.Err != nil || p.Diagram != nil || len(p.Warning)|len(p.Moves) != 0
}

// since returns what was appended to Scratch from start on.
func (p *Parts) since(start int) []byte { return p.Scratch[start:len(p.Scratch):len(p.Scratch)] }

// Keep joins pieces of text in Scratch.
func (p *Parts) Keep(pieces ...[]byte) []byte {
	start := len(p.Scratch)
	for _, piece := range pieces {
		p.Scratch = append(p.Scratch, piece...)
	}
	return p.since(start)
}

func (p *Parts) addFound(name, value []byte) { p.Found = field.Append(p.Found, name, value) }
