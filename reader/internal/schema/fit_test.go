package schema

import "testing"

func TestHowMovesStandToAPosition(t *testing.T) {
	const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
	const afterExd5 = "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR"
	for _, c := range []struct {
		moves, position string
		want            bearing
	}{
		{"e4 d5 exd5", afterExd5 + " b KQkq - 0 2", endsThere},
		{"e2e4 d7d5 e4d5", afterExd5 + " b - - 7 1", endsThere}, // whatever the rights and counters
		{"e4 d5 exd5", afterExd5, endsThere},
		{"e4 d5 exd5", afterExd5 + " w KQkq -", missesIt},
		{"e4 d5 exd5 Qxd5", afterExd5 + " b KQkq -", passes},
		{"e4 d5 exd5 Qxh1", afterExd5 + " b KQkq -", passes},
		{`[Event "a"] 1. e4 d5 2. exd5 *`, afterExd5 + " b KQkq -", endsThere},
		{"Qxd5", afterExd5, startsThere},
		{"Qxd5 Qxd5", afterExd5 + " b KQkq -", startsThere},
		{"Nf3 Nf6 Ng1 Ng8", start, startsThere},
		{"e5", "startpos moves e4", startsThere},
		{"e4 e5", kings, illegal},
		{"", kings, noBearing},
		{"Ke2", "8/8/9", noBearing},
	} {
		if got := bearingOf([]byte(c.moves), []byte(c.position), nil); got != c.want {
			t.Errorf("%s beside %s: got %d, want %d", c.moves, c.position, got, c.want)
		}
	}
}
