package subject_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/recordtest"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

func TestLoadTellsTheKindAndSpellsTheQuestion(t *testing.T) {
	var s subject.Subject // reused, as in a run
	for _, c := range []struct {
		text string
		kind subject.Kind
		want string
	}{
		{"g2 a8", subject.Route, "g2 a8"},
		{"k.R\n...\nK..", subject.Board, "Ka1 ka3 Rc3 board=3x3"},
		{"ke8 Re3", subject.Position, "4k3/8/8/8/8/4R3/8/8 b - - 0 1"}, // the side in check moves
		{"4k3/8/8/8/8/8/8/4K3 w moves e1e2", subject.Position, "4k3/8/8/8/8/8/4K3/8 b - - 1 1"},
		{"4k3/8/8/8/8/8/8/4K3 w - - 0 1 e1e2", subject.Puzzle, "4k3/8/8/8/8/8/8/4K3 w - - 0 1"},
	} {
		testkit.Must(t, s.Load(recordtest.First(t, c.text)))
		if got := string(s.AppendQuestion(nil)); s.Kind != c.kind || got != c.want {
			t.Errorf("%q: got kind %d and %q, want %d and %q", c.text, s.Kind, got, c.kind, c.want)
		}
	}
}

func TestOnlyABadMoveIsExcused(t *testing.T) {
	for _, c := range []struct {
		text    string
		code    error
		excused bool
		kind    subject.Kind
	}{
		{rules.StartFEN + " e2e4 e2e4", code.IllegalMove, true, subject.Position},
		{rules.StartFEN + " moves e2e5", code.IllegalMove, true, subject.Bad},
		{"4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1 Nd2", code.AmbiguousMove, true, subject.Position},
		{"kk6/8/8/8/8/8/8/K7 w", code.IllegalPosition, false, subject.Bad},
		{"k.R\n...\nK.r", code.IllegalPosition, false, subject.Bad},
	} {
		var s subject.Subject
		if err := s.Load(recordtest.First(t, c.text)); !errors.Is(err, c.code) || s.Err != err || s.Kind != subject.Bad {
			t.Errorf("%q: got kind %d and %v, want %v", c.text, s.Kind, err, c.code)
		}
		s.KeepIllegalMove()
		if (s.Illegal != nil) != c.excused || (s.Err == nil) != c.excused || s.Kind != c.kind {
			t.Errorf("%q: KeepIllegalMove leaves kind %d, Illegal %v and Err %v", c.text, s.Kind, s.Illegal, s.Err)
		}
	}
}

func TestKeysAreEqualOnlyWithinAGroupOfSpellings(t *testing.T) {
	groups := [][]string{
		{"r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1", "r3k3/8/8/8/8/8/8/4K2R w Kq - 7 30", "r3k3/8/8/8/8/8/8/4K2R w Ha -"},
		{"r3k3/8/8/8/8/8/8/4K2R w - -", "r3k3/8/8/8/8/8/8/4K2R w Kq - moves h1h2 a8a7 h2h1 a7a8"},
		{"r3k3/8/8/8/8/8/8/4K2R b - -"},
		{"a1 h8 blocked=b3,c4", "a1 h8 blocked=c4,b3,c4"},
		{"a1 h8"},
		{"h8 a1"},
	}
	var firsts [][2][3]uint32
	for i, group := range groups {
		for n, text := range group {
			var s subject.Subject
			testkit.Must(t, s.Load(recordtest.First(t, text)))
			keys := [2][3]uint32{s.Key(), s.StableKey()}
			if n == 0 {
				firsts = append(firsts, keys)
			}
			for other, first := range firsts {
				if (keys[0] == first[0]) != (other == i) || (keys[1] == first[1]) != (other == i) {
					t.Errorf("%s has %x, and %s has %x", text, keys, groups[other][0], first)
				}
			}
		}
	}
}

func TestTheSetupMoveIsNoPartOfTheLineButIsAPly(t *testing.T) {
	var s subject.Subject
	rec := reader.Record{Kind: reader.Puzzle, FEN: []byte(rules.StartFEN), Solution: []byte("f3 e5 g4 Qh4"), SetupMove: true}
	testkit.Must(t, s.Load(&rec))
	if s.Turn() != rules.Black || len(s.Line()) != 3 || s.Start().FEN() != rules.StartFEN || s.Final.Status() != rules.Checkmate {
		t.Errorf("got %s, with %d moves to %s", s.Position.FEN(), len(s.Line()), s.Final.FEN())
	}
	s.FirstPly(1, 9)
	plies := []int{s.Shown}
	for s.HasNextPly() {
		s.NextPly()
		plies = append(plies, s.Shown)
	}
	if !slices.Equal(plies, []int{1, 2, 3, 4}) || s.Position != s.Final {
		t.Errorf("the plies %v end in %s", plies, s.Position.FEN())
	}
}

func TestAWalkMayStartAtTheLastPlyAndNoLater(t *testing.T) {
	for first, want := range map[int]bool{2: true, 3: false} {
		var s subject.Subject
		testkit.Must(t, s.Load(recordtest.First(t, "1. e4 e5")))
		if got := s.FirstPly(first, 9); got != want || s.HasNextPly() {
			t.Errorf("from ply %d: it starts %t, and goes on %t", first, got, s.HasNextPly())
		}
	}
}

func TestALeaperMayKeepToItsRankOrFile(t *testing.T) {
	var s subject.Subject
	if err := s.Load(recordtest.First(t, "a1 c1 leaper=0,2")); err != nil || s.Standard {
		t.Errorf("got %v, and a standard knight %t", err, s.Standard)
	}
}

func TestPlayersAndClocksAreFoundWhereTheRecordHasThem(t *testing.T) {
	var s subject.Subject
	testkit.Must(t, s.Load(recordtest.First(t, `{"moves":"e4 e5","white_name":"Ann","clocks":[6000]}`)))
	if white, black := s.Player(rules.White), s.Player(rules.Black); string(white) != "Ann" || black != nil {
		t.Errorf("got the players %q and %q", white, black)
	}
	for ply, want := range []float64{0, 60, 0} {
		if seconds, ok := s.Clock(ply); seconds != want || ok != (want > 0) {
			t.Errorf("ply %d: got %v, %t", ply, seconds, ok)
		}
	}
}
