package main

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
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

	mined := filepath.Join(l.dir, "tactics.csv")
	ours, all := l.ours(2, 1, "mine", filepath.Join(l.shared, "lichess", "games.pgn.zst"), "--engine", stockfish,
		"--without-theme", "mate", "-o", mined).cpuSeconds()
	printRow("`mine --engine` on 300 games: our share of the CPU time", "", "under 5%", percent(ours, all),
		figure(ours)+" s", figure(all-ours)+" s")
	tactics := l.table(mined, "-c", "id")
	kept := l.table(mined, "-c", "id", "--engine", stockfish, "--engine-nodes", "2000000", "--where", "engine_move == solution_uci[0]")
	printRow("Its tactics that keep their key", "ten times the nodes", "90%", percent(float64(len(kept)), float64(len(tactics))),
		fmt.Sprintf("%d of %d", len(kept), len(tactics)), "")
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
	printRow("Puzzles of `"+themes+"` that are mined again with their key", "the dump", target, percent(float64(found), float64(count)),
		fmt.Sprintf("%d of %d", found, count), "")
}

// cpuSeconds returns the process's own, as /proc last gave them, and those together with its children's.
func (p process) cpuSeconds() (own, all float64) {
	const ticksPerSecond, userField = 100, 11
	cmd := p.watch(100*time.Millisecond, func(folder string) {
		stat, _ := os.ReadFile(folder + "/stat")
		if fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:])); len(fields) > userField+1 {
			own = float64(must(strconv.Atoi(fields[userField]))+must(strconv.Atoi(fields[userField+1]))) / ticksPerSecond
		}
	})
	return own, (cmd.UserTime() + cmd.SystemTime()).Seconds()
}
