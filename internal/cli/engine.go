package cli

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"github.com/puzzlemill/puzzlemill/solve"
)

// engineFlags are those of a command that an engine helps, for some purpose.
func engineFlags(purpose string) flagGroup {
	return flagGroup{"Engine", func(f flagRows, s *settings) {
		f.inShortHelp("solve verify mine").StringVar(&s.program.Engine, "engine", "", "run the UCI engine `CMD`, such as stockfish, "+purpose)
		defineEngineSettings(f, s, fmt.Sprintf(" (default %d, if it has no other limit)", solve.DefaultEngineNodes), "")
	}}
}

const forEngineColumns = "for its best move and score"

// defineEngineSettings takes what the help says of the default, for nodes and for time.
func defineEngineSettings(f flagRows, s *settings, nodes, moveTime string) {
	const mostLines = 256
	r := &s.program
	numberFlag(f, &r.Lines, "engine-lines", "", 1, mostLines, "add the engine's `N` best moves and their scores")
	f.inShortHelp("compare").StringArrayVar(&r.UCIOptions, "option", nil,
		"set an option of the engine, as `NAME=VALUE`; NAME alone presses a button; may repeat")
	numberFlag(f, &r.Nodes, "engine-nodes", "", 1, math.MaxInt, "limit the engine's search to `N` nodes"+nodes)
	numberFlag(f.inShortHelp("compare"), &r.Depth, "engine-depth", "", 1, math.MaxInt32, "let the engine look `N` half-moves ahead")
	numberFlag(f.inShortHelp("compare"), &s.moveTime, "engine-time", "", 1, math.MaxInt32, "let it think for `MS` milliseconds"+moveTime)
	f.Func("timeout", "the `TIME` to wait for one answer, as 30s or 30 (default 60s beyond --engine-time)", func(text string) (err error) {
		r.Timeout, err = time.ParseDuration(text)
		if err != nil {
			r.Timeout, err = time.ParseDuration(text + "s")
		}
		if err != nil || r.Timeout <= 0 {
			return fmt.Errorf("%q is no time such as 30s or 500ms", text)
		}
		return nil
	})
}

// withEngine returns the options with what the engine's flags say. An engine under test is no help to the plan.
func (in *invocation) withEngine() solve.Options {
	options, r := in.solving, &in.program
	r.MoveTime = time.Duration(in.moveTime) * time.Millisecond
	if options.Compared == nil && in.flags.Changed("engine") {
		options.Engine = &solve.Engine{
			Command: r.Engine, UCIOptions: r.UCIOptions, Nodes: r.Nodes, Depth: r.Depth, MoveTime: r.MoveTime, Timeout: r.Timeout, Lines: r.Lines,
		}
	}
	return options
}

// chooseEngine hands --engine to the plan, and refuses its settings without it.
func (in *invocation) chooseEngine() error {
	in.solving = in.withEngine()
	if in.solving.Compared != nil || in.solving.Engine != nil {
		return nil
	}
	var err error
	for _, name := range []string{"engine-lines", "engine-nodes", "engine-depth", "engine-time", "option", "timeout", "swing", "gap"} {
		if in.flags.Changed(name) {
			err = cmp.Or(err, fmt.Errorf("--%s needs --engine CMD", name))
		}
	}
	return err
}

// mayAskSlowSource reports whether one may be asked about rows once they are found.
func (in *invocation) mayAskSlowSource() bool { return in.withEngine().MayAskAboutRows() }
