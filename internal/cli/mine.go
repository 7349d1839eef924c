package cli

import (
	"errors"

	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/solve"
)

func mineCommand() command {
	return command{
		name:      "mine",
		arguments: "[FLAGS] [FILE...]",
		purpose:   "Turn games into puzzles",
		about: "By itself it finds forced mates, and proves them. With an engine it also finds winning tactics and mistakes. " +
			"Each puzzle is tagged with its themes.",
		examples: `
puzzlemill mine games.pgn -o puzzles.csv
puzzlemill mine games.pgn --engine stockfish --find chances,mistakes --player me -o mine.pgn
puzzlemill mine games.pgn --mate 2 --dedupe --limit 12 -f worksheet -o sheet.html

puzzlemill mine games.pgn.zst --mate 4 --where missed --dedupe -c id,fen,solution_san,played,game_url`,
		flags: pipelineFlags(mineFlags, engineFlags("to find winning tactics too")),
		table: "lichess",
		unit:  "position",
		run: func(in *invocation) error {
			if in.mining.Swing == 0 || in.mining.Gap == 0 {
				return errors.New("--swing and --gap are above 0")
			}
			in.solving.Mining = &in.mining
			columns := "line,id,setup_fen,setup_move,fen,solution_uci,solution_san,themes,game_url,player,played,missed"
			if !in.keepsPlainColumns() {
				columns, in.widens = columns+",opening_tags", true
			}
			return in.answerFiles(func(input.Kinds) string { return columns + ",error" })
		},
	}
}

var mineFlags = flagGroup{"Mining", func(f flagRows, s *settings) {
	f.inShortHelp(anyCommand).StringSliceVar(&s.mining.Find, "find", nil,
		"the `KINDS` of puzzle: chances (the default), mistakes, or both with a comma; mistakes need --engine")
	f.inShortHelp(anyCommand).StringArrayVar(&s.mining.Players, "player", nil,
		"keep only the puzzles of the player of this `NAME`; may repeat")
	f.Float64Var(&s.mining.Swing, "swing", solve.DefaultSwing,
		"a chance follows, and a mistake is, a move that throws away this `MUCH` win chance, which runs from -1 to 1 (default 0.5)")
	f.Float64Var(&s.mining.Gap, "gap", solve.DefaultGap, "each move of its solution is so `MUCH` better than the second best (default 0.5)")
}}
