package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/puzzlemill/puzzlemill/internal/arrange"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/report"
)

func countCommand() command {
	return command{
		name:      "count",
		arguments: "[--by COLUMNS] [FLAGS] [FILE...]",
		purpose:   "Count the selected rows in each group",
		examples: `
puzzlemill count dump.csv.zst --by themes --mean rating
puzzlemill count dump.csv.zst --let 'band=int(rating / 200) * 200' --by band --sort band -o bands.html
puzzlemill count games.pgn --each-ply --by material --sort=-count --limit 20
puzzlemill count replies.jsonl --by themes --accuracy`,
		flags: pipelineFlags(countFlags, verifyFlags, engineFlags("for the columns engine_move, engine_score and so on")),
		run: func(in *invocation) error {
			in.planCount()
			in.solving.Verify = len(in.claims) > 0
			if err := in.readClaims(); err != nil {
				return err
			}
			return in.answerFiles(func(input.Kinds) string { return "" })
		},
	}
}

var countFlags = flagGroup{"Groups", func(f *pflag.FlagSet, s *settings) {
	listFlag(f, "by", "give a row to each value of these `COLUMNS`, and to each item of a list", func(name string) { s.count.By = append(s.count.By, name) })
	for _, kind := range []arrange.Kind{arrange.Mean, arrange.Min, arrange.Max, arrange.Sum} {
		listFlag(f, string(kind), fmt.Sprintf("add %s_COLUMN for this `COLUMN` of numbers", kind), func(name string) {
			s.count.Measures = append(s.count.Measures, arrange.Measure{Kind: kind, Column: name})
		})
	}
	f.BoolVar(&s.accuracy, "accuracy", false, "add the share of ok among ok and wrong, and its 95% interval, from the input's verdicts, or else from verifying it")
}}

// verdictColumn is what --accuracy counts. An input without it is verified first.
const verdictColumn = "verdict"

// planCount gives --sort, and with it --limit and --per, to the groups if they name only their columns.
func (in *invocation) planCount() {
	c, s := &in.count, &in.selection
	s.Count, c.Limit, in.writing.Counts = c, -1, true
	if in.accuracy {
		for _, kind := range []arrange.Kind{arrange.Accuracy, arrange.AccuracyLow, arrange.AccuracyHigh} {
			c.Measures = append(c.Measures, arrange.Measure{Kind: kind, Column: verdictColumn})
		}
	}
	if len(in.columns) > 0 {
		c.Columns = splitList(in.applyChoices(strings.Join(c.Names(), ",")))
	}
	var sort []arrange.SortKey
	for _, key := range s.Sort {
		sort = append(sort, arrange.SortKey{Column: c.Resolve(key.Column), Descending: key.Descending})
	}
	var per []string
	for _, name := range s.Per {
		per = append(per, c.Resolve(name))
	}
	switch {
	case len(sort) == 0 || slices.ContainsFunc(sort, func(key arrange.SortKey) bool { return !slices.Contains(c.Names(), key.Column) }):
	case len(per) == 0 || s.Sample > 0:
		c.Sort, c.Limit, s.Sort, s.Limit = sort, s.Limit, nil, -1
	case s.Limit >= 0 && !slices.ContainsFunc(per, func(name string) bool { return !slices.Contains(c.By, name) }):
		c.Sort, c.Limit, c.Per, s.Sort, s.Limit, s.Per = sort, s.Limit, per, nil, -1, nil
	default:
		c.Sort, s.Sort = sort, nil
	}
	if s.Limit >= 0 && len(s.Sort)+len(s.Per) == 0 {
		in.warn(fmt.Sprintf("--limit counts only the first %d rows; for the largest groups, add --sort=-count", s.Limit))
	}
	if s.Limit < 0 && len(s.Sort) > 0 {
		in.warn("--sort changes nothing, as it names other columns than the counts' own: " + strings.Join(c.Names(), ", "))
	}
}

// checkCount refuses what only rows can do.
func (in *invocation) checkCount(format report.Format) error {
	switch {
	case in.selection.Count == nil:
	case !format.CanCount():
		return fmt.Errorf("count writes a table, JSON, Parquet, SQL, text or html, and not %s", format.Name)
	case in.pattern != nil:
		return errors.New("count writes one file, so -o takes no {COLUMN}")
	}
	return nil
}

// writeCounts follows the last row.
func (s *sink) writeCounts() error {
	s.groups = new(s.arranger.Groups())
	for row := range s.arranger.Counts {
		if err := s.writer.Write(row); err != nil {
			return err
		}
	}
	return nil
}
