package format

import (
	"fmt"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

// The most that one object gives the records within it.
const (
	mostFields     = 256
	mostFieldBytes = 64 << 10
)

// KeyName names the field that has the key under which a record, or what holds it, stands.
var KeyName = []byte("key")

// An Around is an object or a list of JSON that holds records. They share it, and it does not change once they are passed on.
type Around struct {
	Fields   []field.Field // its key first, if it has one
	IsObject bool          // the records that lie just within it are members, with their keys
	Outer    *Around
}

func newAround(outer *Around, isObject bool, key []byte) *Around {
	around := &Around{IsObject: isObject, Outer: outer}
	if key != nil {
		name := jsonscan.Unescape(new([]byte), unpack.AsUTF8(key[:min(len(key), mostFieldBytes)]))
		around.Fields = field.Append(nil, KeyName, name)
	}
	return around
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

// addField gives a member of the innermost object to its records, or says why it cannot.
func (j *JSON) addField(c *cursor, member []byte) {
	h := &j.top
	f, err := jsonscan.Member(new([]byte), unpack.AsUTF8(member))
	switch {
	case err != nil:
		c.emitProblem(c.at+len(member), err)
		return
	case len(h.around.Fields) == mostFields || h.fieldBytes+len(member) > mostFieldBytes:
		j.warnOfField(c, f.Name, fmt.Sprintf("beside it: an object passes on at most %d fields and %d KiB", mostFields, mostFieldBytes>>10))
		return
	case h.isSealed && h.hasRecords:
		j.warnOfField(c, f.Name, fmt.Sprintf("before it: it follows damage, or over %d MiB of its object; put it first", Lookahead>>20))
	}
	if h.isSealed {
		h.around = new(*h.around)
	}
	h.fieldBytes += len(member)
	h.around.Fields = append(h.around.Fields, f)
}

// warnOfField names each once, and only so many.
func (j *JSON) warnOfField(c *cursor, name []byte, why string) {
	const mostWarnings = 10
	quoted := code.Quote(name)
	if slices.Contains(j.warned, quoted) || len(j.warned) > mostWarnings {
		return
	}
	j.warned = append(j.warned, quoted)
	if len(j.warned) > mostWarnings {
		j.Warn("from line %d on, further fields are not given to the records beside them", c.line)
	} else {
		j.Warn("the field %s on line %d is not given to the records %s", quoted, c.line, why)
	}
}
