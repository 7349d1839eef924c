package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"strconv"
)

// datasets measures selecting and generating.
func (l *lab) datasets() {
	script := func(units int, name string, arguments ...string) process {
		return process{
			words: append([]string{l.python, filepath.Join("internal", "bench", "python", name)}, arguments...), cores: 1, units: units,
		}
	}
	filter := func(rows int) process { // keeps 1% of the rows
		return l.ours(1, rows, l.puzzles(rows), "--theme", "pin", "--rating", "1500-1800", "-c", "id")
	}
	few := l.rows / 10
	theirs := script(few, "filter_rows.py", l.puzzles(few), "pin", "1500", "1800")
	agree(filter(few), theirs)
	l.compare("A theme and rating filter", "Python's `csv`", "10x", filter(l.rows), theirs)

	const many, some = 10_000, 100
	l.compare("`generate status`", "python-chess", "50x", l.ours(1, many, "generate", "status", "-n", strconv.Itoa(many)),
		script(some, "random_play.py", "status", strconv.Itoa(some)))
	l.compare("`generate mate --mate 1`", "python-chess", "50x",
		l.ours(1, many, "generate", "mate", "--mate", "1", "-n", strconv.Itoa(many)), script(some, "random_play.py", "mate", strconv.Itoa(some)))

	// The set is emptiest just after its pages have split, which is at about 3.7 million positions.
	const distinct = 3_800_000
	positions := l.file("distinct.fen", writeDistinct(distinct))
	with, without := l.ours(1, 0, positions, "-c", "line", "--dedupe").peakMiB(), l.ours(1, 0, positions, "-c", "line").peakMiB()
	printRow("`--dedupe`, at its emptiest", "the same run without", "under 32 bytes",
		fmt.Sprintf("**%.1f bytes** a position", (with-without)*(1<<20)/distinct), figure(with)+" MiB", figure(without)+" MiB")
	l.memory("`--sample 1000` to Parquet", "flat",
		func(rows int) process { return l.ours(2, rows, l.puzzles(rows), "--sample", "1000", "-f", "parquet") })
	l.memory("all rows to Parquet", "flat", func(rows int) process { return l.ours(2, rows, l.puzzles(rows), "-f", "parquet") })
}

// writeDistinct spells each number in knights, as binary digits.
func writeDistinct(count int) func(io.Writer, *rand.Rand) {
	return func(w io.Writer, _ *rand.Rand) {
		for n := range count {
			ranks := []byte("11111111/11111111/11111111")
			for bit := range 24 {
				if n>>bit&1 != 0 {
					ranks[bit+bit/8] = 'N'
				}
			}
			put(w, "k7/8/8/%s/8/K7 w - - 0 1\n", ranks)
		}
	}
}
