package cli

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/arrange"
	"github.com/puzzlemill/puzzlemill/report"
	"github.com/puzzlemill/puzzlemill/solve"
)

var selectFlags = flagGroup{"Selection, in this order", func(f flagRows, s *settings) {
	for _, flag := range s.selection.Flags() {
		defineStepFlag(f.inShortHelp(flag.InShortHelp), flag)
	}
	const splitUsage = "add the column split, in `SHARES` such as train=90,test=10; it goes by a stable hash of the position"
	f.inShortHelp("generate").Func("split", splitUsage, func(list string) (err error) {
		s.solving.Split, err = parseShares(list)
		return err
	})
	const symmetryUsage = "for --match, --exclude, --dedupe and --split, count these `TWINS` as the same position: " +
		"colours, mirror or colours,mirror"
	f.Func("symmetry", symmetryUsage, func(list string) error {
		for name := range strings.SplitSeq(list, ",") {
			if err := s.solving.Symmetry.Add(strings.TrimSpace(name)); err != nil {
				return err
			}
		}
		return nil
	})
	choiceFlag(f, &s.splitBy, "split-by", "", "position", []string{"record"}, "with record, all the plies of a game go to one part; split by")
}}

func defineStepFlag(f flagRows, flag arrange.Flag) {
	switch {
	case flag.Switch != nil:
		f.BoolVar(flag.Switch, flag.Name, false, flag.Usage)
	case flag.Number != nil:
		*flag.Number = flag.Default
		numberFlag(f, flag.Number, flag.Name, "", flag.Least, math.MaxInt, flag.Usage)
	case flag.Range != nil:
		rangeFlag(f, flag.Range, flag.Name, flag.Usage)
	case flag.Item != nil:
		listFlag(f, flag.Name, flag.Usage, flag.Item)
	default:
		f.Func(flag.Name, flag.Usage, flag.Text)
	}
}

// completeSelection tells the steps what other flags have settled, and the plan what it is to filter by.
func (in *invocation) completeSelection(format report.Format) {
	s := &in.selection
	s.Format, s.Boards, s.HasBaseline = format, in.writing.Boards, in.baseline != ""
	if in.pattern != nil {
		s.FileColumns = in.pattern.Columns
	}
	s.Filter.MatchInPlace = in.flags.Changed("at") && in.reading.At != "auto" && !in.walksPlies()
	in.solving.Filter = s.Filter
}

// checkModifiers refuses a flag that only changes another, without that other.
func (in *invocation) checkModifiers() error {
	if in.flags.Changed("split-by") && in.solving.Split == nil {
		return errors.New("--split-by needs --split")
	}
	if in.flags.Changed("symmetry") && !slices.ContainsFunc([]string{"match", "exclude", "dedupe", "split"}, in.flags.Changed) {
		return errors.New("--symmetry needs --match, --exclude, --dedupe or --split")
	}
	return nil
}

func parseShares(list string) (shares []solve.Share, err error) {
	for _, part := range splitList(list) {
		name, text, _ := strings.Cut(part, "=")
		weight, err := strconv.ParseFloat(strings.TrimSuffix(text, "%"), 64)
		if err != nil || slices.ContainsFunc(shares, func(other solve.Share) bool { return other.Name == name }) {
			return nil, fmt.Errorf("%q is no new name with its share, such as train=90", part)
		}
		shares = append(shares, solve.Share{Name: name, Weight: weight})
	}
	if shares == nil {
		return nil, errors.New("no shares are given")
	}
	return shares, nil
}
