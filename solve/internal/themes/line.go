package themes

import (
	"github.com/puzzlemill/puzzlemill/solve/internal/motif"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A ply is one move of a puzzle, with the positions around it.
type ply struct {
	rules.Move
	before, after rules.Position
	from, to      rules.Square // for castling, the king's
	mover, victim rules.Role   // what stands on to afterwards, and what was taken there: NoRole also for en passant
	captures      bool
	checks        bool
	answersCheck  bool
}

func (m *ply) set(before *rules.Position, move rules.Move) {
	m.Move, m.before, m.from, m.to = move, *before, move.From(), move.Landing()
	before.After(move, &m.after)
	m.mover, m.victim, m.captures = move.Placed(), rules.NoRole, before.Captures(move)
	if m.captures {
		m.victim = before.RoleAt(m.to)
	}
	m.checks, m.answersCheck = m.after.Checkers() != 0, before.Checkers() != 0
}

func (m *ply) hasVictim() bool { return m.victim != rules.NoRole }

func (m *ply) slides() bool { return rules.Bishop <= m.mover && m.mover <= rules.Queen }

func (m *ply) mates() bool { return m.checks && m.after.Status() == rules.Checkmate }

// passes reports whether the move goes over sq.
func (m *ply) passes(sq rules.Square) bool { return rules.Between(m.from, m.to).Has(sq) }

// standsApartFrom reports whether the move has ended on neither square of a later one.
func (m *ply) standsApartFrom(later *ply) bool { return m.to != later.from && m.to != later.to }

// attacked reports whether the man attacked sq before it moved, and attacks whether it does afterwards.
func (m *ply) attacked(sq rules.Square) bool { return motif.Attacks(&m.before, m.from).Has(sq) }

func (m *ply) attacks(sq rules.Square) bool { return motif.Attacks(&m.after, m.to).Has(sq) }

// takesNoMoreThanItself reports whether the move has a victim that is worth at most the mover.
func (m *ply) takesNoMoreThanItself() bool {
	return m.hasVictim() && motif.Value(m.victim) <= motif.Value(m.mover)
}

// hasChoice reports whether the move is one of three or more.
func (m *ply) hasChoice() bool {
	moves, _ := m.before.CountMoves()
	return moves >= 3
}

// isCalm reports whether the move forces and threatens nothing that shows.
func (m *ply) isCalm() bool {
	isFarPawn := m.Role() == rules.Pawn && rankFor(m.before.Turn(), m.to) >= 5
	return !m.checks && !m.captures && !isFarPawn && motif.Targets(&m.after, m.to) == 0
}

// rankFor counts from 0 for the side's own first rank.
func rankFor(side rules.Color, sq rules.Square) int { return sq.Rank() ^ 7*int(side) }

// A line is a puzzle played through. The solver's moves are the plies of even index.
type line struct {
	plies    []ply
	setup    ply
	hasSetup bool
}

func (l *line) start() *rules.Position { return &l.plies[0].before }

func (l *line) solver() rules.Color { return l.start().Turn() }

// last returns the index of the solver's last move.
func (l *line) last() int { return (len(l.plies) - 1) &^ 1 }

// defendingKing returns where it stands, if there is one.
func (l *line) defendingKing(p *rules.Position) (rules.Square, bool) {
	kings := p.All(rules.King) & p.Side(l.solver().Other())
	return kings.First(), kings != 0
}

// someMove reports whether one of the solver's moves fits, from one index up to another.
func (l *line) someMove(from, to int, fits func(*ply) bool) bool {
	for i := from; i <= to; i += 2 {
		if fits(&l.plies[i]) {
			return true
		}
	}
	return false
}

// A rule says whether a line has a theme.
type rule func(*line) bool

// anyMove makes a rule of a test of each of the solver's moves.
func anyMove(fits func(*ply) bool) rule {
	return func(l *line) bool { return l.someMove(0, l.last(), fits) }
}

// beforeTheLast leaves out the solver's last move.
func beforeTheLast(fits func(*ply) bool) rule {
	return func(l *line) bool { return l.someMove(0, l.last()-2, fits) }
}

// anyFollowUp makes a rule of a test of two moves of the solver in a row, with the reply between them.
func anyFollowUp(fits func(lead, reply, move *ply) bool) rule {
	return func(l *line) bool {
		for i := 2; i < len(l.plies); i += 2 {
			if fits(&l.plies[i-2], &l.plies[i-1], &l.plies[i]) {
				return true
			}
		}
		return false
	}
}
