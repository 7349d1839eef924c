package format

import "github.com/puzzlemill/puzzlemill/reader/internal/field"

// An Around is an object or a list of JSON that holds records. They share it, and it does not change once they are passed on.
type Around struct {
	Fields   []field.Field
	IsObject bool // the records that lie just within it are members, with their keys
	Outer    *Around
}

// TakeAround returns what is nearest around the record that was last loaded, or nil. Call it once for each.
func (raw *Raw) TakeAround() *Around {
	around := raw.around
	if around != nil {
		raw.around = nil
	}
	return around
}

// emitWithin is emit for a record that may have something around it.
func (c *cursor) emitWithin(around *Around, end int) {
	s := c.emit(end)
	if around == nil || s.problem != 0 {
		return
	}
	if len(c.arounds) == 0 || c.arounds[len(c.arounds)-1] != around {
		c.arounds = append(c.arounds, around)
	}
	s.problem = -int32(len(c.arounds))
}
