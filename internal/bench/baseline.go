package main

import (
	"bufio"
	"encoding/csv"
	"image"
	"io"
	"log"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/notnil/chess"

	"github.com/puzzlemill/puzzlemill/internal/base/square"
)

// The baselines are the programs that one would write first.

func runBaseline(name string, arguments []string) {
	in, out := must(os.Open(arguments[0])), bufio.NewWriter(os.Stdout)
	switch name {
	case "fens":
		libraryFENs(in, out)
	case "puzzles":
		libraryPuzzles(in, out)
	case "pairs":
		mapPairs(in, out)
	case "board":
		mapBoard(in, out)
	default:
		log.Fatalf("unknown baseline %q", name)
	}
	check(out.Flush())
}

func libraryPosition(fen string) *chess.Position {
	position := new(chess.Position)
	check(position.UnmarshalText([]byte(fen)))
	return position
}

func libraryFENs(in io.Reader, out io.Writer) {
	put(out, "%s\n", fenColumns)
	for lines := bufio.NewScanner(in); lines.Scan(); {
		position := libraryPosition(lines.Text())
		moves, checkers := position.ValidMoves(), libraryCheckers(position)
		put(out, "%s,%s,%s,%d\n", lines.Text(), libraryStatus(position, len(checkers) > 0), strings.Join(checkers, " "), len(moves))
	}
}

// libraryCheckers lets the other side move, with its king made harmless, and sees who can take the king.
func libraryCheckers(position *chess.Position) (checkers []string) {
	defender := position.Turn()
	board, _, _ := strings.Cut(position.String(), " ")
	king, knight := "k", "N"
	if defender == chess.Black {
		king, knight = "K", "n"
	}
	board = strings.Replace(board, king, knight, 1)
	swapped := libraryPosition(board + " " + defender.Other().String() + " - - 0 1")
	moves := swapped.ValidMoves()
	slices.SortFunc(moves, func(a, b *chess.Move) int { return int(a.S1() - b.S1()) })
	for _, m := range moves {
		if swapped.Board().Piece(m.S2()).Type() == chess.King {
			checkers = append(checkers, strings.ToUpper(swapped.Board().Piece(m.S1()).Type().String())+m.S1().String())
		}
	}
	return slices.Compact(checkers)
}

func libraryStatus(position *chess.Position, inCheck bool) string {
	switch status := position.Status(); {
	case status != chess.NoMethod:
		return strings.ToLower(status.String())
	case inCheck:
		return "check"
	}
	return "normal"
}

func libraryPuzzles(in io.Reader, out io.Writer) {
	put(out, "%s\n", puzzleColumns)
	for _, row := range must(csv.NewReader(in).ReadAll())[1:] {
		position, inCheck := libraryPosition(row[cellFEN]), false
		for uci := range strings.FieldsSeq(row[cellMoves]) {
			moves := position.ValidMoves()
			m := moves[slices.IndexFunc(moves, func(m *chess.Move) bool { return m.String() == uci })]
			position, inCheck = position.Update(m), m.HasTag(chess.Check)
		}
		put(out, "%s,%s\n", row[cellID], libraryStatus(position, inCheck))
	}
}

func parseSquare(name string) image.Point {
	p, _, _ := square.Cut([]byte(name))
	return p
}

func mapPairs(in io.Reader, out io.Writer) {
	put(out, "distance\n")
	for lines := bufio.NewScanner(in); lines.Scan(); {
		from, to, _ := strings.Cut(lines.Text(), " ")
		put(out, "%d\n", mapDistance(parseSquare(from), parseSquare(to), 8, map[image.Point]int{}))
	}
}

// mapBoard answers one record of the form "FROM TO board=NxN blocked=A,B".
func mapBoard(in io.Reader, out io.Writer) {
	words := strings.Fields(string(must(io.ReadAll(in))))
	_, side, _ := strings.Cut(words[2], "x")
	seen := map[image.Point]int{}
	for name := range strings.SplitSeq(strings.TrimPrefix(words[3], "blocked="), ",") {
		seen[parseSquare(name)] = -1
	}
	put(out, "distance\n%d\n", mapDistance(parseSquare(words[0]), parseSquare(words[1]), must(strconv.Atoi(side)), seen))
}

// mapDistance never lands on a square that is already in seen.
func mapDistance(from, to image.Point, side int, seen map[image.Point]int) int {
	seen[from] = 0
	for queue := []image.Point{from}; len(queue) > 0; queue = queue[1:] {
		distance := seen[queue[0]]
		if queue[0] == to {
			return distance
		}
		for _, leap := range [...]image.Point{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}} {
			next := queue[0].Add(leap)
			if !next.In(image.Rect(0, 0, side, side)) {
				continue
			}
			if _, visited := seen[next]; !visited {
				seen[next] = distance + 1
				queue = append(queue, next)
			}
		}
	}
	return -1
}
