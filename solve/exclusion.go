package solve

import (
	"github.com/puzzlemill/puzzlemill/internal/base/seen"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// An Exclusion is the records that a run is to leave out. An export may lose the tags that make a line a game, so it matches
// a game from a set-up position to a puzzle of that position too. Once it is filled, goroutines may share it.
type Exclusion struct {
	// EachPly makes Add take every position of a puzzle's line, as it does of a game's.
	EachPly  bool
	Symmetry Symmetry // must be that of the run

	positions    seen.Set // of the records that are no games
	ofGames      seen.Set // each game, and each position in it
	size         int
	hasBareStart bool
	subject      subject.Subject
}

// Add adds a record, unless it is bad.
func (e *Exclusion) Add(rec *reader.Record) error {
	s := &e.subject
	s.Symmetry = e.Symmetry.images()
	if err := s.Load(rec); err != nil {
		return err
	}
	set, isGame, first := &e.positions, s.IsGame(), 1
	if isGame {
		set, first = &e.ofGames, s.Shown
	}
	e.add(set, s.KeyAs(isGame))
	e.hasBareStart = e.hasBareStart || s.Kind == subject.Position && s.IsInitial()
	if s.Kind.Playable() && (isGame || e.EachPly) && s.FirstPly(first, len(s.Played)) {
		for e.add(set, s.Key()); s.HasNextPly(); e.add(set, s.Key()) {
			s.NextPly()
		}
	}
	return nil
}

func (e *Exclusion) add(set *seen.Set, key seen.Key) {
	if set.Add(key) {
		e.size++
	}
}

// Size returns how many different positions and games it holds.
func (e *Exclusion) Size() int { return e.size }

// HasBareStart reports whether some record is an initial position without moves, as a game is that has been written as a FEN.
func (e *Exclusion) HasBareStart() bool { return e.hasBareStart }

// Has reports whether a row, which must have no error, is to be left out.
func (e *Exclusion) Has(row *Row) bool {
	s := &row.solver.analysis.Subject
	isGame := s.IsGame()
	key := s.KeyAs(isGame)
	if isGame {
		return e.ofGames.Has(key) || !s.IsInitial() && e.positions.Has(s.PositionKey())
	}
	return e.positions.Has(key) || e.ofGames.Has(key)
}
