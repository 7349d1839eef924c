package solve

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
)

// An Engine speaks UCI, and gives the engine columns, the tactics of Mining and the doubts of Verify. Each Solver runs its own process.
type Engine struct {
	Command    string   // is split into words, and never given to a shell
	UCIOptions []string // each as Name=Value, or Name for a button
	// Limits on a search; 0 is none, and with none at all it is DefaultEngineNodes.
	Nodes, Depth int
	MoveTime     time.Duration
	Timeout      time.Duration // for one answer; 0 is a minute beyond MoveTime
	Lines        int           // how many moves engine_moves has
}

// DefaultEngineNodes is a limit that, unlike a time, gives the same answer in every run.
const DefaultEngineNodes = 200_000

// options returns nil if e is. The command is left to check.
func (e *Engine) options() *analysis.EngineOptions {
	if e == nil {
		return nil
	}
	return &analysis.EngineOptions{
		UCIOptions: e.UCIOptions, Timeout: cmp.Or(e.Timeout, time.Minute+e.MoveTime),
		Limits: cmp.Or(engine.Limits{Nodes: e.Nodes, Depth: e.Depth, MoveTime: e.MoveTime}, engine.Limits{Nodes: DefaultEngineNodes}),
	}
}

func (p *Plan) findEngine() (err error) {
	if e := p.options.Engine; e != nil {
		p.analysis.Engine.Words, err = engine.Command(e.Command, e.UCIOptions)
	}
	return withInstallHint(err)
}

func withInstallHint(err error) error {
	if !errors.Is(err, engine.ErrNeverStarts) || errors.Is(err, engine.ErrNoOption) {
		return err
	}
	return fmt.Errorf(`%w. Stockfish is a free UCI engine: "apt install stockfish" puts it in /usr/games, and there are "brew install stockfish" and stockfishchess.org`, err)
}
