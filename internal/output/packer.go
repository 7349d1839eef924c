package output

import (
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

// frameBytes of rows are packed into each frame. Frames stand alone and end at
// fixed places, so the packed bytes do not depend on timing, and a run can go on after any of them.
const frameBytes = 1 << 20

// A packer compresses what is written to it.
type packer struct {
	out     io.Writer
	pack    func(dst, text []byte) []byte
	pending []byte
	packed  []byte
}

// packingOf returns nil unless a file's ending asks for compression.
func packingOf(path string) func() (*packer, error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".zst", ".zstd":
		return newZstd
	case ".gz", ".gzip":
		return newGzip
	}
	return nil
}

// otherPackings are those that we cannot write.
var otherPackings = []string{
	".xz", ".lzma", ".bz2", ".zip", ".7z", ".rar", ".tar", ".tgz", ".lz4", ".lz", ".lzo", ".br", ".sz", ".snappy", ".z",
}

// Unpacked returns a file's name without the ending that asks for compression.
func Unpacked(path string) string {
	if packingOf(path) != nil {
		return strings.TrimSuffix(path, filepath.Ext(path))
	}
	return path
}

// newPacker returns nil if the name asks for no compression.
func newPacker(path string) (*packer, error) {
	if ending := strings.ToLower(filepath.Ext(Unpacked(path))); slices.Contains(otherPackings, ending) {
		return nil, fmt.Errorf("%s: output can be compressed as .zst or .gz, not as %s", path, ending)
	}
	if newPacking := packingOf(path); newPacking != nil {
		return newPacking()
	}
	return nil, nil
}

func newZstd() (*packer, error) {
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(frameBytes), zstd.WithZeroFrames(true))
	return &packer{pack: func(dst, text []byte) []byte { return encoder.EncodeAll(text, dst) }}, err
}

func newGzip() (*packer, error) {
	encoder := gzip.NewWriter(nil)
	return &packer{pack: func(dst, text []byte) []byte {
		packed := bytes.NewBuffer(dst)
		encoder.Reset(packed)
		_, _ = encoder.Write(text) // writing to memory cannot fail
		_ = encoder.Close()
		return packed.Bytes()
	}}, nil
}

func (p *packer) Write(text []byte) (int, error) {
	for rest := text; len(rest) > 0; {
		if len(p.pending) == frameBytes {
			if err := p.endFrame(); err != nil {
				return 0, err
			}
		}
		n := min(len(rest), frameBytes-len(p.pending))
		p.pending, rest = append(p.pending, rest[:n]...), rest[n:]
	}
	return len(text), nil
}

func (p *packer) endFrame() error {
	p.packed, p.pending = p.pack(p.packed[:0], p.pending), p.pending[:0]
	_, err := p.out.Write(p.packed)
	return err
}
