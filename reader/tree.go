package reader

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
)

// A Line is moves as they are written, each a Node with its Glyphs, Comments and Variations.
type Line = movetext.Line

// Tree parses a Puzzle's moves, the setup move included, with all that is said of them. It lasts as long as the record.
func (r *Record) Tree() Line {
	dialect, text := r.movetext()
	tree := dialect.Parse(text)
	if last := len(tree.Nodes) - 1; r.fromPGN && r.forfeited && last >= 0 {
		tree.Nodes = tree.Nodes[:last]
	}
	return tree
}

// MayBeAnnotated reports false if Tree would hold nothing but the moves of Solution. It is far quicker.
func (r *Record) MayBeAnnotated() bool {
	dialect, text := r.movetext()
	return dialect.MayBeAnnotated(text)
}

// MayHaveVariations reports false if Tree would hold none. It is quicker still.
func (r *Record) MayHaveVariations() bool {
	_, text := r.movetext()
	return bytes.IndexByte(text, '(') >= 0
}

func (r *Record) movetext() (movetext.Dialect, []byte) {
	if r.fromPGN {
		return movetext.PGN, r.afterTags
	}
	return movetext.Cell, r.Solution
}

// Result returns the result that the record gives its game, as PGN writes it, or "". A tag that
// gives one outweighs the end of the moves. A double forfeit is "0-0".
func (r *Record) Result() string {
	ending := movetext.FinalResult(r.Solution)
	if !r.fromPGN {
		return ending
	}
	tag, _ := r.Field("Result")
	switch given := movetext.Result(tag.Value); {
	case string(tag.Value) == doubleForfeit:
		return doubleForfeit
	case given == "" || given == "*" && ending != "":
		return ending
	default:
		return given
	}
}

const doubleForfeit = "0-0"

// FromPGN reports whether the record is a game in PGN, or holds one.
func (r *Record) FromPGN() bool { return r.fromPGN }
