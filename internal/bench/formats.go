package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
)

const games = 120_000

func (l *lab) games() string {
	return l.file("games.pgn", func(w io.Writer, _ *rand.Rand) {
		sixty := strings.Join(l.sharedLines("pgn/sixty-games.pgn"), "\n")
		for range games / 60 {
			put(w, "%s\n\n", sixty)
		}
	})
}

// formats measures the readers.
func (l *lab) formats() {
	pgn := l.games()
	// It has no way to print the final FEN alone; -F adds it to the bare moves.
	extract := process{
		words: []string{program("pgn-extract"), "--quiet", "-s", "-F", "-C", "-N", "-V", "--notags", "-o", os.DevNull, pgn},
		cores: 1, units: games,
	}
	l.compare("PGN games to `final_fen`", "pgn-extract", "5x", l.ours(1, games, pgn, "-c", "final_fen"), extract)

	rows := l.rows / 2
	table := l.drawn("positions.csv", rows, "id,fen\n", func(cells []string) string { return cells[cellID] + "," + cells[cellFEN] })
	for _, other := range [][2]string{{"JSON Lines", l.positionsAsJSON(rows)}, {"EPD", l.positionsAsEPD(rows)}} {
		const columns = "id,status,legal_moves"
		ours, theirs := l.ours(1, rows, other[1], "-c", columns), l.ours(1, rows, table, "-c", columns)
		agree(ours, theirs)
		l.compare(other[0]+" to `"+columns+"`", "the same as CSV", "0.5x", ours, theirs)
	}
	l.trainingText(rows)
}

// trainingText holds Stockfish's blocks against a table with the same five values.
func (l *lab) trainingText(rows int) {
	spelled := func(layout string) func([]string) string {
		return func(cells []string) string {
			move, _, _ := strings.Cut(cells[cellMoves], " ")
			return fmt.Sprintf(layout, cells[cellFEN], move, cells[cellRating], len(cells[cellMoves]), len(cells[cellFEN])%3-1)
		}
	}
	blocks := l.drawn("training.plain", rows, "", spelled("fen %s\nmove %s\nscore %s\nply %d\nresult %d\ne"))
	table := l.drawn("training.csv", rows, "fen,move,score,ply,result\n", spelled("%s,%s,%s,%d,%d"))
	const columns = "status,legal_moves,solution_uci,src.score"
	ours, theirs := l.ours(1, rows, blocks, "-c", columns), l.ours(1, rows, table, "-c", columns, "--moves-column", "move")
	agree(ours, theirs)
	l.compare("Stockfish's `.plain` to `"+columns+"`", "the same as CSV", "0.5x", ours, theirs)
}

func (l *lab) positionsAsJSON(rows int) string {
	return l.drawn("positions.jsonl", rows, "", func(cells []string) string {
		return fmt.Sprintf(`{"id": %q, "fen": %q}`, cells[cellID], cells[cellFEN])
	})
}

func (l *lab) positionsAsEPD(rows int) string {
	return l.drawn("positions.epd", rows, "", func(cells []string) string {
		return fmt.Sprintf(`%s id %q;`, strings.Join(strings.Fields(cells[cellFEN])[:4], " "), cells[cellID])
	})
}

// program finds a peer, also where Debian puts games.
func program(name string) string {
	if path, err := exec.LookPath(name); err == nil {
		return path
	}
	return must(exec.LookPath("/usr/games/" + name))
}
