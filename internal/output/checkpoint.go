package output

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"os"

	"github.com/puzzlemill/puzzlemill/internal/base/files"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/internal/summary"
)

// The format counts up when an older reader would misread a checkpoint.
// These two have the same keys, and tell how the run has got its columns.
const (
	formatOfPlainColumns = 1 // the first record settles them, and mine has no opening_tags
	formatOfWiderColumns = 2 // they may rest on any record of any input, and mine has opening_tags
)

// WasBegun reports whether an output has a checkpoint.
func WasBegun(path string) bool {
	_, err := readCheckpoint(sideName(followLinks(path)) + files.Checkpoint)
	return err == nil
}

// WasBegunWithPlainColumns reports whether an output has a checkpoint of the first format, whose run must keep the columns of that.
func WasBegunWithPlainColumns(path string) bool {
	c, err := readCheckpoint(sideName(followLinks(path)) + files.Checkpoint)
	return err == nil && c.Format == formatOfPlainColumns
}

// A checkpoint is how far a run has got. Its file is a line of JSON, and then that line's CRC-32 in hex.
type checkpoint struct {
	Format int `json:"format"`
	identity
	input.Place
	Totals   summary.Totals `json:"totals"`
	Output   extent         `json:"output"`
	Unpacked []byte         `json:"unpacked,omitempty"` // rows that wait for their frame to fill
	Keys     extent         `json:"keys"`               // of --dedupe
}

func (c *checkpoint) encode() []byte {
	text, _ := json.Marshal(c) // its types always can be
	return fmt.Appendf(text, "\n%08x\n", crc32.ChecksumIEEE(text))
}

func readCheckpoint(path string) (*checkpoint, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, sum, _ := bytes.Cut(data, []byte{'\n'})
	var c checkpoint
	err = json.Unmarshal(text, &c)
	if c.Format > formatOfWiderColumns {
		return nil, fmt.Errorf("it has format %d, which only a newer version of puzzlemill reads", c.Format)
	}
	if err != nil || string(sum) != fmt.Sprintf("%08x\n", crc32.ChecksumIEEE(text)) {
		return nil, errors.New("the checkpoint is damaged")
	}
	return &c, nil
}

// replaceFile never leaves half of data under the name.
func replaceFile(name, temporary string, data []byte) error {
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_TRUNC|noFollow, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	err = cmp.Or(err, file.Sync(), file.Close())
	if err != nil {
		return err
	}
	return os.Rename(temporary, name)
}
