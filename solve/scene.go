package solve

import "github.com/puzzlemill/puzzlemill/solve/internal/scene"

// Scene draws and explains the row. Unlike the row, the result may be kept.
func (r *Row) Scene(details Details) *Scene { return scene.Of(&r.solver.analysis, details) }

// The parts of a picture. Squares count from the lower left corner of what is drawn.
type (
	// A Scene is a row as a picture, which can be drawn without knowing any chess.
	Scene = scene.Scene
	// Details are what a Scene may show besides the answer.
	Details = scene.Details
	// A Hue tells the men of a scene apart, from 1. The zero Hue is no colour.
	Hue = scene.Hue
	// A Man is a piece or pawn, by its FEN letter.
	Man = scene.Man
	// A Mark says something of one square. A square may have several.
	Mark = scene.Mark
	// An Arrow joins two squares.
	Arrow = scene.Arrow
	// A Note is a sentence that explains the picture.
	Note = scene.Note
	// A Step is one move of a line, and the men after it.
	Step = scene.Step
	// A Meaning is what a Mark or an Arrow says.
	Meaning = scene.Meaning
)

// The meanings.
const (
	InCheck  = scene.InCheck  // the king
	Checking = scene.Checking // a man that gives check, or its arrow
	Ray      = scene.Ray      // a square that a check passes over
	Escape   = scene.Escape   // the king can step here
	Guarded  = scene.Guarded  // the king cannot, for an enemy covers it
	Blocked  = scene.Blocked  // the knight may not land here
	Visited  = scene.Visited  // on the knight's route; the Label counts its moves
	Target   = scene.Target   // where the knight cannot get to
	Distant  = scene.Distant  // the Label is the knight's distance
	Attacked = scene.Attacked // by the man of the same Hue
)
