package motif

import "github.com/puzzlemill/puzzlemill/solve/internal/rules"

var values = [8]int{rules.Pawn: 1, rules.Knight: 3, rules.Bishop: 3, rules.Rook: 5, rules.Queen: 9, rules.King: 99}

// Value returns what a man is worth in pawns. A king outweighs all others, and NoRole is 0.
func Value(role rules.Role) int { return values[role&7] }

// ValueAt is Value for what stands on sq.
func ValueAt(p *rules.Position, sq rules.Square) int { return Value(p.RoleAt(sq)) }

// Balance returns by how many pawns one side is ahead.
func Balance(p *rules.Position, side rules.Color) (lead int) {
	for role := range rules.King {
		lead += Value(role) * ((p.All(role) & p.Side(side)).Count() - (p.All(role) & p.Side(side.Other())).Count())
	}
	return lead
}

// AppendMaterial appends the men as tablebases name them, such as KRPPvKR.
func AppendMaterial(dst []byte, p *rules.Position) []byte {
	return appendMen(append(appendMen(dst, p, rules.White), 'v'), p, rules.Black)
}

func appendMen(dst []byte, p *rules.Position, side rules.Color) []byte {
	for fromTop := range rules.NoRole {
		role := rules.King - fromTop
		for range (p.All(role) & p.Side(side)).Count() {
			dst = append(dst, role.Letter())
		}
	}
	return dst
}
