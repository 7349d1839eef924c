package format

import (
	"bytes"
	"errors"
	"io"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/bytescan"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

// A sharer is a Splitter whose work can be done early, from a guess at where a record starts.
// The guess is used only if the records before it turn out to end just there, so it never changes a result.
type sharer interface {
	Splitter
	// twin returns one for another goroutine, which knows nothing of earlier records, or nil.
	twin() sharer
	// guessStart returns a place in text where a record is likely to start, or 0.
	guessStart(text []byte) int
	// takeOver goes on after the records of a piece, which start on that line. It reports false if it might have split them otherwise.
	takeOver(p *piece, line int64) bool
}

// anyLine serves the sharers in which any line may start a record, and which remember nothing.
type anyLine struct{}

func (anyLine) guessStart(text []byte) int  { return bytes.IndexByte(text, '\n') + 1 }
func (anyLine) takeOver(*piece, int64) bool { return true }

// headroom is for the start of a record that the piece before has cut off.
const headroom = 32 << 10

// A piece is one batch's worth of text that has been read ahead.
type piece struct {
	buffer [headroom + BatchBytes]byte
	text   []byte // the end of buffer, or the start of that
	err    error  // what has ended its part

	// What a twin has made of it. Unless there are spans, that is nothing.
	twin       sharer
	start, end int    // of their text
	spans      []span // with lines counted from 0
	lines      int64
	notUTF8    bool
	places     bytescan.Places
}

var idlePieces = sync.Pool{New: func() any { return new(piece) }}

func readPiece(part io.Reader) *piece {
	p := idlePieces.Get().(*piece)
	p.text, p.err, p.spans = p.buffer[headroom:headroom], nil, p.spans[:0]
	for p.err == nil && len(p.text) < BatchBytes {
		var n int
		n, p.err = part.Read(p.text[len(p.text):BatchBytes])
		p.text = p.text[:len(p.text)+n]
	}
	return p
}

func (p *piece) free() { idlePieces.Put(p) }

func (p *piece) hasFailed() bool { return p.err != nil && !errors.Is(p.err, io.EOF) }

// splitEarly leaves alone a piece with anything amiss, as a message may name a line.
func (p *piece) splitEarly(model sharer) {
	if model == nil || p.hasFailed() || !unpack.HasPlainLineEnds(p.text) {
		return
	}
	p.twin = model.twin()
	p.start = p.twin.guessStart(p.text)
	if p.start == 0 {
		return
	}
	c := cursor{Batch: &Batch{data: p.text, spans: p.spans}, at: p.start, places: &p.places}
	p.twin.split(&c)
	if len(c.problems) == 0 {
		p.spans, p.end, p.lines, p.notUTF8 = c.spans, c.at, c.line, !bytescan.IsUTF8(p.text[p.start:c.at])
	}
}

// takePiece makes the next piece the memory of an empty batch, with the pending text before it, and
// splits that. It reports false, and does nothing, unless the piece is whole and has been split early.
func (s *Stream) takePiece(c *cursor) bool {
	if s.err != nil || s.skipping || len(s.pending) > headroom {
		return false
	}
	p := s.ahead.peek()
	isReady := p != nil && len(p.spans) > 0 && len(s.ahead.unread) == len(p.text)
	if !isReady || !s.source.Bypass(p.text) {
		return false
	}
	s.ahead.piece, c.piece = nil, p
	offset := len(s.pending)
	data := p.buffer[headroom-offset : headroom+len(p.text)]
	copy(data, s.pending)
	c.data = data[:offset+p.start]
	s.split(c)
	isGuessRight := c.at == len(c.data)
	c.data = data
	if isGuessRight && s.ahead.sharer.takeOver(p, c.line) {
		c.NotUTF8 = p.notUTF8 || !bytescan.IsUTF8(data[:c.at])
		c.appendShifted(p.spans, int32(offset))
		c.at, c.line = offset+p.end, c.line+p.lines
		c.checked = c.at
	} else {
		s.split(c)
	}
	return true
}

// appendShifted adds spans that were counted from the cursor's line, and from an offset.
func (c *cursor) appendShifted(spans []span, offset int32) {
	c.spans = append(c.spans, spans...)
	for added, i := c.spans[len(c.spans)-len(spans):], 0; i < len(added); i++ {
		s := &added[i]
		s.start, s.end, s.line = s.start+offset, s.end+offset, s.line+c.line
	}
}
