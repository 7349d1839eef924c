package reader

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

// What a record keeps when it is written as PGN or EPD, though no column asks for it.

// Tags returns the Sources that belong with the record in PGN: its tags or operations, and of a table's
// columns those that we copied, that claim something, or that are named as a game's tags are.
func (r *Record) Tags() []Field {
	switch format := r.format.(type) {
	case nil:
		return nil
	case excerptFormat:
		return r.inner.Tags()
	case *pgnFormat, blocksFormat:
		return r.Sources()
	case *textFormat, perftFormat:
		return slices.DeleteFunc(slices.Clone(r.Sources()), isInMovesOrFEN)
	case *tableFormat:
		if !format.mayHaveTags && !r.hasRareParts {
			return nil
		}
	}
	return r.tagsAmongColumns()
}

// Opcodes is Tags for EPD, which takes of a game or a table only what it claims.
func (r *Record) Opcodes() []Field {
	_, isText := r.format.(*textFormat)
	switch {
	case r.format == (excerptFormat{}):
		return r.inner.Opcodes()
	case isText && !r.fromPGN || r.format == (perftFormat{}):
		return r.Sources()
	}
	tags := r.Tags()
	if r.hasRareParts && len(r.rare.operations) > 0 {
		return tags
	}
	var claims []Field
	for _, tag := range tags {
		if isClaimColumn(tag.Name) || r.fromPGN && slices.Contains(vagueClaims, string(tag.Name)) {
			claims = append(claims, tag)
		}
	}
	return claims
}

func isInMovesOrFEN(field Field) bool {
	name := string(bytes.TrimPrefix(field.Name, copyPrefix))
	return name == "pv" || name == "hmvc" || name == "fmvn"
}

func (r *Record) tagsAmongColumns() []Field {
	own := r.format.fields(r)
	var tags []Field
	for i, field := range r.Fields() {
		isEmbedded := i >= len(own)
		isValue := !field.JSON || field.Given() != nil && field.Value[0] != '{' && (field.Value[0] != '[' || isClaimColumn(field.Name))
		isTag := isEmbedded || len(field.Value) > 0 && isTagColumn(field.Name, r.AmongGames)
		if isValue && isTag && !isInMovesOrFEN(field) {
			tags = append(tags, field)
		}
	}
	if needsRenaming(tags) {
		tags, _ = distinct(tags, false)
	}
	return tags
}

// MayBeTag reports whether Tags may have a column of that name.
func MayBeTag(name string) bool { return isTagColumn([]byte(name), true) }

func isTagColumn(name []byte, amongGames bool) bool {
	isRoster := slices.ContainsFunc(movetext.Roster[:], func(tag [2]string) bool { return ascii.IsWord(name, tag[0]) })
	if isRoster || bytes.HasPrefix(name, copyPrefix) || isClaimColumn(name) {
		return true
	}
	isCapitalised := len(name) > 0 && 'A' <= name[0] && name[0] <= 'Z'
	return amongGames && isCapitalised && !holdsMovesOrFEN(name)
}

func holdsMovesOrFEN(name []byte) bool {
	role, _ := sniff.RoleNamed(name)
	return role == sniff.FEN || role == sniff.Moves || role == sniff.Solution
}

// vagueClaims are opcodes that may mean anything as the name of a column.
var vagueClaims = []string{"pm", "sm", "ce"}

func isClaimColumn(name []byte) bool {
	isPerftCount := len(name) > 1 && name[0] == 'D' && len(bytes.Trim(name[1:], "0123456789")) == 0
	return isPerftCount || slices.ContainsFunc([]string{"bm", "am", "dm", "stipulation"}, func(claim string) bool { return ascii.IsWord(name, claim) })
}
