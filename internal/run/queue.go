package run

import (
	"cmp"
	"slices"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/arrange"
	"github.com/puzzlemill/puzzlemill/internal/input"
)

// A batch is records on their way through the pool.
type batch struct {
	input.Batch
	serial int64
}

// A task is a run of a batch's records, and the rows made of them.
type task struct {
	batch    *batch
	from, to int
	rest     *task // the records that its worker handed back, which come next in the output
	done     chan struct{}
	awaited  bool // the writer can do nothing until it is done
	rows     arrange.Rows
}

func (t *task) weight() int {
	const ownBytes = 512
	return t.rows.Weight() + ownBytes
}

// A queue hands tasks to workers, the earliest first, and bounds what is in flight.
type queue struct {
	workers int

	mutex   sync.Mutex
	work    sync.Cond // workers wait on it
	room    sync.Cond // the reader waits on it
	written sync.Cond // workers wait on it within a record
	waiting []*task   // in input order
	closed  bool

	batches     int // in flight
	inputBytes  int
	outputBytes int // of tasks that are done and not yet written
	slow        int // workers that are on a slow record

	freeBatches []*batch
	freeTasks   [2][]*task // for whole batches, and for what is handed back, which needs far less memory
}

const (
	inFlightBytes = 16 << 20 // of input, and again of output
	taskBytes     = 1 << 20  // the output at which a worker hands back the rest of its task
)

func newQueue(workers int) *queue {
	q := &queue{workers: workers}
	q.work.L, q.room.L, q.written.L = &q.mutex, &q.mutex, &q.mutex
	return q
}

// emptyBatch waits until a worker could use more records. It returns nil once q is closed.
func (q *queue) emptyBatch() *batch {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	for !q.closed && !q.hasRoom() {
		q.room.Wait()
	}
	if q.closed {
		return nil
	}
	return pop(&q.freeBatches)
}

// hasRoom keeps to a few batches, which stay in the cache, unless a slow record
// holds up the writer and other workers would idle behind it.
func (q *queue) hasRoom() bool {
	hasFew := q.batches < 3*q.workers
	wouldIdle := q.slow > 0 && len(q.waiting) == 0 && q.batches < maxBatches
	return q.inputBytes < inFlightBytes && (hasFew || wouldIdle)
}

const maxBatches = 256

func pop[T batch | task](free *[]*T) *T {
	if len(*free) == 0 {
		return new(T)
	}
	last := (*free)[len(*free)-1]
	*free = (*free)[:len(*free)-1]
	return last
}

// submit queues a filled batch, and returns its first task.
func (q *queue) submit(b *batch) *task {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.batches++
	q.inputBytes += b.Size()
	return q.add(b, b.Start, b.Len())
}

func (q *queue) newTask(b *batch, from, to int) *task {
	t := pop(&q.freeTasks[min(from, 1)])
	if t.done == nil {
		t.done = make(chan struct{}, 1)
	}
	*t = task{batch: b, from: from, to: to, done: t.done, rows: t.rows}
	t.rows.Reset()
	return t
}

func (q *queue) add(b *batch, from, to int) *task {
	t := q.newTask(b, from, to)
	at, _ := slices.BinarySearchFunc(q.waiting, t, func(a, b *task) int {
		return cmp.Or(cmp.Compare(a.batch.serial, b.batch.serial), a.from-b.from)
	})
	q.waiting = slices.Insert(q.waiting, at, t)
	q.work.Signal()
	return t
}

// handBack ends t before record at, and queues the rest for any worker.
func (q *queue) handBack(t *task, at int) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.slow++
	if at < t.to {
		t.rest, t.to = q.add(t.batch, at, t.to), at
	}
}

// finishBefore passes the records before at on to the writer, and returns a task of the others, for the same worker.
func (q *queue) finishBefore(t *task, at int) *task {
	q.mutex.Lock()
	rest := q.newTask(t.batch, at, t.to)
	rest.rest, t.rest, t.to = t.rest, rest, at
	q.mutex.Unlock()
	q.finish(t, false)
	return rest
}

// waitForWriter holds a worker up while too much output is in flight, unless that waits for t. It reports false once q is closed.
func (q *queue) waitForWriter(t *task) bool {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	for !q.closed && q.outputBytes >= inFlightBytes && !t.awaited {
		q.written.Wait()
	}
	return !q.closed
}

// take waits for a task. It returns nil once q is closed.
func (q *queue) take() *task {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	for !q.closed && (len(q.waiting) == 0 || q.outputBytes >= inFlightBytes && !q.waiting[0].awaited) {
		if q.hasRoom() {
			q.room.Signal()
		}
		q.work.Wait()
	}
	if q.closed {
		return nil
	}
	t := q.waiting[0]
	q.waiting = slices.Delete(q.waiting, 0, 1)
	return t
}

// finish passes t on to the writer.
func (q *queue) finish(t *task, handedBack bool) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.outputBytes += t.weight()
	if handedBack {
		q.slow--
	}
	t.done <- struct{}{}
}

// await lets t be taken however much output is in flight.
func (q *queue) await(t *task) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	t.awaited = true
	q.written.Broadcast()
	if len(q.waiting) > 0 {
		q.work.Signal()
	}
}

// recycle frees a task that has been written, and its batch after the last one.
func (q *queue) recycle(t *task) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if q.outputBytes >= inFlightBytes {
		q.work.Broadcast()
	}
	q.outputBytes -= t.weight()
	if free := &q.freeTasks[min(t.from, 1)]; len(*free) < 4*q.workers && cap(t.rows.Text) <= 2*taskBytes {
		*free = append(*free, t)
	}
	if t.rest == nil {
		q.batches--
		q.inputBytes -= t.batch.Size()
		q.freeBatches = append(q.freeBatches, t.batch)
		q.room.Signal()
	}
}

func (q *queue) close() {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.closed = true
	q.work.Broadcast()
	q.room.Broadcast()
	q.written.Broadcast()
}
