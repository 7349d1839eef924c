package decode

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// What a record keeps when it is written as PGN or EPD, though no column asks for it.

// Tags is reader.Record.Tags.
func (r *Record) Tags() []field.Field {
	switch t := r.reading.table; {
	case r.reading.fields == operations:
		return slices.DeleteFunc(slices.Clone(r.Sources()), isInMovesOrFEN)
	case r.reading.fields == particulars:
		return r.flatParticulars()
	case r.reading.fields.haveRolesByName():
		return r.Sources()
	case t != nil && !t.mayHaveTags && len(r.Found) == 0:
		return nil
	}
	return r.tagsAmongColumns()
}

// Opcodes is reader.Record.Opcodes.
func (r *Record) Opcodes() []field.Field {
	if r.reading.fields == operations && !r.FromPGN {
		return r.Sources()
	}
	tags := r.Tags()
	if r.HasOperations() || r.reading.fields == particulars {
		return tags
	}
	var claimed []field.Field
	for _, tag := range tags {
		if isClaimColumn(tag.Name) || r.FromPGN && slices.Contains(vagueClaims, string(tag.Name)) {
			claimed = append(claimed, tag)
		}
	}
	return claimed
}

func isInMovesOrFEN(f field.Field) bool {
	name := string(bytes.TrimPrefix(f.Name, copyPrefix))
	return name == "pv" || name == "hmvc" || name == "fmvn"
}

func (r *Record) tagsAmongColumns() []field.Field {
	own := r.ownFields()
	var tags []field.Field
	for i, f := range r.Fields() {
		isEmbedded := i >= len(own)
		isTag := isEmbedded || len(f.Value) > 0 && isTagColumn(f.Name, r.AmongGames)
		if isTag && fitsInTag(&f) && !isInMovesOrFEN(f) {
			tags = append(tags, f)
		}
	}
	if needsRenaming(tags) {
		tags, _ = distinct(tags, false)
	}
	return tags
}

// fitsInTag takes no null and no object, and an array only as a claim.
func fitsInTag(f *field.Field) bool {
	if f.IsArray() {
		return isClaimColumn(f.Name)
	}
	return !f.JSON || f.Given() != nil && !f.IsObject()
}

// MayBeTag reports whether Tags may have a column of that name.
func MayBeTag(name string) bool { return isTagColumn([]byte(name), true) }

func isTagColumn(name []byte, amongGames bool) bool {
	isRoster := slices.ContainsFunc(movetext.Roster[:], func(tag [2]string) bool { return ascii.IsWord(name, tag[0]) })
	if isRoster || schema.IsCopy(name) || isClaimColumn(name) {
		return true
	}
	isCapitalised := len(name) > 0 && 'A' <= name[0] && name[0] <= 'Z'
	return amongGames && isCapitalised && !holdsMovesOrFEN(name)
}

func holdsMovesOrFEN(name []byte) bool {
	role, _ := schema.RoleNamed(name)
	return role == schema.FEN || role == schema.Moves || role == schema.Solution
}

// claims are the names of columns that state something about the position.
var claims = []string{"bm", "am", "dm", "stipulation"}

// vagueClaims are opcodes that may mean anything as the name of a column.
var vagueClaims = []string{"pm", "sm", "ce"}

func isClaimColumn(name []byte) bool {
	isPerftCount := len(name) > 1 && name[0] == 'D' && len(bytes.Trim(name[1:], "0123456789")) == 0
	return isPerftCount || slices.ContainsFunc(claims, func(claim string) bool { return ascii.IsWord(name, claim) })
}
