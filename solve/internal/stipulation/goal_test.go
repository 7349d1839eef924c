package stipulation

import (
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

func TestATaskIsReadAsItIsWritten(t *testing.T) {
	for text, plies := range map[string]int{
		"#1": 1, "#100": 199, "=3": 5, "s#2": 4, "s=1": 2, "h#2": 4, "h#0.5": 1, "h#2.5": 5, "h=100.5": 201,
	} {
		task, err := ParseTask(text)
		if stated := Read([]byte(text)); err != nil || task.Plies != plies || task.String() != text || stated[0].Task() != task {
			t.Errorf("%s: got %+v, %v, and as a stipulation %+v", text, task, err, stated)
		}
	}
	for _, text := range []string{"", "#", "#0", "#-1", "#+1", "#101", "#2.5", "h#", "h#0", "h#2.6", "r#2", "#2 ", "#99999999999999999999"} {
		if task, err := ParseTask(text); err == nil {
			t.Errorf("%q is read as %s", text, task)
		}
	}
}

func FuzzParseTask(f *testing.F) {
	f.Add("h#2.5")
	f.Fuzz(func(t *testing.T, text string) {
		task, err := ParseTask(text)
		if err != nil {
			return
		}
		if again, _ := ParseTask(task.String()); again != task || task.Stipulation().Task() != task || task.IsTooLong() {
			t.Errorf("got %+v", task)
		}
	})
}

func TestALineIsFollowedToItsFlaw(t *testing.T) {
	var p rules.Position
	_, err := p.SetFEN([]byte("K7/2qB4/3Q4/k7/8/8/8/8 w - - 0 1"), false)
	testkit.Must(t, err)
	searcher, task := mate.NewSearcher(0), selfmate.In(2)
	searcher.Begin(100_000)
	line, whole := task.AppendLine(nil, searcher, p)
	if got := string(p.AppendUCIList(nil, line)); got != "d6a3 a5b6 a3a7 c7a7" || !whole { // as Popeye has it
		t.Fatalf("got %s", got)
	}
	end := p
	astray, _ := end.PlayLine([]string{"Qa3+", "Kb6", "Qb4+"})
	if outcome, _ := task.Follow(searcher, p, line); outcome != mate.Mate {
		t.Errorf("the solution is %s", outcome)
	}
	if outcome, flaw := task.Follow(searcher, p, astray); outcome != mate.None || flaw.Ply != 2 || flaw.Right.Lines[0][0] != line[2] {
		t.Errorf("got %s, %+v", outcome, flaw)
	}
}

func TestEachGoalIsWhole(t *testing.T) {
	for _, goal := range goals {
		hasNotation := len(goal.Spellings) > 0 && len(goal.Hints) > 0
		if goal.Name == "" || !hasNotation || (goal.Search == nil) != (goal.Check == nil) {
			t.Errorf("got %+v", goal)
		}
	}
}

func TestWordsForAResult(t *testing.T) {
	for want, texts := range map[string][]string{
		"win white": {
			"Weiß zieht und gewinnt", "Weiss am Zug gewinnt.", "Les Blancs jouent et gagnent", "Juegan las blancas y ganan (1895)",
			"White to play and win the game", "White to play and win the pawn ending", "White to play and win with a fork",
		},
		"draw black": {"Schwarz zieht und hält remis", "Les Noirs jouent et font nulle", "Negras juegan y hacen tablas"},
		"win ":       {"Win", "White to play. Win.", "12. Win"},
		"draw ":      {"Black to move: Draw", "Remis"},
		"": {
			"White to play and win a rook", "White to play and win material", "Black to win a pawn", "White to play and win the exchange",
			"White to play and win Black's queen", "White to play and win the d-pawn", "Weiß zieht und gewinnt die Dame",
			"Les Blancs jouent et gagnent une pièce", "Win a rook", "win", "Aung, Win", "Darwin",
		},
	} {
		for _, text := range texts {
			got := ""
			for _, s := range Find([]byte(text)) {
				if s.Goal != NoGoal {
					got += s.Goal.Name + " " + s.Solver
				}
			}
			if got != want {
				t.Errorf("%q: got %q, want %q", text, got, want)
			}
		}
	}
}
