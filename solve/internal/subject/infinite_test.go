package subject

import (
	"errors"
	"image"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader"
)

func TestAnInfiniteBoardRefusesWhatItsFormulaIgnores(t *testing.T) {
	knight := image.Pt(1, 2)
	for _, rec := range []reader.Record{
		{Route: &reader.Route{}},
		{Route: &reader.Route{Leaper: image.Pt(1, 3)}},
		{Route: &reader.Route{Leaper: knight, Blocked: []image.Point{{90, 90}}}},
		{Route: &reader.Route{Leaper: knight}, FEN: []byte("8/8/8/8/8/8/8/K7 w")},
	} {
		rec.Kind, rec.Route.Infinite = reader.Knight, true
		if err := new(Subject).Load(&rec); !errors.Is(err, code.BadRecord) {
			t.Errorf("%+v: got %v", rec.Route, err)
		}
	}
}
