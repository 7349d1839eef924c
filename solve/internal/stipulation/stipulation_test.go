package stipulation

import (
	"fmt"
	"strings"
	"testing"
)

func spell(found []Stipulation) string {
	var words []string
	for _, s := range found {
		word := s.Goal.Name
		if s.Goal.ForcesMate {
			word += fmt.Sprintf(" %d-%d", s.Least, s.Most)
		}
		if s.Task().Goal != nil && !s.Goal.ForcesMate {
			word = s.Task().String()
		}
		if s.Solutions > 0 {
			word += fmt.Sprint(" x", s.Solutions)
		}
		if s.ToMove != "" {
			word = s.ToMove + " moves"
		}
		if s.IsAside {
			word = "aside"
		}
		if s.MayBeNumber {
			word += "?"
		}
		words = append(words, strings.TrimSpace(s.Solver+" "+word))
	}
	return strings.Join(words, ", ")
}

func TestFind(t *testing.T) {
	for want, texts := range map[string][]string{
		"mate 2-2": {
			"Mate in two", "mate in 2", "MATE IN 2 MOVES.", "Checkmate in\ntwo moves", "mateIn2", "mate-in-2", "mate_in_2", "Mate\u00a0in\u00a02",
			"17. Loyd, 1859 (mate in 2)", "Puzzle #5: Mate in 2", "A twomover", "2-mover", "two-move checkmate",
			"Matt in 2 Zügen", "Mat en 2 coups", "Мат в 2 хода",
			"mate in 3 plies", "Not easy. Mate in 2", "No. 14 - Mate in 2", "Find the mate in 2!",
			"No 12 Mate in two", "Problem no 5 - Mate in 2", "After Loyd - Mate in two",
			"Don't miss the mate in 2", "He avoids stalemate and mates in 2",
			"Mate in 2 - 15", "Mate in 2-7", "Mate in 2/15", "Mate in exactly 2", "Mate in just 2 moves",
			"Mate in II", "mate in #2", "Mate in: 2", "'Mate in 2'",
			"Matt in zwei Zügen", "Mat en deux coups", "Mate en dos", "Zweizüger",
		},
		"mate 2-6":   {"Mate in 2-6"},
		"mate 21-21": {"Mate in twenty-one"},
		"mate 14-14": {"mate in fourteen"},
		"mate 2-2?": {
			"#2", " # 2 ", "Loyd (#2)", "Loyd, #2", "Loyd. #2", "2#", "M2", "Mate #2", "‡2", "#2v", "Mate: 2", "17 #2",
		},
		"mate 1-3": {"Mates in 1-3", "mate in one to three moves", "1001 Mates in One, Two and Three"},
		"mate 0-3": {"mate in 3 or less", "mate in three moves or fewer", "mate within 3", "a mate in at most 3"},
		"mate 5-0": {"Mate in 5+", "mate in 5 or more", "mateIn5"},
		"white mate 3-3": {
			"White mates in 3.", "White to mate in three", "white has a forced mate in 3", "White mates Black in 3",
			"White checkmates the king in 3 moves", "Black is mated in 3", "Black had blundered so White mates in 3",
		},
		"black moves, black mate 3-3": {"Black to play and mate in 3", "Black to move and checkmate in three"},
		"black moves, white mate 1-1": {"Black to move; White mates in 1"},
		"white moves, mate 2-2?":      {"White to play #2"},
		"white moves, white mate 0-0": {"White to play and mate"},
		"white moves, white win":      {"White to play and win"},
		"win":                         {"Play and win"},
		"black draw":                  {"Black moves and draws", "Black to draw", "Black draws."},
		"white moves": {
			"White to move", "It is White to move.", "Diagram 4 White to move", "(White to move)", "Exercise White to play",
			"White to play for a win", "A position with White to move.",
		},
		"white moves, aside": {"White to move and stop mate in 1"},
		"aside": {
			"Black threatens mate in one", "There is no mate in 2", "Mate in one is threatened", "White can't mate in 2",
			"If Kh8, then Rg1. Avoid mate in 3", "He has missed a mate in 1", "In the game it was mate in 2",
		},
		"other": {
			"r#2", "ser-h#12", "ser.s=4", "hs#3", "Reflexmate in 2", "Series helpmate in 5", "Helpselfmate in 3", "exact-h#2", "s#2.5", "Circe",
		},
		"h#2":      {"Helpmate in 2", "help-mate in two", "h#2", "H#2*", "Hilfsmatt in 2 Zügen", "Mat aidé en 2"},
		"h#2.5":    {"H#2.5", "h#2,5", "Helpmate in 2½"},
		"h#2 x2":   {"h#2 2.1.1.1", "h#2 (4+3) C+ 2 solutions", "Helpmate in two, with two solutions", "h#2 (2 sols.)", "h#2 2.1..."},
		"h#2 x4":   {"h#2 2.2.1.1"},
		"x3":       {"3 solutions"},
		"s#3":      {"S#3", "Selfmate in 3 moves", "Selbstmatt in drei Zügen"},
		"h=4":      {"h=4", "Helpstalemate in 4"},
		"s=4":      {"s=4", "Self-stalemate in four"},
		"=2":       {"=2", "Stalemate in 2"},
		"helpmate": {"A helpmate"},
		"": {
			"", "+3 =2 -1", "Book 2 solutions", "Puzzle #2", "Problem No. #2", "Game #12", "Smothered mate #14",
			"https://example.org/a1#23", "If it were Black to move",
			"Rated Blitz game", "[%eval #2]", "Qh7#", "Mateo in 2", "Checkmate in 1858", "A mate in the corner", "Ultimate in 2",
			"White wins by resignation", "Loyd's #2", "Chapter 3 #14", "Club tests 2011 #2 (A. Person)",
			"Loyd 1859 #2", "Vol. #2", "Mate in (2 parts)",
			"Compare the last chapter, where it was White to move.", "With White to move it is a draw", "White to move would win",
		},
	} {
		for _, text := range texts {
			if got := spell(Find([]byte(text))); got != want {
				t.Errorf("%q: got %q, want %q", text, got, want)
			}
		}
	}
}

func TestReadLeavesNothingOut(t *testing.T) {
	for text, want := range map[string]string{
		"#2": "mate 2-2", "2": "mate 2-2", "#2*v (8+5) C+": "mate 2-2", "White to move, mate in 2 moves.": "white moves, white mate 2-2",
		"+": "win", "=": "draw", "?": "", "": "",
		"PG 12.5": "other", "#2 Circe": "other, mate 2-2", "#2 3 solutions": "mate 2-2 x3",
		"White retracts and mates in 2": "mate 2-2, other",
	} {
		if got := spell(Read([]byte(text))); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func FuzzFind(f *testing.F) {
	f.Add("Black to play and mate in 3-4 moves or less (#2)")
	f.Fuzz(func(t *testing.T, text string) {
		for _, s := range Find([]byte(text)) {
			if s.Text == "" || s.Most > 0 && s.Least > s.Most {
				t.Errorf("got %+v", s)
			}
		}
	})
}
