package export

import (
	"bytes"
	"strconv"
	"strings"
)

// An entry is a tag or an operation.
type entry struct {
	name  string
	value []byte
	field string // the record's own that it repeats, by the name that it has there; "" if it is ours
}

// An entryList holds the tags or operations of one record, none of whose names differ only in case.
type entryList struct {
	entries []entry
	later   map[string]int // the places of those past the first few, by name in lower case
}

const fewEntries = 64

// find returns the entry that has a name in any case, or nil.
func (l *entryList) find(name string) *entry {
	if found := entryNamed(l.entries[:min(len(l.entries), fewEntries)], name); found != nil {
		return found
	}
	if l.later != nil {
		if i, ok := l.later[strings.ToLower(name)]; ok {
			return &l.entries[i]
		}
	}
	return nil
}

func entryNamed(entries []entry, name string) *entry {
	for i := range entries {
		if e := &entries[i]; len(e.name) == len(name) && e.name[0]|0x20 == name[0]|0x20 && strings.EqualFold(e.name, name) {
			return e
		}
	}
	return nil
}

func (l *entryList) add(e entry) {
	if len(l.entries) >= fewEntries {
		if l.later == nil {
			l.later = map[string]int{}
		}
		l.later[strings.ToLower(e.name)] = len(l.entries)
	}
	l.entries = append(l.entries, e)
}

// withExtras appends the extras to entries. One whose name is taken gets a number,
// unless it would only repeat that entry or is replaced by it.
func (d *Draft) withExtras(entries []entry) []entry {
	list := entryList{entries: entries}
	var clashes []entry
	for _, extra := range d.extras {
		switch other := list.find(extra.name); {
		case other == nil:
			list.add(extra)
		case other.standsFor(extra):
		case other.field != "" && other.field != other.name && extra.field == extra.name: // which needs no other spelling
			clashes, *other = append(clashes, *other), extra
		default:
			clashes = append(clashes, extra)
		}
	}
	var numbers map[string]int // the last that each name has got
	for _, extra := range clashes {
		if numbers == nil {
			numbers = map[string]int{}
		}
		for name, stem := extra.name, strings.ToLower(extra.name); list.find(extra.name) != nil; {
			numbers[stem] = max(numbers[stem], 1) + 1
			extra.name = name + "_" + strconv.Itoa(numbers[stem])
		}
		list.add(extra)
	}
	d.entries = list.entries
	return list.entries
}

// standsFor reports whether nothing is lost without a later entry whose name is the same but for case.
func (e *entry) standsFor(later entry) bool {
	switch {
	case len(later.value) == 0:
		return true
	case e.field != "" && later.field != "":
		return e.field == later.field
	case e.name == "FEN" && bytes.HasPrefix(e.value, later.value):
		return true
	}
	return e.name == later.name || bytes.Equal(e.value, later.value)
}
