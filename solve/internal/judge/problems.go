package judge

import (
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
)

// What a collection of composed problems says beside a stipulation.

// statedTwins owns up to the positions that are made from the diagram, as the other checks see only that.
var statedTwins = &Check{
	For: wholePlayable, Findings: []string{"untested"}, Reads: []string{"twins", "keywords"},
	Applies: func(t *trial) bool { return len(t.Statements()) > 0 && len(t.field("twins")) > 0 },
	Test: func(t *trial) error {
		t.Find(analysis.Unknown, "untested", "only the diagram is tested, and not the twins %.80q", t.field("twins"))
		return nil
	},
}
