// Package opening owns the names of openings. They are looked up by position, so the order of the moves does not count.
package opening

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// An Opening is a named position.
type Opening struct {
	ECO  string // such as B90
	Name string // such as "Sicilian Defense: Najdorf Variation, English Attack"
}

// AppendTags appends the two OpeningTags that Lichess's puzzle dump has for it: its family, and the family with its first variation.
func (o *Opening) AppendTags(dst []byte) []byte {
	family, variations, hasVariation := strings.Cut(o.Name, ": ")
	variation, _, _ := strings.Cut(variations, ",")
	if !hasVariation {
		variation = "Other variations"
	}
	dst = append(appendTag(dst, family), ' ')
	return appendTag(append(appendTag(dst, family), '_'), variation)
}

// appendTag writes _ for a space, and drops accents and all punctuation but hyphens.
func appendTag(dst []byte, words string) []byte {
	for _, c := range []byte(norm.NFD.String(words)) {
		switch {
		case c == ' ':
			dst = append(dst, '_')
		case ascii.IsAlphanumeric(c), c == '-':
			dst = append(dst, c)
		}
	}
	return dst
}

// IsStart reports whether p is the position that all openings start from.
func IsStart(p *rules.Position) bool { return p.Hash() == loadedTable().start }

// A Walk follows one line, and plays no move twice while it is asked about ever longer parts. The zero Walk is ready.
type Walk struct {
	begun    bool
	ended    bool // no named position can follow
	plies    int  // those that lead to position
	position rules.Position
	last     *Opening
}

// Reset makes it ready for another line.
func (w *Walk) Reset() { w.begun = false }

// Last returns the last named position among start and those that the moves lead to, or nil.
func (w *Walk) Last(start *rules.Position, moves []rules.Move) *Opening {
	t := loadedTable()
	if !w.begun || len(moves) < w.plies {
		*w = Walk{begun: true, position: *start, last: t.find(start)}
	}
	for p := &w.position; w.plies < len(moves) && !w.ended; w.plies++ {
		p.Play(moves[w.plies])
		w.ended = t.isOutOfReach(p)
		if found := t.find(p); found != nil {
			w.last = found
		}
	}
	return w.last
}
