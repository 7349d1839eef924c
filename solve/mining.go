package solve

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
	"github.com/puzzlemill/puzzlemill/solve/internal/mine"
)

// Mining makes the rows those of the puzzles in each game: its mates of up to Options.Mate moves, and with Options.Engine its tactics.
// Solve returns the row of the first ply and NextPly the others, each Filtered unless it sets a puzzle.
type Mining struct {
	Find    []string // "chances", "mistakes" or both; none is "chances"
	Players []string // if there are any, only their puzzles
	// A chance follows, and a mistake is, a move that throws away more win chance than Swing. Each move of the
	// solution is better than the second by more than Gap. Win chances run from -1 to 1, and 0 is the default.
	Swing, Gap float64
}

// The defaults of Mining.
const (
	DefaultMinedMate = 3
	DefaultSwing     = 0.5
	DefaultGap       = 0.5
)

// planMining also makes the options say what mined records are like.
func (o *Options) planMining() (*mine.Plan, error) {
	m := o.Mining
	switch {
	case m == nil:
		return nil, nil
	case !(m.Swing >= 0 && m.Swing < 2 && m.Gap >= 0 && m.Gap < 2):
		return nil, errors.New("--swing and --gap are differences of win chances, above 0 and below 2")
	case o.AnyMate:
		return nil, errors.New("mine takes no --any-mate, as a puzzle needs its shortest mate")
	case o.Verify || o.Compared != nil:
		return nil, errors.New("one plan cannot both mine and judge")
	case o.Filter.Rating != nil && !slices.ContainsFunc(o.Lets, func(let Let) bool { return let.Name == column.Rating.Name }):
		return nil, errors.New("a mined puzzle has no rating: to go by our estimate, add --let rating=estimated_rating; " +
			"those of the players are src.WhiteElo and src.BlackElo in --where")
	}
	kinds, err := o.minedKinds()
	if err != nil {
		return nil, err
	}
	plies := cmp.Or(o.Plies, &[2]int{1, math.MaxInt})
	o.Mate, o.EachPly, o.Plies = cmp.Or(o.Mate, DefaultMinedMate), false, nil
	o.Input.HasThemes, o.Input.SpacedThemes = true, false
	swing, gap := cmp.Or(m.Swing, DefaultSwing), cmp.Or(m.Gap, DefaultGap)
	return mine.NewPlan(mine.Options{Find: kinds, Players: m.Players, Swing: swing, Gap: gap, Plies: *plies}), nil
}

var kindsByName = map[string]mine.Kinds{"chances": mine.Chances, "mistakes": mine.Mistakes}

func (o *Options) minedKinds() (kinds mine.Kinds, err error) {
	for _, name := range o.Mining.Find {
		kind, isKnown := kindsByName[strings.ToLower(strings.TrimSpace(name))]
		if !isKnown {
			return 0, fmt.Errorf("--find: %.40q is neither chances nor mistakes", name)
		}
		kinds |= kind
	}
	if kinds&mine.Mistakes != 0 && o.Engine == nil {
		return 0, errors.New("--find mistakes needs --engine CMD, such as --engine stockfish")
	}
	return kinds, nil
}

// plyTests returns those of the filters that a ply settles, before a puzzle is sought there.
func (s *Solver) plyTests() (tests []mine.PlyTest) {
	if s.plan.patterns != nil {
		tests = append(tests, s.isMatchAt)
	}
	if s.where == nil {
		return tests
	}
	if test := s.where.PlyTest(); test != nil {
		tests = append(tests, test)
	}
	return tests
}

// mineGame takes a record that has been checked.
func (s *Solver) mineGame(game *reader.Record) *Row {
	if !s.miner.Begin(game) {
		return s.leaveOut(game)
	}
	s.crossChecksPuzzles = s.row.CrossChecked
	return s.minePly()
}

func (s *Solver) minePly() *Row {
	a, game := &s.analysis, &s.miner.Game
	a.Game = game
	puzzle, err := s.miner.Puzzle()
	if err != nil {
		s.row.Record = game.Record
		a.PassOver(game.Record, err)
		return s.finish()
	}
	if puzzle == nil || s.prescreens && !s.prescreen(puzzle) {
		return s.leaveOut(game.Record)
	}
	s.row.Record = puzzle
	if a.Load(puzzle) == nil && s.crossChecksPuzzles {
		s.crossCheckRecord()
	}
	return s.finish()
}
