package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"time"
)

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
	l.compare("Start-up, one knight pair (runs)", "an empty Go program", "0.33x", starts{l.binary, "-e", "g2 a8"},
		starts{l.build("empty", "./internal/bench/empty")})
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
