package decode

import (
	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// The formats without columns or keys, in which the place of a text says what it is.

// Text reads each record as any kind. With areGames, a line that could be a game is one, even if it could be two squares or a piece list.
func Text(s *Settings, areGames bool) *Reading {
	if areGames {
		return &Reading{Settings: s, decoder: bareGames{}, fields: operations}
	}
	return &Reading{Settings: s, decoder: &text{&s.Defaults}, fields: operations}
}

type text struct{ defaults *notation.Defaults }

func (t *text) decode(r *Record) { r.ReadText(r.Raw.Text, t.defaults) }

type bareGames struct{}

func (bareGames) decode(r *Record) {
	if !r.ReadBareGame(r.Raw.Text) {
		r.ReadText(r.Raw.Text, &r.reading.Defaults)
	}
}

// Games reads PGN.
func Games(s *Settings) *Reading { return &Reading{Settings: s, decoder: games{}, fields: tags} }

type games struct{}

func (games) decode(r *Record) {
	afterTags, err := r.Raw.CutTags()
	r.Err = err
	if hasFEN := r.ReadGame(r.Raw.Fields, afterTags); !hasFEN && isSetUp(r.Raw.Fields) {
		r.Warn(`the game has [SetUp "1"] and no FEN, so it is read from the initial position`)
	}
}

// isSetUp reports whether tags say that the game starts from a position of its own.
func isSetUp(tags []field.Field) bool {
	for i := range tags {
		if string(tags[i].Name) == "SetUp" {
			return string(tags[i].Value) == "1"
		}
	}
	return false
}

// Blocks reads the puzzles of a book.
func Blocks(s *Settings) *Reading { return &Reading{Settings: s, decoder: blocks{}, fields: captions} }

type blocks struct{}

func (blocks) decode(r *Record) {
	block := format.CutBlock(r.Raw.Text)
	r.Found = field.Append(r.Found, []byte("caption"), block.Caption)
	r.Found = field.Append(r.Found, []byte("solution"), block.Solution)
	if block.Position == nil {
		r.Err = code.BadRecord.Errorf("%s has no FEN under it", code.Quote(block.Caption))
		return
	}
	r.ReadText(block.Position, &r.reading.Defaults)
	if r.Kind == notation.Position && len(block.Solution) > 0 {
		r.SetWrittenLine(block.Solution)
	}
	r.firstTag, r.Found = len(r.Found), append(r.Found, block.Labels...)
	if variant, ok := field.Named(block.Labels, "Variant"); ok {
		r.SetVariant(variant.Value, false)
	}
}

// Perft makes the counts of a block the fields D1, D2 ..., as in EPD.
func Perft(s *Settings) *Reading { return &Reading{Settings: s, decoder: perft{}, fields: operations} }

type perft struct{}

func (perft) decode(r *Record) {
	for line := range format.PerftLines(r.Raw.Text) {
		switch word, rest := ascii.CutWord(line); string(word) {
		case "id":
			r.Found = field.Append(r.Found, word, rest)
		case "epd":
			r.ReadPosition(rest)
		case "perft":
			depth, count := ascii.CutWord(rest)
			r.Found = field.Append(r.Found, r.Keep([]byte{'D'}, depth), count)
		default:
			r.Err = code.BadRecord.Errorf("%s is no id, epd or perft line", code.Quote(line))
		}
	}
	if r.Kind == notation.Unknown && r.Err == nil {
		r.Err = code.BadRecord.Errorf("the block has no epd line")
	}
}
