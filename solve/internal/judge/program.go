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

// Enter makes the program a source of the run.
func (p *Program) Enter(run *analysis.Options) {
	timeout := cmp.Or(p.Timeout, time.Minute+p.MoveTime)
	options := analysis.ProgramOptions{Command: p.command(), UCIOptions: p.UCIOptions, Timeout: timeout}
	if p.Engine == "" {
		run.Program = &options
		return
	}
	run.Engine, run.EngineLines = &analysis.EngineOptions{ProgramOptions: options, Limits: p.limits(), IsCompared: true}, p.Lines
}

func (p *Program) command() string { return p.Engine + p.Perftree + p.Program }

// check also looks the program up, so that its absence is named before any fault of the columns.
func (p *Program) check(run *analysis.Options) error {
	switch set := min(len(p.Engine), 1) + min(len(p.Perftree), 1) + min(len(p.Program), 1); {
	case set != 1:
		return errors.New("compare takes one of --engine, --perftree and --program")
	case p.Perftree != "" && run.Perft == 0:
		return errors.New("--perftree needs --perft N")
	case p.Engine == "" && p.Lines > 0:
		return errors.New("--engine-lines needs --engine CMD")
	case p.Program == "" && run.Perft > 0 && run.Mate > 0:
		return errors.New("an engine is compared on --perft or on --mate, not on both at once")
	}
	_, err := engine.Command(p.command(), p.UCIOptions)
	return err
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
