package grade

import (
	"bytes"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// The kinds of answer about where a line ends.
var (
	FinalFEN = &Kind{
		same: func(a *analysis.Analysis, _ *cell.Cell, theirs []byte) bool {
			var p rules.Position
			_, err := p.SetFEN(theirs, a.Final.Chess960())
			lacksCounters := len(bytes.Fields(theirs)) <= 4
			return err == nil && (p == a.Final || lacksCounters && p.Hash() == a.Final.Hash())
		},
		ask: &question{
			text:  "What is the position after the moves {line}?",
			form:  form{words: "its FEN of six fields, with an en passant square only if that capture is legal", value: fenValue, many: true},
			grade: gradeEnd,
		},
	}
	FinalStatus = &Kind{
		same: sameStatus,
		ask: &question{
			text: "After the moves {line}, is the side that is then to move in check, checkmated, stalemated, or none of these?",
			form: aStatus, grade: gradeEnd,
		},
	}
)

// Solution serves each spelling of a puzzle's line.
var Solution = &Kind{role: ownLine, ask: &question{
	text: "Solve the puzzle: find the best move, which wins or saves the game.",
	form: form{
		words: "that move, or with the whole line including the opponent's replies, in UCI or SAN",
		value: moveValue, many: true, moves: aLine,
	},
	grade: gradeSolution,
}}

// wholeLineWords stand in a prompt for those of the Solution, under --whole-line.
const wholeLineWords = "the whole line, including the opponent's replies, in UCI or SAN"

// solution returns nil unless one is asked for. It is the record's own line, or else its true answer.
func (c *Column) solution(a *analysis.Analysis) []rules.Move {
	switch {
	case c.role != ownLine || !a.Kind.Playable():
		return nil
	case a.HasLine():
		return a.Line()
	}
	record := Answer{Fields: a.Record.Fields()}
	return storedLine(a.Position, a.Record.Letters().InEnglish(record.field(TrueAnswerField)))
}

// gradeSolution takes any mate by the solver, and any start of the line unless the whole is asked for.
func gradeSolution(c *Column, a *analysis.Analysis, theirs Answer) analysis.Verdict {
	line, r := c.solution(a), a.Report()
	switch {
	case !a.HasLine() && !theirs.IsReply: // it is the line itself, of which only its legality can be tested
		r.HasLegalLine = true
		return analysis.NoVerdict
	case len(line) == 0:
		r.Note("the record has no solution to grade by")
		return analysis.NoVerdict
	}
	given, _ := lineFrom(a.Position, strings.Fields(string(theirs.Text)))
	if len(given) == 0 {
		return wrongAnswer(a, "%s starts with %s, not %s", c.Name, a.Position.SAN(line[0]), quoteTheirs(theirs.Text))
	}
	p, mates := a.Position, false
	for i, m := range given[:min(len(given), len(line))] {
		before := p
		p.Play(m)
		mates = i%2 == 0 && p.Status() == rules.Checkmate
		if m != line[i] && !mates {
			return wrongAnswer(a, "ply %d of %s is %s, not %s", i+1, c.Name, before.SAN(line[i]), before.SAN(m))
		}
	}
	wantsWhole := theirs.IsReply && (a.Options.WholeLine || bytes.Contains(theirs.prompt, []byte(formLead+wholeLineWords)))
	if made, needed := (len(given)+1)/2, (len(line)+1)/2; wantsWhole && made < needed && !mates {
		return wrongAnswer(a, "the answer has only %d of the solver's %d moves", made, needed)
	}
	r.Pass()
	return analysis.OK
}

// storedLine returns nil unless all of it is legal.
func storedLine(p rules.Position, text []byte) []rules.Move {
	if line, refusal := lineFrom(p, movetext.Words(text)); refusal == nil {
		return line
	}
	return nil
}

// gradeEnd is for questions about where a line ends. A record that was stored without its line still has it in the prompt.
func gradeEnd(c *Column, a *analysis.Analysis, theirs Answer) analysis.Verdict {
	if c.For[a.Kind] {
		return c.gradeBare(a, theirs)
	}
	_, moves, _ := strings.Cut(string(theirs.prompt), " the moves ")
	if end := strings.IndexAny(moves, ",?"); end > 0 {
		asked := &analysis.Analysis{Options: a.Options, Context: a.Context}
		if asked.Load(&reader.Record{Kind: reader.Puzzle, FEN: a.FEN(), Solution: []byte(moves[:end]), Chess960: a.Chess960()}) == nil {
			var ours cell.Cell
			c.compute(asked, &ours)
			return c.conclude(a, c.same(asked, &ours, theirs.Text), &ours, theirs.Text)
		}
	}
	a.Report().Note("the record has no line to grade %s by", c.Name)
	return analysis.NoVerdict
}
