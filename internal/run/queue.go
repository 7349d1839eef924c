package run

import (
	"cmp"
	"slices"
	"sync"

	"github.com/puzzlemill/puzzlemill/reader"
)

// A parcel is a batch of records on its way through the pool.
type parcel struct {
	reader.Batch
	start     int // the records before it were done by the run that is being resumed
	serial    int64
	input     int
	before    int64 // the records of earlier inputs
	reaches   int64 // the stored bytes read by its end
	setupMove bool
}

// A task is a run of a parcel's records, and the rows made of them.
type task struct {
	parcel   *parcel
	from, to int
	rest     *task // the records that its worker handed back, which come next in the output
	done     chan struct{}
	awaited  bool // the writer can do nothing until it is done

	rows  []byte
	marks []mark
	notes []string // one for each hasWarning and hasNote
	// The rows that have no mark.
	plain, filtered int64
}

func (t *task) weight() int {
	const taskBytes, markBytes = 512, 56
	return cap(t.rows) + markBytes*cap(t.marks) + taskBytes
}

// A queue hands tasks to workers, the earliest first, and bounds what is in flight.
type queue struct {
	workers int

	mutex   sync.Mutex
	work    sync.Cond // workers wait on it
	room    sync.Cond // the reader waits on it
	waiting []*task   // in input order
	closed  bool

	parcels     int // in flight
	inputBytes  int
	outputBytes int // of tasks that are done and not yet written
	slow        int // workers that are on a slow record

	freeParcels []*parcel
	freeTasks   [2][]*task // for whole parcels, and for what is handed back, which needs far less memory
}

const (
	inFlightBytes = 16 << 20 // of input, and again of output
	taskBytes     = 1 << 20  // the output at which a worker hands back the rest of its task
)

func newQueue(workers int) *queue {
	q := &queue{workers: workers}
	q.work.L, q.room.L = &q.mutex, &q.mutex
	return q
}

// emptyParcel waits until a worker could use more records. It returns nil once q is closed.
func (q *queue) emptyParcel() *parcel {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	for !q.closed && !q.hasRoom() {
		q.room.Wait()
	}
	if q.closed {
		return nil
	}
	return pop(&q.freeParcels)
}

// hasRoom keeps to a few parcels, which stay in the cache, unless a slow record
// holds up the writer and other workers would idle behind it.
func (q *queue) hasRoom() bool {
	few := q.parcels < 3*q.workers
	return q.inputBytes < inFlightBytes && (few || q.slow > 0 && len(q.waiting) == 0 && q.parcels < maxParcels)
}

const maxParcels = 256

func pop[T parcel | task](free *[]*T) *T {
	if len(*free) == 0 {
		return new(T)
	}
	last := (*free)[len(*free)-1]
	*free = (*free)[:len(*free)-1]
	return last
}

// submit queues a filled parcel, and returns its first task.
func (q *queue) submit(p *parcel) *task {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.parcels++
	q.inputBytes += p.Size()
	return q.add(p, p.start, p.Len())
}

func (q *queue) newTask(p *parcel, from, to int) *task {
	t := pop(&q.freeTasks[min(from, 1)])
	if t.done == nil {
		t.done = make(chan struct{}, 1)
	}
	*t = task{parcel: p, from: from, to: to, done: t.done, rows: t.rows[:0], marks: t.marks[:0], notes: t.notes[:0]}
	return t
}

func (q *queue) add(p *parcel, from, to int) *task {
	t := q.newTask(p, from, to)
	at, _ := slices.BinarySearchFunc(q.waiting, t, func(a, b *task) int {
		return cmp.Or(cmp.Compare(a.parcel.serial, b.parcel.serial), a.from-b.from)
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
		t.rest, t.to = q.add(t.parcel, at, t.to), at
	}
}

// finishBefore passes the records before at on to the writer, and returns a task of the others, for the same worker.
func (q *queue) finishBefore(t *task, at int) *task {
	q.mutex.Lock()
	rest := q.newTask(t.parcel, at, t.to)
	rest.rest, t.rest, t.to = t.rest, rest, at
	q.mutex.Unlock()
	q.finish(t, false)
	return rest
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
	if len(q.waiting) > 0 {
		q.work.Signal()
	}
}

// recycle frees a task that has been written, and its parcel after the last one.
func (q *queue) recycle(t *task) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if q.outputBytes >= inFlightBytes {
		q.work.Broadcast()
	}
	q.outputBytes -= t.weight()
	if free := &q.freeTasks[min(t.from, 1)]; len(*free) < 4*q.workers && cap(t.rows) <= 2*taskBytes {
		*free = append(*free, t)
	}
	if t.rest == nil {
		q.parcels--
		q.inputBytes -= t.parcel.Size()
		q.freeParcels = append(q.freeParcels, t.parcel)
		q.room.Signal()
	}
}

func (q *queue) close() {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.closed = true
	q.work.Broadcast()
	q.room.Broadcast()
}
