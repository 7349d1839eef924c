package output

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"sync"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/base/files"
	"github.com/puzzlemill/puzzlemill/internal/base/seen"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/internal/summary"
)

// SaveEvery is how often a run saves a checkpoint.
const SaveEvery = 500 * time.Millisecond

// A Saver saves checkpoints of a run to a staged Output, and restores the last.
type Saver struct {
	HasWiderColumns bool // than a checkpoint of the first format stands for

	output   *Output
	identity func() identity // costs some reading, which a short run is spared
	keys     journal
	newKeys  *bufio.Writer

	saving chan error // holds the outcome of the last save, once that is over
	saved  input.Place
}

// NewSaver returns a Saver for a run of the given version and flags.
func NewSaver(output *Output, version string, flags []string, inputs []input.Input) *Saver {
	s := &Saver{output: output, saving: make(chan error, 1)}
	s.saving <- nil
	s.identity = sync.OnceValue(func() identity { return identityOf(version, flags, inputs) })
	return s
}

// Resumed is a run as its last checkpoint has it.
type Resumed struct {
	Place  input.Place
	Totals summary.Totals
	Seen   *seen.Set // the keys of --dedupe, if there are any
	Note   string    // for the user, if another version began the run
}

// Resume restores the last checkpoint. It returns nil if there is none.
func (s *Saver) Resume() (*Resumed, error) {
	o := s.output
	c, err := readCheckpoint(o.side + files.Checkpoint)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err == nil {
		err = c.differenceFrom(s.identity())
	}
	resumed := new(Resumed)
	if err == nil {
		err = s.restore(c, resumed)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot resume from %s: %w; without --resume the run starts afresh", o.side+files.Checkpoint, err)
	}
	if now := s.identity().Version; now != c.Version {
		resumed.Note = fmt.Sprintf("the version differs: %s began this run, and %s resumes it", c.Version, now)
	}
	return resumed, nil
}

func (s *Saver) restore(c *checkpoint, to *Resumed) error {
	o, hash := s.output, io.Discard
	if o.hash != nil {
		hash = o.hash
	}
	if err := o.stored.replay(c.Output, hash); err != nil {
		return files.Error(o.Partial(), err)
	}
	if o.packer != nil {
		o.packer.pending = c.Unpacked
	}
	s.saved, to.Place, to.Totals = c.Place, c.Place, c.Totals
	if c.Keys.Bytes == 0 {
		return nil
	}
	to.Seen = new(seen.Set)
	err := s.openKeys(0)
	if err == nil {
		err = s.keys.replay(c.Keys, &keyLoader{set: to.Seen})
	}
	return files.Error(o.side+files.Keys, err)
}

// Save starts a checkpoint, unless the last one is still being synced. The disk is waited for in the background.
func (s *Saver) Save(at input.Place, totals summary.Totals) error {
	if at == s.saved || len(s.saving) == 0 {
		return nil
	}
	o := s.output
	err := cmp.Or(<-s.saving, o.Flush())
	if err == nil && s.newKeys != nil {
		err = s.newKeys.Flush()
	}
	if err != nil {
		s.saving <- err
		return err
	}
	c := checkpoint{
		Format: formatOfPlainColumns, identity: s.identity(), Place: at, Totals: totals, Output: o.stored.extent, Keys: s.keys.extent,
	}
	if s.HasWiderColumns {
		c.Format = formatOfWiderColumns
	}
	if o.packer != nil {
		c.Unpacked = o.packer.pending
	}
	data, keys := c.encode(), s.keys.file
	s.saved = at
	go func() {
		err := o.stored.file.Sync()
		if err == nil && keys != nil {
			err = keys.Sync()
		}
		if err == nil {
			err = replaceFile(o.side+files.Checkpoint, o.side+files.NextCheckpoint, data)
		}
		s.saving <- err
	}()
	return nil
}

// Wait returns once no checkpoint is being written.
func (s *Saver) Wait() error {
	err := <-s.saving
	s.saving <- err
	return err
}

// Close waits for the last checkpoint.
func (s *Saver) Close() {
	_ = s.Wait() // a checkpoint that failed at the very end is no longer needed
	if s.keys.file != nil {
		_ = s.keys.file.Close()
	}
}
