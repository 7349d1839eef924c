package spill

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/frame"
)

// spill moves all that is in memory to the file, as one run.
func (s *Sorter) spill() (err error) {
	if s.file.Writer == nil {
		err = s.file.Open()
	}
	s.sort()
	end := int64(0)
	if len(s.runs) > 0 {
		end = s.runs[len(s.runs)-1]
	}
	var frames []byte
	for i := 0; i < len(s.entries) && err == nil; i++ {
		key, value := s.at(s.entries[i])
		frames = frame.Append(frame.Append(frames, key), value)
		if len(frames) >= runBuffer || i == len(s.entries)-1 {
			_, err = s.file.Write(frames)
			end, frames = end+int64(len(frames)), frames[:0]
		}
	}
	s.runs, s.entries, s.used, s.held = append(s.runs, end), s.entries[:0], 0, 0
	return inTemporaryFile(err)
}

func inTemporaryFile(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("the temporary file in %s (TMPDIR names another folder): %w", os.TempDir(), cmp.Or(errors.Unwrap(err), err))
}

const runBuffer = 64 << 10

// A run yields sorted entries, one for each call of next, and then io.EOF.
type run struct {
	key, value []byte
	next       func(*run) error
	place      int // among the runs
}

func (r *run) compare(other *run) int {
	return cmp.Or(bytes.Compare(r.key, other.key), r.place-other.place)
}

// Each visits the entries in order, until that fails. They last only for the call.
func (s *Sorter) Each(visit func(key, value []byte) error) error {
	runs, err := s.openRuns()
	if err != nil {
		return inTemporaryFile(err)
	}
	// They are kept sorted. Neighbours mostly come from one run, which then stays in front.
	for len(runs) > 0 {
		first := runs[0]
		if err := visit(first.key, first.value); err != nil {
			return err
		}
		switch err := first.next(first); {
		case errors.Is(err, io.EOF):
			runs = runs[1:]
		case err != nil:
			return inTemporaryFile(err)
		case len(runs) > 1 && first.compare(runs[1]) > 0:
			at, _ := slices.BinarySearchFunc(runs[1:], first, (*run).compare)
			copy(runs, runs[1:at+1])
			runs[at] = first
		}
	}
	return nil
}

// openRuns returns those that are not empty, at their first entries and sorted. The last is what is in memory.
func (s *Sorter) openRuns() (runs []*run, err error) {
	var nexts []func(*run) error
	start := int64(0)
	for _, end := range s.runs {
		contents, err := s.file.Contents()
		if err != nil {
			return nil, err
		}
		nexts, start = append(nexts, readerOf(bufio.NewReaderSize(io.NewSectionReader(contents, start, end-start), runBuffer))), end
	}
	s.sort()
	rest := s.entries
	nexts = append(nexts, func(r *run) error {
		if len(rest) == 0 {
			return io.EOF
		}
		r.key, r.value = s.at(rest[0])
		rest = rest[1:]
		return nil
	})
	for place, next := range nexts {
		r := &run{next: next, place: place}
		if err := next(r); err == nil {
			runs = append(runs, r)
		} else if !errors.Is(err, io.EOF) {
			return nil, err
		}
	}
	slices.SortFunc(runs, (*run).compare)
	return runs, nil
}

func readerOf(in *bufio.Reader) func(*run) error {
	read := func(into *[]byte) error {
		length, err := binary.ReadUvarint(in)
		if err == nil {
			*into = slices.Grow((*into)[:0], int(length))[:length]
			_, err = io.ReadFull(in, *into)
		}
		return err
	}
	return func(r *run) error {
		if err := read(&r.key); err != nil {
			return err
		}
		return read(&r.value)
	}
}
