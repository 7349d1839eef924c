package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/internal/output"
)

// Which positions of a line a run is about: one, by --at, or its plies.

func (in *invocation) walksPlies() bool {
	return in.solving.EachPly || in.solving.Plies != nil || in.solving.Mining != nil
}

// settlePlace leaves whole the lines whose plies are wanted.
func (in *invocation) settlePlace() error {
	if !in.walksPlies() {
		return nil
	}
	if in.reading.At == "end" {
		return errors.New("--at end asks about one position, but --each-ply, --plies and mine ask about each of a line: give only one")
	}
	in.reading.At = "start"
	return nil
}

// refuseSearchOfGames keeps a run from searching the initial position once for each game. One that has begun may go on.
func (in *invocation) refuseSearchOfGames(ctx context.Context, feed *input.Feed) error {
	if in.reading.At != "auto" || !in.solving.Searches() || in.resume && output.WasBegun(in.output) {
		return nil
	}
	name := feed.Name()
	if !in.solving.Input.Games {
		name = feed.LaterGames(ctx)
	}
	if name == "" {
		return nil
	}
	return fmt.Errorf("%s holds games, so the search would be of the initial position each time: "+
		"give --at end for the position where each game ends, or --each-ply for all its positions", name)
}
