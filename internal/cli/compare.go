package cli

import "github.com/spf13/pflag"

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
			in.solving.Compared = &in.program
			return in.judgeFiles()
		},
	}
}

var programFlags = flagGroup{"The other program", func(f *pflag.FlagSet, s *settings) {
	r := &s.program
	f.StringVar(&r.Engine, "engine", "", "a UCI engine's `CMD`: judged on --perft, on --mate, or else on the records' lines, bm and am")
	f.StringVar(&r.Perftree, "perftree", "", "a script, run as `CMD` DEPTH FEN [MOVES], to judge on --perft")
	f.StringVar(&r.Program, "program", "", "a `CMD` that reads a record a line, and prints a JSON object of our columns a line")
	defineEngineSettings(f, s, "", " (default 1000, if it has no other limit)")
}}
