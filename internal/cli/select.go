package cli

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/puzzlemill/puzzlemill/internal/arrange"
	"github.com/puzzlemill/puzzlemill/solve"
)

var selectFlags = flagGroup{"Selection, in this order", func(f *pflag.FlagSet, s *settings) {
	f.Func("shard", "take every Nth record, starting with the Ith, given as `I/N`", func(text string) error {
		i, n, _ := strings.Cut(text, "/")
		s.selection.Shard, _ = strconv.Atoi(i)
		s.selection.Shards, _ = strconv.Atoi(n)
		if s.selection.Shard < 1 || s.selection.Shard > s.selection.Shards {
			return fmt.Errorf("%q is no shard such as 2/8; they count from 1", text)
		}
		return nil
	})
	filter := &s.solving.Filter
	themesFlag := func(themes *[]string, name, usage string) {
		listFlag(f, name, usage, func(theme string) { *themes = append(*themes, theme) })
	}
	themesFlag(&filter.AllThemes, "theme", "keep records that have all of these `THEMES`, as fork,pin")
	themesFlag(&filter.AnyThemes, "any-theme", "keep records that have one of these `THEMES` or more")
	themesFlag(&filter.WithoutThemes, "without-theme", "keep records that have none of these `THEMES`")
	rangeFlag(f, &filter.Rating, "rating", "keep ratings in this `RANGE`, ends included: 1500-1800, 2000- or -900")
	f.Func("where", "keep rows for which this `EXPR` over columns is true, as 'check and pieces <= 12'", func(source string) error {
		if filter.Where != "" {
			source = "(" + filter.Where + "\n) and (" + source + "\n)" // a line's end closes a // comment
		}
		filter.Where = source
		return nil
	})
	f.StringArrayVar(&s.excluded, "exclude", nil, "drop the positions that `FILE` holds, in any format, which it keeps in memory; may repeat")
	f.BoolVar(&s.selection.Dedupe, "dedupe", false, "keep only the first row of each position or game")
	numberFlag(f, &s.selection.Sample, "sample", "", 1, math.MaxInt, "keep `N` rows at random, in input order")
	numberFlag(f, &s.seed, "seed", "", 0, math.MaxInt, "the seed `N` of --sample and generate (default 0)")
	listFlag(f, "sort", "sort by these `COLUMNS`, as a,-b with - for descending and numbers by their size; it keeps 256 MiB in memory, and the rest in TMPDIR", func(name string) {
		column, descending := strings.CutPrefix(strings.TrimPrefix(name, "+"), "-")
		s.selection.Sort = append(s.selection.Sort, arrange.SortKey{Column: column, Descending: descending})
	})
	s.selection.Limit = -1
	numberFlag(f, &s.selection.Limit, "limit", "", 0, math.MaxInt, "stop after `N` rows")
	listFlag(f, "per", "count --sample and --limit within each group of these `COLUMNS`", func(name string) { s.selection.Per = append(s.selection.Per, name) })
	f.Func("split", "add the column split, by a stable hash of the position: `SHARES` such as train=90,test=10", func(list string) (err error) {
		s.solving.Split, err = parseShares(list)
		return err
	})
	choiceFlag(f, &s.splitBy, "split-by", "", "position", []string{"record"}, "a record keeps all the plies of a game in one part:")
}}

// checkSelection refuses a flag that has nothing to act on.
func (in *invocation) checkSelection() error {
	switch s := &in.selection; {
	case len(s.Per) > 0 && s.Sample == 0 && s.Limit < 0:
		return errors.New("--per needs --sample N or --limit N; to count groups, use puzzlemill count --by")
	case in.flags.Changed("split-by") && in.solving.Split == nil:
		return errors.New("--split-by needs --split")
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
