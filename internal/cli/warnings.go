package cli

import (
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// warn gives each warning once, and only a few of a kind, so that a common one hides no other.
func (s *sink) warn(warning string) {
	const most = 20
	if s.warned == nil {
		s.warned = map[string][]string{}
	}
	kind := kindOf(warning)
	given := s.warned[kind]
	isOneKindTooMany := given == nil && len(s.warned) == most
	switch {
	case len(given) > most || isOneKindTooMany || slices.Contains(given, warning):
		return
	case len(given) == most:
		s.progress.Println("puzzlemill: warning: further warnings of that kind are left out")
	default:
		s.progress.Println("puzzlemill: warning: " + warning)
	}
	s.warned[kind] = append(s.warned[kind], warning)
}

// kindOf returns a warning's words, without its place, its numbers and what it quotes.
func kindOf(warning string) string {
	if place, rest, ok := strings.Cut(warning, ": "); ok && !strings.Contains(place, `"`) {
		warning = rest
	}
	var kind []byte
	for i, part := range strings.Split(strings.ReplaceAll(warning, `\"`, ""), `"`) {
		for _, c := range []byte(part) {
			if i%2 == 0 && ascii.IsLetter(c) {
				kind = append(kind, c)
			}
		}
	}
	return string(kind)
}
