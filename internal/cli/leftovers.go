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

// checkParts finds out whether -o has a file for each part of a split, and refuses what can be refused at the start.
func (in *invocation) checkParts(plan *solve.Plan, inputs []input.Input) error {
	for _, key := range plan.Keys() {
		if in.pattern == nil || key.Values == nil || !slices.Contains(in.pattern.Columns, key.Name) {
			continue
		}
		in.parts = key.Values
		if err := in.refuseLeftovers(inputs, in.pattern.ExistingOf(inputs, key.Name, key.Values)); err != nil {
			return err
		}
	}
	return nil
}

// refuseLeftovers refuses a split that would replace some files of its pattern and leave others, as rows would then stand in two parts.
func (in *invocation) refuseLeftovers(inputs []input.Input, written []string) error {
	if in.parts == nil {
		return nil
	}
	replaced := slices.DeleteFunc(slices.Clone(written), func(path string) bool { return !exists(path) })
	if left := in.leftovers(inputs, written); len(replaced) > 0 && len(left) > 0 {
		return fmt.Errorf("this split would replace %s and leave %s, which may be of an earlier split: "+
			"move those away, or write to a folder of its own", someOf(replaced), someOf(left))
	}
	return nil
}

// warnOfLeftovers names the files that fit -o and are not of this run, and the parts that are empty.
func (in *invocation) warnOfLeftovers(s *sink, inputs []input.Input) {
	var written []string
	for _, file := range s.written {
		written = append(written, file.Path)
		if file.Rows == 0 {
			in.warn(file.Path + " has no rows; if the input is itself a part of a split, split the whole again with all the shares")
		}
	}
	if left := in.leftovers(inputs, written); len(left) > 0 {
		in.warn(fmt.Sprintf("-o also fits %s that this run did not write: %s", number.Counted(int64(len(left)), "file"), someOf(left)))
	}
}

// leftovers returns the files that fit -o, but for the inputs, the summary and some others.
func (in *invocation) leftovers(inputs []input.Input, others []string) []string {
	isOther := map[string]bool{}
	for _, path := range others {
		isOther[filepath.Clean(path)] = true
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
