package generate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/knight"
)

// listedArea is the largest empty board whose pairs are all listed, so that none is missed and a shortage is known at once.
const listedArea = 32 * 32

func knightRecipe(o Options) (recipe, error) {
	o.Leaper = cmp.Or(o.Leaper, knight.Leap)
	area := o.Board.X * o.Board.Y
	blocked := int(o.Blocked*float64(area) + 0.5)
	if !(o.Blocked >= 0 && o.Blocked < 1) {
		return recipe{}, errors.New("the share of blocked squares is at least 0 and below 1")
	}
	if blocked == 0 && area <= listedArea {
		return listedPairs(o)
	}
	// Unless told, go as far as the knight can get from the middle, which every start has a fair chance of.
	var search knight.Search
	search.SetBoard(o.Board, o.Leaper, nil)
	search.Flood(o.Board.Div(2))
	distances := [2]int{1, 1}
	for i := range area {
		distances[1] = max(distances[1], search.Distance(pointAt(i, o.Board)))
	}
	if o.Distances != nil {
		distances = [2]int{o.Distances[0], min(o.Distances[1], area)}
	}
	span := max(distances[1]-distances[0]+1, 1)
	return recipe{chunk: 64, tries: max(200, min(20_000, 50_000_000/area)), newMaker: func(context.Context) maker {
		var search knight.Search
		return func(slot int, random *rand.Rand) string {
			return randomPair(&search, o, blocked, distances[0]+slot%span, random)
		}
	}}, nil
}

func pointAt(index int, size image.Point) image.Point { return image.Pt(index%size.X, index/size.X) }

func randomPair(search *knight.Search, o Options, count, distance int, random *rand.Rand) string {
	order := random.Perm(o.Board.X * o.Board.Y)
	count = min(count, len(order)-1)
	slices.Sort(order[:count])
	blocked := make([]image.Point, count)
	for i := range blocked {
		blocked[i] = pointAt(order[i], o.Board)
	}
	from, free := pointAt(order[count], o.Board), order[count:]
	search.SetBoard(o.Board, o.Leaper, blocked)
	search.Flood(from)
	to := slices.IndexFunc(free, func(i int) bool { return search.Distance(pointAt(i, o.Board)) == distance })
	if to < 0 {
		return ""
	}
	return spellPair(o, from, pointAt(free[to], o.Board), blocked)
}

func spellPair(o Options, from, to image.Point, blocked []image.Point) string {
	return string(square.AppendOptions([]byte(square.Name(from)+" "+square.Name(to)), o.Board, o.Leaper, blocked))
}

// listedPairs deals from each distance in turn. One that runs out of pairs drops out.
func listedPairs(o Options) (recipe, error) {
	area, distances := o.Board.X*o.Board.Y, *cmp.Or(o.Distances, &[2]int{1, listedArea})
	byDistance := make([][]int, area)
	var search knight.Search
	search.SetBoard(o.Board, o.Leaper, nil)
	for from := range area {
		search.Flood(pointAt(from, o.Board))
		for to := range area {
			if d := search.Distance(pointAt(to, o.Board)); d >= max(distances[0], 0) && d <= distances[1] {
				byDistance[d] = append(byDistance[d], from*area+to)
			}
		}
	}
	random := rand.New(rand.NewPCG(mix(o.Seed), 0))
	var dealt []int
	for len(byDistance) > 0 && len(dealt) < o.Count {
		byDistance = slices.DeleteFunc(byDistance, func(pairs []int) bool { return len(pairs) == 0 })
		for i, pairs := range byDistance {
			pick := random.IntN(len(pairs))
			dealt, pairs[pick], byDistance[i] = append(dealt, pairs[pick]), pairs[0], pairs[1:]
		}
	}
	if len(dealt) < o.Count {
		return recipe{}, fmt.Errorf("the request cannot be met: the %dx%d board has only %d such pairs, and %d are asked for",
			o.Board.X, o.Board.Y, len(dealt), o.Count)
	}
	return recipe{chunk: 256, tries: 1, newMaker: func(context.Context) maker {
		return func(slot int, _ *rand.Rand) string {
			return spellPair(o, pointAt(dealt[slot]/area, o.Board), pointAt(dealt[slot]%area, o.Board), nil)
		}
	}}, nil
}
