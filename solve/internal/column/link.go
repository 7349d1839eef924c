package column

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var (
	puzzleLinks = []string{"GameUrl", "game_url"}
	gameLinks   = []string{"Link", "url", "Site"}
	// lichessKeys mark a game of the Lichess API, which has only its id.
	lichessKeys = []string{"id", "createdAt", "perf"}
)

var gameURL = &Column{
	Name: "game_url", Type: cell.Text, For: subject.Puzzles, Reads: slices.Concat(puzzleLinks, gameLinks, lichessKeys),
	Doc: "The puzzle's GameUrl; for a mined one, its game's link, at the move where that is one of Lichess or Chess.com.",
	Fill: func(a *analysis.Analysis, c *cell.Cell) {
		if a.Game == nil {
			c.SetInput(linkIn(a.Record, puzzleLinks))
		} else {
			c.SetInput(a.Keep(appendLinkToMove(a.Text, a.Game)))
		}
	},
}

func linkIn(rec *reader.Record, names []string) []byte {
	for _, name := range names {
		if field, _ := rec.Field(name); ascii.HasPrefix(field.Value, "https://", "http://", "lichess.org/") {
			return field.Value
		}
	}
	return nil
}

func gameLink(rec *reader.Record) []byte {
	if link := linkIn(rec, slices.Concat(puzzleLinks, gameLinks)); link != nil {
		return link
	}
	if slices.ContainsFunc(lichessKeys, func(key string) bool { _, ok := rec.Field(key); return !ok }) {
		return nil
	}
	return slices.Concat([]byte("https://lichess.org/"), rec.ID())
}

// appendLinkToMove spells the place as each site does.
// Lichess counts from the first move of chess, and Chess.com from 0 for the game's own.
func appendLinkToMove(dst []byte, game *analysis.Analysis) []byte {
	link := gameLink(game.Record)
	page := link
	if end := bytes.IndexAny(link, "#?"); end >= 0 {
		page = link[:end]
	}
	page = bytes.TrimSuffix(bytes.TrimSuffix(page, []byte("/black")), []byte("/white"))
	_, lichessID, _ := bytes.Cut(page, []byte("lichess.org/"))
	switch p := game.Previous(); {
	case len(lichessID) > 0 && bytes.IndexByte(lichessID, '/') < 0:
		dst = append(dst, page...)
		if p.Turn() == rules.Black {
			dst = append(dst, "/black"...)
		}
		return number.Append(append(dst, '#'), int64(2*p.MoveNumber()-1+int(p.Turn())))
	case bytes.Contains(page, []byte("chess.com/")) && bytes.Contains(page, []byte("/game/")):
		return number.Append(append(append(dst, page...), "?move="...), int64(game.Shown-1))
	}
	return append(dst, link...)
}
