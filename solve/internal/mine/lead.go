package mine

import (
	"math"
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
	"github.com/puzzlemill/puzzlemill/solve/internal/motif"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A lead is the win chance by which a rule is met. With 0 or less it is not. All scores are the solver's.

// In centipawns and in moves. But for level, these are Lichess's.
const (
	level       = -100
	winning     = 200
	wonAlready  = 301
	crushing    = 601
	longestMate = 15
)

// over is the lead of a score that must be so many centipawns or more.
func over(score engine.Score, least int) float64 {
	return score.WinChance() - engine.Score{Value: least - 1}.WinChance()
}

// under is the lead of a score that must be less than so many centipawns.
func under(score engine.Score, limit int) float64 {
	return engine.Score{Value: limit}.WinChance() - score.WinChance()
}

// chanceLead is that of a setup move which has turned the score from before into a win.
func chanceLead(now, before engine.Score, swing float64) float64 {
	if now.Mates() && now.Value < longestMate {
		return math.Inf(1)
	}
	return min(under(before, wonAlready), over(now, winning), now.WinChance()-before.WinChance()-swing)
}

// mistakeLead is that of a move of the game which has thrown away a win or a level game.
func mistakeLead(now, played engine.Score, swing float64) float64 {
	return min(over(now, level), under(played, winning), now.WinChance()-played.WinChance()-swing)
}

// soleLead is that of the engine's choice, which must be far better than its second.
// To win a queen it need only be the best: a check that merely puts off the capture scores nearly as well.
func soleLead(p *rules.Position, lines []analysis.EngineLine, gap float64) float64 {
	if len(lines) < 2 {
		return math.Inf(-1)
	}
	if aloneWinsQueen(p, lines[0].Moves[0]) {
		gap = 0
	}
	return lines[0].Score.WinChance() - lines[1].Score.WinChance() - gap
}

// aloneWinsQueen reports whether a move takes a queen that no other move takes, and costs at most a bishop or a knight.
func aloneWinsQueen(p *rules.Position, key rules.Move) bool {
	if !p.Captures(key) || p.RoleAt(key.To()) != rules.Queen {
		return false
	}
	var next rules.Position
	p.After(key, &next)
	cost := motif.Exchange(&next, key.To(), next.Turn(), next.Occupied(), motif.Value(key.Role()))
	takesToo := func(m rules.Move) bool { return m.To() == key.To() && m.From() != key.From() }
	return cost <= motif.Value(rules.Bishop) && !slices.ContainsFunc(p.AppendMoves(nil), takesToo)
}
