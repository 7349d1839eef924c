package themes

import (
	"image"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A mate may have several of these patterns, and a classic one too.
// Each is a test of one man of the winner's, given as its offset from the king.
var newerPatterns = []struct {
	name string
	men  func(mate) rules.Bitboard
	fits func(m mate, at image.Point) bool
}{
	{"balestraMate", checking(rules.Bishop), mate.isBalestra},
	{"blindSwineMate", lastMover(rules.Rook), mate.isBlindSwine},
	{"cornerMate", checking(rules.Knight), mate.isCorner},
	{"epauletteMate", func(m mate) rules.Bitboard { return m.Checkers() & m.Straight() }, mate.isEpaulette},
	{"killBoxMate", func(m mate) rules.Bitboard { return m.winners(rules.Rook) }, mate.isKillBox},
	{"morphysMate", checking(rules.Bishop), mate.isMorphys},
	{"operaMate", checking(rules.Rook), mate.isOpera},
	{"pillsburysMate", checking(rules.Rook), mate.isPillsburys},
	{"swallowstailMate", lastMover(rules.Queen), mate.isSwallowsTail},
	{"triangleMate", lastMover(rules.Queen), mate.isTriangle},
	{"vukovicMate", checking(rules.Rook), mate.isVukovic},
}

func checking(role rules.Role) func(mate) rules.Bitboard {
	return func(m mate) rules.Bitboard { return m.Checkers() & m.All(role) }
}

// lastMover takes it only where it touches the king.
func lastMover(role rules.Role) func(mate) rules.Bitboard {
	return func(m mate) rules.Bitboard { return m.last.Bit() & m.around & m.All(role) }
}

func (m mate) appendNewerPatterns(dst []string) []string {
	for _, pattern := range newerPatterns {
		for b := pattern.men(m); b != 0; b = b.Rest() {
			if pattern.fits(m, m.offset(b.First())) {
				dst = append(dst, pattern.name)
				break
			}
		}
	}
	return dst
}

func (m mate) winners(role rules.Role) rules.Bitboard { return m.All(role) & m.Them() }

func (m mate) offset(sq rules.Square) image.Point { return sq.Point().Sub(m.king.Point()) }

// at returns the square at an offset from the king, or none beyond the edge.
func (m mate) at(offset image.Point) rules.Bitboard {
	p := m.king.Point().Add(offset)
	if uint(p.X|p.Y) >= 8 {
		return 0
	}
	return rules.SquareAt(p.X, p.Y).Bit()
}

// flanks returns the two squares beside an offset, at right angles to a step along a rank or file.
func (m mate) flanks(offset, step image.Point) rules.Bitboard {
	across := image.Pt(step.Y, step.X)
	return m.at(offset.Add(across)) | m.at(offset.Sub(across))
}

// guards returns the winner's men that attack an offset.
func (m mate) guards(offset image.Point) rules.Bitboard { return m.attackersOfAny(m.at(offset)) }

func isStraightStep(p image.Point) bool { return abs(p.X)+abs(p.Y) == 1 }

func direction(p image.Point) image.Point {
	return image.Pt(max(min(p.X, 1), -1), max(min(p.Y, 1), -1))
}

// fileAndRank returns every square that shares one with sq.
func fileAndRank(sq rules.Square) (file, rank rules.Bitboard) {
	return rules.FileA << sq.File(), rules.Rank1 << (8 * sq.Rank())
}

// isBalestra: a queen, a knight's move away, takes the bare king's flights, and the bishop checks from the other flank.
func (m mate) isBalestra(bishop image.Point) bool {
	for b := m.winners(rules.Queen) & rules.KnightAttacks(m.king); b != 0 && m.around&m.Us() == 0; b = b.Rest() {
		queen := m.offset(b.First())
		long, short := queen.X*bishop.X, queen.Y*bishop.Y
		if abs(queen.Y) == 2 {
			long, short = short, long
		}
		if long > 0 && short < 0 {
			return true
		}
	}
	return false
}

func (m mate) isBlindSwine(rook image.Point) bool {
	return isStraightStep(rook) && m.flanks(rook, rook)&m.winners(rules.Rook) != 0
}

// isCorner: a rook or queen holds the line between king and knight. The dump has none with the knight two files to the right.
func (m mate) isCorner(knight image.Point) bool {
	level := m.at(knight.Div(2))
	holders, rank := fileAndRank(level.First())
	if abs(knight.Y) == 2 {
		holders = rank
	}
	touchingBoth := m.around & rules.KingAttacks(m.at(knight).First())
	return knight.X != 2 && m.attackersOfAny(level)&m.Straight()&holders&^touchingBoth != 0
}

func (m mate) isEpaulette(checker image.Point) bool {
	step := direction(checker)
	return isStraightStep(step) && (m.flanks(image.Point{}, step) & m.Occupied()).Many()
}

// isKillBox: rook and queen stand on opposite corners of 3x3 squares around the king.
func (m mate) isKillBox(rook image.Point) bool {
	for _, step := range [...]image.Point{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		centre := rook.Add(step)
		holdsKing := centre == image.Point{} || m.at(centre)&m.around&^m.Occupied() != 0
		if holdsKing && m.at(centre.Add(step))&m.winners(rules.Queen) != 0 {
			return true
		}
	}
	return false
}

// isMorphys: a rook holds the next file or rank on the bishop's side. The dump has it only to the left and above.
func (m mate) isMorphys(bishop image.Point) bool {
	left, above := image.Pt(-1, 0), image.Pt(0, 1)
	file, _ := fileAndRank(m.at(left).First())
	_, rank := fileAndRank(m.at(above).First())
	return bishop.X < 0 && m.guards(left)&m.All(rules.Rook)&file != 0 || bishop.Y > 0 && m.guards(above)&m.All(rules.Rook)&rank != 0
}

func (m mate) isOpera(rook image.Point) bool {
	return isStraightStep(rook) && m.guards(rook)&m.All(rules.Bishop) != 0
}

// isPillsburys: a bishop alone covers a flight, and does not guard the rook beside the king.
func (m mate) isPillsburys(rook image.Point) bool {
	bishops := m.winners(rules.Bishop)
	if isStraightStep(rook) {
		bishops &^= m.guards(rook)
	}
	for b := m.around &^ m.Occupied(); b != 0 && bishops != 0; b = b.Rest() {
		if men := m.attackers(b.First()); men&bishops != 0 && !men.Many() {
			return true
		}
	}
	return false
}

func (m mate) isSwallowsTail(queen image.Point) bool {
	behind := queen.Mul(-1)
	isOpenAround := (m.at(behind)|m.flanks(image.Point{}, queen))&m.Occupied() == 0
	return isStraightStep(queen) && isOpenAround && (m.flanks(behind, queen) & m.Us()).Many()
}

func (m mate) isTriangle(queen image.Point) bool {
	neighbouringCorners := m.at(image.Pt(-queen.X, queen.Y)) | m.at(image.Pt(queen.X, -queen.Y))
	return !isStraightStep(queen) && m.guards(queen)&m.All(rules.Rook)&neighbouringCorners != 0
}

func (m mate) isVukovic(rook image.Point) bool {
	return isStraightStep(rook) && m.at(rook.Mul(2))&m.winners(rules.Knight) != 0
}
