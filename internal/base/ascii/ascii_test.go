package ascii

import (
	"strings"
	"testing"
)

func TestEveryByteIsInItsClass(t *testing.T) {
	for i := range 256 {
		c := byte(i)
		got := [3]bool{IsDigit(c), IsLetter(c), IsBlank(c)}
		isLower, isUpper := 'a' <= c && c <= 'z', 'A' <= c && c <= 'Z'
		want := [3]bool{'0' <= c && c <= '9', isLower || isUpper, strings.IndexByte(" \t\r\n\f\x00\x1a", c) >= 0}
		if got != want {
			t.Errorf("%q as digit, letter and blank: got %v, want %v", c, got, want)
		}
	}
}

func TestTextIsCutAtBlanks(t *testing.T) {
	for text, want := range map[string][4]string{ // trimmed, first word, rest, first line
		"":               {},
		"a":              {"a", "a", "", "a"},
		"é \t b\r\n\x1a": {"é \t b", "é", "b\r\n\x1a", "é \t b\r"},
		"\n\x00a ":       {"a", "", "a ", ""},
	} {
		word, rest := CutWord([]byte(text))
		if got := [4]string{string(Trim([]byte(text))), string(word), string(rest), text[:LineLength([]byte(text))]}; got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestPrefixesHaveWildcardsAndWordsHaveNoCase(t *testing.T) {
	for text, want := range map[string][2]bool{
		"fen": {true, true}, "FEN": {false, true}, "fens": {true, false}, "fe": {}, "\xffxy": {true, false}, "": {},
	} {
		if got := [2]bool{HasPrefix([]byte(text), "?xy", "fen"), IsWord([]byte(text), "fen")}; got != want {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}

func TestABareNameStaysWithinItsBuffer(t *testing.T) {
	for name, want := range map[string]string{"Is_FEN 2": "isfen2", "Puzzle-Id": "puzzle", "é_": ""} {
		if got := AppendBare(make([]byte, 0, 6), []byte(name)); string(got) != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}

func TestBeforeStopsAtTheFirstMember(t *testing.T) {
	set := NewSet(",;")
	for text, want := range map[string]int{"": 0, ";a": 0, "ab,c;": 2, "abc": 3} {
		if got := set.Before([]byte(text)); got != want {
			t.Errorf("%q: got %d, want %d", text, got, want)
		}
	}
}
