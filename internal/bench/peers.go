package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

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
			{"FEN to `" + fenColumns + "`", l.rows, []string{l.fens(l.rows), "-c", fenColumns}, []string{"fens", l.fens(l.rows)}, [3]string{"1.5x", "2.5x"}},
			{"Puzzle rows to `" + puzzleColumns + "`", l.rows, []string{l.puzzles(l.rows), "-c", puzzleColumns}, []string{"puzzles", l.puzzles(l.rows)}, [3]string{"1.3x", "1.8x"}},
			{"Lichess games to `final_fen`", games, []string{l.lichessGames(games), "-c", "final_fen"}, []string{"games", l.lichessGames(games)}, [3]string{"1.3x", "2x"}},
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

// packedPuzzles is a dump as Lichess publishes it.
func (l *lab) packedPuzzles() string {
	return l.file(fmt.Sprintf("%d-puzzles.csv.zst", l.rows), func(w io.Writer, _ *rand.Rand) {
		// In a wider window the rows would repeat, and unpack faster than real ones.
		cmd := exec.Command(program("zstd"), "-c", "--zstd=wlog=18", l.puzzles(l.rows))
		cmd.Stdout, cmd.Stderr = w, os.Stderr
		check(cmd.Run())
	})
}

// edges measures what lies around the chess: unpacking, and starting at all.
func (l *lab) edges() {
	packed := l.packedPuzzles()
	l.compare("A `.zst` dump to `"+puzzleColumns+"`, two cores", "`zstd -dc` alone", "0.5x",
		l.ours(2, l.rows, packed, "-c", puzzleColumns), process{words: []string{program("zstd"), "-dc", packed}, cores: 2, units: l.rows})
	l.compare("Start-up, one knight pair (runs)", "an empty Go program", "0.33x", starts{l.binary, "-e", "g2 a8"}, starts{l.build("empty", "./internal/bench/empty")})
}

// starts is a command that is run many times over, and with nothing in front of it.
type starts []string

func (s starts) rate() float64 {
	const runs = 200
	started := time.Now()
	for range runs {
		check(exec.Command(s[0], s[1:]...).Run())
	}
	return runs / time.Since(started).Seconds()
}
