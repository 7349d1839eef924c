package solve

import (
	"slices"
	"testing"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
)

func wantSameNumbers[Public, Inner ~uint8](t *testing.T, pairs map[Public]Inner) {
	t.Helper()
	for public, inner := range pairs {
		if uint8(public) != uint8(inner) {
			t.Errorf("the %T %d is %d inside", public, public, inner)
		}
	}
}

func TestPublicConstantsAreThoseOfTheInnerPackages(t *testing.T) {
	wantSameNumbers(t, map[Type]cell.Type{
		Null: cell.Null, Int: cell.Int, Bool: cell.Bool, Text: cell.Text, List: cell.List, JSON: cell.JSON, Float: cell.Float,
	})
	wantSameNumbers(t, map[Verdict]analysis.Verdict{
		NoVerdict: analysis.NoVerdict, OK: analysis.OK, Unknown: analysis.Unknown, Wrong: analysis.Wrong, Doubtful: analysis.Doubtful,
	})
	wantSameNumbers(t, map[Change]analysis.Change{
		NoChange: analysis.NoChange, Broke: analysis.Broke, Fixed: analysis.Fixed, StillWrong: analysis.StillWrong,
	})
	wantSameNumbers(t, map[Pairing]analysis.Pairing{
		NoBaseline: analysis.NoBaseline, Paired: analysis.Paired, Unpaired: analysis.Unpaired, MaybeOmitted: analysis.MaybeOmitted,
	})
	if OwnTags != column.OwnTags {
		t.Errorf("OwnTags is %q inside", column.OwnTags)
	}
}

func TestACellIsReadAsTheTypeOfItsColumn(t *testing.T) {
	for want, c := range map[string]Cell{
		"1501": FloatCell(1500.5).As(Int), "1500.5": FloatCell(1500.5).As(Float), "3.0": Cell{Type: Int, Int: 3}.As(Float),
		"true": Cell{Type: Bool, Int: 1}.As(Int), "": Cell{Text: []byte("stale")}.As(Text),
	} {
		if c.String() != want {
			t.Errorf("got the %s %q, want %q", c.Type, c, want)
		}
	}
	words, phrases := Cell{Type: List, Text: []byte("a b")}, Cell{Type: JSON, Text: []byte(`["a b"]`)}
	if !slices.Equal(words.Items(), []string{"a", "b"}) || !slices.Equal(phrases.Items(), []string{"a b"}) {
		t.Errorf("got the items %q and %q", words.Items(), phrases.Items())
	}
}
