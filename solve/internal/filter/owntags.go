package filter

import (
	"fmt"
	"strings"

	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
)

// TakeOwnTags moves into an expression what o asks of a rating or of themes that the user has defined, as those may need chess.
func (s *Scope) TakeOwnTags(o *TagOptions, where string) (string, error) {
	var parts []string
	if where != "" {
		parts = append(parts, where)
	}
	if o.Rating != nil && s.hides(column.Rating) {
		if own, err := s.Find(column.Rating.Name); err == nil && own.Type != cell.Int && own.Type != cell.Float {
			return "", fmt.Errorf("--rating goes by your own column rating, which is %s and no number", own.Type)
		}
		parts, o.Rating = append(parts, fmt.Sprintf("rating >= %d and rating <= %d", o.Rating[0], o.Rating[1])), nil
	}
	if len(o.All)+len(o.Any)+len(o.Without) > 0 && s.hides(column.Themes) {
		if own, err := s.Find(column.Themes.Name); err == nil && own.Type != cell.List {
			return "", fmt.Errorf("themes are chosen by your own column themes, which is %s and no list; split() makes one", own.Type)
		}
		for _, theme := range o.All {
			parts = append(parts, hasTheme(theme))
		}
		if len(o.Any) > 0 {
			parts = append(parts, hasTheme(o.Any...))
		}
		if len(o.Without) > 0 {
			parts = append(parts, "not "+hasTheme(o.Without...))
		}
		o.All, o.Any, o.Without = nil, nil, nil
	}
	if len(parts) < 2 {
		return strings.Join(parts, ""), nil
	}
	return "(" + strings.Join(parts, "\n) and (") + "\n)", nil // a line's end closes a // comment
}

// hasTheme returns an expression for having one of some themes, in any letter case.
func hasTheme(some ...string) string {
	var quoted []string
	for _, theme := range some {
		quoted = append(quoted, fmt.Sprintf("%q", strings.ToLower(theme)))
	}
	return "any(themes, lower(#) in [" + strings.Join(quoted, ", ") + "])"
}
