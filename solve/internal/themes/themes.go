// Package themes owns the Lichess puzzle themes that rules alone decide.
package themes

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// Append appends, sorted, the themes of a line that the side to move starts. The line has no setup move.
// One with a null move has no themes.
func Append(dst []string, start *rules.Position, line []rules.Move) []string {
	if len(line) == 0 || slices.ContainsFunc(line, rules.Move.IsNull) {
		return dst
	}
	first := len(dst)
	add := func(theme string, holds bool) {
		if holds && theme != "" && !slices.Contains(dst[first:], theme) {
			dst = append(dst, theme)
		}
	}
	moves := (len(line) + 1) / 2
	add([...]string{"oneMove", "short", "long", "veryLong"}[min(moves, 4)-1], true)

	p, uncovers := *start, true
	for ply, m := range line {
		captures := p.Captures(m)
		p.Play(m)
		if ply%2 == 1 {
			continue
		}
		if ply == 0 {
			add(endgame(start, &p), true)
		}
		checkers := p.Checkers()
		add("doubleCheck", checkers.Many())
		add("enPassant", m.EnPassant())
		add("castling", m.Castles())
		add("promotion", m.Promotes())
		add("underPromotion", m.Promotes() && m.Placed() != rules.Queen && (m.Placed() == rules.Knight || p.Status() != rules.Checkmate))
		add("advancedPawn", m.Promotes() || m.Role() == rules.Pawn && rules.Forward(p.Turn(), p.Turn().HomeRank()).Has(m.To()))
		add("discoveredAttack", checkers != 0 && !checkers.Has(m.Landing()))
		if ply >= 2 && captures {
			// A recapture ends the search for a capture along a line that the move before had opened.
			uncovers = uncovers && m.To() != line[ply-1].Landing()
			before := line[ply-2]
			add("discoveredAttack", uncovers && rules.Between(m.From(), m.To()).Has(before.From()) &&
				before.To() != m.From() && before.To() != m.To() && !before.Castles())
		}
	}
	if p.Status() == rules.Checkmate {
		add("mate", true)
		add([...]string{"mateIn1", "mateIn2", "mateIn3", "mateIn4", "mateIn5"}[min(moves, 5)-1], true)
		add(matePattern(&p, line[len(line)-1].Landing()), true)
	}
	slices.Sort(dst[first:])
	return dst
}

// endgame returns the first ending that both positions are, or "".
func endgame(a, b *rules.Position) string {
	pieces := func(p *rules.Position) rules.Bitboard { return p.Occupied() &^ p.All(rules.King) &^ p.All(rules.Pawn) }
	only := func(p *rules.Position, role rules.Role) bool { return p.All(role) != 0 && pieces(p)&^p.All(role) == 0 }
	for role, name := range [...]string{"pawnEndgame", "knightEndgame", "bishopEndgame", "rookEndgame", "queenEndgame"} {
		if only(a, rules.Role(role)) && only(b, rules.Role(role)) {
			return name
		}
	}
	queenAndRooks := func(p *rules.Position) bool {
		return p.All(rules.Queen).Count() == 1 && p.All(rules.Rook) != 0 && pieces(p) == p.Straight()
	}
	if queenAndRooks(a) && queenAndRooks(b) {
		return "queenRookEndgame"
	}
	return ""
}
