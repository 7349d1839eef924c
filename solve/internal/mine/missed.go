package mine

import "github.com/puzzlemill/puzzlemill/solve/internal/rules"

// A chance that stays on the board for several moves gives one puzzle, and not one for each move.

// An idea is a key as SAN has it, from whichever square.
type idea struct {
	side rules.Color
	role rules.Role
	to   rules.Square
}

func ideaOf(side rules.Color, m rules.Move) idea { return idea{side, m.Role(), m.To()} }

// A miss is the last of some plies in a row at which the solver did not play a key.
type miss struct {
	ply        int
	wasMistake bool // at any of them
}

// hasLingered reports whether the key is a move of a solution that the solver has lately missed, unless only now that is a mistake.
// It notes whether he misses this one.
func (m *Miner) hasLingered(line []rules.Move, isMistake bool) bool {
	const lately = 10 // plies
	g := &m.Game
	same := ideaOf(g.Turn(), line[0])
	last, wasMissed := m.missed[same]
	isRecent := wasMissed && g.Shown-last.ply <= lately
	wasMistake := isRecent && last.wasMistake
	if played := g.Line(); len(played) > 0 && played[0] != line[0] {
		for i := 0; i < len(line); i += 2 {
			m.missed[ideaOf(g.Turn(), line[i])] = miss{g.Shown, wasMistake || isMistake}
		}
	} else {
		delete(m.missed, same)
	}
	return wasMistake || isRecent && !isMistake
}
