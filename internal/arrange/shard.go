package arrange

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
)

// A shard is the index-th of every count records, from 1.
type shard struct{ index, count int }

func (s *shard) step(*Options) step {
	return step{
		flags:    []Flag{{Name: "shard", Text: s.parse, Usage: "take every Nth record, starting with the Ith, given as `I/N`"}},
		isOn:     s.count > 1,
		mayScout: true,
		start: func(a *Arranger) (stage, error) {
			return stage{skipsRecords: s.recordsUntilNext, warning: shardWarning(a.Options)}, nil
		},
	}
}

func (s *shard) parse(text string) error {
	index, count, _ := strings.Cut(text, "/")
	s.index, _ = strconv.Atoi(index)
	s.count, _ = strconv.Atoi(count)
	if s.index < 1 || s.index > s.count {
		return fmt.Errorf("%q is no shard such as 2/8; they count from 1", text)
	}
	return nil
}

func (s *shard) recordsUntilNext(record int64) int64 {
	count := int64(s.count)
	ahead := (int64(s.index) - record) % count
	if ahead < 0 {
		return ahead + count
	}
	return ahead
}

func shardWarning(o *Options) string {
	if !o.steps().pickAmongRows() {
		return ""
	}
	var flags []string
	for _, s := range o.everyStep() {
		if s.picksAmong != "" {
			flags = append(flags, s.picksAmong)
		}
	}
	return list.Series(flags, "and") + " act within this shard, not across the whole input"
}
