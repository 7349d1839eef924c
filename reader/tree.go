package reader

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// Tree parses a Puzzle's moves, the setup move included, with all that is said of them. It lasts as long as the record.
// It serves package solve, and may change.
func (r *Record) Tree() movetext.Line {
	dialect, text := r.englishMovetext()
	tree := dialect.Parse(text)
	if last := len(tree.Nodes) - 1; r.FromPGN() && r.decoded.Forfeited && last >= 0 {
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
	if r.FromPGN() {
		return movetext.PGN, r.decoded.AfterTags
	}
	return movetext.Cell, r.Solution
}

// englishMovetext translates what Solution was taken out of, which few runs need.
func (r *Record) englishMovetext() (movetext.Dialect, []byte) {
	dialect, text := r.movetext()
	if letters := r.Letters(); letters != nil && r.FromPGN() {
		text = letters.AppendEnglish(nil, dialect, text)
	}
	return dialect, text
}

// Result returns the result that the record gives its game, as PGN writes it, or "". A tag that
// gives one outweighs the end of the moves. A double forfeit is "0-0".
func (r *Record) Result() string {
	if r.decoded == nil {
		return notation.Result(nil, r.Solution)
	}
	return r.decoded.Result()
}

// CutTags parts the Text of a game in PGN after its last tag. It reports false if comments stand among the tags.
func (r *Record) CutTags() (tags, moves []byte, ok bool) {
	_, moves = r.movetext()
	tags, ok = bytes.CutSuffix(r.Text, moves)
	return tags, moves, ok
}

// FromPGN reports whether the record is a game in PGN, or holds one.
func (r *Record) FromPGN() bool { return r.decoded != nil && r.decoded.FromPGN }
