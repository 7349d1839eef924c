package analysis_test

import "testing"

func TestWhenAGainShows(t *testing.T) {
	const fork, guarded = "r3k3/7p/8/3N4/8/8/PP6/4K3 w - - 0 1", "3rk3/8/8/3n4/8/8/8/3RK3 w - - 0 1"
	const stored, null = "fen,solution_uci,continuation\n" + fork + ",d5c7,", "null"
	for name, c := range map[string]struct{ record, want string }{
		"a rook is won":          {fork + " Nc7+ Kd7 Nxa8", ""},
		"the fork alone":         {fork + " Nc7+", null},
		"a mate":                 {"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1 Ra8#", ""},
		"a promotion":            {"8/P6k/8/8/8/8/8/K7 w - - 0 1 a8=Q", ""},
		"it is taken back":       {guarded + " Rxd5", null},
		"more is lost elsewhere": {"4k3/8/8/3n2p1/7Q/8/8/3RK3 w - - 0 1 Rxd5", null},
		"a check comes first":    {"r2q4/5k2/3b4/8/7Q/8/8/6K1 w - - 0 1 Qxd8 Bc5+", null},
		"a mere recapture":       {"setup_fen,setup_move,solution_uci\n3rk3/8/8/8/8/8/8/3RK3 b - - 0 1,d8d1,e1d1", null},
		"a game":                 {"1. f3 e5 2. g4 Qh4# 0-1", null},
		"a stored one":           {stored + "e8d7 c7a8", "e8d7 c7a8"},
		"one that stops short":   {stored + "e8d7", null},
		"one that is illegal":    {stored + "e8e6 c7a8", null},
	} {
		a, got := load(t, c.record), null
		if moves, ok := a.Continuation(); ok {
			got = string(a.Final.AppendUCIList(nil, moves))
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
