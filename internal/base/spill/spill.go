// Package spill owns a stable sort of more bytes than memory holds.
package spill

import "github.com/puzzlemill/puzzlemill/internal/base/spool"

// A Sorter puts values in the order of their keys, none of which may be the start of another. It fills one block while
// another goroutine makes a sorted run of the one before. Runs that exceed its memory go to a temporary file, until Close.
type Sorter struct {
	blockBytes       int
	filling, sorting *block
	stored           chan error // gives how the last block fared; it is empty while that one is being sorted

	// These belong to the goroutine that stores a block.
	room     int // for more runs in memory
	runs     []*run
	file     spool.File
	written  int64
	outgoing []byte
}

// A block is small enough to be sorted in a processor's cache, and large enough for the runs to be few.
const largestBlock = 16 << 20

// NewSorter returns a Sorter that holds about so many bytes in memory.
func NewSorter(memory int) *Sorter {
	s := &Sorter{blockBytes: min(memory/4, largestBlock), filling: new(block), sorting: new(block), stored: make(chan error, 1)}
	s.room = memory - 3*s.blockBytes
	s.stored <- nil
	return s
}

// Add copies a key and its value.
func (s *Sorter) Add(key, value []byte) error {
	s.filling.add(key, value)
	if s.filling.weight() < s.blockBytes {
		return nil
	}
	if err := <-s.stored; err != nil {
		s.stored <- err
		return err
	}
	s.filling, s.sorting = s.sorting, s.filling
	go func() { s.stored <- s.store(s.sorting) }()
	return nil
}

// Each visits the entries in order, until that fails. They last only for the call. It can be called once.
func (s *Sorter) Each(visit func(key, value []byte) error) error {
	last := s.filling.appendSorted(nil)
	if err := s.wait(); err != nil {
		return err
	}
	const smallest, largest = 4 << 10, 64 << 10
	window := min(max(s.blockBytes/(len(s.runs)+1), smallest), largest)
	return merge(append(s.runs, &run{unread: last}), window, visit)
}

// Close removes the temporary file.
func (s *Sorter) Close() {
	_ = s.wait()
	if s.file.Writer != nil {
		s.file.Close()
	}
}

func (s *Sorter) wait() error {
	err := <-s.stored
	s.stored <- err
	return err
}

// store makes a run of a block, and empties that.
func (s *Sorter) store(b *block) error {
	defer b.reset()
	size := len(b.pairs)
	if size <= s.room {
		s.room, s.runs = s.room-size, append(s.runs, &run{unread: b.appendSorted(nil)})
		return nil
	}
	if s.file.Writer == nil {
		if err := s.file.Open(); err != nil {
			return spool.Error(err)
		}
	}
	s.outgoing = b.appendSorted(s.outgoing[:0])
	_, _ = s.file.Write(s.outgoing) // Contents reports a failure
	contents, err := s.file.Contents()
	s.runs, s.written = append(s.runs, runIn(contents, s.written, size)), s.written+int64(size)
	return spool.Error(err)
}
