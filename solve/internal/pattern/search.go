package pattern

import (
	"fmt"
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// The limits.
const (
	mostPatterns = 64
	mostWords    = 64
)

// A Search is patterns that must be met in their order, each at a later ply. Goroutines may share it.
type Search struct {
	Warnings []string // of patterns that contradict themselves

	// series has the patterns once for each image, as all must be met in the same one.
	series    [][]pattern
	hasPlaces bool
}

// NewSearch reads the patterns. A symmetry is the join of the images that count as the same.
func NewSearch(texts []string, symmetry rules.Image) (*Search, error) {
	if len(texts) > mostPatterns {
		return nil, fmt.Errorf("there are %d patterns, and the limit is %d", len(texts), mostPatterns)
	}
	s := new(Search)
	for _, image := range symmetry.Each() {
		var series []pattern
		for _, text := range texts {
			t, err := parse(text, image)
			if err != nil {
				return nil, err
			}
			if image == 0 && t.contradictsItself() {
				s.Warnings = append(s.Warnings, fmt.Sprintf("--match %.100q fits nothing, as all its words must hold in one position; "+
					"for one position after another, give --match once for each", text))
			}
			series, s.hasPlaces = append(series, t), s.hasPlaces || len(t.places) > 0
		}
		if !slices.ContainsFunc(series, func(t pattern) bool { return t.isVoid }) {
			s.series = append(s.series, series)
		}
	}
	return s, nil
}

// Fits reports whether a single pattern is met in a position, from which a line goes on.
func (s *Search) Fits(p *rules.Position, line []rules.Move) bool {
	var next rules.Move
	if len(line) > 0 {
		next = line[0]
	}
	return slices.ContainsFunc(s.series, func(series []pattern) bool { return series[0].fits(p, next) })
}

// AppendPlies appends the plies at which the last pattern is met, where 0 is the start; or only the first of them.
// The moves lead from start to end.
func (s *Search) AppendPlies(dst []int, start, end *rules.Position, moves []rules.Move, onlyFirst bool) []int {
	var room [4][]pattern
	open := room[:0] // the patterns that are left, of each series that may yet be met
	var visited trail
	if s.hasPlaces {
		visited.follow(start, moves)
	}
	for _, series := range s.series {
		mayBeMet := true
		for i := 0; i < len(series) && mayBeMet; i++ {
			mayBeMet = !series[i].isAhead(end) && !series[i].isOff(&visited)
		}
		if mayBeMet {
			open = append(open, series)
		}
	}
	p := *start
	for ply := 0; len(open) > 0; ply++ {
		var next rules.Move
		if ply < len(moves) {
			next = moves[ply]
		}
		isMet := false
		for i := len(open) - 1; i >= 0; i-- {
			switch left := open[i]; {
			case !left[0].fits(&p, next):
				// Only a capture or a pawn's move rules a pattern out. Asking at every few plies costs less than waiting for one.
				if ply%pliesBetweenLooks == 0 && left[0].isPast(&p) {
					open = slices.Delete(open, i, i+1)
				}
			case len(left) > 1:
				open[i] = left[1:]
			default:
				isMet = true
			}
		}
		if isMet {
			dst = append(dst, ply)
		}
		if next == 0 || isMet && onlyFirst {
			break
		}
		p.Play(next)
	}
	return dst
}

const pliesBetweenLooks = 8
