package grade

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/reply"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/stipulation"
)

// The kinds of answer about a goal. A prompt asks for one solution, and the column lists them all.
var (
	GoalOutcome = &Kind{
		grade: gradeGoalResult, depth: ofGoal, role: goalOutcome, words: goalResults[:],
		ask: &question{
			text: goalLead + "{goal} Does it have a solution?", answer: answerGoalResult,
			form: oneOf(`the word "solved" if it has`, "solved solvable:solved yes:solved? no:none?"), lacking: "solution",
		},
	}
	Solutions = &Kind{
		grade: gradeSolutions, depth: ofGoal, role: usualWithGoal, isOurs: listsSolutions,
		ask: &question{
			text: goalLead + "{goal} Find a first move that solves it.", form: aKey, lacking: "solution",
			answer: answerSolution, grade: gradeAnySolution,
			ofHelp: &question{
				text: goalLead + "{goal} Find a whole solution.", lacking: "solution", answer: answerSolution, grade: gradeAnySolution,
				form: form{words: "the moves of both sides, in UCI or SAN", value: moveValue, many: true, moves: aLine, isJoined: true},
			},
		},
	}
)

var goalResults = [...]string{mate.Unknown: "unknown", mate.None: "none", mate.Mate: "solved"}

// goalLead comes before the notation of a prompt's goal.
const goalLead = "This is a chess problem with the stipulation "

func appendGoal(dst []byte, p *rules.Position, task stipulation.Task) []byte {
	loser := p.Turn() ^ rules.Color(task.Plies&1)
	return fmt.Appendf(dst, "%s. %s", task, strings.NewReplacer(
		"{moves}", number.Spoken(task.Moves(), "move"), "{plies}", number.Spoken(task.Plies, "half-move"), "{loser}", loser.String(),
	).Replace(task.Goal.Asks))
}

// goalIn returns the task of a prompt, if it has one.
func goalIn(prompt []byte) stipulation.Task {
	_, rest, _ := bytes.Cut(prompt, []byte(goalLead))
	notation, _, found := bytes.Cut(rest, []byte(". "))
	if !found {
		return stipulation.Task{}
	}
	task, _ := stipulation.ParseTask(string(notation))
	return task
}

// SetOutcome leaves the cell null if there is no task.
func SetOutcome(a *analysis.Analysis, c *cell.Cell, task stipulation.Task) {
	if task.Goal != nil {
		c.SetWord(a, goalResults[a.Solve(task).Outcome])
	}
}

// SetSolutions leaves the cell null if there is no task, or if the budget runs out.
func SetSolutions(a *analysis.Analysis, c *cell.Cell, task stipulation.Task) {
	if task.Goal != nil && a.Solve(task).Outcome != mate.Unknown {
		c.SetWords(a, joinedLines(&a.Position, a.Solve(task).Lines))
	}
}

func joinedLines(p *rules.Position, lines [][]rules.Move) (joined []string) {
	for _, line := range lines {
		joined = append(joined, strings.ReplaceAll(string(p.AppendUCIList(nil, line)), " ", "-"))
	}
	return joined
}

var uciJoint = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`([a-h][1-8][a-h][1-8][qrbn]?)-`) })

// unjoin parts the moves of lines that are spelt as in the column.
func unjoin(text string) string { return uciJoint().ReplaceAllString(text, "$1 ") }

var solutionList = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:[\[\]\s,;"'-]|[a-h][1-8][a-h][1-8][qrbn]?)*$`)
})

// listsSolutions tells our spelling from a count, and from a book's solutions with their variations.
func listsSolutions(text []byte) bool { return solutionList().Match(text) }

func answerGoalResult(a *analysis.Analysis, c *cell.Cell) {
	c.Type = cell.Null
	if a.Solve(a.AskedTask()).Outcome == mate.Mate {
		c.SetWord(a, goalResults[mate.Mate])
	}
}

func answerSolution(a *analysis.Analysis, c *cell.Cell) {
	c.Type = cell.Null
	if lines := a.Solve(a.AskedTask()).Lines; len(lines) > 0 {
		c.SetMoves(a, lines[0])
	}
}

// gradeGoal settles the task, and leaves the rest to isRight, which sets a cell to our answer.
// An answer that leaves it open claims nothing.
func (c *Column) gradeGoal(a *analysis.Analysis, theirs Answer, isRight func(stipulation.Task, *cell.Cell) bool) analysis.Verdict {
	if !c.For[a.Kind] {
		return c.gradeByCell(a, theirs)
	}
	task := theirs.askedGoal
	if task.Goal == nil {
		task = a.AskedTask()
	}
	switch {
	case bytes.EqualFold(theirs.goalResult, []byte(goalResults[mate.Unknown])) || task.Goal == nil && len(theirs.Text) == 0:
		return analysis.NoVerdict
	case task.Goal == nil:
		a.Report().Find(analysis.Unknown, "untested", "%s is not graded, as nothing says for which goal; name it with --goal", c.Name)
		return analysis.Unknown
	case a.Solve(task).Outcome == mate.Unknown:
		a.Report().Find(analysis.Unknown, "out_of_budget", "%s is not settled within --nodes", c.Name)
		return analysis.Unknown
	}
	var ours cell.Cell
	return c.conclude(a, isRight(task, &ours), &ours, theirs.Text)
}

func gradeGoalResult(c *Column, a *analysis.Analysis, theirs Answer) analysis.Verdict {
	return c.gradeGoal(a, theirs, func(task stipulation.Task, ours *cell.Cell) bool {
		SetOutcome(a, ours, task)
		return bytes.EqualFold(theirs.Text, ours.Text)
	})
}

// gradeSolutions wants them all, in any order. One that the record leaves out is a cook.
func gradeSolutions(c *Column, a *analysis.Analysis, theirs Answer) analysis.Verdict {
	var missing, extra []string
	verdict := c.gradeGoal(a, theirs, func(task stipulation.Task, ours *cell.Cell) bool {
		SetSolutions(a, ours, task)
		var given []string
		for item := range list.Words(theirs.Text) {
			if line, refusal := lineFrom(a.Position, strings.Fields(unjoin(string(item)))); refusal == nil {
				given = append(given, joinedLines(&a.Position, [][]rules.Move{line})...)
			} else if !saysNothing(item) {
				given = append(given, string(item))
			}
		}
		missing, extra = difference(ours.Items(), given)
		return len(missing)+len(extra) == 0
	})
	if len(missing) > 0 && len(extra) == 0 && theirs.isOwn() {
		a.Report().Find(analysis.Wrong, "second_solution", "missing %.*s", longestQuoted, strings.Join(missing, " "))
	}
	return verdict
}

// isOwn reports whether it is the record's own answer, and names some solution.
func (theirs Answer) isOwn() bool {
	return !theirs.IsExact && !saysNothing(theirs.Text)
}

// gradeAnySolution takes any of them.
func gradeAnySolution(c *Column, a *analysis.Analysis, theirs Answer) analysis.Verdict {
	return c.gradeGoal(a, theirs, func(task stipulation.Task, ours *cell.Cell) bool {
		SetSolutions(a, ours, task)
		lines := a.Solve(task).Lines
		if string(theirs.Text) == reply.Nothing {
			return len(lines) == 0
		}
		if task.Goal.Helps {
			end := a.Position
			line, refusal := end.PlayLine(strings.Fields(string(theirs.Text)))
			return refusal == nil && len(line) > 0 && task.After(len(line)).IsDone(&end)
		}
		return namesOnlyKeys(&a.Position, theirs.Text, func(m rules.Move) bool {
			return slices.ContainsFunc(lines, func(line []rules.Move) bool { return line[0] == m })
		})
	})
}
