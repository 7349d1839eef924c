// Package service owns what is known of the sites that export games: how their JSON names players and
// results, which tags their own PGN would have, and how they link to a move. It knows no rules of chess.
package service

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/reader"
)

// A Service is one site.
type Service struct {
	marks  []string // a game of its JSON has one of these fields
	reads  []string // the fields that its functions look at, besides those of its tags
	player func(game *reader.Record, side Side) []byte
	result func(game *reader.Record) string // as PGN spells it; "" if the game has none
	tags   []tag                            // all others, in order

	link       func(game *reader.Record) []byte // if its games come without one
	linkToMove func(page []byte, m Move) []byte // nil if that is no page of one of its games
}

var services = []*Service{lichess, chessCom}

// A Side is White or Black.
type Side uint8

// The sides.
const (
	White Side = iota
	Black
)

// Fields are those of the input that this package looks at.
var Fields = func() []string {
	fields := slices.Concat(playerFields[White], playerFields[Black], puzzleLinks, gameLinks, []string{shortLink})
	for _, s := range services {
		fields = slices.Concat(fields, s.marks, s.reads)
		for _, t := range s.tags {
			fields = append(fields, t.fields...)
		}
	}
	return fields
}()

// Of returns the service that has exported a record as JSON, or nil. The record may since have become a row of a table.
func Of(rec *reader.Record) *Service {
	for _, s := range services {
		if slices.ContainsFunc(s.marks, func(name string) bool { _, ok := rec.Field(name); return ok }) {
			return s
		}
	}
	return nil
}

// Result returns that of a game as PGN spells it, or "" if the game is still running or was aborted. s may be nil.
func (s *Service) Result(game *reader.Record) string {
	if s == nil {
		return ""
	}
	return s.result(game)
}

// playerFields has, for each side, the fields that name its player in PGN and in tables.
var playerFields = [2][]string{
	White: {"White", "white_username", "white_player", "white_name", "white_id"},
	Black: {"Black", "black_username", "black_player", "black_name", "black_id"},
}

// Player returns the name that any record gives the player of a side, or nil.
func Player(game *reader.Record, side Side) []byte {
	for _, name := range playerFields[side] {
		if field, _ := game.Field(name); len(field.Value) > 0 && !field.JSON && string(field.Value) != "?" {
			return field.Value
		}
	}
	for _, s := range services {
		if name := s.player(game, side); name != nil {
			return name
		}
	}
	return nil
}

// firstOf returns the first of some fields that has a value, or nil.
func firstOf(rec *reader.Record, names ...string) []byte {
	for _, name := range names {
		if field, _ := rec.Field(name); len(field.Given()) > 0 {
			return field.Value
		}
	}
	return nil
}
