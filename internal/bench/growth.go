package main

import (
	"archive/zip"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/parquet-go/parquet-go"
)

const loneKings = "4k3/8/8/8/8/8/8/4K3 w - - 0 1"

// growth sets inputs of an unusual shape against a tenth of their size. Per unit, the large one should be no slower.
func (l *lab) growth() {
	for _, job := range []struct {
		what, file string
		size       int
		write      func(w io.Writer, size int, random *rand.Rand)
		flags      []string
	}{
		{"A zip of %d members", "members.zip", 5000, writeMembers, nil},
		{"Records of %d keys to JSON", "keys.jsonl", 15_000, writeKeys, []string{"-c", "src.*", "-f", "jsonl"}},
		{"Records of %d keys to Parquet", "keys.jsonl", 15_000, writeKeys, []string{"-c", "src.*", "-f", "parquet"}},
		{"`--each-ply -c input`, one game of %d plies", "long.txt", 10_000, writeLongGame, []string{"--each-ply", "-c", "input"}},
		{"A game with %d comments on one line", "comments.pgn", 100_000, writeComments, nil},
		{"Parquet with %d unused values of 1 MiB", "blobs.parquet", 400, writeBlobs, nil},
	} {
		run := func(size int) process {
			path := l.file(fmt.Sprintf("%d-%s", size, job.file), func(w io.Writer, random *rand.Rand) { job.write(w, size, random) })
			return l.ours(2, 1, append([]string{path}, job.flags...)...)
		}
		large, small := run(job.size), run(job.size/10)
		var ratios []float64
		for range l.rounds {
			ratios = append(ratios, large.seconds()/small.seconds())
		}
		measured := fmt.Sprintf("**%sx** the time (%s-%s)", figure(median(ratios)), figure(slices.Min(ratios)), figure(slices.Max(ratios)))
		printRow(fmt.Sprintf(job.what, job.size), "a tenth of that", "linear, 256 MiB", measured, figure(large.peakMiB())+" MiB",
			figure(small.peakMiB())+" MiB")
	}
}

func writeMembers(w io.Writer, size int, _ *rand.Rand) {
	archive := zip.NewWriter(w)
	for i := range size {
		put(must(archive.Create(fmt.Sprintf("%d.fen", i))), "%s\n", loneKings)
	}
	check(archive.Close())
}

func writeKeys(w io.Writer, size int, _ *rand.Rand) {
	const records = 20
	for range records {
		put(w, `{"fen":%q`, loneKings)
		for i := range size {
			put(w, `,"key%d":%[1]d`, i)
		}
		put(w, "}\n")
	}
}

func writeLongGame(w io.Writer, size int, _ *rand.Rand) {
	put(w, "startpos moves%s\n", strings.Repeat(" g1f3 g8f6 f3g1 f6g8", size/4))
}

func writeComments(w io.Writer, size int, _ *rand.Rand) {
	put(w, "[Event \"?\"]\n\n{two\nlines} %s1. e4 *\n", strings.Repeat("{"+strings.Repeat("well-", 12)+"} ", size))
}

func writeBlobs(w io.Writer, size int, random *rand.Rand) {
	type row struct {
		FEN     string `parquet:"fen"`
		Picture []byte `parquet:"picture"`
	}
	file, picture := parquet.NewGenericWriter[row](w), make([]byte, 1<<20)
	for i := range picture {
		picture[i] = byte(random.Uint32())
	}
	for range size {
		must(file.Write([]row{{loneKings, picture}}))
	}
	check(file.Close())
}
