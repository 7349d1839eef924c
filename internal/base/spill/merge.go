package spill

import (
	"bytes"
	"container/heap"
	"encoding/binary"
	"io"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/spool"
)

// A run is sorted pairs, each a frame for a key and one for its value.
type run struct {
	key, value []byte
	start      uint64 // of the key
	place      int    // among the runs
	unread     []byte

	// Of a run in the file, unread lies in buffer.
	file   io.Reader
	left   int // bytes in that
	window int // bytes to read at once
	buffer []byte
}

func runIn(file io.ReaderAt, offset int64, size int) *run {
	return &run{file: io.NewSectionReader(file, offset, int64(size)), left: size}
}

// next goes to the next pair, and reports whether there is one.
func (r *run) next() (bool, error) {
	for {
		key, rest, _ := cutWhole(r.unread)
		if value, rest, isWhole := cutWhole(rest); isWhole {
			r.key, r.value, r.start, r.unread = key, value, startOf(key), rest
			return true, nil
		}
		if r.left == 0 {
			return false, nil
		}
		held := len(r.unread)
		more := min(max(r.window, held), r.left)
		r.buffer = slices.Grow(append(r.buffer[:0], r.unread...), more)[:held+more]
		if _, err := io.ReadFull(r.file, r.buffer[held:]); err != nil {
			return false, spool.Error(err)
		}
		r.unread, r.left = r.buffer, r.left-more
	}
}

// cutWhole is frame.Cut for bytes that may end within a frame.
func cutWhole(frames []byte) (content, rest []byte, isWhole bool) {
	length, size := binary.Uvarint(frames)
	if size <= 0 || length > uint64(len(frames)-size) {
		return nil, nil, false
	}
	return frames[size:][:length], frames[size+int(length):], true
}

// merge visits the pairs of all runs in order. Of equal keys, that of the earlier run comes first.
func merge(runs []*run, window int, visit func(key, value []byte) error) error {
	var open runHeap
	for place, r := range runs {
		r.place, r.window = place, window
		found, err := r.next()
		if err != nil {
			return err
		} else if found {
			heap.Push(&open, r)
		}
	}
	for len(open) > 0 {
		if err := visit(open[0].key, open[0].value); err != nil {
			return err
		}
		found, err := open[0].next()
		switch {
		case err != nil:
			return err
		case found:
			heap.Fix(&open, 0)
		default:
			heap.Pop(&open)
		}
	}
	return nil
}

// A runHeap has the run with the lowest key on top.
type runHeap []*run

func (h *runHeap) Len() int      { return len(*h) }
func (h *runHeap) Swap(i, j int) { (*h)[i], (*h)[j] = (*h)[j], (*h)[i] }
func (h *runHeap) Push(r any)    { *h = append(*h, r.(*run)) }

func (h *runHeap) Pop() any {
	*h = (*h)[:len(*h)-1]
	return nil
}

func (h *runHeap) Less(i, j int) bool {
	a, b := (*h)[i], (*h)[j]
	if a.start != b.start {
		return a.start < b.start
	}
	if len(a.key) > 8 {
		if order := bytes.Compare(a.key, b.key); order != 0 {
			return order < 0
		}
	}
	return a.place < b.place
}
