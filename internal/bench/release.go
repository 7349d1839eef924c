package main

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
)

const (
	defaultColumnsJob = "Puzzle rows to the default columns"
	smallFileJob      = "A file of 15,000 puzzles"
)

// releaseTargets are those above 1x, against e893479.
var releaseTargets = map[string]string{defaultColumnsJob: "1.4x", smallFileJob: "2.5x"}

// release measures the everyday jobs against the build that --release names, with both held to AVX2.
func (l *lab) release() {
	if l.released == "" {
		return
	}
	const files, rowsEach, smallRows = 200, 500, 15_000
	rows, games := l.rows/5, l.rows/50
	dump, few := l.puzzles(rows), l.puzzles(rows/10)
	for _, job := range []struct {
		name         string
		cores, units int
		arguments    []string
	}{
		{defaultColumnsJob, 1, rows, []string{dump}},
		{smallFileJob, 1, smallRows, []string{l.puzzles(smallRows)}},
		{"Puzzle rows to `" + puzzleColumns + "`", 1, l.rows, []string{l.puzzles(l.rows), "-c", puzzleColumns}},
		{"Puzzle rows to `-f pgn`", 1, rows, []string{dump, "-f", "pgn"}},
		{"Puzzle rows to `-f parquet`", 1, rows, []string{dump, "-f", "parquet"}},
		{"A folder of 200 files of 500 rows", 1, files * rowsEach, []string{l.folder(files, rowsEach)}},
		{"A `.zst` dump to `" + puzzleColumns + "`, two cores", 2, l.rows, []string{l.packedPuzzles(), "-c", puzzleColumns}},
		{"FEN to `" + fenColumns + "`", 1, l.rows, []string{l.fens(l.rows), "-c", fenColumns}},
		{"JSON Lines to `id,status`", 1, l.rows / 2, []string{l.positionsAsJSON(l.rows / 2), "-c", "id,status"}},
		{"EPD to `id,status`", 1, l.rows / 2, []string{l.positionsAsEPD(l.rows / 2), "-c", "id,status"}},
		{"Lichess games to `final_fen`", 1, games, []string{l.lichessGames(games), "-c", "final_fen"}},
		{"Perft of Kiwipete (leaves)", 1, kiwipeteLeaves, kiwipetePerft},
		{"Knight pairs to `distance`", 1, l.rows, []string{l.pairs(l.rows), "-c", "distance"}},
		{"A theme and rating filter", 1, l.rows, []string{l.puzzles(l.rows), "-c", "id", "--theme", "pin", "--rating", "1500-1800"}},
		{"`count --by themes`", 1, rows, []string{"count", dump, "--by", "themes"}},
		{"`--sort=-rating -c id,fen,rating`", 1, rows, []string{dump, "--sort=-rating", "-c", "id,fen,rating"}},
		{"`--exclude` of a tenth of the rows", 1, rows, []string{dump, "-c", "id", "--exclude", few}},
		{"`verify` on puzzle rows", 1, rows / 10, []string{"verify", few}},
		{"Grading replies of 2 KB", 1, rows / 200, []string{"verify", l.replies(rows/200, 2000)}},
		{"`mine`, mates up to 3 (games)", 1, games / 250, []string{"mine", l.lichessGames(games / 250), "-c", "id,fen,solution_uci"}},
	} {
		ours := l.ours(job.cores, job.units, job.arguments...).at(min(cpulevel.AVX2, cpulevel.Current))
		theirs := ours
		theirs.words = slices.Concat([]string{l.released}, ours.words[1:])
		// Parquet's bytes depend on how it is packed, and the changelog says how mined puzzles differ.
		if !slices.Contains(job.arguments, "parquet") && job.arguments[0] != "mine" {
			agree(ours, theirs)
		}
		l.compare(job.name, "the release", cmp.Or(releaseTargets[job.name], "1x"), ours, theirs)
	}
	l.compare("Start-up, one knight pair (runs)", "the release", "1x", starts{l.copied(l.binary, "ours"), "-e", "g2 a8"},
		starts{l.copied(l.released, "theirs"), "-e", "g2 a8"})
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
