package motif

import "github.com/puzzlemill/puzzlemill/solve/internal/rules"

// Phase returns opening, middlegame or endgame, as Lichess divides a game.
func Phase(p *rules.Position) string {
	const mostInEndgame, fewestInOpening, fewestAtHome, mostMixed = 6, 11, 4, 150
	pieces := (Sliders(p) | p.All(rules.Knight)).Count()
	atHome := func(side rules.Color) int { return (p.Side(side) & side.HomeRank()).Count() }
	switch {
	case pieces <= mostInEndgame:
		return "endgame"
	case pieces < fewestInOpening || min(atHome(rules.White), atHome(rules.Black)) < fewestAtHome || mixedness(p) > mostMixed:
		return "middlegame"
	}
	return "opening"
}

// mixing scores a block of 2x2 squares by its white men, its black men and its lower rank. Men count the more the further they have come.
var mixing = [5][5][7]uint8{
	0: {1: {2, 3, 4, 5, 6, 7, 8}, 2: {7, 6, 5, 4, 3, 0, 0}, 3: {9, 8, 7, 6, 5, 4, 0}, 4: {9, 8, 7, 6, 5, 4, 0}},
	1: {0: {8, 7, 6, 5, 4, 3, 2}, 1: {8, 7, 6, 5, 6, 7, 8}, 2: {10, 9, 8, 7, 6, 5, 4}, 3: {11, 10, 9, 8, 7, 6, 5}},
	2: {0: {0, 0, 3, 4, 5, 6, 7}, 1: {4, 5, 6, 7, 8, 9, 10}, 2: {7, 7, 7, 7, 7, 7, 7}},
	3: {0: {0, 4, 5, 6, 7, 8, 9}, 1: {5, 6, 7, 8, 9, 10, 11}},
	4: {0: {0, 4, 5, 6, 7, 8, 9}},
}

func mixedness(p *rules.Position) (sum int) {
	const corner rules.Bitboard = 0x0303
	white, black := p.Side(rules.White), p.Side(rules.Black)
	for rank := range 7 {
		for file := range 7 {
			block := corner << rules.SquareAt(file, rank)
			sum += int(mixing[(white & block).Count()][(black & block).Count()][rank])
		}
	}
	return sum
}
