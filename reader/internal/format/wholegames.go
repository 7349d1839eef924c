package format

import (
	"errors"

	"github.com/puzzlemill/puzzlemill/reader/internal/format/pgn"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

// WholeGames is Games for a run that copies its input: each byte belongs to the passage of some record.
// A record is held back until the next has been seen, since what lies between the two is its own.
type WholeGames struct{ Games }

func (*WholeGames) twin() sharer { return nil }

func (f *WholeGames) split(c *cursor) {
	var tags pgn.PlainTags
	held, memory, spans := *c, f.Games, c.Len()
	for more := true; more; {
		before, memoryBefore, spansBefore := *c, f.Games, c.Len()
		more = f.splitOne(c, &tags)
		if spansBefore > 0 && c.Len() > spansBefore {
			held, memory, spans = before, memoryBefore, spansBefore
		}
	}
	if !c.final {
		*c, f.Games = held, memory
		c.spans = c.spans[:spans]
	}
	c.IsWhole, c.wholeEnd = true, c.at
}

// AppendPassage appends the i-th record of a batch that IsWhole, with the text around it. Unless text is nil, that replaces the record.
func (b *Batch) AppendPassage(dst []byte, i int, text []byte) ([]byte, error) {
	s, end := b.spans[i], b.wholeEnd
	if s.problem > 0 && errors.Is(b.problems[s.problem-1], limit.ErrTooLarge) {
		return dst, limit.ErrTooLarge
	}
	if i == 0 {
		dst = append(dst, unpack.AsUTF8(b.data[:s.start])...)
	}
	if i+1 < len(b.spans) {
		end = int(b.spans[i+1].start)
	}
	if text != nil {
		dst, s.start = append(dst, text...), s.end
	}
	return append(dst, unpack.AsUTF8(b.data[s.start:max(end, int(s.start))])...), nil
}
