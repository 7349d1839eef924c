package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/solve"
)

// checkParts refuses a split that would replace some files of its pattern and leave others, as its rows would then stand in two parts.
func (in *invocation) checkParts(plan *solve.Plan, inputs []input.Input) error {
	if in.pattern == nil {
		return nil
	}
	for _, key := range plan.Keys() {
		if key.Values == nil || !slices.Contains(in.pattern.Columns, key.Name) {
			continue
		}
		if len(in.pattern.Columns) == 1 {
			in.parts = key.Values
		}
		replaced := in.pattern.ExistingOf(inputs, key.Name, key.Values)
		if left := in.leftovers(inputs, replaced); len(replaced) > 0 && len(left) > 0 {
			return fmt.Errorf("this split would replace %s and leave %s, which may be of an earlier split: move those away, or write to a folder of its own",
				someOf(replaced), someOf(left))
		}
	}
	return nil
}

// warnOfLeftovers names the files that fit -o and are not of this run.
func (in *invocation) warnOfLeftovers(s *sink, inputs []input.Input) {
	var written []string
	for _, file := range s.written {
		written = append(written, filepath.Clean(file.Path))
	}
	// The parts of a split were seen to at the start.
	if left := in.leftovers(inputs, written); len(left) > 0 && in.parts == nil {
		in.warn(fmt.Sprintf("-o also fits %s that this run did not write: %s", number.Counted(int64(len(left)), "file"), someOf(left)))
	}
}

// leftovers returns the files that fit -o, but for the inputs, the summary and some others.
func (in *invocation) leftovers(inputs []input.Input, others []string) []string {
	isOther := map[string]bool{}
	for _, path := range others {
		isOther[path] = true
	}
	return slices.DeleteFunc(in.pattern.Existing(inputs), func(path string) bool {
		return isOther[path] || in.summary != "" && sameFile(path, in.summary)
	})
}

func someOf(paths []string) string {
	const named = 20
	if len(paths) > named {
		return fmt.Sprintf("%s and %d more", strings.Join(paths[:named], ", "), len(paths)-named)
	}
	return strings.Join(paths, ", ")
}
