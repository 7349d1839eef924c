package judge

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/stipulation"
)

// What a collection of composed problems says beside a stipulation.

// statedTwins owns up to the positions that are made from the diagram, as the other checks see only that.
var statedTwins = &Check{
	For: wholePlayable, Findings: []string{"untested"}, Reads: []string{"twins", "keywords"},
	Applies: func(t *trial) bool { return len(t.stipulations()) > 0 && len(t.field("twins")) > 0 },
	Test: func(t *trial) error {
		t.Find(analysis.Unknown, "untested", "only the diagram is tested, and not the twins %.80q", t.field("twins"))
		return nil
	},
}

// otherRules returns the keywords by which a diagram does not show all: past play may settle the turn,
// castling and en passant of a retro problem, and a fairy problem may have its rules in a comment.
func (t *trial) otherRules() (found []stipulation.Stipulation) {
	for keyword := range bytes.SplitSeq(t.field("keywords"), []byte{';'}) {
		if first, _ := ascii.CutWord(ascii.Trim(keyword)); ascii.IsWord(first, "retro") || ascii.IsWord(first, "fairy") {
			found = append(found, stipulation.Stipulation{Text: string(ascii.Trim(keyword)), Goal: stipulation.Other})
		}
	}
	return found
}
