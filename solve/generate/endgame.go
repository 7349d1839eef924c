package generate

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/tablebase"
)

// endgameRecipe scatters the men until the tables give the slot's result.
func endgameRecipe(o Options) (recipe, error) {
	if o.Material == "" || len(o.Tables) == 0 {
		return recipe{}, errors.New("generate endgame needs --material, such as KRvKP, and --syzygy DIR")
	}
	if _, err := tablebase.ParseMaterial(o.Material); err != nil {
		return recipe{}, err
	}
	tables, err := tablebase.Open(o.Tables...)
	if err != nil {
		return recipe{}, err
	}
	white, black, _ := strings.Cut(o.Material, "v")
	men := white + strings.ToLower(black)
	results, err := usualResults(tables, men)
	try := func(slot int, random *rand.Rand) string {
		p := scatter(men, random)
		// A position on which the tables fail is kept, so that its row tells of that.
		if result, err := tables.Result(&p); err == nil && result != results[slot%len(results)] {
			return ""
		}
		return p.FEN()
	}
	return recipe{chunk: 32, tries: 500_000, newMaker: func(context.Context) maker { return try }}, err
}

// usualResults returns those of win, draw and loss that are not too rare to be found. Its sample is the same for any seed.
func usualResults(tables *tablebase.Set, men string) (results []tablebase.Result, err error) {
	const sample, least = 20_000, 10
	random, met := rand.New(rand.NewPCG(1, 2)), map[tablebase.Result]int{}
	for range sample {
		p := scatter(men, random)
		result, err := tables.Result(&p)
		if err != nil && !errors.Is(err, tablebase.ErrNoTable) {
			return nil, err
		}
		met[result]++
	}
	if missing := tables.Missing(); len(missing) > 0 {
		return nil, fmt.Errorf("--syzygy lacks %s", strings.Join(missing, ", "))
	}
	for _, result := range []tablebase.Result{tablebase.Win, tablebase.Draw, tablebase.Loss} {
		if met[result] >= least {
			results = append(results, result)
		}
	}
	return results, nil
}

// scatter returns a position of the men, which are spelt as in a FEN, that has no fault and has a move.
func scatter(men string, random *rand.Rand) (p rules.Position) {
	for {
		fen := newBoard(rules.Color(random.IntN(2)))
		for placed := 0; placed < len(men); {
			if at := random.IntN(len(fen)); fen[at] == emptySquare {
				fen[at] = men[placed]
				placed++
			}
		}
		if _, err := p.SetFEN(fen[:], false); err == nil && p.Faults() == 0 && p.Status() < rules.Stalemate {
			return p
		}
	}
}
