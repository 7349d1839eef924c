package output

import (
	"bufio"
	"encoding/binary"
	"os"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/files"
	"github.com/puzzlemill/puzzlemill/internal/base/seen"
)

// The keys of --dedupe are kept in a journal of their own.

const keyBytes = 12

// A keyLoader adds the keys that are written to it to a set.
type keyLoader struct {
	set  *seen.Set
	rest []byte
}

func (l *keyLoader) Write(data []byte) (int, error) {
	keys := append(l.rest, data...)
	whole := len(keys) - len(keys)%keyBytes
	for key := range slices.Chunk(keys[:whole], keyBytes) {
		l.set.Add(seen.Key{binary.LittleEndian.Uint32(key), binary.LittleEndian.Uint32(key[4:]), binary.LittleEndian.Uint32(key[8:])})
	}
	l.rest = keys[:copy(keys, keys[whole:])]
	return len(data), nil
}

func (s *Saver) openKeys(flags int) (err error) {
	s.keys.file, err = os.OpenFile(s.output.side+files.Keys, os.O_RDWR|noFollow|flags, 0o666)
	s.keys.summed, s.newKeys = true, bufio.NewWriterSize(&s.keys, 64<<10)
	return err
}

// AddKey notes a key that --dedupe has not met before.
func (s *Saver) AddKey(key seen.Key) error {
	if s.newKeys == nil {
		if err := s.openKeys(os.O_CREATE | os.O_TRUNC); err != nil {
			return err
		}
	}
	data := s.newKeys.AvailableBuffer()
	for _, word := range key {
		data = binary.LittleEndian.AppendUint32(data, word)
	}
	_, err := s.newKeys.Write(data)
	return err
}
