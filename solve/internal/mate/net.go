package mate

import (
	"math/bits"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A king without a move has each square beside it attacked, or held by one of its own men. Most positions of a
// helpmate cannot come to that in the moves that are left, even with every man free to go as on an empty board.

// nets are where a task can still end, and the loser's next moves that can lead there.
type nets struct {
	graves     rules.Bitboard // the squares on which the loser's king can end
	kingSteps  rules.Bitboard // where that king may step
	otherSteps rules.Bitboard // and where its other men may
}

func (n *nets) allows(m rules.Move) bool {
	if m.Role() == rules.King {
		return n.kingSteps.Has(m.To())
	}
	return n.otherSteps.Has(m.To())
}

// weave returns the nets on those of the graves that are still possible. The winner makes the last of the plies.
func (s *Searcher) weave(p *rules.Position, plies int, graves rules.Bitboard) nets {
	loser := p.Turn() ^ rules.Color(plies&1)
	helps, moves, kings := plies/2, (plies+1)/2, p.All(rules.King)&p.Side(loser)
	if moves > mostTravel || kings == 0 {
		return nets{graves, rules.Everywhere, rules.Everywhere}
	}
	all, king, helpers := journeys(), kings.First(), p.Side(loser)&^kings
	winners := armyOf(p, loser.Other(), moves, s.task.End == rules.Checkmate)
	siege := s.weaver.siegeBy(&winners)
	var blockable rules.Bitboard
	for role := range rules.King {
		for b := helpers & p.All(role); b != 0; b = b.Rest() {
			blockable |= all[loser][role][b.First()].within[helps]
		}
	}
	castled, reachable := castledSquares(p, loser), all[loser][rules.King][king].within[helps]
	for b := castled; b != 0; b = b.Rest() {
		reachable, blockable = reachable|all[loser][rules.King][b.First()].within[helps-1], rules.Everywhere
	}
	var n nets
	for graves &= reachable &^ siege.safe; graves != 0; graves = graves.Rest() {
		grave := graves.First()
		steps := king.Distance(grave)
		for b := castled; b != 0; b = b.Rest() {
			steps = min(steps, b.First().Distance(grave)) // the castling itself is counted as a block by the rook
		}
		open, closable := fieldOf(grave, rules.KingAttacks(grave)&^helpers), fieldOf(grave, blockable)
		for _, cover := range s.weaver.coversOf(siege, grave) {
			blocks := open &^ cover
			spare := helps - steps - bits.OnesCount16(uint16(blocks))
			if spare < 0 || blocks&^closable != 0 {
				continue
			}
			n.graves, n.otherSteps = n.graves|grave.Bit(), n.otherSteps|blocks.squares(grave)
			if steps > 0 {
				n.kingSteps |= all[loser][rules.King][grave].within[steps-1]
			}
			if spare > 0 || castled != 0 {
				n.kingSteps, n.otherSteps = rules.Everywhere, rules.Everywhere
			}
		}
	}
	return n
}

// castledSquares returns where a side's king may land by castling.
func castledSquares(p *rules.Position, c rules.Color) (squares rules.Bitboard) {
	king := p.All(rules.King) & p.Side(c)
	for b := p.CastlingRooks() & p.Side(c); b != 0; b = b.Rest() {
		if b&-b > king {
			squares |= rules.FileA << 6
		} else {
			squares |= rules.FileA << 2
		}
	}
	return squares & c.HomeRank()
}
