package rules

// Faults is the set of things that make a position odd, though play in it is defined.
type Faults uint8

// The faults, in the order in which they are listed.
const (
	MissingWhiteKing Faults = 1 << iota
	MissingBlackKing
	PawnOnBackRank
	TooManyPieces
	ImpossibleCheck
	BadCastling
	BadEnPassant

	AllFaults = BadEnPassant<<1 - 1
)

var faultNames = [...]string{
	"missing_white_king", "missing_black_king", "pawn_on_back_rank", "too_many_pieces",
	"impossible_check", "bad_castling", "bad_en_passant",
}

// AppendTo appends the faults' names to dst, with spaces between them.
func (f Faults) AppendTo(dst []byte) []byte {
	for i := 0; f != 0; i, f = i+1, f>>1 {
		if f&1 == 0 {
			continue
		}
		dst = append(dst, faultNames[i]...)
		if f > 1 {
			dst = append(dst, ' ')
		}
	}
	return dst
}

// Faults returns what is odd about the men. SetFEN reports the rest.
func (p *Position) Faults() (faults Faults) {
	if p.us&p.roles[King] == 0 {
		faults |= MissingWhiteKing << (p.turn & 1)
	}
	if p.them&p.roles[King] == 0 {
		faults |= MissingBlackKing >> (p.turn & 1)
	}
	pawns := p.roles[Pawn]
	if max(p.us.Count(), p.them.Count()) > 16 || max((p.us&pawns).Count(), (p.them&pawns).Count()) > 8 {
		faults |= TooManyPieces
	}
	if pawns&(Rank1|Rank8) != 0 {
		faults |= PawnOnBackRank
	}
	if !p.mayBeDoubleCheck() {
		return faults
	}
	if checkers := p.Checkers(); checkers.Many() {
		if checkers.Count() > 2 || Between(checkers.First(), checkers.Last())&p.roles[King]&p.us != 0 {
			faults |= ImpossibleCheck
		}
	}
	return faults
}

// mayBeDoubleCheck reports whether several men would give check on an empty board.
func (p *Position) mayBeDoubleCheck() bool {
	g, r := &geometry[(p.roles[King]&p.us).First()&63], &p.roles
	leapers := g.pawn[p.turn&1]&r[Pawn] | g.knight&r[Knight] | g.king&r[King]
	return (p.them & (leapers | (g.diagonal|g.antidiagonal)&p.Diagonal() | (g.rank|g.file)&p.Straight())).Many()
}

// HasTooManyPromoted reports whether a side has more pieces beyond its first set than it lacks pawns.
// It is no fault, as composers allow it.
func (p *Position) HasTooManyPromoted() bool {
	for c := White; c <= Black; c++ {
		count := func(role Role) int { return (p.Side(c) & p.roles[role]).Count() }
		promoted := max(count(Knight)-2, 0) + max(count(Bishop)-2, 0) + max(count(Rook)-2, 0) + max(count(Queen)-1, 0)
		if promoted+count(Pawn) > 8 {
			return true
		}
	}
	return false
}
