// Package picture holds the parts of a picture, which solve puts together and report draws.
package picture

import "image"

// A Scene is a row as a picture, which can be drawn without knowing any chess.
// Its squares count from the lower left corner of what is drawn.
type Scene struct {
	Title        string
	Files, Ranks []string // the labels of what is drawn; none for a bad record
	LightCorner  bool     // the lower left square is a light one
	Men          []Man
	Marks        []Mark
	Arrows       []Arrow
	Notes        []Note
	Steps        []Step // a puzzle's line
	// The rest is for the 8x8 board.
	BlackToMove bool
	Line        string // a puzzle's, with move numbers; the last of the Notes has it too
	Setup       *Step  // the opponent's move before it, without Men
}

// A Hue tells the men of a scene apart, from 1. The zero Hue is no colour.
type Hue int

// A Man is a piece or pawn, by its FEN letter.
type Man struct {
	At     image.Point
	Letter byte
	Hue    Hue
}

// A Meaning is what a Mark or an Arrow says.
type Meaning uint8

// The meanings.
const (
	InCheck  Meaning = iota // the king
	Checking                // a man that gives check, or its arrow
	Ray                     // a square that a check passes over
	Escape                  // the king can step here
	Guarded                 // the king cannot, for an enemy covers it
	Blocked                 // the knight may not land here
	Visited                 // on the knight's route; the Label counts its moves
	Target                  // where the knight cannot get to
	Distant                 // the Label is the knight's distance
	Attacked                // by the man of the same Hue
	Given                   // the arrow of a record's move
	Found                   // the arrow of a move that a check sets against that
)

// A Mark says something of one square. A square may have several.
type Mark struct {
	At      image.Point
	Meaning Meaning
	Label   string
	Hue     Hue
}

// An Arrow joins two squares.
type Arrow struct {
	From, To image.Point
	Meaning  Meaning
}

// A Note is a sentence that explains the picture.
type Note struct {
	Text string
	Hue  Hue // of the man that it is about
}

// A Step is one move of a line, and the men after it.
type Step struct {
	Move     string // with its number, as "12. Nf3" or "12... Nf6"
	From, To image.Point
	Men      []Man
}

// Details are what a Scene may show besides the answer.
type Details struct {
	Attacks   bool // every man's squares
	Fault     bool // in place of the king's plight, where the record goes wrong
	Distances bool // the knight's distance to every square
}
