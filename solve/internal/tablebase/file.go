package tablebase

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"runtime"
	"sync"

	"github.com/edsrzf/mmap-go"
)

// MostSummed is the size of the largest file whose checksum is tested. That takes one reading of the whole file.
const MostSummed = 4 << 30

var errChecksum = errors.New("its checksum is wrong, so it is damaged")

// A file is one on the disk. It is checked and mapped at first use.
type file struct {
	path  string
	table func() (*table, error)
	data  mmap.MMap
	unmap runtime.Cleanup // for a Set that is dropped without Close
}

func (s *Set) newFile(path string, k kind, m Material) *file {
	f := &file{path: path}
	f.table = sync.OnceValues(func() (*table, error) {
		t, err := f.open(k, m)
		if err == nil && int64(len(f.data)) > MostSummed {
			s.unsummed.Store(true)
		}
		return t, f.blame(err)
	})
	return f
}

func (f *file) open(k kind, m Material) (*table, error) {
	opened, err := os.Open(f.path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer func() { _ = opened.Close() }()
	if info, err := opened.Stat(); err == nil && info.Size() == 0 {
		return nil, errors.New("it is empty")
	}
	f.data, err = mmap.Map(opened, mmap.RDONLY, 0)
	if err != nil {
		return nil, err
	}
	f.unmap = runtime.AddCleanup(f, func(data mmap.MMap) { _ = data.Unmap() }, f.data)
	t, err := parseTable(f.data, k, m)
	size := int64(len(f.data))
	if err != nil || size > MostSummed {
		return t, err
	}
	sum, err := checksum(opened, size-checksumSize) // not through the map, whose pages would stay with the process
	if err == nil && !bytes.Equal(sum, f.data[size-checksumSize:]) {
		err = errChecksum
	}
	return t, err
}

// blame puts the file's name to an error, if there is one. Each probe ends with it, which keeps the file mapped until then.
func (f *file) blame(err error) error {
	runtime.KeepAlive(f)
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", f.path, err)
}
