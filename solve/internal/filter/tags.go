// Package filter owns the choice of rows: by themes and rating before any chess is done, and by an expression
// over columns. It also owns the columns that users define, by such an expression or as a new name.
package filter

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
)

// TagOptions say which themes, in any letter case, and which ratings are wanted.
type TagOptions struct {
	All, Any, Without []string // spaces part themes, unless the input's have some
	Watched           []string // these only get a warning if they never come up
	Rating            *[2]int
}

// Tags is the part of a filter that needs no chess. Goroutines may share it.
type Tags struct {
	Columns []*column.Column // those that it reads

	rating            *[2]int
	themes            [][]byte
	all, some, barred uint64 // a bit for each of themes

	mutex sync.Mutex
	met   uint64
	names map[string]bool // some of the input's themes, to suggest from
}

// NewTags returns nil if the options ask for nothing.
func NewTags(o TagOptions, input reader.Outline) (*Tags, error) {
	t := &Tags{rating: o.Rating, names: map[string]bool{}}
	parted := func(themes []string) []string {
		if input.SpacedThemes {
			return themes
		}
		return strings.Fields(strings.Join(themes, " "))
	}
	t.all, t.some, t.barred = t.add(parted(o.All)), t.add(parted(o.Any)), t.add(parted(o.Without))
	t.add(o.Watched)
	if len(t.themes) > 64 {
		return nil, errors.New("a filter takes at most 64 themes")
	}
	if len(t.themes) > 0 {
		t.Columns = append(t.Columns, column.Themes)
	}
	if t.rating != nil {
		t.Columns = append(t.Columns, column.Rating)
	}
	for _, c := range t.Columns {
		if lacks(input, c) {
			return nil, errLacks(c)
		}
	}
	if t.Columns == nil {
		return nil, nil
	}
	return t, nil
}

// add returns the bits that it gives the themes.
func (t *Tags) add(themes []string) (mask uint64) {
	for _, theme := range themes {
		mask |= 1 << len(t.themes)
		t.themes = append(t.themes, []byte(theme))
	}
	return mask
}

// A TagMatcher applies Tags, for one goroutine.
type TagMatcher struct {
	*Tags
	knownMet uint64 // spares it the lock once every theme has come up
}

// Matches reports whether rec is wanted.
func (t *TagMatcher) Matches(rec *reader.Record) bool {
	rated := true
	if t.rating != nil {
		_, rating, ok := number.Rating(rec.Rating())
		rated = ok && float64(t.rating[0]) <= rating && rating <= float64(t.rating[1])
	}
	allMet := t.knownMet == 1<<len(t.themes)-1
	if !rated && allMet || len(t.themes) == 0 {
		return rated
	}
	var has uint64
	for word := range list.Items(rec.Themes()) {
		for i, theme := range t.themes {
			if len(word) == len(theme) && bytes.EqualFold(word, theme) {
				has |= 1 << i
			}
		}
	}
	isSampled := rec.Number <= 1000 || rec.Number%64 == 0 // for names to suggest
	if !allMet && (has&^t.knownMet != 0 || isSampled) {
		t.knownMet = t.remember(has, rec.Themes())
	}
	hasWanted := has&t.all == t.all && (t.some == 0 || has&t.some != 0)
	return rated && hasWanted && has&t.barred == 0
}

func (t *Tags) remember(has uint64, themes []byte) (met uint64) {
	const mostNames, longestName = 1000, 60
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for word := range list.Items(themes) {
		if len(t.names) < mostNames && len(word) <= longestName && !t.names[string(word)] {
			t.names[string(word)] = true
		}
	}
	t.met |= has
	return t.met
}

// Warnings names each theme that no record has had so far.
func (t *Tags) Warnings() (warnings []string) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for i, theme := range t.themes {
		if t.met&(1<<i) == 0 {
			hint := suggest.Hint(string(theme), slices.Sorted(maps.Keys(t.names)))
			warnings = append(warnings, fmt.Sprintf("no record has the theme %q%s", theme, hint))
		}
	}
	return warnings
}
