package subject

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A game is an 8x8 record, played through on bitboards.
type game struct {
	Position rules.Position // the one that the row is about
	Final    rules.Position // where a Puzzle's line ends
	Played   []rules.Move   // from Start to the last move of the record
	Shown    int            // how many of those lead to Position

	start     rules.Position // set only if there are moves
	dropped   rules.Faults   // the rights that the FEN claimed and cannot have
	lineBegun bool           // Load failed after it had reached a Puzzle's position
}

// Start returns the position before any move.
func (g *game) Start() *rules.Position {
	if len(g.Played) > 0 {
		return &g.start
	}
	return &g.Position
}

// Line returns the moves that lead on from Position.
func (g *game) Line() []rules.Move { return g.Played[g.Shown:] }

// GivenFEN returns the text that Start was read from.
func (s *Subject) GivenFEN() []byte {
	if s.Record.Diagram != nil {
		return s.diagramFEN
	}
	return s.Record.FEN
}

// loadGame sets up a FEN and plays the record's moves.
func (s *Subject) loadGame(fen []byte) (err error) {
	rec := s.Record
	s.Played, s.Shown, s.parsed = s.Played[:0], 0, false
	s.dropped, err = s.Position.SetFEN(fen, rec.Chess960)
	if err != nil {
		return err
	}
	s.Kind = Position
	if len(rec.Moves) == 0 && rec.Kind != reader.Puzzle {
		return nil
	}
	s.start = s.Position
	if len(rec.Moves) > 0 {
		s.Scanned = false
		if _, err := s.play(&s.Position, rec.Moves, len(rec.Moves)); err != nil {
			return err
		}
	}
	line := rec.Solution
	if rec.SetupMove {
		s.Scanned = false
		line, err = s.play(&s.Position, line, 1)
		if err != nil {
			return err
		}
	}
	s.Shown = len(s.Played)
	if rec.Kind == reader.Puzzle {
		s.Kind, s.Final = Puzzle, s.Position
		_, err = s.play(&s.Final, line, len(line))
	}
	return err
}

// play makes the first moves of line, and returns the rest.
func (g *game) play(p *rules.Position, line []byte, most int) (rest []byte, err error) {
	for end := len(g.Played) + most; ; {
		g.Played, line = p.PlayPlain(g.Played, line, end-len(g.Played))
		if len(line) == 0 || len(g.Played) == end {
			return line, nil
		}
		if len(g.Played) == cap(g.Played) { // what earlier records left must not choose the parser
			g.Played = slices.Grow(g.Played, 64)
			continue
		}
		var text []byte
		text, line = movetext.Cut(line)
		if len(text) == 0 {
			return nil, nil
		}
		move, refusal := p.ParseWritten(text)
		if refusal != nil {
			if err := movetext.Damage(text); err != nil {
				return nil, err
			}
			return nil, refusal.Code.Errorf("ply %d: %s %s in %s", len(g.Played)+1, code.Quote(text), refusal.Reason, p.FEN())
		}
		p.Play(move)
		g.Played = append(g.Played, move)
	}
}
