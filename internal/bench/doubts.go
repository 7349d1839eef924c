package main

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// doubts measures verify with Stockfish, on the first real puzzles that are no mates.
func (l *lab) doubts() {
	const sound, planted, timed = 500, 150, 40
	verify := func(file string) []string { return []string{"verify", file, "--engine", program("stockfish")} }
	share := func(job, target, file, where string) {
		kept := l.ours(1, 1, append(verify(file), "-c", "id", "--no-header", "--where", where)...).output()
		printShare(job, "the dump", target, bytes.Count(kept, []byte("\n")), len(l.table(file, "-c", "id")))
	}
	share("`verify --engine`: sound tactics that are `engine_agrees`", "95%", l.soundTactics(sound), `ok_as == "engine_agrees"`)
	share("Planted wrong keys that it doubts", "98%", l.wrongKeys(planted), `verdict == "doubtful"`)
	if l.released == "" {
		return
	}
	// A few puzzles take most of our time, so ours needs the larger sample.
	theirs := l.ours(1, timed, verify(l.soundTactics(timed))...)
	theirs.words[0] = l.released
	ourRate, theirRate := l.ours(1, sound, verify(l.soundTactics(sound))...).cpuRate(), theirs.cpuRate()
	printRow("Its tactics for a second of CPU time", "the release", "8x", "**"+figure(ourRate/theirRate)+"x**",
		figure(ourRate)+"/s", figure(theirRate)+"/s")
}

func (l *lab) soundTactics(count int) string {
	return l.file(fmt.Sprintf("%d-sound-tactics.csv", count), func(w io.Writer, _ *rand.Rand) {
		rows := slices.DeleteFunc(l.sharedLines("lichess/puzzles.csv.zst")[1:], func(row string) bool {
			return slices.Contains(strings.Fields(strings.Split(row, ",")[cellThemes]), "mate")
		})
		put(w, "%s%s\n", lichessHeader, strings.Join(rows[:count], "\n"))
	})
}

// wrongKeys replaces each solution by another capture or check, or if there is none, by any other move.
func (l *lab) wrongKeys(count int) string {
	return l.file(fmt.Sprintf("%d-wrong-keys.csv", count), func(w io.Writer, random *rand.Rand) {
		put(w, "id,fen,solution\n")
		for _, row := range l.table(filepath.Join(l.shared, "lichess", "puzzles.csv.zst"), "--without-theme", "mate",
			"--limit", strconv.Itoa(count), "-c", "id,fen,solution_uci,captures,checks,moves_uci") {
			others := func(moves string) []string {
				return slices.DeleteFunc(strings.Fields(moves), func(move string) bool { return move[:4] == row[2][:4] })
			}
			moves := others(row[3] + " " + row[4])
			if len(moves) == 0 {
				moves = others(row[5])
			}
			if len(moves) > 0 {
				put(w, "%s,%s,%s\n", row[0], row[1], moves[random.IntN(len(moves))])
			}
		}
	})
}
