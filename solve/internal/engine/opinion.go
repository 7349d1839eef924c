package engine

import (
	"slices"
	"strconv"
)

// An Opinion is what an engine's search came to.
type Opinion struct {
	Best  string
	Lines []Line // in the engine's order; one that it has passed over is empty
	// Mates has each different line that came with an exact score of mate, from all of the search.
	Mates []Line

	byMove       map[string]Line // the last scored line of each first move; a bound only where there is no other
	nodes, depth int             // as last reported
}

// A Line is the engine's last word on one of its best moves.
type Line struct {
	Score    Score
	HasScore bool
	Moves    []string
	// IsBound says that the score is only a bound, which claims no mate. HasStaleMoves says that the moves are not meant to show the score.
	IsBound, HasStaleMoves bool

	isScoredLater bool // the score came on a line of its own, and no moves have come since
	hasRisen      bool // a lower bound above the score has come since, which is risen
	risen         Score
}

// Latest returns the score, or a lower bound above it from a deeper search that the limits have cut short.
func (l Line) Latest() Score {
	if l.hasRisen {
		return l.risen
	}
	return l.Score
}

// Main returns the first of the lines, or an empty one.
func (o *Opinion) Main() Line {
	if len(o.Lines) == 0 {
		return Line{}
	}
	return o.Lines[0]
}

// Chosen returns the line of the move that the engine plays. One that is stopped may play a move of an earlier line, or of none.
// The score of another move is never taken for its own.
func (o *Opinion) Chosen() Line {
	chosen := Line{Moves: []string{o.Best}, HasStaleMoves: true}
	earlier, hasEarlier := o.byMove[o.Best]
	if i := slices.IndexFunc(o.Lines, func(line Line) bool { return len(line.Moves) > 0 && line.Moves[0] == o.Best }); i >= 0 {
		chosen = o.Lines[i]
	} else if main := o.Main(); len(main.Moves) == 0 || main.isScoredLater && !hasEarlier { // that score names no move
		chosen.Score, chosen.HasScore, chosen.IsBound = main.Score, main.HasScore, main.IsBound
	}
	isEarlierSurer := !chosen.HasScore || chosen.IsBound && !earlier.IsBound
	if hasEarlier && isEarlierSurer {
		return earlier
	}
	return chosen
}

// HasMove is false where the engine says that it has none.
func (o *Opinion) HasMove() bool { return o.Best != "(none)" && o.Best != nullMove }

// mostLines is more than any position has moves.
const mostLines = 256

// nullMove may stand in a line, but what follows it is no play from the position.
const nullMove = "0000"

func (o *Opinion) readInfo(words []string) {
	words = beforeText(words)
	after := func(key string) []string {
		if i := slices.Index(words, key); i >= 0 {
			return words[i+1:]
		}
		return nil
	}
	number := func(key string, otherwise int) int {
		if rest := after(key); len(rest) > 0 {
			otherwise, _ = strconv.Atoi(rest[0])
		}
		return otherwise
	}
	rank := number("multipv", 1)
	if words[0] != "info" || rank < 1 || rank > mostLines {
		return
	}
	o.nodes, o.depth = number("nodes", o.nodes), number("depth", o.depth)
	said := Line{Moves: leadingMoves(after("pv"))}
	if pass := slices.Index(said.Moves, nullMove); pass >= 0 {
		said.Moves = said.Moves[:pass]
	}
	isLower, isUpper := after("lowerbound") != nil, after("upperbound") != nil
	if score := after("score"); len(score) > 0 {
		said.Score, said.HasScore = scoreIn(score)
		said.IsBound = isLower || isUpper
	}
	if said.HasScore || len(said.Moves) > 0 {
		o.take(rank, said, isLower)
	}
}

// scoreIn reads the words after "score", of which a bound may come first.
func scoreIn(words []string) (Score, bool) {
	if words[0] == "lowerbound" || words[0] == "upperbound" {
		words = words[1:]
	}
	if len(words) < 2 || words[0] != "cp" && words[0] != "mate" {
		return Score{}, false
	}
	value, err := strconv.Atoi(words[1])
	return Score{value, words[0] == "mate"}, err == nil
}

// take keeps a bound only where it has nothing better for that move, or where the bound is the first to show a mate.
func (o *Opinion) take(rank int, said Line, isLower bool) {
	const mostMates = 1000
	showsMate := isLower && said.Score.Mates()
	isRepeated := func(other Line) bool { return other.Score == said.Score && slices.Equal(other.Moves, said.Moves) }
	claimsMate := said.Score.IsMate && !said.IsBound && len(said.Moves) > 0
	if claimsMate && len(o.Mates) < mostMates && !slices.ContainsFunc(o.Mates, isRepeated) {
		o.Mates = append(o.Mates, said)
	}
	o.keepByMove(said)
	o.Lines = append(o.Lines, make([]Line, max(rank-len(o.Lines), 0))...)
	line := &o.Lines[rank-1]
	isNewMove := len(said.Moves) > 0 && (len(line.Moves) == 0 || line.Moves[0] != said.Moves[0])
	isFirstMate := showsMate && !line.Score.Mates()
	hasBetter := line.HasScore && !isNewMove && !isFirstMate
	if said.HasScore {
		line.risen, line.hasRisen = said.Score, isLower && hasBetter && said.Score.WinChance() > line.Score.WinChance()
	}
	if said.IsBound && hasBetter {
		return
	}
	if said.HasScore {
		line.HasStaleMoves, line.isScoredLater = line.HasStaleMoves || line.Score != said.Score, true
		line.Score, line.HasScore, line.IsBound = said.Score, true, said.IsBound && !showsMate
	}
	if len(said.Moves) > 0 {
		line.HasScore = line.HasScore && (line.isScoredLater || !isNewMove)
		line.Moves, line.HasStaleMoves, line.isScoredLater = said.Moves, showsMate, false
	}
}

func (o *Opinion) keepByMove(said Line) {
	if !said.HasScore || len(said.Moves) == 0 || len(o.byMove) == mostLines {
		return
	}
	if o.byMove == nil {
		o.byMove = map[string]Line{}
	}
	if earlier, ok := o.byMove[said.Moves[0]]; !ok || earlier.IsBound || !said.IsBound {
		o.byMove[said.Moves[0]] = said
	}
}

// leadingMoves leaves out the keys that may follow. Unlike a move, none has a digit in second place.
func leadingMoves(words []string) []string {
	if end := slices.IndexFunc(words, func(word string) bool { return len(word) < 2 || word[1]-'0' > 9 }); end >= 0 {
		return words[:end]
	}
	return words
}

// beforeText leaves out the free text of an info line.
func beforeText(words []string) []string {
	if text := slices.Index(words, "string"); text >= 0 {
		return words[:text]
	}
	return words
}
