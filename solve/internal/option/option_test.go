package option

import (
	"testing"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
)

func TestAnOptionThatOnlyServesAddsNoColumns(t *testing.T) {
	for name, c := range map[string]struct {
		run  *analysis.Options
		want bool
	}{
		"not given":    {&analysis.Options{}, false},
		"given":        {&analysis.Options{Mate: 2}, true},
		"to a judge":   {&analysis.Options{Mate: 2, Judges: true}, false},
		"to the miner": {&analysis.Options{Mate: 2, Mines: true}, false},
	} {
		if got := Mate.AddsColumns(c.run); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

func TestAFlagIsSetByItsValues(t *testing.T) {
	book, run := Flag("book", "read this `FILE`"), &analysis.Options{SourceFlags: map[string][]string{"book": {"a", "b"}}}
	if book.Usage != "--book FILE" || book.IsSet(new(analysis.Options)) || !book.IsSet(run) || len(book.Values(run)) != 2 {
		t.Errorf("%s has the values %q", book.Usage, book.Values(run))
	}
}
