package unpack

import (
	"bytes"
	"io"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// lineEnds makes every line end in LF or CRLF, where the text has CR, LFCR or CRCRLF, however they are mixed.
// Once it has met an LF, a CR is text within a quoted cell that opens on its line.
type lineEnds struct {
	io.Reader
	held    int  // the CRs that ended the last read, and whose meaning the next byte settles
	afterLF bool // the last byte was an LF with no CR before it
	hasLF   bool
	quoted  bool
	last    byte
	ready   []byte // what a read had no room for
	err     error
}

func (l *lineEnds) Read(p []byte) (n int, err error) {
	for n == 0 && len(l.ready) == 0 && l.err == nil {
		n, l.err = l.Reader.Read(p)
		if l.held == 0 && HasPlainLineEnds(p[:n]) {
			l.notePassed(p[:n])
			return n, l.err
		}
		l.ready, n = l.appendMended(l.ready[:0], p[:n]), 0
	}
	n = copy(p, l.ready)
	l.ready = l.ready[:copy(l.ready, l.ready[n:])]
	if len(l.ready) > 0 {
		return n, nil
	}
	return n, l.err
}

// HasPlainLineEnds reports whether text needs no mending: an LF follows each CR.
func HasPlainLineEnds(text []byte) bool {
	for {
		at := bytes.IndexByte(text, '\r')
		if at < 0 {
			return true
		}
		if at+1 == len(text) || text[at+1] != '\n' {
			return false
		}
		text = text[at+2:]
	}
}

// notePassed takes text that has needed no mending.
func (l *lineEnds) notePassed(text []byte) {
	if len(text) == 0 {
		return
	}
	if len(text) > 1 {
		l.afterLF = text[len(text)-1] == '\n' && text[len(text)-2] != '\r'
	} else {
		l.afterLF = text[0] == '\n' && l.last != '\r'
	}
	lineEnd := bytes.LastIndexByte(text, '\n')
	l.hasLF = l.hasLF || lineEnd >= 0
	lastLine := text[max(lineEnd, 0):]
	if bytes.IndexByte(lastLine, '"') < 0 { // then only its ends matter
		l.note(lastLine[0])
		lastLine = lastLine[len(lastLine)-1:]
	}
	for _, c := range lastLine {
		l.note(c)
	}
}

var beforeQuotedCell = ascii.NewSet(",;\t|\r\n\"")

func (l *lineEnds) note(c byte) {
	if c == '"' || c == '\n' {
		l.quoted = c == '"' && !l.quoted && beforeQuotedCell[l.last]
	}
	l.last = c
}

func (l *lineEnds) appendMended(dst, text []byte) []byte {
	for _, c := range text {
		switch {
		case c == '\r' && l.hasLF && l.quoted:
			dst = append(dst, c)
		case c == '\r':
			l.held++
		case c == '\n':
			if l.held > 0 {
				dst = append(dst, '\r')
			}
			dst, l.afterLF, l.held, l.hasLF = append(dst, c), l.last != '\r', 0, true
		default:
			dst = append(l.appendHeld(dst), c)
		}
		l.note(c)
	}
	if l.err != nil {
		return l.appendHeld(dst)
	}
	return dst
}

// appendHeld ends a line for each CR that no LF follows, but for one that follows an LF.
func (l *lineEnds) appendHeld(dst []byte) []byte {
	if l.afterLF && l.held > 0 {
		l.held--
	}
	for ; l.held > 0; l.held-- {
		dst = append(dst, '\n')
	}
	l.afterLF = false
	return dst
}
