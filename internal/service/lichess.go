package service

import (
	"bytes"
	"fmt"
	"slices"
	"time"

	"github.com/puzzlemill/puzzlemill/reader"
)

const lichessHome = "https://lichess.org/"

// lichess follows the schema GameJson of its API.
var lichess = &Service{
	marks:  []string{"perf", "players.white", "players.white.user.name"},
	reads:  slices.Concat(lichessPlayers[White], lichessPlayers[Black], []string{"id", "winner", "status", "rated", "arenaTour.name"}),
	player: lichessPlayer, result: lichessResult, link: lichessLink, linkToMove: lichessLinkToMove,
	tags: []tag{
		tagFrom("Event", func(game *reader.Record, _ ...string) []byte { return lichessEvent(game) }),
		tagFrom("Site", func(game *reader.Record, _ ...string) []byte { return lichessLink(game) }),
		tagFrom("Date", inUTC(dateLayout, time.Millisecond), "createdAt"),
		tagFrom("UTCDate", inUTC(dateLayout, time.Millisecond), "createdAt"),
		tagFrom("UTCTime", inUTC(timeLayout, time.Millisecond), "createdAt"),
		tagFrom("WhiteElo", wholeNumber, "players.white.rating"),
		tagFrom("BlackElo", wholeNumber, "players.black.rating"),
		tagFrom("WhiteTitle", firstOf, "players.white.user.title"),
		tagFrom("BlackTitle", firstOf, "players.black.user.title"),
		tagFrom("TimeControl", withIncrement, "clock.initial", "clock.increment"),
		tagFrom("ECO", firstOf, "opening.eco"),
		tagFrom("Opening", firstOf, "opening.name"),
	},
}

// lichessPlayers has the fields of a player with an account, of one without, and of the computer.
var lichessPlayers = [2][]string{
	White: {"players.white.user.name", "players.white.name", "players.white.aiLevel"},
	Black: {"players.black.user.name", "players.black.name", "players.black.aiLevel"},
}

func lichessPlayer(game *reader.Record, side Side) []byte {
	const account, guest, computer = 0, 1, 2
	fields := lichessPlayers[side]
	if name := firstOf(game, fields[account], fields[guest]); name != nil {
		return name
	}
	if level := wholeNumber(game, fields[computer]); level != nil {
		return fmt.Appendf(nil, "lichess AI level %s", level)
	}
	return nil
}

// lichessDraws are the statuses that mean a draw where nobody has won.
var lichessDraws = []string{"draw", "stalemate", "outoftime", "timeout", "insufficientMaterialClaim"}

func lichessResult(game *reader.Record) string {
	switch winner := string(firstOf(game, "winner")); {
	case winner == "white":
		return "1-0"
	case winner == "black":
		return "0-1"
	case slices.Contains(lichessDraws, string(firstOf(game, "status"))):
		return "1/2-1/2"
	}
	return ""
}

func lichessEvent(game *reader.Record) []byte {
	if arena := firstOf(game, "arenaTour.name"); arena != nil {
		return arena
	}
	mode := map[string]string{"true": "rated", "false": "casual"}[string(bytes.ToLower(firstOf(game, "rated")))]
	if kind := firstOf(game, "perf"); kind != nil && mode != "" {
		return fmt.Appendf(nil, "%s %s game", mode, kind)
	}
	return nil
}

// withIncrement joins two fields of seconds, as 180+2.
func withIncrement(game *reader.Record, fields ...string) []byte {
	initial, increment := wholeNumber(game, fields[0]), wholeNumber(game, fields[1])
	if initial == nil || increment == nil {
		return nil
	}
	return fmt.Appendf(nil, "%s+%s", initial, increment)
}

// lichessLink asks for more than one of the marks, as any table may have an id.
func lichessLink(game *reader.Record) []byte {
	id := firstOf(game, "id")
	if id == nil || firstOf(game, "createdAt") == nil || firstOf(game, "perf") == nil {
		return nil
	}
	return slices.Concat([]byte(lichessHome), id)
}

// lichessLinkToMove takes the pages /ID and /game/ID, and turns the board to the side that has moved.
func lichessLinkToMove(page []byte, m Move) []byte {
	page = bytes.TrimSuffix(bytes.TrimSuffix(page, []byte("/black")), []byte("/white"))
	_, path, _ := bytes.Cut(page, []byte("lichess.org/"))
	if id := bytes.TrimPrefix(path, []byte("game/")); len(id) == 0 || bytes.IndexByte(id, '/') >= 0 {
		return nil
	}
	return fmt.Appendf(nil, "%s%s#%d", page, [2]string{Black: "/black"}[m.Side], 2*m.Number-1+int(m.Side))
}
