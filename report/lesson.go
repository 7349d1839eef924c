package report

import (
	"fmt"
	"slices"

	"github.com/puzzlemill/puzzlemill/solve"
)

// What a worksheet and a trainer page have in common.

var lessonNeeds = []string{"fen", "caption", "continuation"}

const lessonTitle = "Chess puzzles"

// remarks returns the extra columns that go with an answer.
func (p picker) remarks(row *solve.Row) (remarks []string) {
	for name, text := range p.others(row) {
		if slices.Contains(themeColumns, name) {
			text = []byte(themesInWords(&row.Cells()[p.index[name]]))
		}
		remarks = append(remarks, fmt.Sprintf("%s: %.500s", name, text))
	}
	return remarks
}
