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
}

func (was identity) differenceFrom(now identity) error {
	onlyIn := func(a, b []string) string {
		return cmp.Or(strings.Join(slices.DeleteFunc(slices.Clone(a), func(flag string) bool { return slices.Contains(b, flag) }), " "), "nothing")
	}
	switch {
	case !slices.Equal(was.Flags, now.Flags):
		return fmt.Errorf("the flags have changed: that run had %.200s where this one has %.200s", onlyIn(was.Flags, now.Flags), onlyIn(now.Flags, was.Flags))
	case was.Inputs != now.Inputs:
		return errors.New("the input has changed: its name, size, time or bytes are not what they were")
	}
	return nil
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

// digestOf goes by each input's name, size and time, and by the bytes at both its ends.
func digestOf(inputs []input.Input) string {
	const end = 256 << 10
	sum := sha256.New()
	for _, in := range inputs {
		_, _ = fmt.Fprintln(sum, in.Name, in.Size)
		if in.Info == nil {
			continue
		}
		_, _ = fmt.Fprintln(sum, in.Info.Size(), in.Info.ModTime().UnixNano())
		if file, err := os.Open(in.Name); err == nil { // a member of an archive is no file
			_, _ = io.Copy(sum, io.MultiReader(io.NewSectionReader(file, 0, end), io.NewSectionReader(file, max(in.Size-end, end), end)))
			_ = file.Close()
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}
