package scene_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/picture"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/recordtest"
	"github.com/puzzlemill/puzzlemill/solve/internal/scene"
)

func draw(t *testing.T, text string, details picture.Details) *picture.Scene {
	t.Helper()
	a := &analysis.Analysis{Options: new(analysis.Options)}
	_ = a.Load(recordtest.First(t, text)) // a bad record has a scene too
	return scene.Of(a, details)
}

// Squares are named by the scene's own labels, so a cropped board must shift both alike.
func TestMarksStandOnTheRightSquares(t *testing.T) {
	const check = "4k3/8/8/8/4R3/8/8/K7 b"
	for _, c := range []struct {
		text    string
		meaning picture.Meaning
		want    string
	}{
		{check, picture.InCheck, "e8"},
		{check, picture.Checking, "e4"},
		{check, picture.Ray, "e5 e6 e7"},
		{check, picture.Escape, "d7 d8 f7 f8"},
		{check, picture.Guarded, "e7"},
		{"k.\n..\n.N", picture.Attacked, "a2 a3 b2 b3"},
		{"a1 d4 blocked=b3", picture.Blocked, "b3"},
		{"a1 d4 blocked=b3", picture.Visited, "a1=0 c2=1 d4=2"},
		{"a1 b2 board=3x3", picture.Target, "b2"},
		{"a1 b2 board=3x3", picture.Distant, "a2=3 a3=2 b1=3 b3=1 c1=2 c2=1 c3=4"}, // a ring of eight
		{"m90 n92 board=200x200", picture.Visited, "m90=0 n92=1"},
	} {
		s := draw(t, c.text, picture.Details{Attacks: c.meaning == picture.Attacked, Distances: c.meaning == picture.Distant})
		var names []string
		for _, m := range s.Marks {
			if m.Meaning == c.meaning {
				names = append(names, strings.TrimSuffix(s.Files[m.At.X]+s.Ranks[m.At.Y]+"="+m.Label, "="))
			}
		}
		slices.Sort(names)
		if got := strings.Join(names, " "); got != c.want || max(len(s.Files), len(s.Ranks)) > 64 {
			t.Errorf("%q, meaning %d: got %s on %dx%d squares, want %s", c.text, c.meaning, got, len(s.Files), len(s.Ranks), c.want)
		}
	}
}

func TestAScenePutsItsAnswerIntoWords(t *testing.T) {
	for text, wants := range map[string][]string{
		"R5k1/5ppp/8/8/8/8/8/K7 b": {
			"Black is checkmated", "along rank 8", "h8 is attacked by the rook on a8 (through the king)", "No other man",
		},
		"R5k1/4bppp/8/8/8/8/8/K7 b": {"Black is in check", "Bd8 or Bf8", "2 legal moves"},
		"a1 d4":                     {"in 2 moves", "one of 2 shortest"},
		"0 0 1 2 board=infinite":    {"in 1 move", "No other route"},
		"kk6/8/8/8/8/8/8/K7 w":      {"illegal_position"},
	} {
		s := draw(t, text, picture.Details{})
		words := s.Title
		for _, note := range s.Notes {
			words += "\n" + note.Text
		}
		for _, want := range wants {
			if !strings.Contains(words, want) {
				t.Errorf("%s: %q is not in\n%s", text, want, words)
			}
		}
	}
}

func TestEachMoveOfALineIsAStep(t *testing.T) {
	steps := draw(t, "r3k3/8/8/8/8/8/1R6/7K b q - 0 24 e8c8 b2b8 c8b8", picture.Details{}).Steps
	var moves []string
	for _, step := range steps {
		moves = append(moves, step.Move)
	}
	want := []string{"24... O-O-O", "25. Rb8+", "25... Kxb8"}
	if !slices.Equal(moves, want) || steps[0].To.X != 2 || len(steps[1].Men) != 4 || len(steps[2].Men) != 3 {
		t.Errorf("got %+v", steps)
	}
}

func TestARecordThatWasPassedOverHasNoBoard(t *testing.T) {
	var a analysis.Analysis
	a.PassOver(recordtest.First(t, "startpos"), nil)
	if got := scene.Of(&a, picture.Details{}); len(got.Files)+len(got.Notes) > 0 || !strings.Contains(got.Title, "filtered out") {
		t.Errorf("got %+v", got)
	}
}
