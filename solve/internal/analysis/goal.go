package analysis

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/stipulation"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// A Goal is what a run solves for. The zero Goal is none.
type Goal struct {
	Task     stipulation.Task
	IsStated bool // it is whatever each record states
}

type solved struct {
	task      stipulation.Task
	solutions mate.Solutions
}

// AskedTask returns the run's own task, or else the one that the record states. There may be none.
func (a *Analysis) AskedTask() stipulation.Task {
	if task := a.Options.Goal.Task; task.Goal != nil {
		return task
	}
	task, _ := a.Stated()
	return task
}

// Solve returns the solutions of a task for a playable subject. One that is too long makes the record a bad one.
func (a *Analysis) Solve(task stipulation.Task) *mate.Solutions {
	if task.IsTooLong() {
		a.Refuse(code.TooLarge.Errorf("%s is longer than a goal may be, which is %d moves", task, mate.MaxMoves))
		return new(mate.Solutions)
	}
	if !a.known.solved || a.solved.task != task {
		a.solved, a.known.solved = solved{task, task.Solve(a.NewSearch(), &a.Position)}, true
	}
	return &a.solved.solutions
}

// Stated returns what the record asks of the side to move: a task, or else a win or a draw.
// It returns neither if the record changes the rules, or states two that differ.
func (a *Analysis) Stated() (task stipulation.Task, result *stipulation.Goal) {
	var tasks []stipulation.Task
	var results []*stipulation.Goal
	for _, s := range a.Statements() {
		switch {
		case s.Goal.ChangesRules:
			return stipulation.Task{}, nil
		case s.IsLoose || !s.IsFor(a.Position.Turn()):
		case s.Task().Goal != nil:
			tasks = append(tasks, s.Task())
		case s.IsResult():
			results = append(results, s.Goal)
		}
	}
	if len(tasks) == 0 {
		tasks = a.markedMates()
	}
	tasks, results = slices.Compact(tasks), slices.Compact(results)
	switch {
	case len(tasks) == 1:
		return tasks[0], nil
	case len(tasks) == 0 && len(results) == 1:
		return task, results[0]
	}
	return task, nil
}

// markedMates returns the mates that an opcode or a theme gives a length.
func (a *Analysis) markedMates() (tasks []stipulation.Task) {
	if a.ShowsLaterPly() || a.Kind == subject.Ply && a.Shown > 0 {
		return nil
	}
	lengths := [][]byte{a.OwnField("dm")}
	if length, isMate := bytes.CutPrefix(a.OwnField("bm"), []byte{'#'}); isMate {
		lengths = append(lengths, length)
	}
	for _, length := range lengths {
		if moves, _ := number.Whole(length); moves > 0 {
			tasks = append(tasks, stipulation.Mate.In(min(moves, longestStated)))
		}
	}
	areOuter, _ := a.Record.HasOuterThemes()
	for theme := range list.Words(a.Record.Themes()) {
		if moves := ThemeMate(theme); 0 < moves && moves != FiveOrMore && !areOuter {
			tasks = append(tasks, stipulation.Mate.In(min(moves, longestStated)))
		}
	}
	return tasks
}

// longestStated keeps the plies of any number that a record may have within an int.
const longestStated = 1 << 20

// FiveOrMore is the length of the theme mateIn5, which Lichess also gives to longer mates.
const FiveOrMore = 5

// ThemeMate returns the N of the theme mateInN, or 0.
func ThemeMate(theme []byte) int {
	const lead = "mateIn"
	if len(theme) <= len(lead) || !bytes.EqualFold(theme[:len(lead)], []byte(lead)) {
		return 0
	}
	moves, _ := strconv.Atoi(string(theme[len(lead):]))
	return max(moves, 0)
}
