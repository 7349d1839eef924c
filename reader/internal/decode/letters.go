package decode

import "github.com/puzzlemill/puzzlemill/internal/base/movetext"

// Letters returns those that the record's moves are written with, or nil. Decoding leaves them as they are.
func (r *Record) Letters() *movetext.Letters { return r.reading.Letters }
