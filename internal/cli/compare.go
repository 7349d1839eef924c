package cli

func compareCommand() command {
	return command{
		name:      "compare",
		arguments: "(--engine CMD | --perftree CMD | --program CMD) [FLAGS] [FILE...]",
		purpose:   "Run another program over the records, and judge its answers",
		about: "Use it to score an engine on puzzles, or to find the move that a move generator gets wrong. " +
			"The exit status is 1 if an answer is wrong.",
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

var programFlags = flagGroup{"The other program", func(f flagRows, s *settings) {
	r := &s.program
	f.inShortHelp(anyCommand).StringVar(&r.Engine, "engine", "",
		"judge the UCI engine `CMD` on --perft, on --mate, or else on the file's solutions; those include EPD's bm and am")
	f.inShortHelp(anyCommand).StringVar(&r.Perftree, "perftree", "", "judge a script on --perft, which is run as `CMD` DEPTH FEN [MOVES]")
	f.inShortHelp(anyCommand).StringVar(&r.Program, "program", "",
		"judge a `CMD` that answers each line of input with a line of JSON; its keys are our columns")
	defineEngineSettings(f, s, "", " (default 1000, if it has no other limit)")
}}
