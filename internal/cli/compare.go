package cli

import (
	"fmt"
	"math"
	"time"

	"github.com/spf13/pflag"
)

func compareCommand() command {
	return command{
		name:      "compare",
		arguments: "(--engine CMD | --perftree CMD | --program CMD) [FLAGS] [FILE...]",
		purpose:   "Run another program over the records, and judge its answers",
		examples: `
puzzlemill compare --engine ./my-engine --perft 4 positions.epd --problems-only
puzzlemill compare --engine stockfish --mate 3 mates.epd --engine-time 200
puzzlemill compare --engine ./my-engine wac.epd --baseline last.csv -o results.xml
puzzlemill compare --program 'python3 adapter.py' positions.fen`,
		flags: pipelineFlags(programFlags, verdictFlags),
		run: func(in *invocation) error {
			in.program.MoveTime = time.Duration(in.moveTime) * time.Millisecond
			in.solving.Rival = &in.program
			return in.judgeFiles()
		},
	}
}

var programFlags = flagGroup{"The other program", func(f *pflag.FlagSet, s *settings) {
	r := &s.program
	f.StringVar(&r.Engine, "engine", "", "a UCI engine's `CMD`: judged on --perft, on --mate, or else on the records' lines, bm and am")
	f.StringVar(&r.Perftree, "perftree", "", "a script, run as `CMD` DEPTH FEN [MOVES], to judge on --perft")
	f.StringVar(&r.Program, "program", "", "a `CMD` that reads a record a line, and prints a JSON object of our columns a line")
	f.StringArrayVar(&r.UCIOptions, "option", nil, "set a UCI option, as `NAME=VALUE`; may repeat")
	numberFlag(f, &r.Nodes, "engine-nodes", "", 1, math.MaxInt, "limit the engine's search to `N` nodes")
	numberFlag(f, &r.Depth, "engine-depth", "", 1, math.MaxInt32, "limit it to `N` plies")
	numberFlag(f, &s.moveTime, "engine-time", "", 1, math.MaxInt32, "limit it to `MS` milliseconds (default 1000, if it has no other limit)")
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
}}
