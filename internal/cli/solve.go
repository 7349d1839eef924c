package cli

import "github.com/puzzlemill/puzzlemill/internal/input"

func solveCommand() command {
	return command{
		name:      "solve",
		arguments: "[FLAGS] [FILE...]",
		purpose:   "Answer every record of the files, or of standard input",
		about: "A record is a position, a puzzle, a game, or two squares for a knight to travel between. " +
			"Each gives one row, with a column for each answer.",
		examples: `
puzzlemill -e 'g2 a8' -c distance,path
puzzlemill -e 'startpos moves f3 e5 g4 Qh4' -f json
puzzlemill positions.fen --mate 3 -o answers.csv
puzzlemill lichess_db_puzzle.csv.zst --theme fork --rating 1200-1600 --sample 50 -o forks.pgn

puzzlemill positions.fen -c input,status,checkers,legal_moves
puzzlemill lichess_db_puzzle.csv.zst -c +final_fen -o answers.jsonl`,
		flags: pipelineFlags(engineFlags(forEngineColumns)),
		run: func(in *invocation) error {
			return in.answerFiles(solveColumns)
		},
	}
}

func solveColumns(kinds input.Kinds) string {
	switch {
	case !kinds.Puzzles:
		return "line,kind,input,status,check,checkers,legal_moves,distance,path,faults,error"
	case !kinds.Others:
		return "line,id,fen,turn,status,check,checkers,legal_moves,solution_san,final_status,rating,themes,faults,error"
	}
	return "line,kind,id,input,fen,turn,status,check,checkers,legal_moves,distance,path,solution_san,final_status,rating,themes,faults,error"
}
