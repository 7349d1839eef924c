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
		{"e4 d5 exd5", "rnbqkbnr/ppp1pppp/8/3P4/8/P7/PPPP1PPP/RNBQKBNR b KQkq - 0 2", false}, // with a man too many
		{"e2e4 d7d5 e4d5", "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1", true},
		{"e2e4 d7d5 e4d5", "rnbqkbnr/ppp2ppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1", false}, // with one too few
		{"e4 d5 exd5", "rnbqkbnr/ppp1pppp/8/3p4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2", false},
		{"e4 d5 exd5", "rnbqkbnr/ppp1pppp/8/4P3/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2", false},
		// These start from the position, although the last move's square has a man of the right side.
		{"e4 Nf6 Nc3 Ng8", start, false},
		{"Nf3 Ng8", start, false},
		{"e4 Nf6 Nc3 Ng8", "rnbqkbnr/pppppppp/8/8/8/2N5/PPPPPPPP/R1BQKBNR w KQkq -", false},
	} {
		if got := endsIn([]byte(c.line), []byte(c.fen)); got != c.want {
			t.Errorf("%s in %s: got %t", c.line, c.fen, got)
		}
	}
}
