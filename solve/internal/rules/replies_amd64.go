//go:build !purego

package rules

import (
	"math/bits"

	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
)

// countAfterEach is countAfterEachInGo, but may write past the end of moves.
func (p *Position) countAfterEach(moves []Move) (replies int) {
	mayCastleOddly := p.chess960 && p.castling&p.them != 0
	if cpulevel.Current == cpulevel.Portable || p.roles[King]&p.them == 0 || mayCastleOddly {
		return p.countAfterEachInGo(moves)
	}
	var b replyBoard
	b.set(p)
	var next Position
	count := len(moves)
	for count > 0 && moves[count-1] >= moveCastles { // which would only waste a lane
		count--
	}
	replies = p.countAfterEachInGo(moves[count:])
	moves = append(moves, moveCastles, moveCastles, moveCastles) // to fill the last lanes with moves that are left out
	for first := 0; first < count; first += movesAtOnce {
		some := moves[first:min(first+movesAtOnce, count)]
		counted, leftOut := countRepliesAVX2(&b, some, &replyLanes)
		replies += counted
		for leftOut &= 1<<len(some) - 1; leftOut != 0; leftOut &= leftOut - 1 {
			p.After(some[bits.TrailingZeros64(leftOut)], &next)
			counted, _ = next.CountMoves()
			replies += counted
		}
	}
	return replies
}

// movesAtOnce is how many moves have a bit in the kernel's result.
const movesAtOnce = 64

// countRepliesAVX2 leaves out the moves that check, castle, promote, or take or offer en passant. It reads up to three moves too many.
//
//go:noescape
func countRepliesAVX2(b *replyBoard, moves []Move, t *replyTables) (replies int, leftOut uint64)

// A replyBoard is a position as the side that is to reply sees it: that side is "us", and plays up the board.
type replyBoard struct {
	us, occupied                                                      Bitboard
	pawns, knights, diagonal, straight, king                          Bitboard
	theirPawns, theirKnights, theirDiagonal, theirStraight, theirKing Bitboard

	besidePawns         Bitboard // where a double step of theirs may offer en passant
	shortPath, longPath Bitboard // what must be empty to castle: everything, without the right
	turning             uint64   // turns the squares of a Move as the board is turned
	kingLanes           *squareLanes
}

func (b *replyBoard) set(p *Position) {
	men, us, them, castling := p.roles, p.them, p.us, p.castling
	if p.turn == White {
		for role := range men {
			men[role] = men[role].upsideDown()
		}
		us, them, castling, b.turning = us.upsideDown(), them.upsideDown(), castling.upsideDown(), uint64(NewMove(Pawn, 56, 56))
	}
	diagonal, straight := men[Bishop]|men[Queen], men[Rook]|men[Queen]
	b.us, b.occupied = us, us|them
	b.pawns, b.knights, b.diagonal, b.straight, b.king = men[Pawn]&us, men[Knight]&us, diagonal&us, straight&us, men[King]&us
	b.theirPawns, b.theirKnights, b.theirKing = men[Pawn]&them, men[Knight]&them, men[King]&them
	b.theirDiagonal, b.theirStraight = diagonal&them, straight&them
	b.besidePawns = b.pawns<<1&^FileA | b.pawns>>1&^FileH
	b.shortPath, b.longPath = homeFG|(castling>>7&1-1), homeBCD|(castling&1-1)
	b.kingLanes = &lanesBySquare[b.king.First()]
}

func (b Bitboard) upsideDown() Bitboard { return Bitboard(bits.ReverseBytes64(uint64(b))) }

// replyTables are the constants of countRepliesAVX2, each the same in every lane.
type replyTables struct {
	notFileA, notFileH, rank1, rank3, rank8 fourLanes
	a1, c1, g1, h1, c1d1                    fourLanes
	squareMask                              fourLanes // of a Move
}

var replyLanes = func() replyTables {
	each := func(b Bitboard) fourLanes { return fourLanes{b, b, b, b} }
	return replyTables{
		notFileA: each(^FileA), notFileH: each(^FileH), rank1: each(Rank1), rank3: each(thirdRanks[White]), rank8: each(Rank8),
		a1: each(homeA), c1: each(1 << 2), g1: each(1 << 6), h1: each(homeH), c1d1: each(homeCD), squareMask: each(63),
	}
}()
