package arrange

import (
	"errors"
	"strconv"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/frame"
	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve"
)

func TestAGroupHasRoomForJustItsLimit(t *testing.T) {
	const limit = 3
	q := newQuota(limit, []int{0})
	var g grouper
	g.read(appendLabels(nil, &solve.Cell{Type: solve.Text, Text: []byte("fork")}, solve.Text))
	for row := 1; row <= limit+1; row++ {
		hadRoom := q.mayKeep(nil, &g)
		isTaken, err := q.take(g.group(q.columns, 0))
		testkit.Must(t, err)
		if want := row <= limit; hadRoom != want || isTaken != want {
			t.Errorf("row %d: room %t, taken %t", row, hadRoom, isTaken)
		}
	}
	if isTaken, _ := q.take(frame.Append(nil, []byte("another"))); !isTaken {
		t.Error("a full group has filled another")
	}
}

func TestThereAreJustAsManyGroupsAsTheLimitSays(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it makes a million groups")
	}
	all := newGroups[int]()
	for i := range 1_000_000 {
		_, err := all.named(strconv.AppendInt(nil, int64(i), 10))
		testkit.Must(t, err)
	}
	_, err := all.named([]byte("0"))
	testkit.Must(t, err)
	if _, err := all.named([]byte("one more")); !errors.Is(err, errTooManyGroups) {
		t.Errorf("got %v", err)
	}
}
