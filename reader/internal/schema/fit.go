package schema

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
	"github.com/puzzlemill/puzzlemill/solve/replay"
)

// How the moves of one row stand to its position. They are played to find out.

// A bearing is one way to do so.
type bearing uint8

const (
	noBearing   bearing = iota // the row lacks the moves or a good position
	illegal                    // they fit nothing
	startsThere                // the first is legal in the position
	endsThere                  // they are a game that leads to the position
	passes                     // they are a game that has the position on its way
	missesIt                   // they are a game that never has the position
	bearingCount
)

// leastPliesOfGame tells a game from a short line that happens to be legal in the initial position too.
const leastPliesOfGame = 3

// bearingOf takes the cells of a row. A game starts from the initial position if start is empty.
func bearingOf(moves, position, start []byte) bearing {
	line, hasFEN := notation.MainLine(moves)
	if hasFEN || isForeign(line) {
		return startsThere
	}
	found := noBearing
	for _, p := range positionsIn(position) {
		own, game := p.Play(line, nil), gameFrom(start, line, &p)
		switch {
		case own.IsWhole:
			return startsThere
		case game.EndsThere():
			return endsThere
		case game.MetAt > 0:
			return passes
		case game.Plies >= leastPliesOfGame && game.Plies > own.Plies:
			found = missesIt
		case own.Plies > 0:
			found = startsThere
		case found == noBearing && movetext.Count(line) > 0:
			found = illegal
		}
	}
	return found
}

// positionsIn returns that of a cell. A bare board gives one for each side, as another column may say who moves.
func positionsIn(cell []byte) (positions []replay.Position) {
	if len(cell) == 0 {
		return nil
	}
	var parts notation.Parts
	parts.ReadPosition(cell)
	turns := []string{""}
	if bytes.IndexByte(parts.FEN, ' ') < 0 {
		turns = []string{" w", " b"}
	}
	for _, turn := range turns {
		if p, ok := replay.Of(slices.Concat(parts.FEN, []byte(turn))); ok {
			positions = append(positions, p.Play(parts.Moves, nil).End)
		}
	}
	return positions
}

// gameFrom plays a line from the position in a cell, or from the initial one if the cell has none.
func gameFrom(start, line []byte, sought *replay.Position) replay.Course {
	positions := positionsIn(start)
	if len(positions) == 0 {
		positions = positionsIn(notation.StartFEN)
	}
	return positions[0].Play(line, sought)
}

// gameIn is gameFrom for a cell that may hold PGN, whose FEN tag then outweighs start.
func gameIn(cell, start []byte) replay.Course {
	if !notation.HasTags(cell) {
		line, _ := notation.MainLine(cell)
		return gameFrom(start, line, nil)
	}
	game := new(notation.Parts).GameIn(cell)
	if game.HasFEN {
		start = game.FEN
	}
	return gameFrom(start, game.Solution, nil)
}

// goesOn reports whether all the moves of a cell are legal after a whole line.
func goesOn(before replay.Course, cell []byte) bool {
	line, _ := notation.MainLine(cell)
	return before.IsWhole && before.End.Play(line, nil).IsWhole
}

// LeadsTo reports whether the game in a cell ends in the position of another.
func LeadsTo(game, position []byte) bool { return bearingOf(game, position, nil) == endsThere }
