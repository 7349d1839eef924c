package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
)

const storedColumns = "id,fen,solution_uci,rating,themes"

// puzzlesAsParquet returns a file that this build has just written.
func (l *lab) puzzlesAsParquet(rows int) string {
	path := filepath.Join(l.dir, fmt.Sprintf("%d-puzzles.parquet", rows))
	l.ours(1, rows, l.puzzles(rows), "-c", storedColumns, "-o", path).output()
	return path
}

// parquet measures the writing and reading of five columns of a million puzzles.
func (l *lab) parquet() {
	const rows, columns = 1_000_000, storedColumns
	ours := func(arguments ...string) process { return l.ours(1, rows, arguments...).at(cpulevel.AVX2) }
	duckDB := func(from, to string) process {
		const query = `SET threads = 1; COPY (SELECT PuzzleId AS id, FEN AS fen, string_split(Moves, ' ') AS solution_uci, Rating AS rating,
			string_split(Themes, ' ') AS themes FROM read_csv('%s')) TO '%s' (FORMAT parquet, COMPRESSION zstd)`
		return process{words: []string{program("duckdb"), "-c", fmt.Sprintf(query, from, to)}, cores: 1, units: rows}
	}
	dump, asCSV := l.puzzles(rows), filepath.Join(l.dir, "five.csv")
	ourFile, theirFile := filepath.Join(l.dir, "five.parquet"), filepath.Join(l.dir, "five-duckdb.parquet")
	printSizes := func(of string) {
		a, b := float64(must(os.Stat(ourFile)).Size()), float64(must(os.Stat(theirFile)).Size())
		printRow("Its size, for "+of, "DuckDB", "", "**"+figure(a/b)+"x**", figure(a)+"B", figure(b)+"B")
	}

	l.compare("Puzzle rows to Parquet, five columns", "DuckDB, with no chess", "1.8x", ours(dump, "-c", columns, "-o", ourFile),
		duckDB(dump, theirFile))
	printSizes("rows that repeat")

	status := func(path string) process { return ours(path, "-c", "id,final_status") }
	ours(dump, "-c", columns, "-o", asCSV).output()
	agree(status(ourFile), status(asCSV))
	l.compare("That Parquet file to `id,final_status`", "the same rows as CSV", "0.8x", status(ourFile), status(asCSV))
	l.compare("The same", "the dump's own CSV", "", status(ourFile), status(dump))
	l.compare("DuckDB's Parquet file to `id,final_status`", "the same rows as CSV", "", status(theirFile), status(asCSV))

	// The rows that are drawn fit into DuckDB's dictionaries, as those of a real dump do not.
	distinct := l.file("distinct-puzzles.csv", func(w io.Writer, _ *rand.Rand) {
		put(w, "%s\n", strings.Join(l.sharedLines("lichess/puzzles.csv.zst"), "\n"))
	})
	ours(distinct, "-c", columns, "-o", ourFile).output()
	duckDB(distinct, theirFile).output()
	printSizes("the 20,000 real rows")
}
