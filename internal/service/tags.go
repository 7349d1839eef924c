package service

import (
	"iter"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/reader"
)

// A tag of PGN is made from some fields of a game.
type tag struct {
	name   string
	fields []string
	value  func(game *reader.Record, fields ...string) []byte // nil if the game lacks them
}

func tagFrom(name string, value func(*reader.Record, ...string) []byte, fields ...string) tag {
	return tag{name, fields, value}
}

var sideTags = [2]string{White: "White", Black: "Black"}

// Tags yields the names and values that the service's own PGN of a game would have, but for its Result.
func (s *Service) Tags(game *reader.Record) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for side, name := range sideTags {
			if player := s.player(game, Side(side)); player != nil && !yield(name, player) {
				return
			}
		}
		for _, t := range s.tags {
			if value := t.value(game, t.fields...); value != nil && !yield(t.name, value) {
				return
			}
		}
	}
}

// The layouts of PGN.
const dateLayout, timeLayout = "2006.01.02", "15:04:05"

// inUTC returns the value of a tag for a moment, which the first of its fields counts in some unit from 1970.
func inUTC(layout string, unit time.Duration) func(*reader.Record, ...string) []byte {
	const year2000, year10000 = 946_684_800, 253_402_300_800 // a count outside them has another unit
	return func(game *reader.Record, fields ...string) []byte {
		count, isNumber := number.Decimal(firstOf(game, fields...))
		seconds := count / float64(time.Second/unit)
		if !isNumber || seconds < year2000 || seconds >= year10000 {
			return nil
		}
		return time.Unix(int64(seconds), 0).UTC().AppendFormat(nil, layout)
	}
}

// wholeNumber is firstOf for a number, which a data frame may have turned into 1500.0.
func wholeNumber(game *reader.Record, fields ...string) []byte {
	if n, isWhole := number.Whole(firstOf(game, fields...)); isWhole {
		return number.Append(nil, int64(n))
	}
	return nil
}
