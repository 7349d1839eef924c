package main

import (
	"io"
	"math/rand/v2"
	"path/filepath"
	"strconv"
)

// endgames probes positions of four and five men.
func (l *lab) endgames() {
	const many, some = 500_000, 20_000
	tables := filepath.Join(l.shared, "syzygy")
	positions := func(count int) string {
		return l.file(strconv.Itoa(count)+"-endgames.fen", func(w io.Writer, _ *rand.Rand) {
			materials := []string{"KRvKP", "KPvKP", "KQvKR", "KBNvK", "KBBvKN"}
			for _, material := range materials {
				each := strconv.Itoa(count / len(materials))
				put(w, "%s", l.ours(2, 1, "generate", "endgame", "--material", material, "--syzygy", tables, "-n", each,
					"-c", "fen", "--no-header").output())
			}
		})
	}
	for _, job := range []struct{ column, target string }{{"table_result", "100x"}, {"table_dtz", ""}} {
		ours := func(count int) process {
			return l.ours(1, count, positions(count), "--syzygy", tables, "-c", job.column)
		}
		script := filepath.Join("internal", "bench", "python", "probe_tables.py")
		theirs := process{words: []string{l.python, script, tables, job.column, positions(some)}, cores: 1, units: some}
		agree(ours(some), theirs)
		l.compare("FEN to `"+job.column+"`", "python-chess", job.target, ours(many), theirs)
	}
}
