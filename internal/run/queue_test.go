package run

import (
	"testing"
	"testing/synctest"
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
