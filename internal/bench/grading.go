package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"strings"
)

// grading measures verify on replies to the real puzzles. Its unit is 2 KB of reply.
func (l *lab) grading() {
	const units, unit = 40_000, 2000
	short := l.ours(1, units, "verify", l.replies(units, unit))
	long := l.ours(1, units, "verify", l.replies(units/100, 100*unit))
	l.compare("Grading replies of 2 KB", "replies of 200 KB, by the byte", "3.33k/s, and 1x", short, long)
}

// replies are reasoning that is full of moves, and then the solution as the final answer.
func (l *lab) replies(count, length int) string {
	sentences := []string{
		"Let me look at **%s** first, as it forces matters. ", "After 1. %s the king (on g8) has 2 squares left, or maybe 3. ",
		"Wait, %s does not work, since the rook is defended.\n\n", "- `%s` is a candidate, but White's back rank is weak\n",
		"So the position calls for care, and %s is still open. ",
	}
	return l.file(fmt.Sprintf("replies-%d-%d.jsonl", count, length), func(w io.Writer, random *rand.Rand) {
		puzzles := l.table(filepath.Join(l.shared, "lichess", "puzzles.csv.zst"), "--ask", "solution_san",
			"-c", "fen,task,prompt,answer,moves_san")
		for i := range count {
			row := puzzles[i%len(puzzles)]
			var reply strings.Builder
			for moves := strings.Fields(row[4]); reply.Len() < length; {
				put(&reply, sentences[random.IntN(len(sentences))], moves[random.IntN(len(moves))])
			}
			check(json.NewEncoder(w).Encode(map[string]string{
				"fen": row[0], "task": row[1], "prompt": row[2], "answer": row[3], "reply": reply.String() + "\nFinal answer: " + row[3],
			}))
		}
	})
}
