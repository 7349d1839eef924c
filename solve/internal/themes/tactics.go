package themes

import (
	"github.com/puzzlemill/puzzlemill/solve/internal/motif"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// The tactics of a single move, and those of the line as a whole.

// attacksF2F7: the first capture on either square is made beside a king that is still at home.
func attacksF2F7(l *line) bool {
	const e1, f2, f7, e8 rules.Square = 4, 13, 53, 60
	for i := 0; i < len(l.plies); i += 2 {
		if m := &l.plies[i]; m.hasVictim() && (m.to == f2 || m.to == f7) {
			king, _ := l.defendingKing(&m.after)
			return m.to == f2 && king == e1 || m.to == f7 && king == e8
		}
	}
	return false
}

// staysInLine: a slider faces one that it could take, and moves along their line instead.
func staysInLine(m *ply) bool {
	p := &m.before
	if m.captures || !motif.Sliders(p).Has(m.from) {
		return false
	}
	for b := motif.Targets(p, m.from) & motif.Sliders(p); b != 0; b = b.Rest() {
		other := b.First()
		if rules.Line(m.from, other).Has(m.to) && motif.Attacks(p, other).Has(m.from) && p.IsSafe(rules.NewMove(m.mover, m.from, other)) {
			return true
		}
	}
	return false
}

// defends: the line ends calmly, or the solver picks a way out of check before he forces anything.
func defends(l *line) bool {
	if last := &l.plies[l.last()]; last.isCalm() && last.hasChoice() {
		return true
	}
	for i := 0; i < len(l.plies); i += 2 {
		switch m := &l.plies[i]; {
		case m.checks || m.captures || !m.hasChoice():
			return false
		case m.answersCheck:
			return true
		}
	}
	return false
}

// huntsExposedKing: a king near home has no pawn beside or before it, and is checked in the middle of the line.
func huntsExposedKing(l *line) bool {
	p, side := l.start(), l.solver().Other()
	king, hasKing := l.defendingKing(p)
	itsRank := rules.Rank1 << (8 * king.Rank())
	shelter := rules.KingAttacks(king) & (itsRank | rules.Forward(side, itsRank))
	isExposed := hasKing && rankFor(side, king) < 3 && shelter&p.All(rules.Pawn)&p.Them() == 0
	return isExposed && l.someMove(2, l.last()-2, func(m *ply) bool { return m.checks })
}

// forks: from a safe square, the mover attacks two pieces that are each worth more or free to take.
func forks(m *ply) bool {
	p := &m.after
	targets, threats := motif.Targets(p, m.to)&^p.All(rules.Pawn), 0
	if m.mover == rules.King || !targets.Many() || motif.IsInBadSpot(p, m.to) {
		return false
	}
	for ; targets != 0; targets = targets.Rest() {
		if sq := targets.First(); motif.ValueAt(p, sq) > motif.Value(m.mover) || motif.IsHanging(p, sq) && !motif.Attacks(p, sq).Has(m.to) {
			threats++
		}
	}
	return threats >= 2
}

// takesHangingPiece: the first move wins a piece for nothing, and is no mere recapture.
func takesHangingPiece(l *line) bool {
	m := &l.plies[0]
	isTrade := l.hasSetup && l.setup.to == m.to && motif.Value(l.setup.victim) >= motif.Value(m.victim)
	if !m.hasVictim() || m.victim == rules.Pawn || isTrade || !motif.IsHanging(&m.before, m.to) {
		return false
	}
	return l.last() == 0 || motif.Balance(&l.plies[2].after, l.solver()) >= motif.Balance(&m.after, l.solver())
}

// usesPin: after the move, a pin keeps a man from a capture or from escape, or wins it for less.
func usesPin(m *ply) bool {
	p := &m.after
	var pins [8]motif.Pin
	for _, pin := range motif.AppendPins(pins[:0], p, p.Turn()) {
		offLine, value := ^rules.Line(pin.Pinned, pin.King), motif.ValueAt(p, pin.Pinned)
		targets := motif.Targets(p, pin.Pinned)
		for b := targets & offLine; b != 0; b = b.Rest() {
			if motif.ValueAt(p, b.First()) > value || motif.IsHanging(p, b.First()) {
				return true
			}
		}
		wouldFlee := !targets.Has(pin.Pinner) && p.Reach(p.RoleAt(pin.Pinned), pin.Pinned)&offLine != 0
		if value > motif.ValueAt(p, pin.Pinner) || wouldFlee && motif.IsHanging(p, pin.Pinned) {
			return true
		}
	}
	return false
}

// sacrifices: the solver is two pawns poorer after a move of his own, and not because the opponent promotes.
func sacrifices(l *line) bool {
	if l.someMove(1, len(l.plies)-1, func(reply *ply) bool { return reply.Promotes() }) {
		return false
	}
	atStart := motif.Balance(l.start(), l.solver())
	return l.someMove(2, l.last(), func(m *ply) bool { return motif.Balance(&m.after, l.solver()) <= atStart-2 })
}

// attackedWing returns kingsideAttack or queensideAttack if, on a full board, the checks and captures gather around a castled king.
func attackedWing(l *line) string {
	king, hasKing := l.defendingKing(l.start())
	theme, cornerFile, fewestMen := "kingsideAttack", 7, 20
	if king.File() < 3 {
		theme, cornerFile, fewestMen = "queensideAttack", 0, 18
	}
	isOnAWing := (king.File() < 3 || king.File() > 5) && king != 0 // the dump has none on a1
	isCastled := hasKing && rankFor(l.solver().Other(), king) == 0 && isOnAWing
	if !isCastled || l.start().Occupied().Count() < fewestMen {
		return ""
	}
	score, checks := 0, 0
	for i := 0; i < len(l.plies); i += 2 {
		m := &l.plies[i]
		if m.checks {
			checks++
		}
		if steps := max(abs(m.to.File()-cornerFile), abs(m.to.Rank()-king.Rank())); steps >= 5 {
			score--
		} else if m.captures && steps <= 3 {
			score++
		}
	}
	if checks == 0 || score+checks < 2 {
		return ""
	}
	return theme
}

func abs(n int) int { return max(n, -n) }
