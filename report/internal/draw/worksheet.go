package draw

import (
	"html/template"
	"image"
	"io"

	"github.com/puzzlemill/puzzlemill/internal/base/picture"
)

// A Worksheet is sheets of numbered boards, and then their answers. It keeps only those until the end.
type Worksheet struct {
	Title   string
	Sheet   []Task // the one that is being filled
	Answers []Answer
}

// A Task is a board with its number.
type Task struct {
	Number   int
	Exercise template.HTML
}

// An Answer is the solution of a task, and what else the teacher is told of it.
type Answer struct{ Line, Sequel, Extras string }

const boardsPerSheet = 6

// An exercise is a board as a pupil may see it.
type exercise struct {
	Board       *board
	BlackToMove bool
	Setup       string
	Caption     string
}

// Exercise returns the scene of a lesson as a part of a Worksheet, with its setup move marked.
func Exercise(s *picture.Scene, caption string) []byte {
	p := Picture{Scene: s}.turned()
	e := exercise{Board: p.layOut(), BlackToMove: s.BlackToMove, Caption: caption}
	if p.Setup != nil {
		e.Setup = p.Setup.Move
		for _, at := range []image.Point{p.Setup.From, p.Setup.To} {
			e.Board.Frames = append(e.Board.Frames, p.corner(at))
		}
	}
	return render("exercise", e)
}

// Begin writes what comes before the sheets.
func (w *Worksheet) Begin(out io.Writer) error {
	return templates().ExecuteTemplate(out, "worksheet", w)
}

// Add takes what Exercise has returned, and writes a sheet that is full.
func (w *Worksheet) Add(out io.Writer, exercise []byte, answer Answer) error {
	w.Answers = append(w.Answers, answer)
	w.Sheet = append(w.Sheet, Task{len(w.Answers), template.HTML(exercise)})
	if len(w.Sheet) < boardsPerSheet {
		return nil
	}
	return w.writeSheet(out)
}

func (w *Worksheet) writeSheet(out io.Writer) error {
	defer func() { w.Sheet = w.Sheet[:0] }()
	return templates().ExecuteTemplate(out, "sheet", w)
}

// End writes the last sheet and the answers.
func (w *Worksheet) End(out io.Writer) error {
	if err := w.writeSheet(out); err != nil {
		return err
	}
	return templates().ExecuteTemplate(out, "answers", w)
}
