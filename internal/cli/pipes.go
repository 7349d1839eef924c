package cli

import (
	"sync"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/arrange"
	"github.com/puzzlemill/puzzlemill/internal/output"
)

// When a pipe is answered record by record, and what is said if it is not.

// namesQuestion reports whether a flag says what the records are, or what is asked of them. No guess about a pipe then waits.
func (in *invocation) namesQuestion() bool {
	return in.reading.Format != "auto" || in.reading.FENColumn != "" || in.asksForAnswers()
}

func (in *invocation) asksForAnswers() bool {
	return in.solving.Ask != "" || len(in.claims) > 0 || in.answerPattern != ""
}

// whyRowsAreHeld returns "" unless rows are expected on standard output, and come only at the end.
func (in *invocation) whyRowsAreHeld(a *arrange.Arranger) string {
	switch {
	case !output.IsStandard(in.output) || a.Counter != nil:
		return ""
	case a.HoldsRows():
		return "--sort, --sample and --per choose among all rows, so those come only at the end"
	case !a.Format.Appendable:
		return "-f " + a.Format.Name + " is whole only at the end; -f jsonl and -f csv give each row at once"
	}
	return ""
}

// patience is how long records are held back before a waitNote says why.
const patience = 500 * time.Millisecond

// A waitNote tells, once in a run, why no row comes. Several goroutines may use it.
type waitNote struct {
	mutex   sync.Mutex
	timer   *time.Timer
	reason  string
	isSpent bool
}

// set gives the reason for a wait that begins or goes on, or "" at its end.
func (w *waitNote) set(reason string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	begins := w.reason == "" && reason != ""
	w.reason = reason
	switch {
	case !begins:
	case w.timer == nil:
		w.timer = time.AfterFunc(patience, w.tell)
	default:
		w.timer.Reset(patience)
	}
}

// restart begins the wait afresh, so that a pipe that keeps flowing gets no note.
func (w *waitNote) restart(reason string) {
	w.set("")
	w.set(reason)
}

func (w *waitNote) tell() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.reason != "" && !w.isSpent {
		w.isSpent = true
		say("puzzlemill: waiting for more input: " + w.reason)
	}
}
