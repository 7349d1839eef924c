package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/solve/generate"
)

func generateCommand() command {
	return command{
		name:      "generate",
		arguments: "(knight | status | mate | goal | perft | endgame) --count N [FLAGS]",
		purpose:   "Make a dataset of questions with proved answers",
		about: "The task says what is asked: a knight's fewest moves, check or checkmate, a forced mate, a problem's solution, " +
			"a count of moves, or who wins an endgame. The same seed gives the same records, and no two are alike.",
		examples: `
puzzlemill generate knight --count 1000 --board 12x12 --blocked 0.2 --distance 2-6
puzzlemill generate status --count 10000 --seed 7 --split train=90,test=10 -o status.parquet
puzzlemill generate mate --mate 2 --count 500 -o mates.pgn
puzzlemill generate goal --goal 'h#2' --count 50 -o helpmates.pgn
puzzlemill generate perft --perft 4 --count 200 -o suite.epd

puzzlemill generate endgame --material KRvKP --syzygy tables --count 300`,
		flags: []flagGroup{taskFlags, outputFlags, searchFlags, selectFlags, pictureFlags, runFlags},
		run:   runGenerate,
	}
}

var taskFlags = flagGroup{"Task", func(f flagRows, s *settings) {
	f, g := f.inShortHelp(anyCommand), &s.generating
	g.Count = 100
	numberFlag(f, &g.Count, "count", "n", 1, math.MaxInt32, "make `N` records (default 100)")
	pairFlag(f, &g.Board, "board", "x", "knight, and status with --lone-king: the board, as `WxH` (default 8x8)")
	pairFlag(f, &g.Leaper, "leaper", ",", "knight: move by `A,B` squares (default 1,2)")
	f.Func("blocked", "knight: the `SHARE` of squares that are blocked, as 0.2 or 20%", func(text string) (err error) {
		share, isPercent := strings.CutSuffix(text, "%")
		g.Blocked, err = strconv.ParseFloat(share, 64)
		if err != nil {
			return fmt.Errorf("%q is no share such as 0.2", text)
		}
		if isPercent {
			g.Blocked /= 100
		}
		return nil
	})
	rangeFlag(f, &g.Distances, "distance", "knight: the `RANGE` of distances to balance over, as 2-6")
	f.BoolVar(&g.LoneKing, "lone-king", false, "status: make diagrams of a black king against White")
	f.StringVar(&g.Material, "material", "", "endgame: the `PIECES`, White's first, as KRvKP, with tables from --syzygy DIR")
}}

// A task has its default columns, and the flags that are its alone.
type task struct{ columns, flags string }

func tasks() map[string]task {
	return map[string]task{
		"knight":  {"record,input,distance,path", "board leaper blocked distance"},
		"status":  {"record,input,fen,status,checkers,legal_moves", "lone-king"},
		"mate":    {"record,fen,solution_san", "mate"},
		"goal":    {"record,fen,stipulation,solution_san", "goal"},
		"perft":   {"record,fen,src.*", "perft"},
		"endgame": {"record,fen,table_result,table_dtz,table_moves", "material"},
	}
}

func runGenerate(in *invocation) error {
	g := &in.generating
	g.Task, g.Goal = in.flags.Arg(0), in.solving.Goal
	if g.Goal != "" && (g.Task == "" || g.Task == "mate") {
		g.Task = "goal"
	}
	if g.Task == "" || in.flags.NArg() > 1 {
		return fmt.Errorf("generate takes one task: %s", strings.Join(generate.Tasks(), ", "))
	}
	if g.Task == "perft" {
		in.solving.Perft = cmp.Or(in.solving.Perft, 3)
	}
	if g.Task == "endgame" {
		in.solving.Ask = cmp.Or(in.solving.Ask, "table_result")
	}
	task, known := tasks()[g.Task]
	if g.Task == "status" && g.LoneKing {
		task.flags += " board"
	}
	for name := range strings.FieldsSeq("board leaper blocked distance lone-king material goal mate any-mate perft nodes") {
		if known && in.flags.Changed(name) && !slices.Contains(strings.Fields(task.flags), name) {
			return fmt.Errorf("--%s does not apply to this task; see puzzlemill generate --help", name)
		}
	}
	g.Seed, g.Workers, g.Mate, g.Perft = uint64(in.selection.Seed), in.workers, in.solving.Mate, in.solving.Perft
	g.Tables = in.solving.SourceFlags["syzygy"]
	records, err := generate.New(context.Background(), *g)
	if err != nil {
		return err
	}
	in.reading.Format = generate.Format(g.Task)
	made := input.Input{Name: "generate", Size: -1, Generated: true, Open: func() (io.ReadCloser, error) { return records, nil }}
	return in.answer([]input.Input{made}, func(input.Kinds) string { return task.columns + ",prompt,answer,error" })
}
