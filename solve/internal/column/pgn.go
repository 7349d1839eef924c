package column

import (
	"bytes"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/printable"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var asPGN = &Column{
	Name: "pgn", Type: cell.Text, For: subject.Playable, Cost: Listing, ReadsAny: reader.MayBeTag,
	Doc:  "The position and its line as one game of PGN, on several lines.",
	Fill: fillPGN,
}

// A tagList keeps the first tag of each name.
type tagList struct {
	text  []byte
	taken map[string]bool
}

func (l *tagList) add(name string, value []byte) {
	if key := strings.ToLower(name); len(value) > 0 && !l.taken[key] {
		l.text, l.taken[key] = movetext.AppendTag(l.text, name, []byte(printable.Line(string(value)))), true
	}
}

func fillPGN(a *analysis.Analysis, c *cell.Cell) {
	rec, tags := a.Record, tagList{taken: map[string]bool{}}
	own := rec.Tags()
	var mark string
	for _, tag := range movetext.Roster {
		field, _ := reader.Fields(own).Named(tag[0])
		if isResult := tag[0] == "Result"; field.JSON || isResult && a.IsLaterPly() {
			field.Value = nil
		}
		if tag[0] == "Result" {
			field.Value, mark = a.ResultTag(field.Value, true)
		}
		tags.add(tag[0], field.Value)
		tags.add(tag[0], []byte(tag[1]))
	}
	if a.Chess960() {
		tags.add("Variant", []byte("Chess960"))
	}
	tags.add("SetUp", []byte("1"))
	tags.add("FEN", a.FEN())
	tags.add("PuzzleId", rec.ID())
	tags.add("Rating", rec.Rating())
	if themes := rec.Themes(); !list.HasPhrase(themes) {
		tags.add("Themes", bytes.Join(slices.Collect(list.Items(themes)), []byte{' '}))
	}
	tags.add("Themes", rec.Themes())
	if !a.IsLaterPly() {
		for _, field := range own {
			if name := string(field.Name); rec.FromPGN() {
				tags.add(name, field.Value)
			} else if !strings.EqualFold(name, "id") {
				tags.add(movetext.TagName(name), field.Value)
			}
		}
	}
	text := append(tags.text, '\n')
	start := len(text)
	if a.Kind == subject.Puzzle {
		text = a.AppendMovetext(text)
	}
	c.SetAny(cell.Text, movetext.EndGame(text, start, mark))
}
