package format

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// Popeye is that solver's input. A record starts with its BeginProblem or NextProblem, which shows its language.
type Popeye struct{}

var errNoEndProblem = code.BadRecord.Errorf("the problem has no EndProblem or NextProblem: it may be cut short")

func (Popeye) split(c *cursor) {
	whole := c.data
	if !c.final { // the last line may stop within a word
		whole = whole[:max(bytes.LastIndexByte(whole, '\n')+1, c.at)]
	}
	for {
		word, after := notation.CutProblemWord(whole[c.at:])
		c.pass(len(whole) - len(after) - len(word))
		if len(word) == 0 || !splitProblem(c, whole) {
			return
		}
	}
}

// splitProblem passes the one at the cursor, and emits it unless it is empty. It reports false if its end is not yet in sight.
func splitProblem(c *cursor, whole []byte) bool {
	rest, isEmpty := whole[c.at:], true
	first, after := notation.CutProblemWord(rest)
	in, opening := OpeningOf(first)
	if opening != nil {
		rest = after
	}
	for {
		s, after := CutStatement(rest, in)
		end, isClosed := len(whole)-len(rest), s.Command != beginProblem
		switch {
		case s.Command == nil && len(s.Words) == 0 && !c.final:
			return false
		case s.Command == nil && len(s.Words) == 0:
			isClosed = false
		case s.Command == nil || s.Command.Meaning > endsProblems:
			rest, isEmpty = after, isEmpty && s.Command != nil && s.Command.Meaning == restOfLineIdle
			continue
		case s.Command.Meaning == endsProblems:
			end = len(whole) - len(after)
		}
		switch {
		case isEmpty:
		case isClosed:
			c.emit(end)
		case opening == nil:
			c.emitProblem(end, code.BadRecord.Errorf("%s stands outside BeginProblem and EndProblem", code.Quote(first)))
		default:
			c.emitProblem(end, errNoEndProblem)
		}
		c.pass(end)
		return true
	}
}

func (Popeye) skip(c *cursor) bool {
	return skipToLine(c, func(line []byte) bool {
		word, _ := notation.CutProblemWord(line)
		in, opening := OpeningOf(word)
		return opening != nil && !notation.IsWordOfMen(word, in)
	})
}
