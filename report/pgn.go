package report

import (
	"slices"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve"
)

var (
	roster = sync.OnceValue(func() (tags []entry) {
		for _, tag := range movetext.Roster {
			tags = append(tags, entry{name: tag[0], value: []byte(tag[1])})
		}
		return tags
	})
	chess960Tag, setUpTag = entry{name: "Variant", value: []byte("Chess960")}, entry{name: "SetUp", value: []byte("1")}
)

func newPGN(columns []solve.Column, _ Options) layout {
	return newExport(columns, dialect{
		spell: spellPGN, kept: (*reader.Record).Tags,
		renamed: map[string]string{"id": "PuzzleId", "rating": "Rating", "themes": "Themes", "game_url": "GameUrl"},
	})
}

func spellPGN(dst []byte, e *exported) []byte {
	tags := append(e.entries[:0], roster()...)
	for i := range e.extras {
		e.fillRoster(tags, &e.extras[i])
	}
	result := &tags[len(tags)-1]
	var mark string
	result.value, mark = e.ResultTag(result.value, !e.bare)
	if e.Chess960() {
		tags = append(tags, chess960Tag)
	}
	for _, tag := range e.withExtras(append(tags, setUpTag, entry{name: "FEN", value: e.FEN()})) {
		dst = movetext.AppendTag(dst, tag.name, tag.value)
	}
	dst = append(dst, '\n')
	start := len(dst)
	if !e.bare {
		dst = e.AppendMovetext(dst)
	}
	return append(movetext.EndGame(dst, start, mark), '\n', '\n')
}

// fillRoster gives an extra its place among the seven tags, if it has one in any letter case. An exact name comes first.
func (e *exported) fillRoster(roster []entry, extra *entry) {
	tag := entryNamed(roster, extra.name)
	if tag == nil {
		return
	}
	name := tag.name
	switch {
	case extra.name != name && slices.ContainsFunc(e.extras, func(other entry) bool { return other.name == name }):
	case name == "Result" && extra.field != "" && !e.takesResult(extra.value):
		extra.name = "GameResult"
	default:
		extra.name, tag.value = name, extra.value
	}
}

// takesResult reports whether a field is the result of the line. Beside a puzzle in a table, it may be that of the puzzle's game, or a score.
func (e *exported) takesResult(value []byte) bool {
	given := movetext.Result(value)
	switch {
	case e.record.FromPGN():
		return true
	case given == "":
		return false
	}
	return given == "*" || e.IsWhole() || e.Result() == "" || e.Result() == given
}
