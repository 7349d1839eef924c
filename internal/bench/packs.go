package main

import (
	"fmt"
)

// packs measures counting, the best of each group, sorting and --exclude.
func (l *lab) packs() {
	dump := l.puzzles(l.rows)
	themed := fmt.Sprintf("(SELECT unnest(string_split(Themes, ' ')) AS theme, PuzzleId, FEN, Moves, Rating FROM read_csv('%s'))", dump)
	for _, job := range []struct {
		name, query string
		arguments   []string
	}{
		{
			"`count --by themes`", "SELECT theme, count(*) FROM " + themed + " GROUP BY 1 ORDER BY 2 DESC, 1",
			[]string{"count", dump, "--by", "themes"},
		},
		{
			"The 100 best rated of each theme",
			"SELECT unnest(max_by((PuzzleId, FEN, Moves, Rating), Rating, 100)) FROM " + themed + " GROUP BY theme",
			[]string{dump, "--sort=-rating", "--per", "themes", "--limit", "100", "-c", "id,fen,solution_uci,rating"},
		},
	} {
		ours := l.ours(2, l.rows, job.arguments...)
		l.compare(job.name, "DuckDB", "1x", ours, process{
			words: []string{program("duckdb"), "-csv", "-c", "SET threads = 2; " + job.query}, cores: 2, units: l.rows,
		})
		printPeak(ours, "under 64 MiB")
	}

	ours := l.ours(2, l.rows, dump, "--sort=-rating", "-c", "id,fen,rating")
	gnu := process{
		words: []string{program("env"), "LC_ALL=C", "sort", "-S", "256M", "--parallel=2", "-s", "-t,", "-k4,4nr", dump},
		cores: 2, units: l.rows,
	}
	l.compare("`--sort=-rating -c id,fen,rating`", "GNU `sort -S 256M`", "2x", ours, gnu)
	printPeak(ours, "under 400 MiB")

	count := l.rows / 5
	positions := l.file(fmt.Sprintf("%d-distinct.fen", count), writeDistinct(count))
	without := l.ours(1, 1, l.puzzles(count), "-c", "id")
	with := l.ours(1, 1, l.puzzles(count), "-c", "id", "--exclude", positions)
	a, b := with.peakMiB(), without.peakMiB()
	printRow(fmt.Sprintf("`--exclude` of %s positions", figure(float64(count))), "the same run without", "under 32 bytes",
		"**"+figure((a-b)*(1<<20)/float64(count))+" bytes** a position", figure(a)+" MiB", figure(b)+" MiB")
}

func printPeak(p process, target string) {
	printRow("Its peak memory", "", target, "**"+figure(p.peakMiB())+" MiB**", "", "")
}
