package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
	"github.com/puzzlemill/puzzlemill/internal/export"
	"github.com/puzzlemill/puzzlemill/internal/service"
	"github.com/puzzlemill/puzzlemill/solve"
)

// A Format is one way of writing rows.
type Format struct {
	Name    string
	Endings []string // of the file names that ask for it
	Doc     string
	// Needs lists the columns that the format builds its own shape from; a table has
	// none. It shows any other columns as extras, and Extras are the usual ones.
	Needs, Extras []string
	MinedExtras   []string // come last, for a puzzle that was mined from a game
	Optional      []string // fields that have a place in its shape only where the input has them, and never in a mined puzzle
	// KeepsTags says that solve.OwnTags follows the usual columns.
	KeepsTags bool
	// OnlyExtras says that flags such as --mate add no columns of their own to the Extras.
	OnlyExtras bool
	// Reads says which of the input's own fields it takes from a record, and not from a column.
	Reads         []string
	ReadsAny      func(field string) bool // for fields that no list can name
	Appendable    bool                    // each row is written as it comes, so an output can be continued
	FixedHeader   bool                    // all rows must have the same columns: see solve.Options.OpenFields
	OnlyPositions bool                    // a row without a FEN, and so a bad one, is not written
	Holds         string                  // which rows those are, in words
	DrawsFirst    bool                    // only the first Options.Boards rows get a board

	layout, counts func([]solve.Column, Options) layout
	check          func([]solve.Column) error
	takes          func(export.Game) bool // if set, only some of the positions
}

// CanHold reports whether the format writes a row that has no error. It fills no cell.
func (f *Format) CanHold(row *solve.Row) bool {
	game, isPosition := row.Game()
	return !f.OnlyPositions || isPosition && (f.takes == nil || f.takes(game))
}

// ReadsField reports whether Reads has a field or a part of it, in any letter case, or ReadsAny takes it.
func (f *Format) ReadsField(field string) bool {
	if f.ReadsAny != nil && f.ReadsAny(field) {
		return true
	}
	within := strings.ToLower(field) + "."
	return slices.ContainsFunc(f.Reads, func(name string) bool { return strings.HasPrefix(strings.ToLower(name)+".", within) })
}

// NeedsFor returns Needs, and a column for each of the Optional fields that the input of a run has.
func (f *Format) NeedsFor(run solve.Options) []string {
	needs := slices.Clone(f.Needs)
	for _, name := range f.Optional {
		isIt := func(field string) bool { return strings.EqualFold(strings.TrimPrefix(field, sourcePrefix), name) }
		if run.Mining == nil && slices.ContainsFunc(run.Input.Fields, isIt) {
			needs = append(needs, sourcePrefix+name)
		}
	}
	return needs
}

// Check returns an error if the format cannot hold the columns.
func (f Format) Check(columns []solve.Column) error {
	if f.check == nil {
		return nil
	}
	return f.check(columns)
}

// CanCount reports whether the format can show counts of groups.
func (f Format) CanCount() bool { return f.Needs == nil || f.counts != nil }

const positions = "positions on the 8x8 board"

var formats = []Format{
	{Name: "csv", Endings: []string{".csv"}, Doc: "comma-separated values", FixedHeader: true, Appendable: true, layout: newTable(',')},
	{Name: "tsv", Endings: []string{".tsv", ".tab"}, Doc: "tab-separated values", FixedHeader: true, Appendable: true, layout: newTable('\t')},
	{Name: "json", Endings: []string{".json"}, Doc: "one array of objects", Appendable: true, layout: newJSONArray},
	{
		Name: "jsonl", Endings: []string{".jsonl", ".ndjson", ".jsonlines", ".ldjson"}, Doc: "one object a line",
		Appendable: true, layout: newJSONLines,
	},
	{
		Name: "parquet", Endings: []string{".parquet", ".pq", ".parq"}, Doc: "typed columns",
		FixedHeader: true, layout: newParquet, check: checkParquetNames,
	},
	{
		Name: "sql", Endings: []string{".sql"}, Doc: "a table for SQLite, PostgreSQL or DuckDB",
		FixedHeader: true, Appendable: true, layout: newSQL, check: checkSQLNames,
	},
	{
		Name: "lichess", Doc: "CSV in the shape of the Lichess puzzle dump",
		Needs: lichessNeeds, Optional: []string{dailyDate}, Reads: []string{dailyDate}, FixedHeader: true,
		OnlyPositions: true, Holds: "puzzles that have a setup move and a solution", Appendable: true,
		layout: newLichess, takes: export.Game.HasSetupAndLine,
	},
	{
		Name: "pgn", Endings: []string{".pgn"}, Doc: "a game from each position",
		Needs: exportNeeds, Extras: exportExtras, MinedExtras: []string{"game_url"}, KeepsTags: true,
		Reads:         append([]string{"Result"}, service.Fields...),
		OnlyPositions: true, Holds: positions, Appendable: true, layout: newGames(export.PGN),
	},
	{
		Name: "epd", Endings: []string{".epd"}, Doc: "a position and its operations a line",
		Needs: exportNeeds, Extras: exportExtras, KeepsTags: true,
		OnlyPositions: true, Holds: positions, Appendable: true, layout: newGames(export.EPD),
	},
	{
		Name: "fen", Endings: []string{".fen"}, Doc: "a position a line",
		Needs:         exportNeeds[:1],
		OnlyPositions: true, Holds: positions, Appendable: true, layout: newGames(export.FEN),
	},
	{Name: "text", Doc: "one short line a record", Needs: textNeeds, Appendable: true, layout: newTextLines, counts: newCountTable},
	{
		Name: "findings", Doc: "the verdicts that are not ok, for a person to read",
		Needs: findingNeeds, Reads: []string{titleTag}, Appendable: true, layout: newFindingList,
	},
	{
		Name: "board", Doc: "a board and its explanation, for a terminal",
		Needs: pictureNeeds, ReadsAny: solve.MayBeDrawn, Appendable: true, layout: newBoards,
	},
	{
		Name: "svg", Endings: []string{".svg"}, Doc: "a picture of one record, or a folder of them",
		Needs: pictureNeeds, ReadsAny: solve.MayBeDrawn, layout: newSVGFiles,
	},
	{
		Name: "html", Endings: []string{".html", ".htm"}, Doc: "a page of charts and boards",
		Needs: pageNeeds, Reads: []string{titleTag}, ReadsAny: solve.MayBeDrawn, DrawsFirst: true, layout: newPage, counts: newCountPage,
	},
	{
		Name: "worksheet", Doc: "a page to print: six boards to a sheet, and then the answers",
		Needs: lessonNeeds, Extras: []string{"id", "themes"},
		OnlyPositions: true, Holds: positions, layout: newWorksheet,
	},
	{
		Name: "trainer", Doc: "a page on which the puzzles are solved",
		Needs: lessonNeeds, Extras: []string{"rating", "themes"}, MinedExtras: []string{"estimated_rating", "game_url"}, OnlyExtras: true,
		OnlyPositions: true, Holds: "puzzles whose solution is given or proved", layout: newTrainer, takes: export.Game.HasSolution,
	},
	{Name: "junit", Endings: []string{".xml"}, Doc: "verdicts as test cases, for CI", Needs: junitNeeds, layout: newJUnit},
}

// Formats returns every format, the default first.
func Formats() []Format { return slices.Clone(formats) }

// FormatNamed returns the format of that name; "" is the default.
func FormatNamed(name string) (Format, error) {
	var names []string
	for _, format := range formats {
		if name == "" || strings.EqualFold(format.Name, name) {
			return format, nil
		}
		names = append(names, format.Name)
	}
	return Format{}, fmt.Errorf("unknown format %q%s (there are %s)", name, suggest.Hint(name, names), strings.Join(names, ", "))
}
