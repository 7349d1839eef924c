package subject

import (
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

func TestAnIDGoesByThePositionAndTheLineAlone(t *testing.T) {
	id := func(counters, move string) string {
		var p rules.Position
		_, err := p.SetFEN([]byte("6k1/5ppp/8/8/8/8/8/RR2K3 w - - "+counters), false)
		testkit.Must(t, err)
		line, _ := p.ParseMoves([]byte(move))
		return string(StableID(&p, line))
	}
	if first := id("0 1", "Ra8"); first != id("7 30", "Ra8") || first == id("0 1", "Rb8") {
		t.Errorf("got %s, with other counters %s, and with another line %s", first, id("7 30", "Ra8"), id("0 1", "Rb8"))
	}
}
