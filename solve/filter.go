package solve

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
	"github.com/puzzlemill/puzzlemill/reader"
)

// A Filter says which records are wanted. Themes and ratings are looked at before any chess is done.
type Filter struct {
	AllThemes, AnyThemes, WithoutThemes []string // in any letter case
	Rating                              *[2]int  // the lowest and highest
	Where                               string   // an expression over columns
}

// A sieve is the part of a Filter that needs no chess.
type sieve struct {
	rating            *[2]int
	themes            [][]byte
	all, some, barred uint64 // a bit for each of themes

	mutex sync.Mutex
	met   uint64
	names map[string]bool // some of the input's themes, to suggest from
}

// newSieve returns nil if there is nothing to sift by. The watched themes get a warning too, if they never come up.
func newSieve(f Filter, watched []string, input reader.Outline) (*sieve, error) {
	v := &sieve{rating: f.Rating, names: map[string]bool{}}
	masks := []*uint64{&v.all, &v.some, &v.barred, new(uint64)}
	for i, themes := range [][]string{f.AllThemes, f.AnyThemes, f.WithoutThemes, watched} {
		for _, theme := range themes {
			*masks[i] |= 1 << len(v.themes)
			v.themes = append(v.themes, []byte(theme))
		}
	}
	switch {
	case len(v.themes) > 64:
		return nil, errors.New("a filter takes at most 64 themes")
	case len(v.themes) > 0 && !input.HasThemes:
		return nil, errors.New("the input has no themes to filter by; if a column holds them, name it with --themes-column")
	case v.rating != nil && !input.HasRating:
		return nil, errors.New("the input has no ratings to filter by; if a column holds them, name it with --rating-column")
	case len(v.themes) == 0 && v.rating == nil:
		return nil, nil
	}
	return v, nil
}

// sift reports whether the record passes the sieve.
func (s *Solver) sift(v *sieve) bool {
	rated := true
	if v.rating != nil {
		rating, ok := number.Whole(s.rec.Rating())
		rated = ok && v.rating[0] <= rating && rating <= v.rating[1]
	}
	allMet := s.metThemes == 1<<len(v.themes)-1
	if !rated && allMet || len(v.themes) == 0 {
		return rated
	}
	var has uint64
	for word := range words(s.rec.Themes()) {
		for i, theme := range v.themes {
			if len(word) == len(theme) && bytes.EqualFold(word, theme) {
				has |= 1 << i
			}
		}
	}
	if !allMet && (has&^s.metThemes != 0 || s.rec.Number <= 1000 || s.rec.Number%64 == 0) {
		s.metThemes = v.remember(has, s.rec.Themes())
	}
	return rated && has&v.all == v.all && has&v.barred == 0 && (v.some == 0 || has&v.some != 0)
}

func (v *sieve) remember(has uint64, themes []byte) (met uint64) {
	const mostNames, longestName = 1000, 60
	v.mutex.Lock()
	defer v.mutex.Unlock()
	for word := range words(themes) {
		if len(v.names) < mostNames && len(word) <= longestName && !v.names[string(word)] {
			v.names[string(word)] = true
		}
	}
	v.met |= has
	return v.met
}

// Warnings names each theme of the filter that no record has had so far.
func (p *Plan) Warnings() (warnings []string) {
	if v := p.sieve; v != nil {
		v.mutex.Lock()
		defer v.mutex.Unlock()
		for i, theme := range v.themes {
			if v.met&(1<<i) == 0 {
				warnings = append(warnings, fmt.Sprintf("no record has the theme %q%s", theme, suggest.Hint(string(theme), slices.Sorted(maps.Keys(v.names)))))
			}
		}
	}
	return warnings
}
