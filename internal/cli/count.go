package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/arrange"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/report"
)

func countCommand() command {
	return command{
		name:      "count",
		arguments: "[--by COLUMNS] [FLAGS] [FILE...]",
		purpose:   "Count records by theme, rating or any other column",
		about:     `It gives one row to each group, the largest first. "puzzlemill columns" lists what can be counted by.`,
		examples: `
puzzlemill count dump.csv.zst --by themes --mean rating
puzzlemill count dump.csv.zst --let 'band=int(rating / 200) * 200' --by band --sort band
puzzlemill count games.pgn --each-ply --by material --sort=-count --limit 20
puzzlemill count replies.jsonl --by themes --accuracy
puzzlemill count scores.csv --performance`,
		flags: pipelineFlags(countFlags, verifyFlags, engineFlags(forEngineColumns)),
		run: func(in *invocation) error {
			in.planCount()
			in.solving.Verify = len(in.claims) > 0 || in.answerPattern != "" || in.solving.WholeLine
			if err := in.readClaims(); err != nil {
				return err
			}
			return in.answerFiles(func(input.Kinds) string { return "" })
		},
	}
}

var countFlags = flagGroup{"Groups", func(f flagRows, s *settings) {
	listFlag(f.inShortHelp(anyCommand), "by", "give a row to each value of these `COLUMNS`, and to each item of a list", func(name string) {
		s.count.By = append(s.count.By, name)
	})
	for _, kind := range []arrange.Kind{arrange.Mean, arrange.Min, arrange.Max, arrange.Sum} {
		listFlag(f.inShortHelp(anyCommand), string(kind), fmt.Sprintf("add %s_COLUMN for this `COLUMN` of numbers", kind), func(name string) {
			s.count.Measures = append(s.count.Measures, arrange.Measure{Kind: kind, Column: name})
		})
	}
	f.inShortHelp(anyCommand).BoolVar(&s.accuracy, "accuracy", false,
		"add the share of right answers, and its 95% interval; it is ok among ok and wrong, by the input's verdicts or else by verifying it")
	f.inShortHelp(anyCommand).BoolVar(&s.performance, "performance", false,
		"add the Elo rating that the answers earn on rated puzzles, and its 95% interval")
}}

// What --accuracy and --performance count.
const verdictColumn, ratingColumn = "verdict", "rating"

// lacksVerdicts reports whether the input must be verified before it is counted.
func (in *invocation) lacksVerdicts() bool {
	return (in.accuracy || in.performance) && !slices.Contains(in.solving.Input.Fields, verdictColumn)
}

// adviseOnRatings adds the remedy to a plan's error, if that may be for want of the ratings.
func (in *invocation) adviseOnRatings(err error) error {
	if lacksColumn := in.solving.MayNeedSurvey(err); in.performance && lacksColumn && !in.solving.Input.HasRating {
		return fmt.Errorf("%w; --performance needs each puzzle's rating: %s", err, arrange.HowToRate)
	}
	return err
}

func (in *invocation) planCount() {
	c := &in.count
	in.writing.Counts = true
	if in.accuracy {
		for _, kind := range []arrange.Kind{arrange.Accuracy, arrange.AccuracyLow, arrange.AccuracyHigh} {
			c.Measures = append(c.Measures, arrange.Measure{Kind: kind, Column: verdictColumn})
		}
	}
	if in.performance {
		c.Performance = &arrange.Performance{Verdict: verdictColumn, Rating: ratingColumn}
	}
	if len(in.columns) > 0 {
		c.Columns = splitList(in.applyChoices(strings.Join(c.Names(), ",")))
	}
	if warning := in.selection.CountBy(c); warning != "" {
		in.warn(warning)
	}
}

// checkCount refuses what only rows can do.
func (in *invocation) checkCount(format report.Format) error {
	switch {
	case !in.writing.Counts:
	case !format.CanCount():
		return fmt.Errorf("count writes a table, JSON, Parquet, SQL, text or html, and not %s", format.Name)
	case in.pattern != nil:
		return errors.New("count writes one file, so -o takes no {COLUMN}")
	}
	return nil
}

// writeCounts follows the last row.
func (s *sink) writeCounts() error {
	s.groups = new(s.arranger.Counter.Groups())
	for row := range s.arranger.Counter.Rows {
		if err := s.writer.Write(row); err != nil {
			return err
		}
	}
	return nil
}
