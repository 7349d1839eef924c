package themes

import "github.com/puzzlemill/puzzlemill/solve/internal/rules"

// A mate is a final position. In it, "us" is the side that is mated.
type mate struct {
	*rules.Position
	king, last rules.Square // the mated king, and where the last move ended
	around     rules.Bitboard
}

const (
	sideFiles = rules.FileA | rules.FileH
	endRanks  = rules.Rank1 | rules.Rank8
)

func newMate(p *rules.Position, last rules.Square) mate {
	king := (p.All(rules.King) & p.Us()).First()
	return mate{p, king, last, rules.KingAttacks(king)}
}

// classicPattern returns the first that fits, or "".
func (m mate) classicPattern() string {
	switch {
	case m.Checkers()&m.All(rules.Knight) != 0 && m.around&^m.Us() == 0:
		return "smotheredMate"
	case m.isBackRank():
		return "backRankMate"
	case m.isAnastasia():
		return "anastasiaMate"
	case m.isHook():
		return "hookMate"
	case m.isArabian():
		return "arabianMate"
	case m.isByBishops() && m.bishopsFlankKing():
		return "bodenMate"
	case m.isByBishops():
		return "doubleBishopMate"
	case m.isDovetail():
		return "dovetailMate"
	}
	return ""
}

// attackers returns the winner's men that attack sq. The mated king stops rays too.
func (m mate) attackers(sq rules.Square) rules.Bitboard {
	return m.Attackers(sq, m.Turn().Other(), m.Occupied())
}

func (m mate) attackersOfAny(squares rules.Bitboard) (men rules.Bitboard) {
	for ; squares != 0; squares = squares.Rest() {
		men |= m.attackers(squares.First())
	}
	return men
}

func (m mate) isBackRank() bool {
	home := m.Turn().HomeRank()
	shield := m.around &^ home
	return home.Has(m.king) && m.Checkers()&home != 0 && shield&^m.Us() == 0 && m.attackersOfAny(shield) == 0
}

func (m mate) isAnastasia() bool {
	if !(sideFiles &^ endRanks).Has(m.king) || !m.Straight().Has(m.last) || m.last.File() != m.king.File() {
		return false
	}
	inward := func(steps int) rules.Square { return rules.SquareAt(m.king.File()^steps, m.king.Rank()) }
	return m.Us().Has(inward(1)) && (m.All(rules.Knight) & m.Them()).Has(inward(3))
}

// knightsBehindRook returns the knights that guard the last mover, if that is a rook beside the king.
func (m mate) knightsBehindRook() rules.Bitboard {
	if !(m.All(rules.Rook) & m.around).Has(m.last) {
		return 0
	}
	return m.attackers(m.last) & m.All(rules.Knight)
}

func (m mate) isHook() bool {
	return m.attackersOfAny(m.knightsBehindRook()&m.around)&m.All(rules.Pawn) != 0
}

func (m mate) isArabian() bool {
	const twoFilesAndRanks = 2<<3 | 2
	return (sideFiles & endRanks).Has(m.king) && m.knightsBehindRook().Has(m.king^twoFilesAndRanks)
}

func (m mate) isByBishops() bool {
	return (m.All(rules.Bishop) & m.Them()).Many() && m.attackersOfAny(m.around|m.king.Bit())&^m.All(rules.Bishop) == 0
}

func (m mate) bishopsFlankKing() bool {
	bishops := m.All(rules.Bishop) & m.Them()
	return (bishops.First().File() < m.king.File()) == (bishops.Rest().First().File() > m.king.File())
}

func (m mate) isDovetail() bool {
	if (sideFiles | endRanks).Has(m.king) || !(m.All(rules.Queen) & m.around & rules.BishopRays(m.king)).Has(m.last) {
		return false
	}
	for b := m.around &^ m.last.Bit(); b != 0; b = b.Rest() {
		if men := m.attackers(b.First()); men != 0 && (men != m.last.Bit() || m.Occupied().Has(b.First())) {
			return false
		}
	}
	return true
}
