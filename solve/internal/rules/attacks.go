package rules

// Sliders use kindergarten tables: a multiplication gathers a line's six inner
// squares into an index. At 10 KiB they stay in the first cache while a file streams past.
var (
	lineAttacks [8][64]Bitboard // by file: attacks along a rank, repeated on every rank
	fileAttacks [8][64]Bitboard // by rank: attacks along the a-file
	geometry    [64]squareGeometry
	between     [64][64]Bitboard
)

// squareGeometry fills one cache line. No set holds the square itself.
type squareGeometry struct {
	diagonal, antidiagonal, rank, file Bitboard
	knight, king                       Bitboard
	pawn                               [2]Bitboard
}

const (
	gatherLine Bitboard = FileA << 1
	gatherFile Bitboard = 0x0080402010080400
)

func init() {
	for sq := range Square(64) {
		line := func(dx, dy int) Bitboard { return slide(sq, dx, dy, 0) | slide(sq, -dx, -dy, 0) }
		step := func(dx, dy int) Bitboard { return slide(sq, dx, dy, Everywhere) }
		g := &geometry[sq]
		g.diagonal, g.antidiagonal, g.rank, g.file = line(1, 1), line(1, -1), line(1, 0), line(0, 1)
		g.pawn = [2]Bitboard{step(-1, 1) | step(1, 1), step(-1, -1) | step(1, -1)}
		g.king = g.pawn[White] | g.pawn[Black] | step(1, 0) | step(-1, 0) | step(0, 1) | step(0, -1)
		g.knight = KnightSpread(sq.Bit())
	}
	for i := range 8 {
		for inner := range Bitboard(64) {
			onRank, sq := inner<<1, SquareAt(i, 0)
			lineAttacks[i][inner] = (slide(sq, 1, 0, onRank) | slide(sq, -1, 0, onRank)) * FileA
			var onFile Bitboard
			for b := onRank; b != 0; b = b.Rest() {
				onFile |= SquareAt(0, b.First().File()).Bit()
			}
			sq = SquareAt(0, i)
			fileAttacks[i][onFile*gatherFile>>58] = slide(sq, 0, 1, onFile) | slide(sq, 0, -1, onFile)
		}
	}
	for from := range Square(64) {
		for b := (BishopRays(from) | RookRays(from)) &^ (from.Bit() - 1); b != 0; b = b.Rest() {
			to := b.First()
			between[from][to] = Line(from, to) & (to.Bit() - from.Bit())
			between[to][from] = between[from][to]
		}
	}
	fillPlainOrigins()
	fillKernelTables()
}

// slide walks from sq up to and including the first occupied square.
func slide(sq Square, dx, dy int, occupied Bitboard) (reached Bitboard) {
	for x, y := sq.File()+dx, sq.Rank()+dy; uint(x|y) < 8 && reached&occupied == 0; x, y = x+dx, y+dy {
		reached |= SquareAt(x, y).Bit()
	}
	return reached
}

// KnightSpread returns every square that some knight of the set attacks.
func KnightSpread(knights Bitboard) Bitboard {
	one := knights>>1&^FileH | knights<<1&^FileA
	two := knights>>2&^(FileH|FileH>>1) | knights<<2&^(FileA|FileA<<1)
	return one<<16 | one>>16 | two<<8 | two>>8
}

// PawnSpread returns every square that some pawn of the set attacks.
func PawnSpread(c Color, pawns Bitboard) Bitboard {
	return Forward(c, pawns>>1&^FileH|pawns<<1&^FileA)
}

// Forward moves a set one rank towards the enemy of c, without a branch on the colour.
func Forward(c Color, b Bitboard) Bitboard {
	return b.rotate(8+48*uint8(c)) &^ c.HomeRank()
}

// PawnAttacks returns the squares that a pawn of colour c attacks from sq.
func PawnAttacks(c Color, sq Square) Bitboard { return geometry[sq&63].pawn[c&1] }

// KnightAttacks returns the squares that a knight attacks from sq.
func KnightAttacks(sq Square) Bitboard { return geometry[sq&63].knight }

// KingAttacks returns the squares that touch sq.
func KingAttacks(sq Square) Bitboard { return geometry[sq&63].king }

// BishopRays returns a bishop's attacks on an empty board.
func BishopRays(sq Square) Bitboard { return geometry[sq&63].diagonal | geometry[sq&63].antidiagonal }

// RookRays returns a rook's attacks on an empty board.
func RookRays(sq Square) Bitboard { return geometry[sq&63].rank | geometry[sq&63].file }

// BishopAttacks returns a bishop's attacks, the first man on each ray included.
func BishopAttacks(sq Square, occupied Bitboard) Bitboard {
	g, line := &geometry[sq&63], &lineAttacks[sq&7]
	return line[occupied&g.diagonal*gatherLine>>58]&g.diagonal |
		line[occupied&g.antidiagonal*gatherLine>>58]&g.antidiagonal
}

// RookAttacks returns a rook's attacks, the first man on each ray included.
func RookAttacks(sq Square, occupied Bitboard) Bitboard {
	return lineAttacks[sq&7][occupied>>(sq&56|1)&63]&geometry[sq&63].rank |
		fileAttacks[sq>>3&7][occupied>>(sq&7)&FileA*gatherFile>>58]<<(sq&7)
}

// Attacks returns the squares that a man attacks from sq.
func Attacks(c Color, role Role, sq Square, occupied Bitboard) Bitboard {
	switch role {
	case Pawn:
		return PawnAttacks(c, sq)
	case Knight:
		return KnightAttacks(sq)
	case Bishop:
		return BishopAttacks(sq, occupied)
	case Rook:
		return RookAttacks(sq, occupied)
	case Queen:
		return BishopAttacks(sq, occupied) | RookAttacks(sq, occupied)
	}
	return KingAttacks(sq)
}

// Between returns the squares strictly between two on one line, and none otherwise.
func Between(a, b Square) Bitboard { return between[a&63][b&63] }

// Line returns the whole line through two squares, less a itself; none if they share no line.
func Line(a, b Square) Bitboard {
	switch g := &geometry[a&63]; {
	case g.diagonal.Has(b):
		return g.diagonal
	case g.antidiagonal.Has(b):
		return g.antidiagonal
	case g.rank.Has(b):
		return g.rank
	case g.file.Has(b):
		return g.file
	}
	return 0
}
