package reader

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"
)

// What a Reader says of its input's encoding.

// warnOfEncoding is for what shows before the first record.
func (r *Reader) warnOfEncoding() {
	named, used := r.encoding.Name, r.source.Encoding.Name
	if named != "" && !strings.HasPrefix(strings.ToLower(named), strings.ToLower(used)) {
		r.input.Warn("it is read as %s, as its byte order mark outweighs --encoding", used)
	}
	if r.hasStrayBytes(r.input.Header) {
		r.warnOfStrayBytes("the header")
	}
}

// lookForStrayBytes warns of the first record that has any.
func (r *Reader) lookForStrayBytes(b *Batch) {
	if mayHave := b.raw.NotUTF8 || r.encoding.Name != ""; !mayHave || r.metStrayBytes {
		return
	}
	if line := b.raw.LineOfFirst(r.hasStrayBytes); line > 0 {
		r.warnOfStrayBytes(fmt.Sprintf("the record on line %d", line))
	}
}

// hasStrayBytes reports whether some of text was not in the input's encoding. A decoder has left U+FFFD for that.
func (r *Reader) hasStrayBytes(text []byte) bool {
	if r.encoding.Name != "" {
		return bytes.Contains(text, []byte("\ufffd"))
	}
	return !utf8.Valid(text)
}

func (r *Reader) warnOfStrayBytes(place string) {
	r.metStrayBytes = true
	if r.encoding.Name != "" {
		r.input.Warn("%s has U+FFFD, which stands for bytes that are no %s; is --encoding right?", place, r.source.Encoding.Name)
	} else {
		r.input.Warn("bytes that are no UTF-8, first in %s, are read as Windows-1252; --encoding names another", place)
	}
}

func (r *Reader) encodingGuess() Guess {
	guess := Guess{About: "encoding", Answer: r.source.Encoding.Name, Reason: "by its first bytes"}
	switch {
	case r.input.Parquet != nil:
		guess.Answer, guess.Reason = "UTF-8", "Parquet has no other"
	case guess.Answer == "" && r.metStrayBytes:
		guess.Answer, guess.Reason = "Windows-1252", "for the bytes that are no UTF-8; --encoding names another"
	case guess.Answer == "":
		guess.Answer, guess.Reason = "UTF-8", "bytes that are not valid as that are read as Windows-1252"
	case guess.Answer == r.encoding.Name:
		guess.Reason = "--encoding says so"
	}
	return guess
}
