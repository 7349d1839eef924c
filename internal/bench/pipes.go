package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// pipes measures one verify that stays alive: a reply at a time, and then batches of them from Python.
func (l *lab) pipes() {
	const count, crossChecked = 40 * 256, 64
	replies := l.taggedReplies(count)
	lines := slices.Collect(bytes.Lines(must(os.ReadFile(replies))))
	var early, late []float64
	for range l.rounds {
		trips := roundTrips(l.ours(2, 0, "verify", "--ask", "solution_san", "-f", "jsonl"), lines)
		early, late = append(early, median(trips[:crossChecked])), append(late, median(trips[crossChecked:]))
	}
	printTrips("A round trip through a pipe, in the first 64 records", early)
	printTrips("A round trip through a pipe, after those", late)

	side := func(name string, cores int) rewarder {
		script := filepath.Join("internal", "bench", "python", "rewards.py")
		words := []string{l.python, "-B", script, replies, name, l.binary, "--ask", "solution_san", "--answer-pattern", "<answer>(.*?)</answer>"}
		return rewarder{process{words: words, cores: cores, units: count}}
	}
	ours, theirs := side("puzzlemill", 2), side("python-chess", 1)
	_, ourRewards := ours.run()
	if _, theirRewards := theirs.run(); ourRewards != theirRewards {
		log.Fatalf("different rewards from\n%q\n%q", ours.words, theirs.words)
	}
	l.compare("Rewards from Python, in batches of 256, two cores", "python-chess", "5x", ours, theirs)
	l.compare("The same, with Python and puzzlemill on one core", "python-chess", "", side("puzzlemill", 1), theirs)
}

// roundTrips writes each line, and waits for its row before the next. It returns the milliseconds that each took.
func roundTrips(p process, lines [][]byte) (trips []float64) {
	cmd := p.command()
	records, rows := must(cmd.StdinPipe()), bufio.NewReader(must(cmd.StdoutPipe()))
	check(cmd.Start())
	for _, line := range lines {
		started := time.Now()
		must(records.Write(line))
		must(rows.ReadSlice('\n'))
		trips = append(trips, time.Since(started).Seconds()*1000)
	}
	check(records.Close())
	p.tolerant = true
	p.check(cmd, cmd.Wait())
	return trips
}

func printTrips(job string, medians []float64) {
	measured := fmt.Sprintf("**%s ms** (%s-%s)", figure(median(medians)), figure(slices.Min(medians)), figure(slices.Max(medians)))
	printRow(job, "", "0.3 ms", measured, figure(1000/median(medians))+"/s", "")
}

// A rewarder runs rewards.py, which times itself, as a training loop starts Python only once.
type rewarder struct{ process }

func (r rewarder) run() (seconds float64, rewards string) {
	took, rewards, _ := strings.Cut(string(r.output()), "\n")
	return must(strconv.ParseFloat(took, 64)), rewards
}

func (r rewarder) rate() float64 {
	seconds, _ := r.run()
	return float64(r.units) / seconds
}

// taggedReplies have a few sentences, and then a move in tags: the solution's, any legal one, or one of another position.
func (l *lab) taggedReplies(count int) string {
	return l.file(fmt.Sprintf("tagged-replies-%d.jsonl", count), func(w io.Writer, random *rand.Rand) {
		const reply = "The king has few squares, so forcing moves come first. I looked at %s, but the defence holds there.\n" +
			"Counting the attackers and the defenders once more leaves one move that makes progress.\n<answer>%s</answer>"
		puzzles := l.table(filepath.Join(l.shared, "lichess", "puzzles.csv.zst"), "-c", "fen,solution_uci,solution_san,moves_san")
		anyOf := func(moves string) string {
			all := strings.Fields(moves)
			return all[random.IntN(len(all))]
		}
		for i := range count {
			row := puzzles[i%len(puzzles)]
			solution, _, _ := strings.Cut(row[2], " ")
			answers := []string{solution, solution, anyOf(row[3]), anyOf(row[3]), anyOf(puzzles[(i+1)%len(puzzles)][3])}
			check(json.NewEncoder(w).Encode(map[string]string{
				"fen": row[0], "solution_uci": row[1], "reply": fmt.Sprintf(reply, anyOf(row[3]), answers[random.IntN(len(answers))]),
			}))
		}
	})
}
