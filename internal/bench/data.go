package main

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/zstd"
)

// file returns the path of a generated input, which write makes unless it is there already.
func (l *lab) file(name string, write func(w io.Writer, random *rand.Rand)) string {
	path := filepath.Join(l.dir, name)
	if _, err := os.Stat(path); err == nil {
		return path
	}
	file := must(os.Create(path + ".new"))
	w := bufio.NewWriter(file)
	write(w, rand.New(rand.NewPCG(1, 2)))
	check(w.Flush())
	check(file.Sync()) // or the kernel would write it out during a measurement
	check(file.Close())
	check(os.Rename(file.Name(), path))
	return path
}

// put writes to a buffer whose Flush reports any error.
func put(w io.Writer, format string, args ...any) { _, _ = fmt.Fprintf(w, format, args...) }

// sharedLines returns the lines of a public file.
func (l *lab) sharedLines(name string) []string {
	data := must(os.ReadFile(filepath.Join(l.shared, name)))
	if strings.HasSuffix(name, ".zst") {
		data = must(zstd.DecodeTo(nil, data))
	}
	return strings.Split(strings.TrimSpace(strings.ReplaceAll(string(data), "\r", "")), "\n")
}

// The cells of a Lichess row.
const (
	cellID = iota
	cellFEN
	cellMoves
	cellRating
	cellThemes = 7
)

// drawn returns a file of rows drawn at random from the real ones, each as spell writes it.
func (l *lab) drawn(name string, rows int, header string, spell func(cells []string) string) string {
	return l.file(fmt.Sprintf("%d-%s", rows, name), func(w io.Writer, random *rand.Rand) {
		lines := l.sharedLines("lichess/puzzles.csv.zst")[1:]
		for i, line := range lines {
			lines[i] = spell(strings.Split(line, ","))
		}
		put(w, "%s", header)
		for range rows {
			put(w, "%s\n", lines[random.IntN(len(lines))])
		}
	})
}

const lichessHeader = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n"

func (l *lab) puzzles(rows int) string {
	return l.drawn("puzzles.csv", rows, lichessHeader, func(cells []string) string { return strings.Join(cells, ",") })
}

func (l *lab) fens(rows int) string {
	return l.drawn("positions.fen", rows, "", func(cells []string) string { return cells[cellFEN] })
}

// lichessGames returns a file of games drawn at random from the real ones, with their clock comments.
func (l *lab) lichessGames(count int) string {
	return l.file(fmt.Sprintf("%d-games.pgn", count), func(w io.Writer, random *rand.Rand) {
		const start = "[Event "
		games := strings.Split(strings.Join(l.sharedLines("lichess/games.pgn.zst"), "\n"), start)[1:]
		for range count {
			put(w, "%s%s\n\n", start, strings.TrimSpace(games[random.IntN(len(games))]))
		}
	})
}

func (l *lab) pairs(rows int) string {
	return l.file(fmt.Sprintf("%d-pairs.txt", rows), func(w io.Writer, random *rand.Rand) {
		for range rows {
			put(w, "%c%d %c%d\n", 'a'+random.IntN(8), 1+random.IntN(8), 'a'+random.IntN(8), 1+random.IntN(8))
		}
	})
}
