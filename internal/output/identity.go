package output

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/input"
)

// An identity says which run a checkpoint is of. All but the version must stay the same for it to go on.
type identity struct {
	Version string   `json:"version"`
	Flags   []string `json:"flags"` // those that bear on the output, sorted
	Inputs  string   `json:"inputs"`
	// Each only tells which input has changed. Older checkpoints lack it.
	Each []uint32 `json:"each_input,omitempty"`

	inputs []input.Input // of the present run
}

func identityOf(version string, flags []string, inputs []input.Input) identity {
	all, each := digestsOf(inputs)
	return identity{exactVersion(version), flags, all, each, inputs}
}

func (was identity) differenceFrom(now identity) error {
	onlyIn := func(a, b []string) string {
		own := slices.DeleteFunc(slices.Clone(a), func(flag string) bool { return slices.Contains(b, flag) })
		return cmp.Or(strings.Join(own, " "), "nothing")
	}
	switch {
	case !slices.Equal(was.Flags, now.Flags):
		return fmt.Errorf("the flags have changed: that run had %.200s where this one has %.200s", onlyIn(was.Flags, now.Flags),
			onlyIn(now.Flags, was.Flags))
	case was.Inputs != now.Inputs:
		return errors.New("the input has changed: " + was.changedInput(now))
	}
	return nil
}

func (was identity) changedInput(now identity) string {
	const differs = "the name, size, time or bytes of %s are not what they were"
	if was.Each == nil && len(now.inputs) > 1 {
		return fmt.Sprintf(differs, "one of the files")
	}
	known := slices.Sorted(slices.Values(was.Each))
	for i, sum := range now.Each {
		if _, isKnown := slices.BinarySearch(known, sum); !isKnown {
			return fmt.Sprintf(differs, now.inputs[i].Name)
		}
	}
	return "that run read more or fewer files, or the same in another order"
}

// exactVersion tells apart the builds that have no version of their own.
func exactVersion(version string) string {
	if version != "devel" && !strings.HasSuffix(version, "dirty") {
		return version
	}
	path, _ := os.Executable()
	file, err := os.Open(path)
	if err != nil {
		return version
	}
	defer func() { _ = file.Close() }()
	sum := crc32.NewIEEE()
	_, _ = io.Copy(sum, file) // at worst, the sum differs and a note says so
	return fmt.Sprintf("%s (%08x)", version, sum.Sum32())
}

// digestsOf goes by each input's name, size and time, and by the bytes at both its ends.
func digestsOf(inputs []input.Input) (all string, each []uint32) {
	const end = 256 << 10
	whole := sha256.New()
	for _, in := range inputs {
		own := crc32.NewIEEE()
		sums := io.MultiWriter(whole, own)
		_, _ = fmt.Fprintln(sums, in.Name, in.Size)
		if in.Info != nil {
			_, _ = fmt.Fprintln(sums, in.Info.Size(), in.Info.ModTime().UnixNano())
			if file, err := os.Open(in.Name); err == nil { // a member of an archive is no file
				_, _ = io.Copy(sums, io.MultiReader(io.NewSectionReader(file, 0, end), io.NewSectionReader(file, max(in.Size-end, end), end)))
				_ = file.Close()
			}
		}
		each = append(each, own.Sum32())
	}
	return fmt.Sprintf("%x", whole.Sum(nil)), each
}
