package column

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"sync"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/knight"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/perft"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var taskColumns = []*Column{
	Prompt,
	{
		Name: "answer", Type: Text, For: subject.Good, Cost: Search, Grade: gradeReply, LooksLikeInput: true,
		Doc: "The answer to the prompt.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			t := taskOf(a, a.Options.Mate, a.Options.Perft)
			t.answer(a, c, t.depth)
		},
	},
}

// Prompt says what a reply is graded as.
var Prompt = &Column{
	Name: "prompt", Type: Text, For: subject.Good, LooksLikeInput: true,
	Doc: "The question in plain words: distance, else the key with --mate, the count with --perft, or status.",
	Fill: func(a *analysis.Analysis, c *Cell) {
		t := taskOf(a, a.Options.Mate, a.Options.Perft)
		c.setAny(Text, a.Keep(t.ask(a.Text, a, t.depth)))
	},
}

// Reply is no column of ours, but a model's answer to the prompt. It is scored apart from the true answer that may stand beside it.
var Reply = &Column{Name: "reply", For: subject.Good, Grade: gradeReply, LooksLikeInput: true}

// A task is what a prompt asks.
type task struct {
	*taskKind
	depth int // of the mate or the count
}

type taskKind struct {
	ask    func(dst []byte, a *analysis.Analysis, depth int) []byte
	answer func(a *analysis.Analysis, c *Cell, depth int)
	grade  func(a *analysis.Analysis, reply Answer, depth int) analysis.Verdict
}

// taskOf picks the distance for a route. For a position it picks the key or else the count, if it has a depth for one, and else the status.
func taskOf(a *analysis.Analysis, mateDepth, perftDepth int) task {
	switch {
	case a.Kind == subject.Route:
		return task{taskKind: &distanceTask}
	case mateDepth > 0 && a.Kind.Playable():
		return task{&keyTask, mateDepth}
	case perftDepth > 0 && a.Kind.Playable():
		return task{&countTask, perftDepth}
	}
	return task{taskKind: &statusTask}
}

// A stored prompt is all that a file says of its task. These words come before its depth, and must never change.
const (
	beforeMateDepth  = "a mate in "
	beforePerftDepth = "(perft "
)

var distanceTask = taskKind{
	ask: func(dst []byte, a *analysis.Analysis, _ int) []byte { return askDistance(dst, a) },
	answer: func(a *analysis.Analysis, c *Cell, _ int) {
		if a.Distance() == knight.Unreachable {
			c.setWord(a, routeStatus(a))
		} else {
			c.setWord(a, strconv.Itoa(a.Distance()))
		}
	},
	grade: func(a *analysis.Analysis, reply Answer, _ int) analysis.Verdict { return distance.Judge(a, reply) },
}

var keyTask = taskKind{
	ask: func(dst []byte, a *analysis.Analysis, depth int) []byte {
		return fmt.Appendf(describePosition(dst, a), "Find the first move of the shortest forced checkmate, "+beforeMateDepth+"%d at most. "+
			"Answer with only that move, in UCI or SAN.", depth)
	},
	answer: func(a *analysis.Analysis, c *Cell, depth int) {
		if proof := a.Mate(depth); proof.Outcome == mate.Mate {
			c.setPlain(Text, a.Keep(a.Position.AppendUCI(a.Text, proof.Keys[0])))
		}
	},
	grade: func(a *analysis.Analysis, reply Answer, depth int) analysis.Verdict {
		reply.askedMate = depth
		return mateKeys.Judge(a, reply)
	},
}

var countTask = taskKind{
	ask: func(dst []byte, a *analysis.Analysis, depth int) []byte {
		return fmt.Appendf(describePosition(dst, a), "How many different sequences of exactly %d legal half-moves are there "+beforePerftDepth+"%[1]d)? "+
			"Answer with only the number.", depth)
	},
	answer: func(a *analysis.Analysis, c *Cell, depth int) { c.setWord(a, strconv.FormatInt(a.Perft(depth), 10)) },
	grade: func(a *analysis.Analysis, reply Answer, depth int) analysis.Verdict {
		ours := Cell{Type: Int, Int: a.Perft(depth)}
		return (&Column{Name: "answer"}).conclude(a, sameNumber(a, &ours, reply.Text), &ours, reply.Text)
	},
}

var statusTask = taskKind{
	ask: func(dst []byte, a *analysis.Analysis, _ int) []byte {
		return append(describePosition(dst, a), "Is the side to move in check, checkmated, stalemated, or none of these? "+
			"Answer with only one word: check, checkmate, stalemate or normal."...)
	},
	answer: func(a *analysis.Analysis, c *Cell, _ int) { c.setStatus(a.Status()) },
	grade:  func(a *analysis.Analysis, reply Answer, _ int) analysis.Verdict { return status.Judge(a, reply) },
}

var promptDepth = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("(" + regexp.QuoteMeta(beforeMateDepth) + "|" + regexp.QuoteMeta(beforePerftDepth) + `)(\d+)`)
})

// storedTask returns the task of a record that was read back, by its prompt, or else by its having a mate's length.
func storedTask(a *analysis.Analysis, record Answer) task {
	if record.Prompt == nil && len(record.MateIn) > 0 {
		return taskOf(a, unstatedMate, 0)
	}
	if match := promptDepth().FindSubmatch(record.Prompt); match != nil {
		switch depth, _ := strconv.Atoi(string(match[2])); {
		case string(match[1]) == beforeMateDepth:
			return taskOf(a, cmp.Or(depth, unstatedMate), 0)
		case depth <= perft.MaxDepth:
			return taskOf(a, 0, depth)
		}
	}
	return taskOf(a, 0, 0)
}

func gradeReply(_ *Column, a *analysis.Analysis, reply Answer) analysis.Verdict {
	for _, lead := range []string{"answer is", "answer:", "Answer:", "ANSWER:"} {
		if at := bytes.LastIndex(reply.Text, []byte(lead)); at >= 0 {
			reply.Text = bare(bytes.TrimLeft(reply.Text[at+len(lead):], ": "))
		}
	}
	t := storedTask(a, reply)
	if len(reply.Text) == 0 && t.taskKind != &countTask {
		a.Report().Find(analysis.Wrong, "wrong_answer", "the reply is empty")
		return analysis.Wrong
	}
	return t.grade(a, reply, t.depth)
}
