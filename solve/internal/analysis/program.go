package analysis

import (
	"context"
	"time"

	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
)

// ProgramOptions say how another program is run.
type ProgramOptions struct {
	Command    string
	UCIOptions []string
	Timeout    time.Duration
}

// A Program is the Source that is one process of another program. That starts when it is first asked.
type Program struct {
	engine.Client
	Fatal error // why it cannot be used at all
}

// Err returns Fatal.
func (p *Program) Err() error { return p.Fatal }

// Find looks the program up, and returns how a goroutine gets its own process of it.
func (o *ProgramOptions) Find(run *Options) (open func(context.Context) *Program, err error) {
	words, err := engine.Command(o.Command, o.UCIOptions)
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context) *Program {
		return &Program{Client: engine.Client{Context: ctx, Words: words, Options: o.UCIOptions, Timeout: o.Timeout, Remarks: &run.Remarks}}
	}, nil
}
