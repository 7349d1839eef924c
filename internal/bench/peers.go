package main

import (
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
)

// peerTargets are by peer and job, and then by level.
var peerTargets = map[string][3]string{
	"chess-library fens": {"1.5x", "2.5x"}, "chess-library puzzles": {"1.3x", "1.8x"},
	"chess-library games": {"1.3x", "2x"}, "chess-library perft": {"1.5x", "2.5x"},
	"shakmaty games": {cpulevel.AVX2: "2.5x"}, "Gigantua perft": {cpulevel.AVX2: "1.25x"},
}

// libraries measures each --peer on the same jobs, with the same output, at every level that the machine has.
func (l *lab) libraries() {
	rows, games := l.rows*2/5, l.rows/50
	for _, job := range []struct {
		name         string
		units        int
		ours, theirs []string
	}{
		{"FEN to `" + fenColumns + "`", rows, []string{l.fens(rows), "-c", fenColumns}, []string{"fens", l.fens(rows)}},
		{"Puzzle rows to `" + puzzleColumns + "`", rows, []string{l.puzzles(rows), "-c", puzzleColumns}, []string{"puzzles", l.puzzles(rows)}},
		{"Lichess games to `final_fen`", games, []string{l.lichessGames(games), "-c", "final_fen"}, []string{"games", l.lichessGames(games)}},
		{"Perft of Kiwipete (leaves)", kiwipeteLeaves, kiwipetePerft, []string{"perft", "5", kiwipete}},
	} {
		var levels []process
		for level := cpulevel.Portable; level <= cpulevel.Current; level++ {
			levels = append(levels, l.ours(1, job.units, job.ours...).at(level))
		}
		for _, peer := range l.peers {
			name, command, _ := strings.Cut(peer, "=")
			theirs := process{words: slices.Concat(strings.Fields(command), job.theirs), cores: 1, units: job.units}
			if theirs.declines() {
				continue
			}
			agree(theirs, levels...)
			rates := l.inTurns(slices.Concat(asRated(levels), []rated{theirs}))
			for level := range levels {
				target := peerTargets[name+" "+job.theirs[0]][level]
				printRatio(job.name+", "+cpulevel.Level(level).String(), name, target, rates[level], rates[len(levels)])
			}
		}
	}
}

// declines reports whether a peer says, by exit status 2, that a job is not one of its own.
func (p process) declines() bool {
	cmd := p.command()
	_ = cmd.Run() // any other failure comes again
	return cmd.ProcessState.ExitCode() == 2
}

func asRated(processes []process) (all []rated) {
	for _, p := range processes {
		all = append(all, p)
	}
	return all
}
