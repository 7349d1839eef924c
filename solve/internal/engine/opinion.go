package engine

import (
	"slices"
	"strconv"
)

// An Opinion is what an engine's search came to.
type Opinion struct {
	Best  string
	Lines []Line // in the engine's order; one that it has passed over is empty
}

// A Line is the engine's last word on one of its best moves.
type Line struct {
	Score    Score
	HasScore bool
	Moves    []string
}

// Main returns the first of the lines, or an empty one.
func (o *Opinion) Main() Line {
	if len(o.Lines) == 0 {
		return Line{}
	}
	return o.Lines[0]
}

// mostLines is more than any position has moves.
const mostLines = 256

// readInfo takes a bound only where it has nothing better for that move, or where it shows a mate.
func (o *Opinion) readInfo(words []string) {
	if text := slices.Index(words, "string"); text >= 0 {
		words = words[:text]
	}
	after := func(key string) []string {
		if i := slices.Index(words, key); i >= 0 {
			return words[i+1:]
		}
		return nil
	}
	rank := 1
	if number := after("multipv"); len(number) > 0 {
		rank, _ = strconv.Atoi(number[0])
	}
	said := Line{Moves: leadingMoves(after("pv"))}
	if score := after("score"); len(score) >= 2 && (score[0] == "cp" || score[0] == "mate") {
		value, err := strconv.Atoi(score[1])
		said.Score, said.HasScore = Score{value, score[0] == "mate"}, err == nil
	}
	if !said.HasScore && len(said.Moves) == 0 || words[0] != "info" || rank < 1 || rank > mostLines {
		return
	}
	o.Lines = append(o.Lines, make([]Line, max(rank-len(o.Lines), 0))...)
	line := &o.Lines[rank-1]
	isNewMove := len(said.Moves) > 0 && (len(line.Moves) == 0 || line.Moves[0] != said.Moves[0])
	isBound := after("upperbound") != nil || after("lowerbound") != nil && (!said.Score.Mates() || line.Score.Mates())
	if isBound && line.HasScore && !isNewMove {
		return
	}
	if said.HasScore {
		line.Score, line.HasScore = said.Score, true
	}
	if len(said.Moves) > 0 {
		line.Moves = said.Moves
	}
}

// leadingMoves leaves out the keys that may follow. Unlike a move, none has a digit in second place.
func leadingMoves(words []string) []string {
	if end := slices.IndexFunc(words, func(word string) bool { return len(word) < 2 || word[1]-'0' > 9 }); end >= 0 {
		return words[:end]
	}
	return words
}
