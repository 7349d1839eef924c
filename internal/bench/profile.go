package main

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"io"
	"log"
	"os"
	"runtime/pprof"

	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
	"github.com/puzzlemill/puzzlemill/internal/cli"
)

// profile runs the main jobs in this process, and writes the CPU profile that guides the compiler's inlining.
func (l *lab) profile(path string) {
	jobs := [][]string{
		{l.fens(l.rows), "-c", fenColumns},
		{l.fens(l.rows), "-c", "input,check,legal_moves", "-f", "jsonl"},
		{l.puzzles(l.rows), "-c", puzzleColumns},
		{l.puzzles(l.rows / 5)},
		{l.puzzles(l.rows / 20), "-f", "pgn"},
		{l.puzzles(l.rows / 5), "-f", "parquet"},
		{l.puzzlesAsParquet(l.rows / 2), "-c", puzzleColumns},
		{l.puzzles(l.rows / 500), "--cross-check", "all"},
		{l.puzzles(l.rows), "-c", "id", "--theme", "pin", "--rating", "1500-1800"},
		{l.positionsAsJSON(l.rows / 2), "-c", "id,status"},
		{l.positionsAsEPD(l.rows / 2), "-c", "id,status"},
		{l.pairs(l.rows), "-c", "distance"},
		{l.lichessGames(l.rows / 25), "-c", "final_fen"},
		{"verify", l.puzzles(l.rows / 100)},
		{"verify", l.taggedReplies(l.rows / 100), "--ask", "solution_san", "--answer-pattern", "<answer>(.*?)</answer>", "-f", "jsonl"},
		{"mine", l.lichessGames(l.rows / 10_000)},
		{l.puzzles(l.rows / 20), "-c", "id,found_themes"},
		{"count", l.puzzles(l.rows), "--by", "themes"},
		{l.puzzles(l.rows / 5), "--sort=-rating", "-c", "id,fen,rating"},
		kiwipetePerft,
	}
	var packed bytes.Buffer
	check(pprof.StartCPUProfile(&packed))
	// The twins in Go need guidance most.
	for _, cpulevel.Current = range []cpulevel.Level{cpulevel.Current, cpulevel.Portable} {
		for _, job := range jobs {
			if status := cli.Main(append(job, "-q", "-j", "1", "-o", os.DevNull)); status > 1 { // some replies are wrong
				log.Fatalf("%q: exit status %d", job, status)
			}
		}
	}
	pprof.StopCPUProfile()
	check(os.WriteFile(path, withoutOwnPath(&packed), 0o666))
}

// withoutOwnPath keeps the place of this program out of a profile that is to be committed.
func withoutOwnPath(packed io.Reader) []byte {
	entry := func(text string) []byte { // of the table of strings, which is field 6 of the outermost message
		return append(binary.AppendUvarint([]byte{6<<3 | 2}, uint64(len(text))), text...)
	}
	profile := bytes.Replace(must(io.ReadAll(must(gzip.NewReader(packed)))), entry(must(os.Executable())), entry("bench"), 1)
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	must(w.Write(profile))
	check(w.Close())
	return out.Bytes()
}
