package column

import (
	"context"
	"fmt"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/grade"
	"github.com/puzzlemill/puzzlemill/solve/internal/option"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
	"github.com/puzzlemill/puzzlemill/solve/internal/tablebase"
)

var tableSource = &Source{
	Option: option.Flag("syzygy", "read the Syzygy endgame tables in this `DIR`; may repeat"),
	Cost:   Listing, Prepare: prepareTables, Columns: tableColumns, Group: "position",
}

func prepareTables(run *analysis.Options, folders []string) (Opener, error) {
	set, err := tablebase.Open(folders...)
	if err != nil {
		return nil, fmt.Errorf("--syzygy: %w", err)
	}
	run.SourceWarnings = append(run.SourceWarnings, func() []string { return tableWarnings(set) })
	return func(context.Context) analysis.Source { return analysis.Tables{Set: set} }, nil
}

func tableWarnings(set *tablebase.Set) (warnings []string) {
	const mostNamed = 20
	missing := set.Missing()
	if len(missing) > mostNamed+1 {
		missing = append(missing[:mostNamed], fmt.Sprint(len(missing)-mostNamed, " more"))
	}
	if len(missing) > 0 {
		warnings = append(warnings, "some positions have no answer from the tables, as --syzygy lacks "+list.Series(missing, "and"))
	}
	if set.UsedUnsummed() {
		warnings = append(warnings, fmt.Sprintf("the checksums of tables over %d GiB are not tested", tablebase.MostSummed>>30))
	}
	return warnings
}

var tableColumns = []*Column{
	{
		Name: "table_result", Grade: grade.TableResult, Type: cell.Text, For: subject.Playable, Added: true,
		Doc: "With --syzygy DIR: win, cursed_win, draw, blessed_loss or loss for the side to move, as if the halfmove clock stood at 0.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if result, err := a.Tables().Result(&a.Position); a.TablesAnswer(err) {
				c.SetWord(a, result.String())
			}
		},
	},
	{
		Name: "table_dtz", Grade: grade.TableDistance, Type: cell.Int, For: subject.Playable, Added: true,
		Doc: "Its plies to a capture, a pawn move or mate: 0 in a draw, and below 0 in a loss.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if plies, err := a.Tables().DTZ(&a.Position); a.TablesAnswer(err) {
				c.SetInt(plies)
			}
		},
	},
	{
		Name: "table_moves", Grade: grade.TableMoves, Type: cell.List, For: subject.Playable, Added: true, LooksLikeInput: true,
		Doc: "The moves that keep that result, in UCI.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if moves, err := a.Tables().AppendKeeping(make([]rules.Move, 0, 64), &a.Position); a.TablesAnswer(err) {
				c.SetSorted(a, len(moves), func(dst []byte, i int) []byte { return a.Position.AppendUCI(dst, moves[i]) })
			}
		},
	},
}
