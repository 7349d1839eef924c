package judge

import (
	"cmp"
	"errors"
	"strconv"
	"time"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
)

// A Program is what compare judges. Exactly one of the three commands is set.
type Program struct {
	Engine, Perftree, Program string

	UCIOptions   []string
	Nodes, Depth int
	MoveTime     time.Duration
	Timeout      time.Duration
	Lines        int
}

// command checks the program, and returns the words that start it.
func (p *Program) command(run *analysis.Options) ([]string, error) {
	switch set := min(len(p.Engine), 1) + min(len(p.Perftree), 1) + min(len(p.Program), 1); {
	case set != 1:
		return nil, errors.New("compare takes one of --engine, --perftree and --program")
	case p.Perftree != "" && run.Perft == 0:
		return nil, errors.New("--perftree needs --perft N")
	case p.Engine == "" && p.Lines > 0:
		return nil, errors.New("--engine-lines needs --engine CMD")
	case p.Program == "" && run.Perft > 0 && run.Mate > 0:
		return nil, errors.New("an engine is compared on --perft or on --mate, not on both at once")
	}
	return engine.Command(p.Engine+p.Perftree+p.Program, p.UCIOptions)
}

// usualLimits are for an engine that is given none.
var usualLimits = engine.Limits{MoveTime: time.Second}

func (p *Program) limits() engine.Limits {
	return cmp.Or(engine.Limits{Nodes: p.Nodes, Depth: p.Depth, MoveTime: p.MoveTime}, usualLimits)
}

func (p *Program) hasLimits() bool { return p.Nodes+p.Depth > 0 || p.MoveTime > 0 }

// commandFor returns the command line that shows a wrong count again.
func (p *Program) commandFor(at engine.Position, depth int) string {
	words := []string{"puzzlemill", "compare", "--engine", p.Engine}
	if p.Perftree != "" {
		words = []string{"puzzlemill", "compare", "--perftree", p.Perftree}
	}
	for _, option := range p.UCIOptions {
		words = append(words, "--option", option)
	}
	if at.Chess960 {
		words = append(words, "--chess960")
	}
	return engine.Quote(append(words, "--perft", strconv.Itoa(depth), "-e", at.String())...)
}
