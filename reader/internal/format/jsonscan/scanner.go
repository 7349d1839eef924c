package jsonscan

import (
	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// A Scanner passes once over nested values. It goes on after damage, and ends a damaged value by the same signs as ValueLength.
type Scanner struct {
	Text      []byte
	At        int
	Depth     int
	IsDamaged bool
	RanOut    bool // Text ends within a value
}

// Open enters the list or object that comes next. Call NextItem or NextKey until it reports false.
func (s *Scanner) Open() { s.At, s.Depth = s.At+1, s.Depth+1 }

// Pass returns the value that comes next, without looking into it.
func (s *Scanner) Pass() []byte {
	rest := s.Text[s.At:]
	var length int
	if rest[0] == '"' {
		length = StringLength(rest)
	} else {
		length, _ = ValueLength(rest)
	}
	if length < 0 || length == len(rest) && !scalarEnds[rest[0]] {
		length, s.RanOut = len(rest), true
	} else if length == 0 || rest[0] == '"' && rest[length-1] != '"' {
		s.IsDamaged = true
	}
	s.At += length
	return rest[:length]
}

var blanksAndCommas = ascii.NewSet(ascii.Blanks + ",")

// next returns the first byte that is not one of some, or 0 at the end.
func (s *Scanner) next(idle *ascii.Set) byte {
	for i, sign := range s.Text[s.At:] {
		if !idle[sign] {
			s.At += i
			return sign
		}
	}
	s.At, s.RanOut = len(s.Text), true
	return 0
}

// NextItem moves to one, or past the end of the list. outer is the text from the list on, or from the object that has it as a member.
func (s *Scanner) NextItem(outer []byte) bool {
	for !s.isCutOnFirstLine(outer) {
		switch sign := s.next(&blanksAndCommas); {
		case sign == 0:
			return s.leave(0)
		case sign == ']':
			return s.leave(1)
		case sign == '}' || sign == ':':
			s.At, s.IsDamaged = s.At+1, true
		case sign == '{' && outer[0] == '{' && startsAgain(outer, s.offsetIn(outer)):
			return s.abandon()
		default:
			return true
		}
	}
	return s.abandon()
}

var blanks = ascii.NewSet(ascii.Blanks)

// NextKey moves to the value of one, and returns it with its escapes, or nil if it is lost.
// At the end of the object it moves past that. object is the text from the object on.
func (s *Scanner) NextKey(object []byte) (key []byte, ok bool) {
	for !s.isCutOnFirstLine(object) {
		switch sign := s.next(&blanksAndCommas); {
		case sign == 0:
			return nil, s.leave(0)
		case sign == '}':
			return nil, s.leave(1)
		case sign == ']' || sign == '{' && standsApart(object, s.offsetIn(object)):
			return nil, s.abandon()
		case sign == '[' || sign == '{':
			s.IsDamaged = true
			return nil, true
		case sign == ':':
			s.At++
		default:
			key = s.Pass()
			if sign == '"' && key[len(key)-1] == '"' && s.reachesValue() {
				return key[1 : len(key)-1], true
			}
		}
		s.IsDamaged = s.IsDamaged || !s.RanOut
	}
	return nil, s.abandon()
}

func (s *Scanner) reachesValue() bool {
	if s.next(&blanks) != ':' {
		return false
	}
	s.At++
	return s.next(&blanks) != 0
}

func (s *Scanner) offsetIn(outer []byte) int { return len(outer) - (len(s.Text) - s.At) }

// isCutOnFirstLine reports whether the first line of a value has just ended where none can.
func (s *Scanner) isCutOnFirstLine(outer []byte) bool {
	return s.Text[s.At-1] == '\n' && ascii.LineLength(outer) == s.offsetIn(outer)-1
}

// leave ends a list or an object after so many bytes. Like abandon, it returns false.
func (s *Scanner) leave(length int) bool {
	s.At, s.Depth = s.At+length, s.Depth-1
	return false
}

func (s *Scanner) abandon() bool {
	s.IsDamaged = true
	return s.leave(0)
}
