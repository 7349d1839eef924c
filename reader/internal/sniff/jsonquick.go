package sniff

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
)

// What spares the surveyor from looking at each member of a plain record, and at each level of a nest more than once.

// A usualKey is the one under which the last item had its position or game.
type usualKey struct {
	jsonKey
	quoted []byte
	at     int // where the last item had it
}

func (s *surveyor) noteUsual(key []byte) {
	if u := &s.usual; len(u.quoted) == 0 || !bytes.Equal(u.quoted[1:len(u.quoted)-1], key) {
		u.jsonKey, u.quoted = s.keys.of(key), append(append(append(u.quoted[:0], '"'), key...), '"')
	}
}

// IsPlainRecord is that of a format.JSONSurveyor. It looks for evidence only under the usual key.
func (s *surveyor) IsPlainRecord(item []byte) bool {
	u := &s.usual
	if len(u.quoted) == 0 || len(item) == 0 || item[0] != '{' {
		return false
	}
	if u.at >= len(item) || !bytes.HasPrefix(item[u.at:], u.quoted) {
		u.at = max(bytes.Index(item, u.quoted), 0)
	}
	inner := firstInner(item)
	if u.at == 0 || inner < u.at && !isOutermost(item, u.at) || item[u.at-1] == '\\' {
		return false
	}
	rest := item[u.at+len(u.quoted):]
	if len(rest) < len(`:"a"}`) || rest[0] != ':' {
		return false
	}
	value := rest[1:]
	if value[0] == ' ' {
		value = value[1:]
	}
	return s.showsRecord(value) && !hasBoard(item[inner:])
}

// Twin is that of a format.JSONSurveyor.
func (s *surveyor) Twin() format.JSONSurveyor {
	twin := &surveyor{keys: s.keys, usual: s.usual}
	twin.usual.quoted = bytes.Clone(s.usual.quoted)
	return twin
}

// An extent is the place of a value in the input.
type extent struct {
	offset int64
	length int
}

// PlainLength is that of a format.JSONSurveyor.
func (s *surveyor) PlainLength(text []byte, offset int64) int {
	if len(s.plain) > 0 && offset <= s.plain[len(s.plain)-1].offset {
		i, isKnown := s.nextPlain, true
		if i >= len(s.plain) || s.plain[i].offset != offset {
			i, isKnown = slices.BinarySearchFunc(s.plain, offset, func(e extent, offset int64) int { return cmp.Compare(e.offset, offset) })
		}
		s.nextPlain = i
		if isKnown && s.plain[i].length <= len(text) {
			s.nextPlain++
			return s.plain[i].length
		}
	}
	if length := jsonscan.ShallowLength(text); s.IsPlainRecord(text[:length]) {
		return length
	}
	return 0
}

// passPlainRecord passes over the item that comes next, if it is one.
func (s *surveyor) passPlainRecord() bool {
	if s.Text[s.At] != '{' {
		return false
	}
	offset := s.offset + int64(s.At)
	length := s.PlainLength(s.Text[s.At:], offset)
	if length > 0 && (len(s.plain) == 0 || offset > s.plain[len(s.plain)-1].offset) {
		s.plain = append(s.plain, extent{offset, length})
	}
	s.At += length
	return length > 0
}

// isOutermost reports whether a key at an offset is an object's own.
func isOutermost(object []byte, at int) bool {
	s := jsonscan.Scanner{Text: object}
	s.Open()
	for key, ok := s.NextKey(object); ok && !s.IsDamaged; key, ok = s.NextKey(object) {
		if start := cap(object) - cap(key) - 1; start >= at {
			return start == at
		}
		s.Pass()
	}
	return false
}

// showsRecord takes the text from the value of the usual key on.
func (s *surveyor) showsRecord(value []byte) bool {
	switch u := &s.usual; {
	case u.isChosen:
		return value[0] == '"' || u.leadsOn
	case value[0] != '"' || u.leadsToLine:
		return false
	case u.isSurestPosition() && !s.keys.hasChosenPosition:
		return value[1] != '"'
	}
	return s.evidenceOf(s.usual.jsonKey, s.unquoted(value)) > nothing
}

// firstInner returns the offset of the first bracket that opens within an object, or its length.
func firstInner(object []byte) int {
	at := len(object)
	if list := bytes.IndexByte(object, '['); list >= 0 {
		at = list
	}
	if brace := bytes.IndexByte(object[1:at], '{'); brace >= 0 {
		return brace + 1
	}
	return at
}

// hasBoard takes an object from its firstInner on, and reports whether its inner brackets span the slashes of a board.
func hasBoard(inner []byte) bool {
	const slashes = 7
	if len(inner) < len("8/8/8/8/8/8/8/8") || bytes.Count(inner, []byte{'/'}) < slashes {
		return false
	}
	inner = bytes.TrimSuffix(bytes.TrimSpace(inner), []byte{'}'})
	end := bytes.LastIndexAny(inner, "]}")
	return end < 0 || bytes.Count(inner[:end], []byte{'/'}) >= slashes
}

// A memo is what a list or an object that holds records was found to show, when the value around it was surveyed.
type memo struct {
	finding
	length int // as far as it was seen
	ranOut bool
}

// remembered is look for the list or object that comes next, unless there is a memo of it.
func (s *surveyor) remembered(look func() finding) finding {
	start := s.At
	place := s.offset + int64(start)
	if m, ok := s.memos[place]; ok {
		const nearlyAll = format.Lookahead - format.Lookahead/64
		standsForLookahead := m.ranOut && m.length >= nearlyAll && len(s.Text) <= format.Lookahead
		switch {
		case !m.ranOut && start+m.length <= len(s.Text):
			s.At += m.length
			return m.finding
		case start == 0 && (len(s.Text) < m.length || standsForLookahead):
			s.At, s.RanOut = len(s.Text), true
			return m.finding
		}
	}
	f := look()
	isSettled := !s.IsDamaged && (!s.RanOut || len(s.Text) == format.Lookahead)
	if f.held > nothing && isSettled && start > 0 {
		f.by = nil // which lies in a batch
		s.memos[place] = memo{f, s.At - start, s.RanOut}
	}
	return f
}

// forget drops, now and then, what is known of the values before the one that is surveyed.
func (s *surveyor) forget() {
	if s.offset > s.swept+format.Lookahead/4 {
		s.swept = s.offset
		s.plain = slices.DeleteFunc(s.plain, func(e extent) bool { return e.offset < s.offset })
		maps.DeleteFunc(s.memos, func(place int64, _ memo) bool { return place < s.offset })
	}
}
