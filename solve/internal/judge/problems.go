package judge

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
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

// solutionText owns up to a solution that is free text, and doubts its first move if that plainly is no key.
var solutionText = &Check{
	For: wholePlayable, Findings: []string{"not_forced"}, Reads: []string{"solution"},
	Applies: func(t *trial) bool {
		return t.Verdict == analysis.OK && !t.HasLine() && len(t.Statements()) > 0 && len(t.field("solution")) > 0
	},
	Test: func(t *trial) error {
		task, _ := t.Stated()
		if key := t.keyInProse(); key != 0 && task.Goal != nil {
			if outcome, _ := task.Follow(t.NewSearch(), t.Position, []rules.Move{key}); outcome == mate.None {
				t.Find(analysis.Doubtful, "not_forced", "the text of the solution starts with %s, which does not solve it",
					t.Position.NumberedSAN(key))
				return nil
			}
		}
		t.Note("the text of the solution is not tested")
		return nil
	},
}

// firstMove has groups for the dots of "1...", for the move, and for the mark of a try.
var firstMove = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^|[^\w.=#-])1\. *(\.[ .]*)?((?:\pL|0-0)[^\s?]*)(?: [+#=])?( ?\?)?`)
})

// solutionsInProse counts the lines that start in a solution which is only text, as a collection of problems has it.
// Beside a line that starts with "1.", one with "1..." is a defence or set play.
func (t *trial) solutionsInProse() int {
	if t.HasLine() {
		return 0
	}
	var whole, halves int
	for _, match := range firstMove().FindAllSubmatch(t.field("solution"), -1) {
		switch isHalf, isTry := match[1] != nil, match[3] != nil; {
		case isTry:
		case isHalf:
			halves++
		default:
			whole++
		}
	}
	return cmp.Or(whole, halves)
}

var braces = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{[^}]*\}`) })

// keyInProse returns the first move after a "1." that is no try and in no comment, or 0 if that cannot be played.
func (t *trial) keyInProse() rules.Move {
	for _, match := range firstMove().FindAllSubmatch(braces().ReplaceAll(t.moves("solution"), nil), -1) {
		if isHalf, isTry := match[1] != nil, match[3] != nil; isHalf || isTry {
			continue
		}
		if key, refusal := t.Position.ParseWritten(bytes.TrimRight(match[2], "!,;.")); refusal == nil {
			return key
		}
		break
	}
	return 0
}

// betweenLines finds what parts the solutions in one cell: the items of a list, a sign, "or", or a fresh move 1.
var betweenLines = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`["'], *["']|[;|\n]| / |\bor\b|[, ] *1\.+`) })

// listedLines returns the lines of a text that lists them, or nil unless each can be played from p as it is written.
func listedLines(p *rules.Position, text []byte) (lines [][]*step) {
	for _, part := range betweenLines().Split(string(text), mate.MaxSolutions) {
		var line tree
		nodes := movetext.Cell.Parse([]byte(part)).Nodes
		line.addLine(&step{after: *p}, nodes, nil)
		isNoSolution := func(s *step) bool { return s.isFailure || s.claimsMate && !s.mates }
		if len(line.refused) > 0 || len(line.steps) != len(nodes) || slices.ContainsFunc(line.steps, isNoSolution) {
			return nil
		}
		if len(nodes) > 0 {
			lines = append(lines, line.steps)
		}
	}
	return lines
}

// testJoinedLines takes a cell that is no legal line. It reports whether that is so because the cell has several.
func (t *trial) testJoinedLines() bool {
	if !t.Kind.Playable() || t.Record.FromPGN() || len(t.Record.Moves) > 0 {
		return false
	}
	lines := listedLines(t.Start(), t.Record.Solution)
	if len(lines) < 2 || t.IsInitial() {
		return false
	}
	i := slices.IndexFunc(t.Statements(), func(s analysis.Statement) bool { return s.Goal.ChangesPlay && t.canSearchFor(s) })
	if i >= 0 && t.Shown == 0 && len(t.field("twins")) == 0 {
		t.proveGoal(t.Statements()[i], lines)
	} else {
		t.Find(analysis.Unknown, "untested", "the line is %d lines in one, which are not tested; "+
			"write the others as variations of the first move, as in 1. Ra7 (1. Rb7 Kg8) Kg8", len(lines))
	}
	return true
}
