package reader

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
)

// A role is what a column of a table, or a key of JSON, means to us.
type role uint8

const (
	noRole role = iota
	roleFEN
	roleMoves
	roleSolution // a line that never has a setup move
	roleID
	roleRating
	roleThemes
	roleFrom
	roleTo
	roleInput // any record as text
	roleVariant
	roleCount
)

// roleNames lists the names of each role, the surest first, in lower case and without punctuation.
var roleNames = [roleCount][]string{
	roleFEN:      {"fen", "puzzlefen", "startfen", "initialfen", "fenstring", "epd", "position", "board"},
	roleMoves:    {"moves", "puzzlemoves", "ucimoves", "solution", "solutionmoves", "movelist", "pv", "bestmoves", "bestmove", "uci", "san", "pgn"},
	roleSolution: {"solutionuci", "solutionsan"},
	roleID:       {"id", "puzzleid", "problemid", "uuid"},
	roleRating:   {"rating", "puzzlerating", "elo"},
	roleThemes:   {"themes", "allthemes", "tags", "motifs", "theme"},
	roleFrom:     {"from", "start", "fromsquare", "startsquare", "source", "origin"},
	roleTo:       {"to", "end", "tosquare", "endsquare", "target", "goal", "destination", "dest"},
	roleInput:    {"input"},
	roleVariant:  {"variant"},
}

// missingValues are how data frames spell an empty cell.
var missingValues = []string{"nan", "NaN", "NA", "N/A", "None", "null", "NULL"}

// roleNamed returns the role that a name suggests, and its rank among that role's names.
func roleNamed(name []byte) (r role, rank int) {
	var buffer [24]byte
	bare := appendBare(buffer[:0], name)
	for r, names := range &roleNames {
		for rank, known := range names {
			if known == string(bare) {
				return role(r), rank
			}
		}
	}
	return noRole, 0
}

// decodeRoles makes a record of the values of a table's row or a JSON object.
func (s *settings) decodeRoles(rec *Record) {
	if fen := rec.values[roleFEN]; len(fen) > 0 {
		if input := rec.values[roleInput]; len(input) == 0 || !s.decodeOwnDiagram(rec, input) {
			decodePosition(rec, fen)
		}
		if !rec.sixFields && len(rec.FEN) > 0 && bytes.IndexByte(rec.FEN, ' ') < 0 {
			rec.completeFEN()
		}
	} else if input := rec.values[roleInput]; len(input) > 0 {
		s.decodeText(rec, input)
	} else if from, to := rec.values[roleFrom], rec.values[roleTo]; len(from) > 0 || len(to) > 0 {
		s.decodeEnds(rec, from, to)
	} else {
		rec.Err = code.BadRecord.Errorf("the record has no position or knight pair")
	}
	if variant := rec.values[roleVariant]; len(variant) > 0 {
		rec.setVariant(variant, false)
	}
	if rec.Kind != Position {
		return
	}
	line := rec.values[roleMoves]
	if len(line) == 0 {
		line, rec.SetupMove = rec.values[roleSolution], false
	}
	if first, _ := movetext.Cut(line); len(first) > 0 && (len(line) > 4 || !slices.Contains(missingValues, string(line))) {
		rec.Kind, rec.Solution = Puzzle, line
	}
}

// decodeEnds reads a knight pair from two cells, with the options that have columns of their own.
func (s *settings) decodeEnds(rec *Record, from, to []byte) {
	text := rec.keep(from, []byte{' '}, to)
	for _, option := range routeOptions {
		if field, _ := rec.Field(option); len(trim(field.Value)) > 0 && !bytes.Equal(field.Value, jsonNull) {
			text = rec.keep(text, []byte(" "+option+"="), field.Value)
		}
	}
	if !s.decodeRoute(rec, text) || rec.Kind != Knight {
		rec.Kind, rec.Err = Knight, code.BadSquare.Errorf("%s and %s are not two squares", code.Quote(from), code.Quote(to))
	}
}

// decodeOwnDiagram prefers a diagram in our own input column to the FEN made of it, which hides that a king is alone by design.
func (s *settings) decodeOwnDiagram(rec *Record, input []byte) bool {
	if looksLikePosition(input) {
		return false
	}
	s.decodeText(rec, input)
	if rec.Diagram == nil {
		rec.Err, rec.Route = nil, nil
	}
	return rec.Diagram != nil
}
