package judge

import (
	"fmt"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// How findings spell moves and mates.

// numberedSeries names moves as "1. Ra8# (a1a8) or 1. Rb8# (b1b8)".
func numberedSeries(p *rules.Position, moves []rules.Move) string {
	var names []string
	for _, m := range moves {
		names = append(names, p.NumberedSAN(m)+" ("+p.UCI(m)+")")
	}
	return list.Series(names, "or")
}

// sanSeries names moves as "Ra8# (a1a8) or Rb8# (b1b8)".
func sanSeries(p *rules.Position, moves []rules.Move) string {
	var names []string
	for _, m := range moves {
		names = append(names, p.SAN(m)+" ("+p.UCI(m)+")")
	}
	return list.Series(names, "or")
}

func (t *trial) solutionSeries(lines [][]rules.Move) string { return solutionsFrom(&t.Position, lines) }

// solutionsFrom names the first few, as "1. Ra8 (a1a8)" or "1... Kh8 2. Ra8#".
func solutionsFrom(p *rules.Position, lines [][]rules.Move) string {
	const mostNamed = 5
	var names []string
	for _, line := range lines[:min(len(lines), mostNamed)] {
		if len(line) == 1 {
			names = append(names, numberedSeries(p, line))
			continue
		}
		at, name := *p, p.MoveLabel()
		for i, m := range line {
			if i > 0 && at.Turn() == rules.White {
				name += " " + at.MoveLabel()
			}
			name += " " + at.SAN(m)
			at.Play(m)
		}
		names = append(names, name)
	}
	if len(lines) > mostNamed {
		names = append(names, fmt.Sprint(len(lines)-mostNamed, " more"))
	}
	return list.Series(names, "or")
}

// mating says "1. Ra7 (a6a7) mates in 2".
func mating(p *rules.Position, proof mate.Result) string {
	return numberedSeries(p, proof.Keys) + " mates in " + length(proof)
}

// length says "at most 3" of a mate that may not be the shortest.
func length(proof mate.Result) string {
	if proof.Outcome == mate.Found && proof.Moves > 1 {
		return fmt.Sprint("at most ", proof.Moves)
	}
	return fmt.Sprint(proof.Moves)
}

// within says nothing of a length that was left open.
func within(moves int) string {
	if moves >= mate.MaxMoves {
		return ""
	}
	return fmt.Sprintf(" in %d", moves)
}

// holding ends a sentence about m with the defence that holds against it, if one is known.
func holding(p rules.Position, m rules.Move, defence mate.Result) string {
	if len(defence.Keys) == 0 {
		return ""
	}
	p.Play(m)
	return ", as the defence " + numberedSeries(&p, defence.Keys) + " holds"
}

// wayOut says why a position is no mate.
func wayOut(p *rules.Position) string {
	switch p.Status() {
	case rules.Stalemate:
		return "it is stalemate"
	case rules.Normal:
		return "it is not even check"
	}
	return numberedSeries(p, p.AppendMoves(nil)[:1]) + " answers it"
}
