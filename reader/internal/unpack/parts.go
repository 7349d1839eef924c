package unpack

import (
	"encoding/binary"
	"io"
	"math"
	"slices"

	"github.com/klauspost/compress/zstd"
)

// Parts are the rest of a file's text, in stretches that can be read side by side.
type Parts struct {
	IsPacked bool // each is some frames of zstd

	first    io.Reader // what is left of the one that was being read
	file     io.ReaderAt
	at, size int64
	decoders chan *zstd.Decoder // that are idle
}

// PlainPartBytes is the size of a part that is not packed. A packed one takes at least as much of the file.
const PlainPartBytes = 512 << 10

// TakeParts hands over the rest of the text, and reads it from joined instead, which must yield the parts in turn.
// It returns nil, and changes nothing, unless the input is a file of text that is plain or in several frames of zstd.
func (s *Source) TakeParts(joined io.ReadCloser, atOnce int) *Parts {
	isPacked := slices.Equal(s.Packings, []string{"zstd"})
	if s.stored == nil || s.Encoding.codec != nil || len(s.Packings) > 0 && !isPacked {
		return nil
	}
	reached, err := s.stored.file.Seek(0, io.SeekCurrent)
	if err != nil || s.lineEnds.err != nil {
		return nil
	}
	p := &Parts{IsPacked: isPacked, first: s.lineEnds.Reader, file: s.stored.file, at: reached, size: s.size}
	if isPacked {
		p.at, p.decoders = reached-s.stored.count(), make(chan *zstd.Decoder, atOnce)
		p.at = p.endOfFrames(reached - p.at)
	}
	if p.at >= p.size {
		return nil
	}
	s.stored.N, s.lineEnds.Reader = p.at-reached, joined
	s.closers = slices.Insert(s.closers, 0, func() {
		_ = joined.Close()                                         // it was only read
		_, _ = s.stored.file.Seek(min(p.at, p.size), io.SeekStart) // as reading would have left it, for whoever shares it
	})
	return p
}

// A storedFile is read from wherever it stood, and can be made to end early.
type storedFile struct {
	io.LimitedReader
	file seekable
}

type seekable interface {
	io.ReadSeeker
	io.ReaderAt
}

func (f *storedFile) count() int64 { return math.MaxInt64 - f.N }

// Next returns the next part, or nil. Any goroutine may read that, and must close it.
func (p *Parts) Next() io.ReadCloser {
	if first := p.first; first != nil {
		p.first = nil
		return io.NopCloser(first)
	}
	start := p.at
	if start == math.MaxInt64 {
		return nil
	}
	if p.IsPacked {
		p.at = p.endOfFrames(PlainPartBytes)
	} else {
		p.at += PlainPartBytes
	}
	if p.at >= p.size { // the last part takes what the file has grown by
		p.at = math.MaxInt64
	}
	stored := io.NewSectionReader(p.file, start, p.at-start)
	if p.IsPacked {
		return &frames{stored: stored, idle: p.decoders}
	}
	return io.NopCloser(stored)
}

// endOfFrames returns the first end of a frame that is least bytes past p.at. Where that cannot be found quickly,
// or a frame takes much memory, the rest of the file is one part. Its decoder finds whatever is wrong with it.
func (p *Parts) endOfFrames(least int64) int64 {
	const (
		mostHeaders  = 1 << 13 // of blocks, which hold up to 128 KiB of text
		mostBytes    = 64 << 20
		widestWindow = 16 << 20 // as each decoder keeps its own
		blockHeader  = 3
		checksumSize = 4
		runOfOneByte = 1 // a type of block, which stores only that byte
	)
	var header [zstd.HeaderMaxSize]byte
	var frame zstd.Header
	at, inFrame := p.at, false
	for headers := 0; inFrame || at-p.at < least; headers++ {
		n, _ := p.file.ReadAt(header[:], at)
		if n < blockHeader || headers == mostHeaders || at-p.at > mostBytes {
			return p.size
		}
		if !inFrame {
			if frame.Decode(header[:n]) != nil || windowOf(&frame) > widestWindow {
				return p.size
			}
			at, inFrame = at+int64(frame.HeaderSize)+int64(frame.SkippableSize), !frame.Skippable
			continue
		}
		block := binary.LittleEndian.Uint32(header[:]) & (1<<(8*blockHeader) - 1)
		isLast, size := block&1 != 0, int64(block>>3)
		if block>>1&3 == runOfOneByte {
			size = 1
		}
		at, inFrame = at+blockHeader+size, !isLast
		if isLast && frame.HasCheckSum {
			at += checksumSize
		}
	}
	return at
}

func windowOf(frame *zstd.Header) uint64 {
	if frame.SingleSegment {
		return frame.FrameContentSize
	}
	return frame.WindowSize
}

// frames is a packed part. It takes a decoder at the first read.
type frames struct {
	stored  io.Reader
	decoder *zstd.Decoder
	idle    chan *zstd.Decoder
}

func (f *frames) Read(p []byte) (n int, err error) {
	if f.decoder == nil {
		select {
		case f.decoder = <-f.idle:
			err = f.decoder.Reset(f.stored)
		default:
			f.decoder, err = newZstdDecoder(f.stored)
		}
		if err != nil {
			return 0, err
		}
	}
	return f.decoder.Read(p)
}

func (f *frames) Close() error {
	if f.decoder != nil {
		f.idle <- f.decoder
	}
	return nil
}

// newZstdDecoder returns one that starts no goroutine, and so need not be closed.
func newZstdDecoder(stored io.Reader) (*zstd.Decoder, error) {
	return zstd.NewReader(stored, zstd.WithDecoderMaxWindow(1<<31), zstd.WithDecoderConcurrency(1), zstd.WithDecoderLowmem(false))
}

// Bypass reports whether the next text of the parts, which HasPlainLineEnds, may be taken without a Read. If so, it counts as read.
func (s *Source) Bypass(text []byte) bool {
	l := s.lineEnds
	isAtRest := l.held == 0 && len(l.ready) == 0
	if isAtRest {
		l.notePassed(text)
	}
	return isAtRest
}
