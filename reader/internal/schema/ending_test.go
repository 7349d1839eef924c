package schema

import "testing"

func TestWhetherAGameMayEndInAPosition(t *testing.T) {
	const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
	for _, c := range []struct {
		line, fen string
		want      bool
	}{
		{"e4 e5", "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2", true},
		{"e4 e5", "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2", false},
		{"e4 e5", "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 9", false},
		{"e4 d5 exd5", "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2", true},
		// These start from the position, although the last move's square has a man of the right side.
		{"e4 Nf6 Nc3 Ng8", start, false},
		{"Nf3 Ng8", start, false},
	} {
		if got := endsIn([]byte(c.line), []byte(c.fen)); got != c.want {
			t.Errorf("%s in %s: got %t", c.line, c.fen, got)
		}
	}
}
