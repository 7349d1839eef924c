package output

import (
	"errors"
	"hash/crc32"
	"io"
	"os"
)

// An extent is the start of a file: enough to tell later that it is still the same.
type extent struct {
	Bytes int64  `json:"bytes"`
	CRC   uint32 `json:"crc32"`
}

// A journal is a file that only grows, and knows its extent.
type journal struct {
	file   *os.File
	summed bool
	extent
}

func (j *journal) Write(data []byte) (int, error) {
	n, err := j.file.Write(data)
	j.Bytes += int64(n)
	if j.summed {
		j.CRC = crc32.Update(j.CRC, crc32.IEEETable, data[:n])
	}
	return n, err
}

var errJournalChanged = errors.New("it is shorter than the checkpoint says, or has changed")

// replay passes the file's start to w, and goes on from there if that is as it was.
func (j *journal) replay(to extent, w io.Writer) error {
	sum := crc32.NewIEEE()
	if _, err := io.CopyN(io.MultiWriter(sum, w), j.file, to.Bytes); err != nil && !errors.Is(err, io.EOF) {
		return err
	} else if err != nil || sum.Sum32() != to.CRC {
		return errJournalChanged
	}
	j.extent = to
	return j.file.Truncate(to.Bytes)
}
