package subject

import "github.com/puzzlemill/puzzlemill/solve/internal/opening"

// Opening returns the last named position that a playable subject has reached, or nil. For a game that is at its end.
func (s *Subject) Opening() *opening.Opening {
	reached := s.Shown
	if s.IsGame() {
		reached = len(s.Played)
	}
	return s.openings.Last(s.Start(), s.Played[:reached])
}
