package run

import (
	"bufio"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/base/seen"
	"github.com/puzzlemill/puzzlemill/report"
)

const checkpointEvery = 500 * time.Millisecond

// A Keeper saves checkpoints of a run to a staged Output, and restores the last.
type Keeper struct {
	output   *Output
	identity func() identity // costs some reading, which a short run is spared
	keys     journal
	newKeys  *bufio.Writer

	saving chan error // holds the outcome of the last save, once that is over
	saved  place

	// What Resume has restored.
	totals *report.Totals
	seen   *seen.Set
}

// NewKeeper returns a Keeper for a run of the given version and flags.
func NewKeeper(output *Output, version string, flags []string, inputs []Input) *Keeper {
	k := &Keeper{output: output, saving: make(chan error, 1)}
	k.saving <- nil
	k.identity = sync.OnceValue(func() identity { return identity{exactVersion(version), flags, digestOf(inputs)} })
	return k
}

// Resumed says where a run goes on from.
type Resumed struct {
	Written int64  // the rows so far
	Note    string // for the user, if another version wrote them
}

// Resume restores the last checkpoint. It returns nil if there is none.
func (k *Keeper) Resume() (*Resumed, error) {
	o := k.output
	c, err := readCheckpoint(o.final + checkpointEnding)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err == nil {
		err = c.differenceFrom(k.identity())
	}
	if err == nil {
		err = k.restore(c)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot resume from %s: %w; without --resume the run starts afresh", o.final+checkpointEnding, err)
	}
	resumed := &Resumed{Written: c.Totals.Written}
	if now := k.identity().Version; now != c.Version {
		resumed.Note = fmt.Sprintf("the version differs: %s began this run, and %s resumes it", c.Version, now)
	}
	return resumed, nil
}

func (k *Keeper) restore(c *checkpoint) error {
	o, hash := k.output, io.Discard
	if o.hash != nil {
		hash = o.hash
	}
	if err := o.stored.replay(c.Output, hash); err != nil {
		return plainError(o.Partial(), err)
	}
	if o.packer != nil {
		o.packer.pending = c.Unpacked
	}
	k.saved, k.totals = c.place, &c.Totals
	if c.Keys.Bytes == 0 {
		return nil
	}
	k.seen = new(seen.Set)
	err := k.openKeys(0)
	if err == nil {
		err = k.keys.replay(c.Keys, &keyLoader{set: k.seen})
	}
	if err != nil {
		return plainError(o.final+keysEnding, err)
	}
	return nil
}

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

func (k *Keeper) openKeys(flags int) (err error) {
	k.keys.file, err = os.OpenFile(k.output.final+keysEnding, os.O_RDWR|flags, 0o666)
	k.keys.summed, k.newKeys = true, bufio.NewWriterSize(&k.keys, 64<<10)
	return err
}

// keep notes a key that --dedupe has not met before.
func (k *Keeper) keep(key seen.Key) error {
	if k.newKeys == nil {
		if err := k.openKeys(os.O_CREATE | os.O_TRUNC); err != nil {
			return err
		}
	}
	data := k.newKeys.AvailableBuffer()
	for _, word := range key {
		data = binary.LittleEndian.AppendUint32(data, word)
	}
	_, err := k.newKeys.Write(data)
	return err
}

// save starts a checkpoint, unless the last one is still being synced. The disk is waited for in the background.
func (k *Keeper) save(at place, totals report.Totals) error {
	if at == k.saved || len(k.saving) == 0 {
		return nil
	}
	o := k.output
	err := cmp.Or(<-k.saving, o.Flush())
	if err == nil && k.newKeys != nil {
		err = k.newKeys.Flush()
	}
	if err != nil {
		k.saving <- err
		return err
	}
	c := checkpoint{Format: checkpointFormat, identity: k.identity(), place: at, Totals: totals, Output: o.stored.extent, Keys: k.keys.extent}
	if o.packer != nil {
		c.Unpacked = o.packer.pending
	}
	data, keys := c.encode(), k.keys.file
	k.saved = at
	go func() {
		err := o.stored.file.Sync()
		if err == nil && keys != nil {
			err = keys.Sync()
		}
		if err == nil {
			err = replaceFile(o.final+checkpointEnding, o.final+nextEnding, data)
		}
		k.saving <- err
	}()
	return nil
}

// wait returns once no checkpoint is being written.
func (k *Keeper) wait() error {
	err := <-k.saving
	k.saving <- err
	return err
}

func (k *Keeper) close() {
	_ = k.wait()
	if k.keys.file != nil { // a checkpoint that failed at the very end is no longer needed
		_ = k.keys.file.Close()
	}
}
