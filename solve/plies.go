package solve

// NextPly returns the row of the next ply of the last record, or nil if there is
// none. With Options.EachPly, Solve returns the position after a line's first ply.
func (s *Solver) NextPly() *Row {
	if s.facts&hasPly == 0 {
		return nil
	}
	return s.nextPly()
}

func (s *Solver) nextPly() *Row {
	if s.shown == len(s.played) || s.ctx.Err() != nil {
		return nil
	}
	s.text, s.row.CrossChecked = s.text[:0], false
	s.stepPly()
	if s.plan.options.CrossCheck == "all" {
		s.fen = s.position.AppendBoard(s.fen[:0])
		s.finish(s.crossCheckGame(s.fen, &s.position, nil, 0))
	} else {
		s.finish(nil)
	}
	return &s.row
}

// startPlies goes back to the start of a line that has been played through.
// A record without moves keeps its one row, as ply 0.
func (s *Solver) startPlies() {
	s.facts = s.facts&^hasLine | hasPly
	s.shown = 0
	if len(s.played) > 0 {
		s.position = s.start
		s.stepPly()
	}
}

func (s *Solver) stepPly() {
	s.position.Play(s.played[s.shown])
	s.shown, s.counted, s.scanned = s.shown+1, false, false
}

func (s *Solver) fillPly(c *Cell) { c.setInt(s.shown) }

func (s *Solver) fillMove(c *Cell) {
	if s.shown > 0 {
		s.setPlain(c, Text, s.position.AppendUCI(s.text, s.played[s.shown-1]))
	}
}
