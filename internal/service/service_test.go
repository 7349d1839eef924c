package service_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/internal/service"
	"github.com/puzzlemill/puzzlemill/reader"
)

// recordWith returns a game in JSON that has some more members.
func recordWith(t *testing.T, members string) *reader.Record {
	t.Helper()
	in, err := reader.New(strings.NewReader(`{"moves":"e4 e5",`+members+"}\n"), "in", reader.Options{})
	testkit.Must(t, err)
	t.Cleanup(func() { in.Close() })
	var batch reader.Batch
	testkit.Must(t, in.ReadBatch(&batch))
	return batch.Decode(0, new(reader.Decoder))
}

func TestResults(t *testing.T) {
	lichess := func(status, more string) string { return fmt.Sprintf(`"perf":"blitz","status":%q%s`, status, more) }
	chessCom := func(white, black string) string {
		return fmt.Sprintf(`"white":{"username":"Ann","result":%q},"black":{"username":"Bob","result":%q}`, white, black)
	}
	for want, games := range map[string][]string{
		"1-0": {lichess("resign", `,"winner":"white"`), lichess("timeout", `,"winner":"white"`), chessCom("win", "timeout")},
		"0-1": {lichess("outoftime", `,"winner":"black"`), lichess("noStart", `,"winner":"black"`), chessCom("abandoned", "win")},
		"1/2-1/2": {
			lichess("draw", ""), lichess("stalemate", `,"winner":null`), lichess("outoftime", ""), lichess("timeout", ""),
			lichess("insufficientMaterialClaim", ""), chessCom("50move", "50move"), chessCom("timevsinsufficient", "timevsinsufficient"),
		},
		"": {
			lichess("created", ""), lichess("started", ""), lichess("aborted", ""), lichess("noStart", ""), lichess("unknownFinish", ""),
			`"time_class":"daily","white":"https://api.chess.com/pub/player/ann"`, `"status":"draw"`,
		},
	} {
		for _, members := range games {
			game := recordWith(t, members)
			if got := service.Of(game).Result(game); got != want {
				t.Errorf("%s: got %q, want %q", members, got, want)
			}
		}
	}
}

func TestTags(t *testing.T) {
	for _, c := range []struct{ members, want string }{
		{
			`"id":"abcd1234","perf":"rapid","rated":false,"createdAt":1767225599999,"clock":{"initial":600,"increment":0},` +
				`"players":{"white":{"user":{"name":"Ann","title":"FM"},"rating":2300},"black":{"aiLevel":8}}`,
			"White=Ann|Black=lichess AI level 8|Event=casual rapid game|Site=https://lichess.org/abcd1234|Date=2025.12.31|" +
				"UTCDate=2025.12.31|UTCTime=23:59:59|WhiteElo=2300|WhiteTitle=FM|TimeControl=600+0|",
		},
		{`"id":"7","players":{"white":{},"black":{"name":"Bob"}},"arenaTour":{"name":"Club Arena"}`, "Black=Bob|Event=Club Arena|"},
		{`"perf":"blitz","createdAt":1767225600,"players":{"black":{"rating":1500.0}}`, "BlackElo=1500|"},
		{`"perf":"blitz","createdAt":1e30,"opening":{"eco":"C20","name":"King's Pawn Game"}`, "ECO=C20|Opening=King's Pawn Game|"},
		{
			`"url":"https://www.chess.com/game/daily/1","start_time":1767225600,"end_time":1769904000,"time_control":"1/86400",` +
				`"white":{"username":"Ann","rating":900},"black":{"username":"Bob","rating":950}`,
			"White=Ann|Black=Bob|Site=Chess.com|Date=2026.01.01|WhiteElo=900|BlackElo=950|TimeControl=1/86400|" +
				"Link=https://www.chess.com/game/daily/1|",
		},
	} {
		game, got := recordWith(t, c.members), ""
		for name, value := range service.Of(game).Tags(game) {
			got += fmt.Sprintf("%s=%s|", name, value)
		}
		if got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.members, got, c.want)
		}
	}
}

func TestLinksToAMove(t *testing.T) {
	const study = "https://lichess.org/study/abcdefgh/ijklmnop"
	for _, c := range []struct{ members, want string }{
		{`"Site":"https://lichess.org/abcd1234/white#9"`, "https://lichess.org/abcd1234/black#24"},
		{`"Site":"https://lichess.org/game/abcd1234/black"`, "https://lichess.org/game/abcd1234/black#24"},
		{`"id":"abcd1234","perf":"blitz","createdAt":1`, "https://lichess.org/abcd1234/black#24"},
		{`"GameId":"abcd1234#3"`, "https://lichess.org/abcd1234/black#24"},
		{`"Site":"https://lichess.org/abcd1234","ChapterURL":"` + study + `"`, study},
		{`"Site":"Oslo","GameURL":"https://lichess.org/broadcast/a/b/c/d"`, "https://lichess.org/broadcast/a/b/c/d"},
		{`"Site":"https://lichess.org/"`, "https://lichess.org/"},
		{`"url":"https://www.chess.com/game/1?move=9"`, "https://www.chess.com/game/1?move=3"},
		{`"Site":"https://example.com/game/1#a"`, "https://example.com/game/1#a"},
		{`"Site":"Oslo","GameId":"12345678","id":"7","perf":2400`, ""},
	} {
		if got := service.LinkToMove(recordWith(t, c.members), service.Move{Side: service.Black, Number: 12, Index: 3}); string(got) != c.want {
			t.Errorf("%s: got %q, want %q", c.members, got, c.want)
		}
	}
}
