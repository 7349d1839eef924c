package solve

import (
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
)

// A Rival is another program, whose answers the verdict columns judge. Exactly one
// of the three commands is set. A command is split into words, and never given to a shell.
type Rival struct {
	Engine   string // speaks UCI
	Perftree string // is run as "COMMAND DEPTH FEN [MOVES]"
	Program  string // reads a record a line, and prints a JSON object a line

	UCIOptions   []string // each as Name=Value
	Nodes, Depth int      // limits on the engine's search; 0 is none
	MoveTime     time.Duration
	Timeout      time.Duration // for one answer; 0 is a minute beyond MoveTime
}

func (p *Plan) setRival(r *Rival) (err error) {
	switch set := min(len(r.Engine), 1) + min(len(r.Perftree), 1) + min(len(r.Program), 1); {
	case set != 1:
		return errors.New("compare takes one of --engine, --perftree and --program")
	case r.Perftree != "" && p.options.Perft == 0:
		return errors.New("--perftree needs --perft N")
	case r.Program == "" && p.options.Perft > 0 && p.options.Mate > 0:
		return errors.New("an engine is compared on --perft or on --mate, not on both at once")
	}
	for _, option := range r.UCIOptions {
		if !strings.Contains(option, "=") || strings.ContainsAny(option, "\r\n") {
			return fmt.Errorf("--option takes NAME=VALUE, not %q", option)
		}
	}
	p.rivalWords, err = engine.Split(r.Engine + r.Perftree + r.Program)
	if err != nil {
		return err
	}
	if _, err := exec.LookPath(p.rivalWords[0]); err != nil {
		return fmt.Errorf("%s %w: %w", p.rivalWords[0], engine.ErrNeverStarts, errors.Unwrap(err))
	}
	return nil
}

// Err reports that the rival cannot be run at all, after which no verdict is to be trusted.
func (s *Solver) Err() error { return s.fatal }

// Close ends the rival's process, if there is one.
func (s *Solver) Close() {
	if s.client != nil {
		s.client.Close()
	}
}

func (s *Solver) compare(r *Rival) {
	if s.client == nil {
		s.client = &engine.Client{Context: s.ctx, Words: s.plan.rivalWords, Options: r.UCIOptions, Timeout: cmp.Or(r.Timeout, time.Minute+r.MoveTime)}
	}
	s.slow()
	var err error
	switch {
	case r.Program != "":
		err = s.compareProgram()
	case s.facts&hasBitboards == 0:
		s.find(Unknown, "unsupported", "an engine takes only positions on the 8x8 board")
	case s.position.Faults() != 0:
		s.find(Unknown, "unsupported", "engines are not made for a position with %s", s.position.Faults().AppendTo(nil))
	case s.plan.options.Perft > 0:
		err = s.comparePerft(r)
	default:
		err = s.compareSearch(r)
	}
	if failure, ok := errors.AsType[*engine.Failure](err); ok {
		s.find(Wrong, failure.Code, "%s", failure.Reason)
	} else if errors.Is(err, engine.ErrNoChess960) {
		s.find(Unknown, "unsupported", "%v", err)
	} else if err != nil {
		s.fatal = err
	}
}

// enginePosition returns the row's position as the record reaches it, so that the engine makes those moves itself.
func (s *Solver) enginePosition() engine.Position {
	start := s.given()
	if start.Faults() != 0 {
		return engine.Position{FEN: s.position.FEN(), Chess960: start.Chess960()}
	}
	return engine.Position{FEN: start.FEN(), Moves: strings.Fields(string(start.AppendUCIList(nil, s.played[:s.shown]))), Chess960: start.Chess960()}
}
