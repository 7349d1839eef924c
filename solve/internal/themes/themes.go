// Package themes owns the Lichess puzzle themes that rules alone decide. The rules follow
// the dump's tags, quirks included, so that a puzzle of ours is found where one of theirs would be.
package themes

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/motif"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A Puzzle is a line that the solver starts.
type Puzzle struct {
	Start *rules.Position
	Moves []rules.Move
	// Setup is the opponent's move from Before to Start, unless Before is nil.
	Before *rules.Position
	Setup  rules.Move
}

// A Finder reuses its memory from one puzzle to the next. The zero value is ready.
type Finder struct{ line line }

var lineThemes = []struct {
	name  string
	holds rule
}{
	{"advancedPawn", anyMove(func(m *ply) bool { return m.Role() == rules.Pawn && rankFor(m.before.Turn(), m.to) >= 6 })},
	{"attackingF2F7", attacksF2F7},
	{"attraction", attracts},
	{"capturingDefender", anyFollowUp(capturesDefender)},
	{"castling", anyMove(func(m *ply) bool { return m.Castles() })},
	{"clearance", anyFollowUp(clears)},
	{"collinearMove", anyMove(staysInLine)},
	{"defensiveMove", defends},
	{"deflection", anyFollowUp(deflects)},
	{"discoveredAttack", discoversAttack},
	{"discoveredCheck", anyMove(func(m *ply) bool { return m.checks && m.after.Checkers() != m.to.Bit() })},
	{"doubleCheck", anyMove(func(m *ply) bool { return m.checks && m.after.Checkers().Many() })},
	{"enPassant", anyMove(func(m *ply) bool { return m.EnPassant() })},
	{"exposedKing", huntsExposedKing},
	{"fork", beforeTheLast(forks)},
	{"hangingPiece", takesHangingPiece},
	{"interference", anyFollowUp(interferes)},
	{"intermezzo", putsOffRecapture},
	{"pin", anyMove(usesPin)},
	{"promotion", anyMove(func(m *ply) bool { return m.Promotes() })},
	{"quietMove", beforeTheLast(func(m *ply) bool { return !m.answersCheck && m.mover != rules.King && m.isCalm() })},
	{"sacrifice", sacrifices},
	{"skewer", anyFollowUp(skewers)},
	{"trappedPiece", anyFollowUp(takesTrappedPiece)},
	{"underPromotion", anyMove(func(m *ply) bool {
		return m.Promotes() && m.mover != rules.Queen && (m.mover == rules.Knight || !m.mates())
	})},
	{"xRayAttack", anyFollowUp(recapturesThrough)},
}

// Append appends the puzzle's themes, sorted. One with a null move in its solution has none.
func (f *Finder) Append(dst []string, puzzle Puzzle) []string {
	if !f.play(puzzle) {
		return dst
	}
	l, first := &f.line, len(dst)
	add := func(theme string) {
		if theme != "" {
			dst = append(dst, theme)
		}
	}
	moves, end := l.last()/2+1, &l.plies[len(l.plies)-1]
	add([...]string{"oneMove", "short", "long", "veryLong"}[min(moves, 4)-1])
	add(motif.Phase(l.start()))
	add(endgame(l.start(), &l.plies[0].after))
	for _, theme := range lineThemes {
		if theme.holds(l) {
			add(theme.name)
		}
	}
	if end.mates() {
		add("mate")
		add([...]string{"mateIn1", "mateIn2", "mateIn3", "mateIn4", "mateIn5"}[min(moves, 5)-1])
		m := newMate(&end.after, end.to)
		add(m.classicPattern())
		dst = m.appendNewerPatterns(dst)
	}
	if !slices.Contains(dst[first:], "fork") && !slices.Contains(dst[first:], "backRankMate") {
		add(attackedWing(l))
	}
	slices.Sort(dst[first:])
	return dst
}

// play reports whether the puzzle has a solution to look at.
func (f *Finder) play(puzzle Puzzle) bool {
	l, p, moves := &f.line, puzzle.Start, puzzle.Moves
	l.hasSetup = puzzle.Before != nil
	if l.hasSetup {
		l.setup.set(puzzle.Before, puzzle.Setup)
	}
	if len(moves) == 0 || slices.ContainsFunc(moves, rules.Move.IsNull) {
		return false
	}
	l.plies = slices.Grow(l.plies[:0], len(moves))[:len(moves)]
	for i, m := range moves {
		l.plies[i].set(p, m)
		p = &l.plies[i].after
	}
	return true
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
