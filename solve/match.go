package solve

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/pattern"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// A Symmetry says which positions count as the same. The zero Symmetry is none.
type Symmetry struct {
	Colours bool // with the colours exchanged and the ranks in reverse
	Mirror  bool // with the files in reverse
}

// Add takes one by the name that the command line has for it.
func (y *Symmetry) Add(name string) error {
	switch strings.ToLower(name) {
	case "colours", "colors":
		y.Colours = true
	case "mirror":
		y.Mirror = true
	default:
		return fmt.Errorf("%.40q is neither colours nor mirror; for both, write colours,mirror", name)
	}
	return nil
}

func (y Symmetry) images() (joined rules.Image) {
	if y.Colours {
		joined |= rules.Swapped
	}
	if y.Mirror {
		joined |= rules.Mirrored
	}
	return joined
}

func (p *Plan) setPatterns() (err error) {
	switch f := p.options.Filter; {
	case len(f.Match) > 1 && f.MatchInPlace:
		err = errors.New("several patterns are met at several plies, but --at asks about one position; give only one of the two")
	case len(f.Match) > 0:
		p.patterns, err = pattern.NewSearch(f.Match, p.options.Symmetry.images())
	}
	if err != nil {
		return fmt.Errorf("--match: %w", err)
	}
	return nil
}

// match finds the patterns in the record that has just been loaded.
func (s *Solver) match() {
	a, search := &s.analysis, s.plan.patterns
	a.Matches = a.Matches[:0]
	switch {
	case !a.Kind.Playable():
	case !s.plan.options.Filter.MatchInPlace:
		a.Matches = search.AppendPlies(a.Matches, a.Start(), a.End(), a.Played, !s.plan.walks)
	case search.Fits(&a.Position, a.Line()):
		a.Matches = append(a.Matches, a.Shown)
	}
}

// isMatch reports whether the patterns are met in the row's record, or if the row is of one ply, at that ply.
func (s *Solver) isMatch() bool {
	a := &s.analysis
	if a.Kind != subject.Ply && a.Game == nil {
		return a.Kind.Playable() && len(a.Matches) > 0
	}
	return s.isMatchAt(s.walked)
}

func (s *Solver) isMatchAt(ply *analysis.Analysis) bool {
	_, isMet := slices.BinarySearch(s.analysis.Matches, ply.Shown)
	return isMet
}
