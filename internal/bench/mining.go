package main

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// mining measures mine without an engine, and the themes.
func (l *lab) mining() {
	const games = 3000
	file := l.lichessGames(games)
	l.compare("`mine`, mates up to 3 (games)", "`--each-ply --mate 3`", "", l.ours(1, games, "mine", file),
		l.ours(1, games, file, "--each-ply", "--mate", "3"))
	rows := l.rows / 5
	l.compare("Puzzle rows to `id,found_themes`", "`"+puzzleColumns+"`", "150k/s",
		l.ours(1, rows, l.puzzles(rows), "-c", "id,found_themes"), l.ours(1, rows, l.puzzles(rows), "-c", puzzleColumns))
	l.mineAgain("mateIn2,mateIn3", 3000, "95%")
}

// ratings measures the speed of the estimate. The program that trains it gives its error.
func (l *lab) ratings() {
	const rows = 200_000
	l.compare("Puzzle rows to `id,estimated_rating`", "`"+puzzleColumns+"`", "50k/s",
		l.ours(1, rows, l.puzzles(rows), "-c", "id,estimated_rating"), l.ours(1, rows, l.puzzles(rows), "-c", puzzleColumns))
}

// tactics measures mine with Stockfish.
func (l *lab) tactics() {
	stockfish := program("stockfish")
	l.mineAgain("crushing", 500, "40%", "--engine", stockfish, "--engine-nodes", "150000")

	const games, parts = 300, 5
	var ours, theirs [][]string
	var ratios []float64
	var ourSeconds, theirSeconds float64
	for part := range parts {
		arguments := []string{"mine", l.bareGames(), "--shard", fmt.Sprintf("%d/%d", part+1, parts), "--engine", stockfish}
		found, seconds := l.minedTactics(l.binary, arguments)
		ours, ourSeconds = append(ours, found...), ourSeconds+seconds
		if l.released != "" {
			found, slower := l.minedTactics(l.released, arguments)
			theirs, theirSeconds, ratios = append(theirs, found...), theirSeconds+slower, append(ratios, slower/seconds)
		}
	}
	l.keepTheirKey(ours, stockfish)
	if l.released == "" {
		return
	}
	printRow("`mine --engine`, games for a second of CPU time", "the release", "8x", spread(ratios),
		figure(games/ourSeconds)+"/s", figure(games/theirSeconds)+"/s")
	all := len(theirs)
	lost := slices.DeleteFunc(theirs, func(old []string) bool {
		return slices.ContainsFunc(ours, func(tactic []string) bool { return slices.Equal(tactic, old) })
	})
	printShare("The release's tactics that are still found", "the release", "90%", all-len(lost), all)
}

// bareGames writes the shared games without their evaluations.
func (l *lab) bareGames() string {
	return l.file("bare-games.pgn", func(w io.Writer, _ *rand.Rand) {
		for _, game := range l.table(filepath.Join(l.shared, "lichess", "games.pgn.zst"), "-c", "line,solution_san") {
			put(w, "[Round %q]\n\n%s *\n\n", game[0], game[1])
		}
	})
}

// minedTactics returns the position and key of each puzzle that is no mate, and the CPU time with the engine's.
func (l *lab) minedTactics(binary string, arguments []string) (tactics [][]string, seconds float64) {
	file := filepath.Join(l.dir, "tactics.csv")
	run := l.ours(1, 1, append(arguments, "--without-theme", "mate", "-c", "fen,solution_uci", "--no-header", "-o", file)...)
	run.words[0] = binary
	seconds = run.cpuSeconds()
	tactics = must(csv.NewReader(bytes.NewReader(must(os.ReadFile(file)))).ReadAll())
	for _, tactic := range tactics {
		tactic[1] = strings.Fields(tactic[1])[0]
	}
	return tactics, seconds
}

func (l *lab) keepTheirKey(tactics [][]string, stockfish string) {
	file := filepath.Join(l.dir, "keys.csv")
	var text bytes.Buffer
	check(csv.NewWriter(&text).WriteAll(append([][]string{{"fen", "solution"}}, tactics...)))
	check(os.WriteFile(file, text.Bytes(), 0o666))
	kept := l.table(file, "-c", "fen", "--engine", stockfish, "--engine-nodes", "2000000", "--where", "engine_move == solution_uci[0]")
	printShare("Our tactics that keep their key", "ten times the nodes", "90%", len(kept), len(tactics))
}

func printShare(job, against, target string, part, whole int) {
	printRow(job, against, target, percent(float64(part), float64(whole)), fmt.Sprintf("%d of %d", part, whole), "")
}

func percent(part, whole float64) string { return fmt.Sprintf("**%.1f%%**", 100*part/whole) }

func (l *lab) table(arguments ...string) [][]string {
	return must(csv.NewReader(bytes.NewReader(l.ours(2, 1, append(arguments, "--no-header")...).output())).ReadAll())
}

// mineAgain writes the first real puzzles of some themes as games that stop after the setup move.
func (l *lab) mineAgain(themes string, count int, target string, flags ...string) {
	file := l.file(fmt.Sprintf("%d-%s.pgn", count, themes), func(w io.Writer, _ *rand.Rand) {
		dump := filepath.Join(l.shared, "lichess", "puzzles.csv.zst")
		for _, row := range l.table(dump, "--any-theme", themes, "--limit", strconv.Itoa(count), "-c", "setup_fen,setup_move,solution_uci") {
			put(w, "[FEN %q]\n[Key %q]\n\n%s *\n\n", row[0], strings.Fields(row[2])[0], row[1])
		}
	})
	found := len(l.table(append([]string{"mine", file, "--where", "solution_uci[0] == src.Key", "-c", "id"}, flags...)...))
	printShare("Puzzles of `"+themes+"` that are mined again with their key", "the dump", target, found, count)
}
