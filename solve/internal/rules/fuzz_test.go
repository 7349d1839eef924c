package rules_test

import (
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// longestInput fits on a testkit.Page.
const longestInput = 4096

func FuzzFENAgreesWithItsPlainForm(f *testing.F) {
	for _, fen := range starts {
		f.Add([]byte(fen), false)
	}
	f.Add([]byte("r3k3/1P6/8/3pP3/8/5N2/8/RN2K2R w KQq d6 99 120"), true)
	f.Add([]byte("11111111/44/8/8/8/8/8/k1K32 b - - 100 1000"), false)
	f.Add([]byte("8/8/9/7/8/8/8/8[Q] w"), false)
	page := testkit.NewPage(f)
	f.Fuzz(func(t *testing.T, fen []byte, chess960 bool) {
		fen = page.AtEnd(fen[:min(len(fen), longestInput)])
		for range testkit.Levels {
			used := position(t, kiwipete)
			checkFEN(t, &used, fen, chess960)
		}
	})
}

func FuzzPlayPlainAgreesWithItsPlainForm(f *testing.F) {
	f.Add(rules.StartFEN, []byte("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O 1-0"))
	f.Add(rules.StartFEN, []byte("e2e4 a7a6 e4e5 d7d5 e5d6"))
	f.Add(kiwipete, []byte("Nxf7 Kxf7 Qxf6+ Kxf6 Rb1 Rhb8 Ra1 Rb7 a8 = Q"))
	f.Add("7k/8/8/R7/8/8/8/R3K3 w Q - 0 1", []byte("R1a3 Kg8 Ra8+ Kh7 R3a7# 1-0 "))
	page := testkit.NewPage(f)
	f.Fuzz(func(t *testing.T, fen string, line []byte) {
		var start rules.Position
		if _, err := start.SetFEN([]byte(fen), false); err != nil {
			t.Skip()
		}
		for range testkit.Levels {
			checkPlain(t, start, page.AtEnd(line[:min(len(line), longestInput)]), 16)
		}
	})
}
