package solve

import (
	"cmp"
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

func (e *Engine) forAnalysis() *analysis.EngineOptions {
	timeout := cmp.Or(e.Timeout, time.Minute+e.MoveTime)
	limits := engine.Limits{Nodes: e.Nodes, Depth: e.Depth, MoveTime: e.MoveTime}
	return &analysis.EngineOptions{
		ProgramOptions: analysis.ProgramOptions{Command: e.Command, UCIOptions: e.UCIOptions, Timeout: timeout},
		Limits:         cmp.Or(limits, engine.Limits{Nodes: DefaultEngineNodes}),
	}
}
