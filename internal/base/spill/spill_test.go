package spill_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/spill"
	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
)

func TestItSortsStablyInAnyMemoryAndLeavesNoFile(t *testing.T) {
	dir, random := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	t.Setenv("TMPDIR", dir)
	for _, memory := range []int{1, 700, 20_000, 2 << 20, 1 << 30} {
		s := spill.NewSorter(memory)
		var want, got [][2]string
		for i := range 3000 {
			key := strings.Repeat("k", random.IntN(12)) + fmt.Sprint(random.IntN(20)) + "."
			want = append(want, [2]string{key, fmt.Sprint(i, strings.Repeat("v", random.IntN(3)*random.IntN(500)+i%700/699*200_000))})
			testkit.Must(t, s.Add([]byte(key), []byte(want[i][1])))
		}
		testkit.Must(t, s.Each(func(key, value []byte) error {
			got = append(got, [2]string{string(key), string(value)})
			return nil
		}))
		s.Close()
		slices.SortStableFunc(want, func(a, b [2]string) int { return strings.Compare(a[0], b[0]) })
		if left, _ := os.ReadDir(dir); !slices.Equal(got, want) || len(left) > 0 {
			t.Errorf("in %d bytes: the order differs, or %v is left", memory, left)
		}
	}
}

func TestAFolderThatCannotBeWrittenIsNamed(t *testing.T) {
	t.Setenv("TMPDIR", "/no/such/folder")
	s := spill.NewSorter(1)
	defer s.Close()
	testkit.Must(t, s.Add([]byte("a"), nil))
	if err := s.Add([]byte("b"), nil); err == nil || !strings.Contains(err.Error(), "/no/such/folder (TMPDIR") {
		t.Errorf("got %v", err)
	}
}
