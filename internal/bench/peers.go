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
)

// libraries measures each --peer on the same jobs, with the same output.
func (l *lab) libraries() {
	for _, peer := range l.peers {
		name, command, _ := strings.Cut(peer, "=")
		theirs := func(units int, arguments ...string) process {
			return process{words: slices.Concat(strings.Fields(command), arguments), cores: 1, units: units}
		}
		few := l.rows / 250
		agree(l.ours(1, few, l.fens(few), "-c", fenColumns), theirs(few, "fens", l.fens(few)))
		l.compare("FEN to `"+fenColumns+"`", name, "3x", l.ours(1, l.rows, l.fens(l.rows), "-c", fenColumns), theirs(l.rows, "fens", l.fens(l.rows)))
		agree(l.ours(1, few, l.puzzles(few), "-c", puzzleColumns), theirs(few, "puzzles", l.puzzles(few)))
		l.compare("Puzzle rows to `"+puzzleColumns+"`", name, "2x", l.ours(1, l.rows, l.puzzles(l.rows), "-c", puzzleColumns), theirs(l.rows, "puzzles", l.puzzles(l.rows)))
		ours, peerPerft := l.ours(1, kiwipeteLeaves, "-e", kiwipete, "--perft", "5", "--hash", "0", "-c", "perft"), theirs(kiwipeteLeaves, "perft", "5", kiwipete)
		agree(ours, peerPerft)
		l.compare("Perft of Kiwipete (leaves)", name, "1.5x", ours, peerPerft)
	}
}

// edges measures what lies around the chess: unpacking, and starting at all.
func (l *lab) edges() {
	packed := l.file(fmt.Sprintf("%d-puzzles.csv.zst", l.rows), func(w io.Writer, _ *rand.Rand) {
		// In a wider window the rows would repeat, and unpack faster than real ones.
		cmd := exec.Command(program("zstd"), "-c", "--zstd=wlog=18", l.puzzles(l.rows))
		cmd.Stdout, cmd.Stderr = w, os.Stderr
		check(cmd.Run())
	})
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
