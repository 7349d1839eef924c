package service

import (
	"bytes"
	"fmt"
	"slices"
	"time"

	"github.com/puzzlemill/puzzlemill/reader"
)

// chessCom follows the monthly archives of its published data. Only a daily game has a start_time.
var chessCom = &Service{
	marks:  []string{"time_class", "white.username"},
	reads:  []string{"white.username", "black.username", "white.result", "black.result"},
	player: chessComPlayer, result: chessComResult, linkToMove: chessComLinkToMove,
	tags: []tag{
		tagFrom("Site", chessComSite, "url"),
		tagFrom("Date", inUTC(dateLayout, time.Second), "start_time", "end_time"),
		tagFrom("WhiteElo", wholeNumber, "white.rating"),
		tagFrom("BlackElo", wholeNumber, "black.rating"),
		tagFrom("TimeControl", firstOf, "time_control"),
		tagFrom("Link", firstOf, "url"),
	},
}

func chessComSite(game *reader.Record, fields ...string) []byte {
	if !isChessComGame(firstOf(game, fields...)) {
		return nil
	}
	return []byte("Chess.com")
}

func chessComPlayer(game *reader.Record, side Side) []byte {
	return firstOf(game, [2]string{White: "white.username", Black: "black.username"}[side])
}

// chessComDraws are the codes that both players of a drawn game get.
var chessComDraws = []string{"agreed", "repetition", "stalemate", "insufficient", "50move", "timevsinsufficient"}

func chessComResult(game *reader.Record) string {
	switch ofWhite := string(firstOf(game, "white.result")); {
	case ofWhite == "win":
		return "1-0"
	case string(firstOf(game, "black.result")) == "win":
		return "0-1"
	case slices.Contains(chessComDraws, ofWhite):
		return "1/2-1/2"
	}
	return ""
}

func isChessComGame(link []byte) bool {
	return bytes.Contains(link, []byte("chess.com/")) && bytes.Contains(link, []byte("/game/"))
}

func chessComLinkToMove(page []byte, m Move) []byte {
	if !isChessComGame(page) {
		return nil
	}
	return fmt.Appendf(nil, "%s?move=%d", page, m.Index)
}
