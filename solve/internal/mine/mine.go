// Package mine owns finding the puzzles in a game: mates that it proves, and tactics that an engine vouches for.
package mine

import (
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
	"github.com/puzzlemill/puzzlemill/solve/internal/themes"
)

// A PlyTest is false of a ply whose puzzle would be filtered out.
type PlyTest func(ply *analysis.Analysis) bool

// A Miner walks through one game after another, for one goroutine.
type Miner struct {
	Game  analysis.Analysis // at the ply in hand
	Tests []PlyTest         // a game is searched only up to the last ply that passes them all

	plan       *Plan
	solvers    [2]bool             // the sides whose puzzles are wanted
	covered    map[rules.Hash]bool // where the solver stands in the game's puzzles so far
	missed     map[idea]miss       // the last time that each was the key, if the game went another way
	asksEngine bool                // there is one, and it has not failed in this game
	estimates  []estimate          // for each ply from 0, once one is needed

	finder themes.Finder
	puzzle reader.Record
}

// NewMiner takes the options, context and sources of like.
func (p *Plan) NewMiner(like *analysis.Analysis) *Miner {
	m := &Miner{plan: p, covered: map[rules.Hash]bool{}, missed: map[idea]miss{}}
	m.Game.Options, m.Game.Context, m.Game.Sources, m.Game.OnSlow = like.Options, like.Context, like.Sources, like.OnSlow
	return m
}

// Begin goes to the first ply of a record that is not bad, and reports whether it has one.
func (m *Miner) Begin(rec *reader.Record) bool {
	g := &m.Game
	g.Forget()
	m.plan.metRecord.Store(true)
	if g.Load(rec) != nil || !g.Kind.Playable() || len(g.Played) == 0 {
		return false
	}
	m.plan.metGame.Store(true)
	for side := range m.solvers {
		m.solvers[side] = len(m.plan.Players) == 0 || m.plan.meets(g.Player(rules.Color(side)))
	}
	if m.solvers == [2]bool{} {
		return false
	}
	first := max(m.plan.Plies[0], 1)
	last := m.lastWanted(first, m.plan.Plies[1])
	if last < first {
		return false
	}
	g.Slow()
	g.NewSearch()
	clear(m.covered)
	clear(m.missed)
	m.estimates, m.asksEngine = nil, g.Engine() != nil
	return g.FirstPly(first, last)
}

// lastWanted returns the ply up to which the game must be searched, or 0.
// Those before it are all searched, as their puzzles may cover a later one.
func (m *Miner) lastWanted(first, last int) (wanted int) {
	g := &m.Game
	if len(m.Tests) == 0 || last < first || !g.FirstPly(first, last) {
		return last
	}
	for ; ; m.Next() {
		if !slices.ContainsFunc(m.Tests, func(passes PlyTest) bool { return !passes(g) }) {
			wanted = g.Shown
		}
		if !g.HasNextPly() {
			return wanted
		}
	}
}

// Next goes to the next ply, which there must be.
func (m *Miner) Next() {
	m.Game.Forget()
	m.Game.NextPly()
}

// Puzzle returns the one that the ply in hand sets, or nil. It lasts until the Miner moves on. An error is the engine's.
func (m *Miner) Puzzle() (*reader.Record, error) {
	g := &m.Game
	if !m.solvers[g.Turn()] || g.Played[g.Shown-1].IsNull() {
		return nil, nil
	}
	line, theme, isMistake := m.find()
	if err := g.Refusal(); err != nil {
		m.asksEngine = false // one that hangs would else cost a timeout for each ply
		return nil, err
	}
	if line == nil {
		return nil, nil
	}
	for i, p := 0, g.Position; i < len(line); i++ {
		m.covered[p.Hash()] = m.covered[p.Hash()] || i%2 == 0
		p.Play(line[i])
	}
	if m.hasLingered(line, isMistake) {
		return nil, nil
	}
	return m.record(line, theme), nil
}

// find returns the solution of the ply in hand, and for one that is no mate its theme. A chance may be a mistake too.
func (m *Miner) find() (line []rules.Move, theme string, isMistake bool) {
	g := &m.Game
	g.Stakes = analysis.Stakes{}
	isCovered := len(m.covered) > 0 && m.covered[g.Position.Hash()]
	seeksChance := m.plan.Find&Chances != 0 && !isCovered
	seeksMistake := m.plan.Find&Mistakes != 0 && m.mayBe(Mistakes) // to stray from a line is still one
	if !seeksChance && !seeksMistake {
		return nil, "", false
	}
	if mate := m.provedMate(g.Options.Mate); mate != nil {
		isMistake = seeksMistake && mate[0] != g.Line()[0] && m.throwsAwayMate()
		if seeksChance || isMistake {
			line = mate
		}
		return line, "", isMistake
	}
	if seeksMistake {
		t := m.newTrial()
		line, theme = t.solution(t.asMistake, level)
		isMistake = line != nil
	}
	if seeksChance && m.mayBe(Chances) {
		t := m.newTrial()
		if chance, itsTheme := t.solution(t.asChance, winning); chance != nil {
			line, theme = chance, itsTheme
		}
	}
	return line, theme, isMistake
}

func (m *Miner) provedMate(most int) []rules.Move {
	g := &m.Game
	line, settled := g.MoreSearch().SoleLine(&g.Position, most, g.Line())
	if !settled && most == g.Options.Mate {
		m.plan.unsettled.Add(1)
	}
	return line
}

// record takes the solution, and the themes that take an engine.
func (m *Miner) record(line []rules.Move, theme string) *reader.Record {
	g := &m.Game
	before, moves := g.Previous(), append([]rules.Move{g.Played[g.Shown-1]}, line...)
	found := m.finder.Append(strings.Fields(theme), themes.Puzzle{Start: &g.Position, Moves: line, Before: before, Setup: moves[0]})
	slices.Sort(found)
	id, tags := subject.StableID(&g.Position, line), []byte(strings.Join(slices.Compact(found), " "))
	m.puzzle.SetExcerpt(g.Record, before.AppendFEN(nil), before.AppendUCIList(nil, moves), id, tags)
	return &m.puzzle
}
