package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
)

// release measures the everyday jobs against the build that --release names, with both at the same level.
func (l *lab) release() {
	if l.released == "" {
		return
	}
	const files, rowsEach = 200, 500
	rows, games := l.rows/5, l.rows/25
	for _, job := range []struct {
		name, target string // the target is for AVX2
		cores, units int
		arguments    []string
	}{
		{"Puzzle rows to the default columns", "2x", 1, rows, []string{l.puzzles(rows)}},
		{"Puzzle rows to `-f pgn`", "4x", 1, rows, []string{l.puzzles(rows), "-f", "pgn"}},
		{"Puzzle rows to `-f parquet`", "2x", 1, rows, []string{l.puzzles(rows), "-f", "parquet"}},
		{"A folder of 200 files of 500 rows", "10x", 1, files * rowsEach, []string{l.folder(files, rowsEach)}},
		{"A `.zst` dump to `" + puzzleColumns + "`, two cores", "1.3x", 2, l.rows, []string{l.packedPuzzles(), "-c", puzzleColumns}},
		{"FEN to `" + fenColumns + "`", "", 1, l.rows, []string{l.fens(l.rows), "-c", fenColumns}},
		{"Lichess games to `final_fen`", "", 1, games, []string{l.lichessGames(games), "-c", "final_fen"}},
		{"Knight pairs to `distance`", "", 1, l.rows, []string{l.pairs(l.rows), "-c", "distance"}},
		{"`verify` on puzzle rows", "", 1, rows / 10, []string{"verify", l.puzzles(rows / 10)}},
	} {
		for level := min(cpulevel.AVX2, cpulevel.Current); level <= cpulevel.Current; level++ {
			ours := l.ours(job.cores, job.units, job.arguments...).at(level)
			theirs, target := ours, "1x"
			theirs.words = slices.Concat([]string{l.released}, ours.words[1:])
			if level == cpulevel.AVX2 && job.target != "" {
				target = job.target
			}
			if !slices.Contains(job.arguments, "parquet") { // whose bytes depend on how it is compressed
				agree(ours, theirs)
			}
			l.compare(job.name+", "+level.String(), "the release", target, ours, theirs)
		}
	}
	l.compare("Start-up, one knight pair (runs)", "the release", "1x", starts{l.copied(l.binary, "ours"), "-e", "g2 a8"}, starts{l.copied(l.released, "theirs"), "-e", "g2 a8"})
}

// copied returns a fresh copy of a program. How its file was written decides the size of its pages in the cache, and so how fast it starts.
func (l *lab) copied(program, name string) string {
	path := filepath.Join(l.dir, name)
	check(os.WriteFile(path, must(os.ReadFile(program)), 0o777))
	return path
}

// folder returns a folder of small puzzle files.
func (l *lab) folder(files, rows int) string {
	name := fmt.Sprintf("%d-files-of-%d", files, rows)
	check(os.MkdirAll(filepath.Join(l.dir, name), 0o777))
	lines := l.sharedLines("lichess/puzzles.csv.zst")[1:]
	for file := range files {
		l.file(filepath.Join(name, fmt.Sprintf("%03d.csv", file)), func(w io.Writer, _ *rand.Rand) {
			put(w, "%s", lichessHeader)
			for row := range rows {
				put(w, "%s\n", lines[(file*rows+row)%len(lines)])
			}
		})
	}
	return filepath.Join(l.dir, name)
}
