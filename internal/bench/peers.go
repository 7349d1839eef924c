package main

import (
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
)

// libraries measures each --peer on the same jobs, with the same output, at every level that the machine has.
func (l *lab) libraries() {
	games := l.rows / 25
	for _, peer := range l.peers {
		name, command, _ := strings.Cut(peer, "=")
		for _, job := range []struct {
			name         string
			units        int
			ours, theirs []string
			targets      [3]string // by level
		}{
			{
				"FEN to `" + fenColumns + "`", l.rows, []string{l.fens(l.rows), "-c", fenColumns}, []string{"fens", l.fens(l.rows)},
				[3]string{"1.5x", "2.5x"},
			},
			{
				"Puzzle rows to `" + puzzleColumns + "`", l.rows, []string{l.puzzles(l.rows), "-c", puzzleColumns},
				[]string{"puzzles", l.puzzles(l.rows)}, [3]string{"1.3x", "1.8x"},
			},
			{
				"Lichess games to `final_fen`", games, []string{l.lichessGames(games), "-c", "final_fen"},
				[]string{"games", l.lichessGames(games)}, [3]string{"1.3x", "2x"},
			},
			{"Perft of Kiwipete (leaves)", kiwipeteLeaves, kiwipetePerft, []string{"perft", "5", kiwipete}, [3]string{"1.5x", "2.5x"}},
		} {
			theirs := process{words: slices.Concat(strings.Fields(command), job.theirs), cores: 1, units: job.units}
			for level := cpulevel.Portable; level <= cpulevel.Current; level++ {
				ours := l.ours(1, job.units, job.ours...).at(level)
				agree(ours, theirs)
				l.compare(job.name+", "+level.String(), name, job.targets[level], ours, theirs)
			}
		}
	}
}
