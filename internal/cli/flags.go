package cli

import (
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/puzzlemill/puzzlemill/internal/arrange"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/report"
	"github.com/puzzlemill/puzzlemill/solve"
	"github.com/puzzlemill/puzzlemill/solve/generate"
)

// settings hold the values of all flags.
type settings struct {
	reading reader.Options
	solving solve.Options
	writing report.Options

	generating generate.Options
	selection  arrange.Options
	count      arrange.Count
	splitBy    string

	inline  []string
	origin  string
	columns []string
	output  string
	resume  bool
	colour  string

	accuracy, performance bool

	program  solve.Program
	moveTime int // in milliseconds
	mining   solve.Mining
	baseline string
	claims   []string
	mends    bool

	answerPattern string

	workers  int
	progress string
	summary  string
	quiet    bool

	help, helpAll, version bool
}

// A flagGroup is a section of the full help. Commands share groups.
type flagGroup struct {
	title  string
	define func(flagRows, *settings)
}

// flagRows is where a group defines its flags.
type flagRows struct {
	*pflag.FlagSet
	// If a command's short help is being made, short gets the flags that it shows.
	short   *pflag.FlagSet
	command string
}

// inShortHelp starts the row of a flag that most users of some commands need. The short help shows its usage up to the first semicolon.
func (f flagRows) inShortHelp(commands string) flagRows {
	if f.short != nil && (commands == anyCommand || slices.Contains(strings.Fields(commands), f.command)) {
		f.FlagSet = f.short
	}
	return f
}

// anyCommand stands for all that have the flag.
const anyCommand = "*"

// pipelineFlags returns a command's own flags, and those of every command that reads records.
func pipelineFlags(own ...flagGroup) []flagGroup {
	return append(own, outputFlags, inputFlags, boardFlags, searchFlags, selectFlags, pictureFlags, runFlags)
}

var inputFlags = flagGroup{"Input", func(f flagRows, s *settings) {
	f.inShortHelp("solve show").StringArrayVarP(&s.inline, "record", "e", nil, "read this `TEXT` in place of a file; may repeat")
	choiceFlag(f.inShortHelp("inspect"), &s.reading.Format, "input-format", "", "auto", reader.Formats(), "read the input as")
	choiceFlag(f.inShortHelp("inspect"), &s.reading.SetupMove, "setup-move", "", "auto", []string{"yes", "no"},
		"whether a puzzle's moves start with the opponent's:")
	choiceFlag(f, &s.reading.At, "at", "", "auto", []string{"start", "end"}, "which position of a line of moves is in question:")
	const encodingUsage = "read text in the encoding `NAME`, such as windows-1251 or shift_jis (default UTF-8)"
	f.inShortHelp("inspect").Func("encoding", encodingUsage, func(name string) error {
		s.reading.Encoding = name
		return reader.Options{Encoding: name}.Check()
	})
	f.Func("piece-letters", "read moves in `LANG`, such as de, es, fr, it, nl or ru, or with five letters for KQRBN", func(name string) error {
		s.reading.PieceLetters = name
		return reader.Options{PieceLetters: name}.Check()
	})
	f.BoolVar(&s.reading.Chess960, "chess960", false, "read KQkq as the castling rights of Chess960")
	f.inShortHelp("solve count").BoolVar(&s.solving.EachPly, "each-ply", false, "give a row to every position of a game or a solution")
	rangeFlag(f, &s.solving.Plies, "plies", "the same for this `RANGE` of plies (half-moves), as 10-40, 20- or -9; 0 is the start")
	for _, column := range []struct {
		value                   *string
		name, what, inShortHelp string
	}{
		{&s.reading.FENColumn, "fen", "positions", "inspect"},
		{&s.reading.MovesColumn, "moves", "moves", "inspect"},
		{&s.reading.IDColumn, "id", "ids", "inspect"},
		{&s.reading.RatingColumn, "rating", "ratings", "inspect"},
		{&s.reading.ThemesColumn, "themes", "themes", "inspect"},
		{&s.reading.FromColumn, "from", "the knight's start", ""},
		{&s.reading.ToColumn, "to", "the knight's target", ""},
	} {
		f.inShortHelp(column.inShortHelp).StringVar(column.value, column.name+"-column", "",
			"the `COLUMN` or key of "+column.what+": a name, a number from 1, or none")
	}
}}

var boardFlags = flagGroup{"Boards", func(f flagRows, s *settings) {
	f.StringVar(&s.reading.Board, "board", "", "the board of knight pairs and piece lists, as `WxH` or infinite (default 8x8)")
	f.StringVar(&s.reading.Blocked, "blocked", "", "the `SQUARES` that a knight may not land on, as b3,c2")
	f.StringVar(&s.reading.Leaper, "leaper", "", "move by `A,B` squares instead of the knight's 1,2")
	choiceFlag(f, &s.origin, "origin", "", "1", []string{"0"}, "coordinates count from")
}}

var searchFlags = flagGroup{"Search", func(f flagRows, s *settings) {
	const longestMate, deepestPerft, mostHashMiB = 100, 30, 1 << 16
	numberFlag(f.inShortHelp("solve mine compare generate"), &s.solving.Mate, "mate", "", 1, longestMate,
		fmt.Sprintf("find the shortest forced mate of up to `N` moves; for mine, the default is %d", solve.DefaultMinedMate))
	f.BoolVar(&s.solving.AnyMate, "any-mate", false, "with --mate N: take any forced mate, which reaches far longer ones")
	f.inShortHelp("generate").StringVar(&s.solving.Goal, "goal", "",
		"list every solution of a `GOAL`, as h#2 for a helpmate in 2; also #3, =2, s#3, h#2.5, h=2, or stated for each record's own")
	numberFlag(f.inShortHelp("verify"), &s.solving.Nodes, "nodes", "", 1, math.MaxInt,
		fmt.Sprintf("give up on a mate or a goal, as unknown, after `N` positions (default %d)", solve.DefaultNodes))
	numberFlag(f.inShortHelp("solve compare generate"), &s.solving.Perft, "perft", "", 1, deepestPerft,
		"count all the ways to play `N` half-moves")
	f.inShortHelp("verify generate").StringVar(&s.solving.Ask, "ask", "",
		"the `COLUMN` that a model is asked for, as pins or solution_san; it sets prompt and answer, and how verify grades replies")
	f.BoolVar(&s.solving.WholeLine, "whole-line", false,
		"ask for a puzzle's solution with all the solver's moves; verify then fails a partial one")
	s.solving.HashMiB = solve.DefaultHashMiB
	const hashUsage = "the `MiB` of each hash table: a worker has up to two for mates, and perft has one; 0 is none (default %d)"
	numberFlag(f, &s.solving.HashMiB, "hash", "", 0, mostHashMiB, fmt.Sprintf(hashUsage, solve.DefaultHashMiB))
	defineSourceFlags(f, s)
}}

var pictureFlags = flagGroup{"Pictures", func(f flagRows, s *settings) {
	const mostBoards = 100_000
	f.inShortHelp("show").BoolVar(&s.writing.Attacks, "attacks", false, "draw the squares that each piece attacks, in a colour of its own")
	f.inShortHelp("show").BoolVar(&s.writing.Distances, "distances", false, "draw the knight's distance to every square")
	s.writing.Boards = 50
	numberFlag(f.inShortHelp("show"), &s.writing.Boards, "boards", "", 0, mostBoards,
		"draw the first `N` records on an HTML page (default 50)")
	choiceFlag(f, &s.colour, "color", "", "auto", []string{"always", "never"}, "draw boards in colour:")
}}

var outputFlags = flagGroup{"Output", func(f flagRows, s *settings) {
	var formats []string
	for _, format := range report.Formats() {
		formats = append(formats, format.Name)
	}
	f.inShortHelp("solve verify mine compare generate").StringArrayVarP(&s.columns, "columns", "c", nil,
		"write the columns `a,b`, or with +a,b add them to the usual ones; new=old renames one")
	const letUsage = "define a column, as `NAME=EXPR`, such as 'band=int(rating / 200) * 200'; may repeat"
	f.inShortHelp("count").Func("let", letUsage, func(text string) error {
		name, expression, ok := strings.Cut(text, "=")
		if !ok {
			return fmt.Errorf("%q is not NAME=EXPR", text)
		}
		s.solving.Lets = append(s.solving.Lets, solve.Let{Name: strings.TrimSpace(name), Expression: expression})
		return nil
	})
	choiceFlag(f.inShortHelp("solve verify mine generate"), &s.writing.Format, "format", "f", "", formats, "write as")
	f.inShortHelp(anyCommand).StringVarP(&s.output, "output", "o", "",
		"write to `FILE`, whose ending picks the format; .zst or .gz compresses, and {COLUMN} in it makes a file for each value")
	f.inShortHelp("solve mine").BoolVar(&s.resume, "resume", false, "go on from where the same command stopped, or start afresh")
	f.StringVar(&s.writing.Table, "table", "", "the `NAME` of the table in SQL (default puzzles)")
	f.StringVar(&s.writing.Title, "title", "", "the `TEXT` at the top of a page; it may have a {COLUMN} of -o")
	f.BoolVar(&s.writing.NoHeader, "no-header", false, "write no header in CSV and TSV")
	f.BoolVar(&s.writing.RawCells, "raw-cells", false, "do not put ' before text that a spreadsheet would run as a formula")
}}

var runFlags = flagGroup{"Run", func(f flagRows, s *settings) {
	const mostWorkers = 1024
	s.workers = runtime.GOMAXPROCS(0)
	numberFlag(f, &s.workers, "workers", "j", 1, mostWorkers, "use `N` workers (default: one for each core)")
	choiceFlag(f, &s.solving.CrossCheck, "cross-check", "", "sample", []string{"all", "off"}, "the records that notnil/chess answers again:")
	f.BoolVar(&s.solving.Strict, "strict", false, "make a position with faults an error")
	choiceFlag(f, (*string)(&s.selection.OnError), "on-error", "", "row", []string{"skip", "stop"}, "what a bad record does:")
	choiceFlag(f, &s.progress, "progress", "", "auto", []string{"always", "never"}, "show a progress bar:")
	f.StringVar(&s.summary, "summary", "", "write the run's totals to `FILE`, as JSON")
	f.BoolVarP(&s.quiet, "quiet", "q", false, "print no progress, warnings or summary line")
}}

var generalFlags = flagGroup{"General", func(f flagRows, s *settings) {
	f.BoolVarP(&s.help, "help", "h", false, "show the short help")
	f.BoolVar(&s.helpAll, "help-all", false, "show the help with every flag")
	f.BoolVar(&s.version, "version", false, "show the version")
}}
