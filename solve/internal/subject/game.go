package subject

import (
	"cmp"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/opening"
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
	openings  opening.Walk
}

// Start returns the position before any move.
func (g *game) Start() *rules.Position {
	if len(g.Played) > 0 {
		return &g.start
	}
	return &g.Position
}

// End returns the position after the last move that could be played.
func (s *Subject) End() *rules.Position {
	if s.Record.Kind == reader.Puzzle {
		return &s.Final
	}
	return &s.Position
}

// Dropped returns the rights that the FEN claimed and cannot have.
func (g *game) Dropped() rules.Faults { return g.dropped }

// Line returns the moves that lead on from Position.
func (g *game) Line() []rules.Move { return g.Played[g.Shown:] }

// GivenFEN returns the text that Start was read from.
func (s *Subject) GivenFEN() []byte {
	if s.Record.Diagram != nil {
		return s.diagramFEN
	}
	return s.Record.FEN
}

var errOddLine = code.BadRecord.Errorf("the line has an odd length, but the others start with the opponent's move and have an even one; " +
	"it is cut short, or has no such move (--setup-move yes or no reads all lines alike)")

// loadGame sets up a FEN and plays the record's moves.
func (s *Subject) loadGame(fen []byte) (err error) {
	rec, p := s.Record, &s.Position
	if rec.Kind == reader.Puzzle {
		p = &s.Final // where it is played on, as a kernel must wait for a fresh copy
	}
	s.Played, s.Shown, s.parsed = s.Played[:0], 0, false
	s.openings.Reset()
	if rec.FromPGN() && !rec.Chess960 && string(fen) == rules.StartFEN {
		*p, s.dropped = rules.Initial(), 0
	} else {
		s.dropped, err = p.SetFEN(fen, rec.Chess960)
	}
	if err != nil {
		return err
	}
	s.Kind = Position
	if len(rec.Moves) == 0 && rec.Kind != reader.Puzzle {
		return nil
	}
	return s.playMoves(p)
}

// playMoves goes on from the start, which is in p.
func (s *Subject) playMoves(p *rules.Position) (err error) {
	rec := s.Record
	s.start = *p
	if len(rec.Moves) > 0 {
		s.Scanned = false
		if err := s.play(p, rec.Moves, nil); err != nil {
			return err
		}
		s.Shown = len(s.Played)
	}
	switch {
	case rec.Kind != reader.Puzzle:
		return nil
	case rec.SetupMove:
		s.Scanned = false
		err = s.play(p, rec.Solution, &s.Position)
		if plies := len(s.Played) - s.Shown; plies%2 == 1 && err == nil && rec.MustBeEven {
			return errOddLine
		} else if plies > 0 {
			s.Kind, s.Shown = Puzzle, s.Shown+1
			return err
		} else if err != nil {
			return err
		}
	}
	s.Kind, s.Position = Puzzle, *p
	return s.play(p, rec.Solution, nil)
}

// play makes the moves of line. If afterFirst is not nil, it gets the position after the first.
func (s *Subject) play(p *rules.Position, line []byte, afterFirst *rules.Position) error {
	for {
		moves, length := p.PlayPlain(s.Played[len(s.Played):cap(s.Played)], line, afterFirst)
		s.Played = s.Played[:len(s.Played)+moves]
		if length >= len(line) {
			return nil
		}
		line = line[length:]
		if moves > 0 {
			afterFirst = nil
		}
		if len(s.Played) == cap(s.Played) { // what earlier records left must not choose the parser
			s.Played = slices.Grow(s.Played, 64)
			continue
		}
		var text []byte
		text, line = movetext.Cut(line)
		if len(text) == 0 {
			return nil
		}
		if err := s.playWritten(p, text); err != nil {
			return err
		}
		if afterFirst != nil {
			*afterFirst, afterFirst = *p, nil
		}
	}
}

// playWritten makes a move in any spelling.
func (s *Subject) playWritten(p *rules.Position, text []byte) error {
	move, refusal := p.ParseWritten(text)
	if refusal != nil {
		if err := cmp.Or(movetext.Damage(text), s.otherLanguageOfLine(p, text)); err != nil {
			return err
		}
		return refusal.Code.Errorf("ply %d: %s %s in %s", len(s.Played)+1, code.Quote(text), refusal.Reason, p.FEN())
	}
	p.Play(move)
	s.Played = append(s.Played, move)
	return nil
}
