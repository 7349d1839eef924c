package run

import (
	"strings"
	"testing"
	"testing/synctest"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/solve"
)

// The rows of one game may be far more than the queue may hold, so its worker must wait between them.
func TestAWorkerWaitsWithinAGameWhileTheOutputIsFull(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue(1)
		q.outputBytes = inFlightBytes
		if !q.waitForWriter(&task{awaited: true}) {
			t.Error("the task that the writer waits for must go on")
		}
		goesOn := make(chan bool, 1)
		go func() { goesOn <- q.waitForWriter(new(task)) }()
		synctest.Wait()
		if len(goesOn) > 0 {
			t.Fatal("it has not waited")
		}
		q.mutex.Lock()
		q.outputBytes--
		q.written.Broadcast()
		q.mutex.Unlock()
		if !<-goesOn {
			t.Error("it has not gone on")
		}
	})
}

func TestOneGameCannotOutgrowTheBoundOnOutput(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		game := "startpos moves" + strings.Repeat(" g1f3 g8f6 f3g1 f6g8", longGame/4) + "\n"
		job, q, b := newJob(t, 1, solve.Options{EachPly: true}, input.Inline("in", game)), newQueue(1), new(batch)
		defer job.Feed.Close()
		testkit.Must(t, job.Feed.Read(&b.Batch))
		q.outputBytes = inFlightBytes - 1
		first := q.submit(b)
		go newWorker(t.Context(), func(err error) { t.Error(err) }, job, q).run()
		synctest.Wait()
		if len(first.done) != 1 || first.rest == nil || len(first.rest.rows.Text) > 0 {
			t.Error("the worker has not stopped after the rows that filled the output")
		}
		q.close()
	})
}

func TestOnlyTheAwaitedTaskIsTakenWhileTheOutputIsFull(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, taken := newQueue(1), make(chan *task, 1)
		q.outputBytes = inFlightBytes
		waiting := q.add(new(batch), 0, 1)
		go func() { taken <- q.take() }()
		synctest.Wait()
		if len(taken) > 0 {
			t.Fatal("it has not waited")
		}
		q.await(waiting)
		if <-taken != waiting {
			t.Error("it has got another")
		}
	})
}

func TestTheReaderRunsAheadOnlyPastASlowRecord(t *testing.T) {
	for _, c := range []struct {
		batches, inputBytes, slow, waiting int
		want                               bool
	}{
		{batches: 5, want: true},
		{batches: 6},
		{batches: 1, inputBytes: inFlightBytes},
		{batches: 6, slow: 1, want: true},
		{batches: 6, slow: 1, waiting: 1},
		{batches: maxBatches, slow: 1},
	} {
		q := queue{workers: 2, batches: c.batches, inputBytes: c.inputBytes, slow: c.slow, waiting: make([]*task, c.waiting)}
		if q.hasRoom() != c.want {
			t.Errorf("%+v: got %t", c, !c.want)
		}
	}
}
