package reader

import "errors"

var errNoPassage = errors.New("the input is not PGN; convert it first, as in: puzzlemill book.epd -o book.pgn")

// AppendPassage appends all of the record, even a bad one, with any text between it and the next. The passages of an input add up
// to that input, in UTF-8. Unless text is nil, it stands in for the record's Text. It needs PGN that is read with Options.Whole.
func (r *Record) AppendPassage(dst, text []byte) ([]byte, error) {
	if r.decoded == nil || r.decoded.Whole == nil {
		return dst, errNoPassage
	}
	batch := r.decoded.Whole
	return batch.AppendPassage(dst, int(r.Number-batch.First), text)
}
