package tablebase

import (
	"math/rand/v2"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

func BenchmarkResult(b *testing.B) {
	s, random := open(b, testkit.Shared(b, "syzygy")), rand.New(rand.NewPCG(1, 2))
	var positions []rules.Position
	for _, name := range []string{"KRvKP", "KPvKP", "KQvKR", "KBNvK", "KBBvKN"} {
		m, err := ParseMaterial(name)
		testkit.Must(b, err)
		for range 20_000 {
			positions = append(positions, scatter(m, random))
		}
	}
	for i := 0; b.Loop(); i++ {
		if _, err := s.Result(&positions[i%len(positions)]); err != nil {
			b.Fatal(err)
		}
	}
}
