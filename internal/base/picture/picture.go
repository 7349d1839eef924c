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
	FacesMover  bool   // it is to be drawn as the side to move sees it
	Line        string // a puzzle's, with move numbers
	Sequel      string // how play goes on after it, and how the game went
	Setup       *Step  // the opponent's move before it, without Men
	// These two need Details.Lesson.
	Answer string // the solution with every other right move, or ""
	Turn   *Turn  // nil if no move is known to be right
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

// A Turn is a position in which the solver is to move.
type Turn struct {
	Legal []Gesture
	Right []Choice // at least one; the first is the main line
}

// A Gesture is a move as a hand makes it.
type Gesture struct {
	From, To image.Point
	Becomes  byte // the upper-case letter of a promotion, or 0
}

// A Choice is a right move, and what follows it.
type Choice struct {
	Gesture Gesture
	Step    Step
	Reply   *Step // nil if there is none
	Next    *Turn // nil if the puzzle is then solved
}

// Details are what a Scene may show besides the answer.
type Details struct {
	Attacks   bool // every man's squares
	Fault     bool // in place of the king's plight, where the record goes wrong
	Lesson    bool // what a person needs to solve the position, and no hint
	Distances bool // the knight's distance to every square
}
