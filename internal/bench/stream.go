package main

import "fmt"

const (
	fenColumns    = "input,status,checkers,legal_moves"
	puzzleColumns = "id,final_status"
)

// stream measures the three main jobs.
func (l *lab) stream() {
	few := l.rows / 250
	for _, job := range []struct {
		name, columns, baseline, against, target string
		input                                    func(rows int) string
	}{
		{"FEN", fenColumns, "fens", "a loop over notnil/chess", "100x", l.fens},
		{"Puzzle rows", puzzleColumns, "puzzles", "a loop over notnil/chess", "100x", l.puzzles},
		{"Knight pairs", "distance", "pairs", "a BFS with a map", "50x", l.pairs},
	} {
		theirs := baseline(few, job.baseline, job.input(few))
		agree(l.ours(1, few, job.input(few), "-c", job.columns), theirs)
		l.compare(fmt.Sprintf("%s to `%s`", job.name, job.columns), job.against, job.target,
			l.ours(1, l.rows, job.input(l.rows), "-c", job.columns), theirs)
	}
	puzzles := func(cores, rows int, more ...string) process {
		return l.ours(cores, rows, append(more, l.puzzles(rows), "-c", puzzleColumns)...)
	}
	l.compare("Puzzle rows, two workers", "one worker", "1.7x", puzzles(2, l.rows), puzzles(1, l.rows))
	l.compare("Puzzle rows, default cross-check", "`--cross-check all`", "", puzzles(1, l.rows), puzzles(1, few/2, "--cross-check", "all"))
	l.compare("The same", "`--cross-check off`", "0.98x", puzzles(1, l.rows), puzzles(1, l.rows, "--cross-check", "off"))
	l.memory("default columns", "under 64 MiB", func(rows int) process { return l.ours(2, rows, l.puzzles(rows)) })
}

// memory prints the peak memory of a job at two sizes.
func (l *lab) memory(job, target string, of func(rows int) process) {
	large, small := of(l.rows).peakMiB(), of(l.rows/10).peakMiB()
	printRow("Peak memory, "+job, "a tenth of the rows", target, fmt.Sprintf("**%.2fx**", large/small),
		figure(large)+" MiB", figure(small)+" MiB")
}
