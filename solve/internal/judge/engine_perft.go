package judge

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
	"github.com/puzzlemill/puzzlemill/solve/internal/perft"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var enginePerft = &Check{
	For: subject.Playable, Final: true, Findings: []string{"wrong_count", "missing_move", "extra_move", "repeated_move"},
	Applies: func(t *trial) bool { return t.Options.Perft > 0 },
	Test:    (*trial).comparePerft,
}

// comparePerft follows a wrong count down the tree, to the first position whose list of moves differs.
func (t *trial) comparePerft() error {
	ask := t.client.Perft
	if t.program.Perftree != "" {
		ask = t.client.Perftree
	}
	if t.Perft(t.Options.Perft) == perft.TooMany {
		return nil
	}
	p, at := t.Position, t.EnginePosition()
	var above string // the wrong count that led here
	for depth := t.Options.Perft; ; depth-- {
		theirs, err := ask(at, depth)
		if err != nil {
			if above != "" {
				t.Find(analysis.Wrong, "wrong_count", "%s", above)
			}
			return err
		}
		ours := t.Divide(t.Options.Perft)
		if depth < t.Options.Perft {
			ours = t.AppendDivide(nil, &p, depth)
		}
		if faults := listFaults(&p, ours, theirs); len(faults) > 0 {
			return t.findListFaults(ask, at, &p, depth, ours, faults)
		}
		wrong, leaves := firstWrongCount(ours, theirs)
		if wrong == nil && above == "" {
			t.Pass()
			return nil
		}
		if wrong != nil {
			above = fmt.Sprintf("%s, it counts %d for %s at depth %d, not %d; to see it again: %s",
				place(at, &p), leaves, p.UCI(wrong.Move), depth, wrong.Leaves, t.program.commandFor(at, depth))
		}
		if wrong == nil || depth == 1 {
			t.Find(analysis.Wrong, "wrong_count",
				"no list of moves differs, so the fault is in state that it keeps while counting: its unmake or hash table; %s", above)
			return nil
		}
		at.Moves = append(at.Moves, p.UCI(wrong.Move))
		p.Play(wrong.Move)
	}
}

// A listFault is some moves that are wrong in one way.
type listFault struct{ kind, moves string }

func listFaults(p *rules.Position, ours []perft.Branch, theirs []engine.Branch) (faults []listFault) {
	times := map[string]int{}
	for _, b := range theirs {
		times[b.Move]++
	}
	var missing, repeated []string
	for _, b := range ours {
		move := p.UCI(b.Move)
		if times[move] == 0 {
			missing = append(missing, move)
		} else if times[move] > 1 {
			repeated = append(repeated, move)
		}
		delete(times, move)
	}
	extra := slices.Sorted(maps.Keys(times))
	for i, moves := range [][]string{missing, extra, repeated} {
		if len(moves) > 0 {
			faults = append(faults, listFault{[]string{"missing", "extra", "repeated"}[i], strings.Join(moves, " ")})
		}
	}
	return faults
}

// firstWrongCount returns our branch and their count, for lists that have the same moves.
func firstWrongCount(ours []perft.Branch, theirs []engine.Branch) (*perft.Branch, int64) {
	slices.SortFunc(theirs, func(a, b engine.Branch) int { return strings.Compare(a.Move, b.Move) })
	for i := range ours {
		if theirs[i].Leaves != ours[i].Leaves {
			return &ours[i], theirs[i].Leaves
		}
	}
	return nil, 0
}

func (t *trial) findListFaults(ask func(engine.Position, int) ([]engine.Branch, error),
	at engine.Position, p *rules.Position, depth int, ours []perft.Branch, faults []listFault,
) (err error) {
	t.Note("%s", place(at, p))
	for _, fault := range faults {
		t.Find(analysis.Wrong, fault.kind+"_move", "%s %s", fault.kind, fault.moves)
	}
	if len(at.Moves) > 0 {
		var theirs []engine.Branch
		theirs, err = ask(engine.Position{FEN: p.FEN(), Chess960: at.Chess960}, depth)
		if err == nil {
			faults = listFaults(p, ours, theirs)
		}
	}
	if err == nil && len(faults) > 0 {
		t.Note("it also shows from the bare FEN, so the fault is in move generation")
	} else if err == nil {
		t.Note("it does not show from the bare FEN, so the fault is in make or unmake")
	}
	t.Note("to see it again: %s", t.program.commandFor(at, depth))
	return err
}

func place(at engine.Position, p *rules.Position) string {
	if len(at.Moves) == 0 {
		return "in " + p.FEN()
	}
	return "after " + strings.Join(at.Moves, " ") + ", in " + p.FEN()
}
