package main

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A stockfishJob is some commands for a fresh Stockfish, whose hash would make a second round far faster.
type stockfishJob struct {
	commands []string
	ending   string // starts the last line of each command's reply
	units    int
	sees     func(line string) // if set, it gets every other line
}

// seconds leaves out the engine's start-up.
func (j stockfishJob) seconds() float64 {
	cmd := process{words: []string{program("stockfish")}, cores: 1}.command()
	in, replies := must(cmd.StdinPipe()), bufio.NewScanner(must(cmd.StdoutPipe()))
	check(cmd.Start())
	ask := func(command, ending string) {
		put(in, "%s\n", command)
		for replies.Scan() && !strings.HasPrefix(replies.Text(), ending) {
			if j.sees != nil {
				j.sees(replies.Text())
			}
		}
	}
	ask("isready", "readyok")
	started := time.Now()
	for _, command := range j.commands {
		ask(command, j.ending)
	}
	elapsed := time.Since(started).Seconds()
	check(in.Close())
	check(cmd.Wait())
	return elapsed
}

func (j stockfishJob) rate() float64 { return float64(j.units) / j.seconds() }

// mates measures proofs of real puzzles, against an engine that has only to find one mate.
func (l *lab) mates() {
	for _, set := range []struct {
		moves, count int
		target       string
	}{{3, 1500, "8x"}, {4, 600, "3x"}, {5, 200, "1.5x"}} {
		rows := slices.DeleteFunc(l.sharedLines("lichess/mates.csv.zst"), func(row string) bool {
			return len(strings.Fields(strings.Split(row, ",")[cellMoves])) != 2*set.moves
		})[:set.count]
		file := l.file(fmt.Sprintf("mates-%d.csv", set.moves),
			func(w io.Writer, _ *rand.Rand) { put(w, "%s%s\n", lichessHeader, strings.Join(rows, "\n")) })
		theirs := stockfishJob{ending: "bestmove", units: set.count}
		for _, row := range rows {
			cells := strings.Split(row, ",")
			theirs.commands = append(theirs.commands,
				fmt.Sprintf("position fen %s moves %s\ngo mate %d movetime 1000", cells[cellFEN], strings.Fields(cells[cellMoves])[0], set.moves))
		}
		ours := l.ours(1, set.count, file, "--mate", strconv.Itoa(set.moves), "-c", "id,mate_in,mate_keys")
		l.compare(fmt.Sprintf("%d Lichess mates in %d", set.count, set.moves), "Stockfish", set.target, ours, theirs)
	}
}

// composed gives each problem the time that Stockfish takes for a million nodes, measured afresh every few problems.
func (l *lab) composed() {
	problems := l.sharedLines("mates/composed.epd")
	for _, set := range []struct {
		name, lengths, target string
		stride                int
	}{{"up to #5", "12345", "100%", 1}, {"#6", "6", "85%", l.stride}, {"#7", "7", "50%", l.stride}} {
		var tried, solved int
		var limits []float64
		for i, problem := range problems {
			_, claim, _ := strings.Cut(problem, "bm #")
			if !strings.Contains(set.lengths, claim[:1]) || i%set.stride != 0 {
				continue
			}
			if tried%20 == 0 {
				limits = append(limits, millionNodes())
			}
			tried++
			if l.provesInTime(limits[len(limits)-1], problem, "--mate", claim[:1]) {
				solved++
			}
		}
		printRow("Composed problems, "+set.name, "the time of 1M Stockfish nodes", set.target,
			percent(float64(solved), float64(tried)), fmt.Sprintf("%d of %d", solved, tried), figure(median(limits))+" s")
	}
}

func millionNodes() float64 {
	return stockfishJob{commands: []string{"position startpos\ngo nodes 1000000"}, ending: "bestmove"}.seconds()
}

// provesInTime kills a search that has no node budget after so many seconds.
func (l *lab) provesInTime(seconds float64, problem string, flags ...string) bool {
	cmd := l.ours(1, 1, append(flags, "-e", problem, "--nodes", "1000000000000", "-c", "mate_result")...).command()
	var out strings.Builder
	cmd.Stdout = &out
	check(cmd.Start())
	defer time.AfterFunc(time.Duration(seconds*float64(time.Second)), func() { _ = cmd.Process.Kill() }).Stop()
	return cmd.Wait() == nil && (strings.HasSuffix(out.String(), "\nmate\n") || strings.HasSuffix(out.String(), "\nfound\n"))
}

// long sets --any-mate against the exact search, and against Stockfish, which has only to announce the mate.
func (l *lab) long() {
	const stride = 6
	var tried, byAny, byExact, byEngine int
	var limits []float64
	for i, problem := range l.sharedLines("mates/long.epd") {
		if i%stride != 0 {
			continue
		}
		if tried%10 == 0 {
			limits = append(limits, millionNodes())
		}
		fen, claim, _ := strings.Cut(problem, " bm #")
		moves, limit := strings.TrimRight(claim, ";\r"), limits[len(limits)-1]
		tried++
		byAny += oneIf(l.provesInTime(limit, problem, "--mate", moves, "--any-mate"))
		byExact += oneIf(l.provesInTime(limit, problem, "--mate", moves))
		announced := false
		stockfishJob{commands: []string{"position fen " + fen + "\ngo nodes 1000000"}, ending: "bestmove", sees: func(line string) {
			announced = announced || strings.Contains(line, " score mate ") && !strings.Contains(line, " mate -")
		}}.seconds()
		byEngine += oneIf(announced)
	}
	job, ours := fmt.Sprintf("%d composed mates in 9 to 14, `--any-mate`, %s s each", tried, figure(median(limits))), fmt.Sprint(byAny)
	printRow(job, "Stockfish, any mate in 1M nodes", "28", "**"+ours+"**", ours, fmt.Sprint(byEngine))
	printRow("The same", "the exact search", "", "**"+ours+"**", ours, fmt.Sprint(byExact))

	cmd := l.ours(2, 1, "verify", filepath.Join(l.shared, "lichess", "mates.csv.zst"), "-c", "verdict").command()
	cmd.Stdout = nil
	verdicts, _ := cmd.Output() // some rows are wrong, which is exit status 1
	printRow(fmt.Sprintf("`unknown` among %d Lichess mates under `verify`", strings.Count(string(verdicts), "\n")-1), "", "5 at most",
		fmt.Sprintf("**%d**", strings.Count(string(verdicts), "unknown")), "", "")
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// dump times verify on rows in their natural mix.
func (l *lab) dump() {
	const rows = 6_000_000
	ours := l.ours(2, rows, "verify", l.puzzles(rows), "--problems-only")
	ours.tolerant = true
	printRow("`verify`, 6 million rows, two cores", "", "", "**"+figure(ours.seconds())+" s**", "", "")
}
