package judge

import (
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"strconv"
	"strings"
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
}

// command checks the program, and returns the words that start it.
func (p *Program) command(run *analysis.Options) ([]string, error) {
	switch set := min(len(p.Engine), 1) + min(len(p.Perftree), 1) + min(len(p.Program), 1); {
	case set != 1:
		return nil, errors.New("compare takes one of --engine, --perftree and --program")
	case p.Perftree != "" && run.Perft == 0:
		return nil, errors.New("--perftree needs --perft N")
	case p.Program == "" && run.Perft > 0 && run.Mate > 0:
		return nil, errors.New("an engine is compared on --perft or on --mate, not on both at once")
	}
	for _, option := range p.UCIOptions {
		if !strings.Contains(option, "=") || strings.ContainsAny(option, "\r\n") {
			return nil, fmt.Errorf("--option takes NAME=VALUE, not %q", option)
		}
	}
	words, err := engine.Split(p.Engine + p.Perftree + p.Program)
	if err != nil {
		return nil, err
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		return nil, fmt.Errorf("%s %w: %w", words[0], engine.ErrNeverStarts, errors.Unwrap(err))
	}
	return words, nil
}

// limits returns the words after "go". With none set, the engine gets a second, and may stop at the mate that there is.
func (p *Program) limits(mateIn int) string {
	var words []string
	for i, limit := range []int{p.Nodes, p.Depth, int(p.MoveTime.Milliseconds())} {
		if limit > 0 {
			words = append(words, []string{"nodes", "depth", "movetime"}[i], strconv.Itoa(limit))
		}
	}
	if words == nil && mateIn > 0 {
		return fmt.Sprintf("mate %d movetime 1000", mateIn)
	}
	return cmp.Or(strings.Join(words, " "), "movetime 1000")
}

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
