package reader

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

// Options settle what an input leaves open. The zero value suits most files.
type Options struct {
	Format    string // one of Formats; "" recognises it by content
	SetupMove string // "yes" or "no"; "" decides by the first lines of moves
	Chess960  bool

	ZeroBased bool // coordinates count from 0
	// Board, Blocked and Leaper are written as after the = in a record, and hold where it has none.
	Board, Blocked, Leaper string

	// Columns of a table or keys of JSON, by name or by number from 1; "" finds them, and "none" goes without.
	// Dots reach into objects. The id, rating and themes may also be a tag or an opcode.
	FENColumn, MovesColumn, IDColumn, RatingColumn, ThemesColumn, FromColumn, ToColumn string
	// Answers names columns that hold answers, and so are never taken for the line of moves.
	Answers []string
}

// settings are Options, checked and parsed.
type settings struct {
	Options
	route   Route // the defaults for a knight pair
	choices sniff.Choices
	// choosesLabels says that a flag names the id, the rating or the themes.
	choosesLabels bool
}

func (o Options) settle() (*settings, error) {
	if o.Format == "auto" {
		o.Format = ""
	}
	if o.Format != "" && !slices.Contains(Formats(), o.Format) {
		return nil, fmt.Errorf("unknown input format %q%s (there are %s)", o.Format, suggest.Hint(o.Format, Formats()), strings.Join(Formats(), ", "))
	}
	if !slices.Contains([]string{"", "auto", "yes", "no"}, o.SetupMove) {
		return nil, fmt.Errorf("the setup move is yes, no or auto, not %q", o.SetupMove)
	}
	s := &settings{Options: o, route: Route{Board: standardBoard, Leaper: image.Pt(1, 2), Origin: 1}}
	s.choices, s.choosesLabels = sniff.Choices{Format: o.Format, Answers: o.Answers}, o.IDColumn+o.RatingColumn+o.ThemesColumn != ""
	s.choices.Columns = [sniff.RoleCount]string{
		sniff.FEN: o.FENColumn, sniff.Moves: o.MovesColumn, sniff.ID: o.IDColumn, sniff.Rating: o.RatingColumn,
		sniff.Themes: o.ThemesColumn, sniff.From: o.FromColumn, sniff.To: o.ToColumn,
	}
	if o.ZeroBased {
		s.route.Origin = 0
	}
	for _, option := range [][2]string{{"board", o.Board}, {"blocked", o.Blocked}, {"leaper", o.Leaper}} {
		if option[1] == "" {
			continue
		}
		if err := s.route.setOption(option[0], []byte(option[1]), nil); err != nil {
			return nil, fmt.Errorf("--%s: %w", option[0], err)
		}
	}
	return s, nil
}
