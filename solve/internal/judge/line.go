package judge

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// matingLine tests a line that is tagged as a mate, or ends in one.
var matingLine = &Check{
	For:      subject.Puzzles,
	Applies:  func(t *trial) bool { return len(t.Line()) > 0 },
	Findings: []string{"wrong_length", "not_mate", "not_forced", "shorter_mate", "second_solution", "out_of_budget"},
	Test: func(t *trial) error {
		t.verifyLine()
		return nil
	},
}

// taggedMate returns whether the themes say mate, and in how many moves if they say that.
func (t *trial) taggedMate() (tagged bool, moves int) {
	for theme := range list.Words(t.Record.Themes()) {
		if len(theme) < 4 || !bytes.EqualFold(theme[:4], []byte("mate")) {
			continue
		}
		if len(theme) > 6 && bytes.EqualFold(theme[4:6], []byte("in")) {
			moves, _ = strconv.Atoi(string(theme[6:]))
		}
		tagged = tagged || len(theme) == 4 || moves > 0
	}
	return tagged, moves
}

func (t *trial) verifyLine() {
	line := t.Line()
	tagged, taggedMoves := t.taggedMate()
	moves, status := (len(line)+1)/2, t.FinalStatus()
	const fiveOrMore = 5
	if taggedMoves > 0 && moves != taggedMoves && (taggedMoves != fiveOrMore || moves < fiveOrMore) {
		t.Find(analysis.Wrong, "wrong_length", "it is tagged mateIn%d, but the line has %s", taggedMoves, number.Spoken(moves, "move"))
	}
	switch {
	case status != rules.Checkmate && tagged:
		t.Find(analysis.Wrong, "not_mate", "it is tagged as a mate, but ends in %s, which is %s", t.Final.FEN(), status)
	case status != rules.Checkmate || t.Record.WholeGame && !tagged:
	case moves > mate.MaxMoves:
		t.Find(analysis.Unknown, "out_of_budget", "a mate in %d is too long to search", moves)
	default:
		t.verifyMatingLine(line)
	}
}

// verifyMatingLine proves each move of the side that mates, until one lets the mate slip.
func (t *trial) verifyMatingLine(line []rules.Move) {
	p := t.Position
	t.NewSearch()
	t.Pass()
	for i, m := range line {
		if (len(line)-i)%2 == 1 && !t.verifyMatingMove(&p, m, (len(line)-i+1)/2, t.Shown+i+1) {
			return
		}
		p.Play(m)
	}
}

// verifyMatingMove tests that m, and only m, mates in the moves that are left. It reports whether to go on.
func (t *trial) verifyMatingMove(p *rules.Position, m rules.Move, left, ply int) bool {
	switch proof := t.MoreSearch().Solve(p, left); {
	case proof.Outcome == mate.Unknown:
		t.Find(analysis.Unknown, "out_of_budget", "ply %d: the mate in %d is not settled within --nodes", ply, left)
		return false
	case proof.Outcome == mate.Mate && proof.Moves < left:
		t.Find(analysis.Wrong, "shorter_mate", "ply %d: %s mates in %d, and the line takes %d", ply, sanSeries(p, proof.Keys, "or"), proof.Moves, left)
		return false
	case !slices.Contains(proof.Keys, m):
		t.findNotForced(p, m, left, ply)
		return false
	case len(proof.Keys) > 1 && left > 1:
		others := slices.DeleteFunc(proof.Keys, func(key rules.Move) bool { return key == m })
		t.Find(analysis.Wrong, "second_solution", "ply %d: %s mates in %d as well as %s", ply, sanSeries(p, others, "or"), left, p.SAN(m))
	case len(proof.Keys) > 1:
		t.Pass()
		t.Note("the last move can be %s", sanSeries(p, proof.Keys, "or"))
	}
	return true
}

func (t *trial) findNotForced(p *rules.Position, m rules.Move, left, ply int) {
	next := *p
	next.Play(m)
	defence := "a defence"
	if held := t.MoreSearch().Resist(&next, left-1); len(held.Keys) > 0 {
		defence = "the defence " + next.SAN(held.Keys[0]) + " (" + next.UCI(held.Keys[0]) + ")"
	}
	t.Find(analysis.Wrong, "not_forced", "ply %d: %s does not force mate in %d, as %s holds", ply, p.SAN(m), left, defence)
}
