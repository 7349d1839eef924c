package main

import (
	"os"
	"path/filepath"
)

// checkpoints sets a run that keeps them against one that cannot, as it reads standard input. Both write and sync the same file.
func (l *lab) checkpoints() {
	output := filepath.Join(l.dir, "output.csv")
	defer func() { _ = os.Remove(output) }()
	with, without := l.ours(2, l.rows, l.puzzles(l.rows), "-o", output), l.ours(2, l.rows, "-", "-o", output)
	without.stdin = l.puzzles(l.rows)
	l.compare("Default columns to a file, with checkpoints", "the same without", "0.97x", with, without)
}
