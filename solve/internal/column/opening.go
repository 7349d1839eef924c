package column

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/opening"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// The fields in which a record may name its opening, the best first.
var (
	ecoFields        = []string{"eco", "src.ECO", "opening.eco", "opening_eco"}
	openingFields    = []string{"opening", "src.Opening", "opening.name", "opening_name"}
	openingTagFields = []string{"OpeningTags", "opening_tags", "src.OpeningTags"}
)

func mayNameOpening(field string) bool {
	return AnyReaches(ecoFields, field) || AnyReaches(openingFields, field) || AnyReaches(openingTagFields, field)
}

// These have no Grade, as tables of openings differ.
var openingColumns = []*Column{
	{
		Name: "eco", Type: cell.Text, For: subject.Playable, ReadsAny: mayNameOpening, KnownAtPly: true,
		Doc: "The ECO code of the last named position that the game or ply has reached; for a puzzle without its game, its own.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if named, isOwn := openingOf(a); named != nil {
				c.SetWord(a, named.ECO)
			} else if isOwn {
				c.SetInput(ownText(a.Record, ecoFields, startsWithECO))
			}
		},
	},
	{
		Name: "opening", Type: cell.Text, For: subject.Playable, ReadsAny: mayNameOpening, KnownAtPly: true,
		Doc: "That position's name; for a puzzle without its game, its own Opening, or the last of its OpeningTags with spaces for _.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if named, isOwn := openingOf(a); named != nil {
				c.SetAny(cell.Text, a.Keep(append(a.Text, named.Name...)))
			} else if isOwn {
				c.SetInput(ownOpening(a))
			}
		},
	},
	{
		Name: "opening_tags", Type: cell.Text, For: subject.Puzzles, ReadsAny: mayNameOpening,
		Doc: "The puzzle's OpeningTags; for a game or a mined puzzle, its opening as the Lichess dump spells it.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if own := ownOpeningTags(a.Record); len(own) > 0 {
				c.SetInput(own)
			} else if named, _ := openingOf(a); named != nil && (a.Game != nil || a.IsGame()) {
				c.SetAny(cell.Text, a.Keep(named.AppendTags(a.Text)))
			}
		},
	},
}

// openingOf returns the subject's opening in the table, or else whether the record's own fields stand in for the moves that it lacks.
func openingOf(a *analysis.Analysis) (named *opening.Opening, isOwn bool) {
	if a.Game != nil {
		a = a.Game
	}
	lacksFirstMoves := !opening.IsStart(a.Start())
	if isPuzzleAlone := lacksFirstMoves && a.Kind == subject.Puzzle && !a.IsGame(); isPuzzleAlone && namesOpening(a) {
		return nil, true
	}
	return a.Opening(), lacksFirstMoves
}

func namesOpening(a *analysis.Analysis) bool {
	return len(ownOpening(a)) > 0 || len(ownText(a.Record, ecoFields, startsWithECO)) > 0
}

func ownOpening(a *analysis.Analysis) []byte {
	if name := ownText(a.Record, openingFields, isKnown); name != nil {
		return name
	}
	tags := bytes.TrimSpace(ownOpeningTags(a.Record))
	if !isKnown(tags) {
		return nil
	}
	name := a.Keep(append(a.Text, tags[bytes.LastIndexByte(tags, ' ')+1:]...))
	for i, c := range name {
		if c == '_' {
			name[i] = ' '
		}
	}
	return name
}

// ownOpeningTags returns them with spaces between, also if they are a list in brackets.
func ownOpeningTags(rec *reader.Record) []byte {
	for _, name := range openingTagFields {
		if field, isThere := rec.Field(name); isThere && bytes.HasPrefix(field.Value, []byte{'['}) {
			return bytes.Join(slices.Collect(list.Items(field.Value)), []byte{' '})
		} else if isThere {
			return field.Given()
		}
	}
	return nil
}

// ownText returns the first of some fields that is text and fits, or nil.
func ownText(rec *reader.Record, fields []string, fits func([]byte) bool) []byte {
	for _, name := range fields {
		if field, _ := rec.Field(name); !field.JSON && fits(bytes.TrimSpace(field.Value)) {
			return bytes.TrimSpace(field.Value)
		}
	}
	return nil
}

// startsWithECO allows for longer codes, such as B90a. Chess.com has a link in such a field.
func startsWithECO(text []byte) bool {
	return len(text) >= 3 && 'A' <= text[0] && text[0] <= 'E' && len(bytes.Trim(text[1:3], "0123456789")) == 0
}

// isKnown refuses what PGN and data frames have for a missing value.
func isKnown(text []byte) bool {
	return len(bytes.Trim(text, "?-")) > 0 && !slices.Contains(spelledNulls, string(text))
}
