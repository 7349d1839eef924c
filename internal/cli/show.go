package cli

func showCommand() command {
	return command{
		name:      "show",
		arguments: "[FLAGS] [FILE...]",
		purpose:   "Draw records and explain them in words",
		about:     "Positions, puzzles, games and knight routes are shown in the terminal, as SVG pictures or on an HTML page.",
		examples: `
puzzlemill show -e 'g2 a8' --distances
puzzlemill show -e 'ke8 Re3 Nf6 Bb7' --attacks
puzzlemill show -e 'startpos moves f3 e5 g4 Qh4' -o mate.svg
puzzlemill show puzzles.csv -o boards/
puzzlemill show puzzles.csv -o report.html`,
		flags:  pipelineFlags(),
		format: "board",
		run:    func(in *invocation) error { return in.answerFiles(solveColumns) },
	}
}
