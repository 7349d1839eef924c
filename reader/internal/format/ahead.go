package format

import (
	"errors"
	"io"
	"sync"

	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

const (
	// mostPartsAtOnce can be unpacked faster than one goroutine passes batches on.
	mostPartsAtOnce = 16
	// packedAhead is the most text of one packed part that waits for its turn. A frame of Lichess's dumps has 32 MiB.
	packedAhead = 33 << 20
)

// An ahead reads the parts of a file side by side, each on a goroutine that also splits it. It yields their pieces in order.
type ahead struct {
	parts   *unpack.Parts
	sharer  sharer // nil if the format cannot be split early
	atOnce  int
	reading []chan *piece // one for each part that is under way, in order
	stop    chan struct{}
	group   sync.WaitGroup

	piece  *piece // the next, once it has been asked for
	unread []byte // of its text
}

// readAhead takes over the reading of a source. It returns nil if that cannot be done.
func readAhead(source *unpack.Source, splitter Splitter, cores int) *ahead {
	a := &ahead{atOnce: min(cores, mostPartsAtOnce), stop: make(chan struct{})}
	if s, ok := splitter.(sharer); ok && s.twin() != nil {
		a.sharer = s
	} else if len(source.Packings) == 0 {
		return nil // the pieces would only be copied once more
	}
	a.parts = source.TakeParts(a, a.atOnce)
	if a.parts == nil {
		return nil
	}
	return a
}

// startParts keeps as many under way as there are to be at once.
func (a *ahead) startParts() {
	room := unpack.PlainPartBytes / BatchBytes
	if a.parts.IsPacked {
		room = packedAhead / BatchBytes
	}
	for len(a.reading) < a.atOnce {
		part := a.parts.Next()
		if part == nil {
			return
		}
		var model sharer
		if a.sharer != nil {
			model = a.sharer.twin()
		}
		pieces := make(chan *piece, room)
		a.reading = append(a.reading, pieces)
		a.group.Go(func() {
			defer close(pieces)
			defer func() { _ = part.Close() }() // it was only read
			a.readPart(part, model, pieces)
		})
	}
}

func (a *ahead) readPart(part io.Reader, model sharer, pieces chan<- *piece) {
	for isLast := false; !isLast; {
		p := readPiece(part)
		isLast = p.err != nil
		if len(p.text) == 0 && errors.Is(p.err, io.EOF) {
			p.free()
			return
		}
		p.splitEarly(model)
		select {
		case pieces <- p:
		case <-a.stop:
			return
		}
	}
}

// peek waits for the piece that is to be read next. It returns nil after the last.
func (a *ahead) peek() *piece {
	for a.piece == nil {
		a.startParts()
		if len(a.reading) == 0 {
			return nil
		}
		p, ok := <-a.reading[0]
		if !ok {
			a.reading = a.reading[1:]
			continue
		}
		a.piece, a.unread = p, p.text
	}
	return a.piece
}

// Read serves whatever cannot be taken as a whole piece.
func (a *ahead) Read(dst []byte) (n int, err error) {
	p := a.peek()
	if p == nil {
		return 0, io.EOF
	}
	n = copy(dst, a.unread)
	a.unread = a.unread[n:]
	switch {
	case len(a.unread) > 0:
	case p.hasFailed():
		return n, p.err
	default:
		p.free()
		a.piece = nil
	}
	return n, nil
}

// Close waits for the goroutines, which use the file.
func (a *ahead) Close() error {
	close(a.stop)
	a.group.Wait()
	return nil
}
