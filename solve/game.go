package solve

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A game is an 8x8 record, played through on bitboards.
type game struct {
	position rules.Position // the one that the position columns describe
	start    rules.Position // as given; set only if there are moves
	final    rules.Position // set only for a puzzle
	played   []rules.Move   // from start to final
	shown    int            // how many of them lead to position
	dropped  rules.Faults   // the rights that the FEN claimed and cannot have

	counted   bool // whether the next two are known
	moveCount int
	checkers  rules.Bitboard

	moves []rules.Move // scratch
}

// given returns the position before any move.
func (g *game) given() *rules.Position {
	if len(g.played) > 0 {
		return &g.start
	}
	return &g.position
}

func (g *game) solution() []rules.Move { return g.played[g.shown:] }

func (s *Solver) loadPosition() (err error) {
	rec, fen := s.rec, s.rec.FEN
	s.scanned = false
	if rec.Diagram != nil {
		fen, err = s.loadDiagram()
		if err != nil || fen == nil {
			return err
		}
	}
	if err := s.loadGame(fen); err != nil {
		return err
	}
	if s.plan.options.Strict {
		if err := refuseFaults(s.faults()); err != nil {
			return err
		}
	}
	if s.plan.crossChecks.covers(s.RecordsBefore+rec.Number, rec.Number) {
		board, _, _ := bytes.Cut(fen, []byte{' '})
		return s.crossCheckGame(board, s.given(), s.played, s.shown)
	}
	return nil
}

// loadGame sets up a FEN and plays the record's moves.
func (s *Solver) loadGame(fen []byte) (err error) {
	rec := s.rec
	s.played, s.shown, s.counted = s.played[:0], 0, false
	s.dropped, err = s.position.SetFEN(fen, rec.Chess960)
	if err != nil {
		return err
	}
	s.facts |= hasBoard | hasBitboards
	if len(rec.Moves) == 0 && rec.Kind != reader.Puzzle {
		return nil
	}
	s.start = s.position
	if len(rec.Moves) > 0 {
		if _, err := s.play(&s.position, rec.Moves, len(rec.Moves)); err != nil {
			return err
		}
		s.scanned = false
	}
	line := rec.Solution
	if rec.SetupMove {
		line, err = s.play(&s.position, line, 1)
		if err != nil {
			return err
		}
		s.scanned = false
	}
	s.shown = len(s.played)
	if rec.Kind == reader.Puzzle {
		s.facts |= hasLine
		s.final = s.position
		_, err = s.play(&s.final, line, len(line))
	}
	return err
}

// play makes the first moves of line, and returns the rest.
func (s *Solver) play(p *rules.Position, line []byte, most int) (rest []byte, err error) {
	for end := len(s.played) + most; ; {
		s.played, line = p.PlayPlain(s.played, line, end-len(s.played))
		if len(line) == 0 || len(s.played) == end {
			return line, nil
		}
		if len(s.played) == cap(s.played) { // what earlier records left must not choose the parser
			s.played = slices.Grow(s.played, 64)
			continue
		}
		var text []byte
		text, line = movetext.Cut(line)
		if len(text) == 0 {
			return nil, nil
		}
		move, refusal := p.ParseMove(text)
		if refusal != nil {
			return nil, refusal.Code.Errorf("ply %d: %s %s in %s", len(s.played)+1, code.Quote(text), refusal.Reason, p.FEN())
		}
		p.Play(move)
		s.played = append(s.played, move)
	}
}

func refuseFaults(faults rules.Faults) error {
	if faults == 0 {
		return nil
	}
	return code.IllegalPosition.Errorf("%s (refused by --strict)", faults.AppendTo(nil))
}
