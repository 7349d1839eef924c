package service

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader"
)

var (
	puzzleLinks = []string{"GameUrl", "game_url"}
	// gameLinks start with a study's chapter, as that may go another way than the game that it was made from.
	gameLinks = []string{"ChapterURL", "Link", "url", "Site"}
)

// shortLink is the dump's GameUrl without its host, in the copy on Hugging Face.
const shortLink = "GameId"

// PuzzleLink returns the link that a puzzle has to its game, or nil.
func PuzzleLink(puzzle *reader.Record) []byte {
	if link := linkIn(puzzle, puzzleLinks); link != nil {
		return link
	}
	if path := firstOf(puzzle, shortLink); ascii.HasPrefix(path, "????????#", "????????/black#") {
		return slices.Concat([]byte(lichessHome), path)
	}
	return nil
}

func linkIn(rec *reader.Record, names []string) []byte {
	for _, name := range names {
		if field, _ := rec.Field(name); ascii.HasPrefix(field.Value, "https://", "http://", "lichess.org/") {
			return field.Value
		}
	}
	return nil
}

func gameLink(game *reader.Record) []byte {
	if link := PuzzleLink(game); link != nil {
		return link
	}
	if link := linkIn(game, gameLinks); link != nil {
		return link
	}
	if s := Of(game); s != nil && s.link != nil {
		return s.link(game)
	}
	return nil
}

// A Move is a place in a game.
type Move struct {
	Side   Side
	Number int // as a FEN counts
	Index  int // among the record's own moves, from 0
}

// LinkToMove returns a game's link, or nil. It leads to the move, if it is to a game of one of the services.
func LinkToMove(game *reader.Record, m Move) []byte {
	link := gameLink(game)
	page := link
	if end := bytes.IndexAny(link, "#?"); end >= 0 {
		page = link[:end]
	}
	for _, s := range services {
		if toMove := s.linkToMove(page, m); toMove != nil {
			return toMove
		}
	}
	return link
}
