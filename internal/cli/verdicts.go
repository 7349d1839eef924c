package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/puzzlemill/puzzlemill/internal/arrange"
	"github.com/puzzlemill/puzzlemill/internal/base/files"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/report"
	"github.com/puzzlemill/puzzlemill/solve"
)

// What verify and compare share.

var verdictFlags = flagGroup{"Verdicts", func(f flagRows, s *settings) {
	f.inShortHelp(anyCommand).BoolVar(&s.selection.ProblemsOnly, "problems-only", false, "write only the rows that are not ok")
	f.inShortHelp(anyCommand).StringVar(&s.baseline, "baseline", "",
		"set the verdicts against an earlier run's output `FILE`, and fail only on what broke")
}}

func (in *invocation) judgeFiles() error {
	if in.baseline != "" {
		if in.isOutput(in.baseline) {
			return errors.New("--baseline is also the output: choose another file to write")
		}
		file, err := os.Open(in.baseline)
		if err != nil {
			return fmt.Errorf("--baseline: %w", files.Error(in.baseline, err))
		}
		in.solving.Baseline, err = solve.ReadBaseline(file, in.baseline)
		_ = file.Close() // it was only read
		if err != nil {
			return fmt.Errorf("--baseline: %w", err)
		}
		in.alsoRead, _ = input.Find(in.baseline) // it has just been read
	}
	return in.answerFiles(func(input.Kinds) string { return "line,id,fen,error" })
}

// checkedBy returns report.Options.Checked.
func checkedBy(a *arrange.Arranger) func() report.Verdicts {
	v := a.Totals.Verdicts
	if v == nil {
		return nil
	}
	return func() report.Verdicts {
		return report.Verdicts{OK: v.OK, Wrong: v.Wrong, Doubtful: v.Doubtful, Unknown: v.Unknown, Bad: a.Totals.Bad}
	}
}
