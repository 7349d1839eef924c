package reader

import (
	"cmp"
	"unsafe"

	"github.com/puzzlemill/puzzlemill/reader/internal/decode"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// A Field is one of the input's own columns, keys, tags or opcodes.
type Field struct {
	Name  []byte
	Value []byte
	JSON  bool // Value is JSON other than a string: a number, true, false, an array or an object
}

// Given returns the value, or nothing for a null.
func (f *Field) Given() []byte { return (*field.Field)(f).Given() }

// MostColumns is the most columns or keys that a record may have.
const MostColumns = limit.Columns

// Fields are named values, in their order.
type Fields []Field

// Named returns the field of that name, or else the first whose name differs only in case.
func (fields Fields) Named(name string) (Field, bool) {
	found, ok := field.Named(unsafe.Slice((*field.Field)(unsafe.SliceData(fields)), len(fields)), name)
	return Field(found), ok
}

// public copies nothing. The conversion of the pointer compiles only while the two types have the same fields.
func public(fields []field.Field) []Field {
	return unsafe.Slice((*Field)(unsafe.SliceData(fields)), len(fields))
}

// owner returns the decoded record whose fields r has, or nil.
func (r *Record) owner() *decode.Record {
	if r.game != nil {
		return r.game.decoded
	}
	return r.decoded
}

// sourceOwner is owner, but makes one for a record that was built by hand, as its line may end in a result.
func (r *Record) sourceOwner() *decode.Record {
	if owner := r.owner(); owner != nil {
		return owner
	}
	r = cmp.Or(r.game, r)
	return decode.ByHand(notation.Parts{Kind: notation.Kind(r.Kind), Err: r.Err, Solution: r.Solution})
}

// Fields returns the input's own fields, in its order. The tags or operations within a cell follow, unless their names are taken.
func (r *Record) Fields() []Field {
	if owner := r.owner(); owner != nil {
		return public(owner.Fields())
	}
	return nil
}

// Distance returns how far out in JSON the i-th of the Fields stands, or 0 for the record's own.
// isOfAnother says that its object has a position too, or lists the steps of one line. The field is then not about this record.
func (r *Record) Distance(i int) (distance int, isOfAnother bool) {
	if owner := r.owner(); owner != nil {
		return owner.Distance(i)
	}
	return 0, false
}

// HasOuterThemes reports whether the Themes are those of an object around the record. areOfAnother is as for Distance.
func (r *Record) HasOuterThemes() (areOuter, areOfAnother bool) {
	if r.decoded == nil {
		return false, false
	}
	return r.decoded.HasOuterThemes()
}

// Field returns the field of that name, or else one whose name differs only in case. Dots reach into objects, as in "game.id".
func (r *Record) Field(name string) (Field, bool) {
	if owner := r.owner(); owner != nil {
		found, ok := owner.Field(name)
		return Field(found), ok
	}
	return Field{}, false
}

// Sources returns the Fields under names that differ. One that we wrote as src.X is X again, and any other X, or a second, is X_2.
// A result that only ends the moves is a field too.
func (r *Record) Sources() []Field { return public(r.sourceOwner().Sources()) }

// Source is Field for one of the Sources.
func (r *Record) Source(name string) (Field, bool) {
	found, ok := r.sourceOwner().Source(name)
	return Field(found), ok
}

// Tags returns the Sources that belong with the record in PGN: its tags or operations, and of a table's
// columns those that we copied, that claim something, or that are named as a game's tags are.
func (r *Record) Tags() []Field {
	if owner := r.owner(); owner != nil {
		return r.withEnglishMoves(public(owner.Tags()))
	}
	return nil
}

// Header returns the names of the Fields if they are just the columns of a table, and else nil. Its rows share that slice.
func (r *Record) Header() [][]byte {
	if owner := r.owner(); owner != nil {
		return owner.Header()
	}
	return nil
}

// MayBeTag reports whether Tags may have a column of that name.
func MayBeTag(name string) bool { return decode.MayBeTag(name) }

// Opcodes is Tags for EPD, which takes of a game or a table only what it claims.
func (r *Record) Opcodes() []Field {
	if owner := r.owner(); owner != nil {
		return r.withEnglishMoves(public(owner.Opcodes()))
	}
	return nil
}

// Operations returns the record's EPD operations with their operands as written, quotes included.
func (r *Record) Operations() []Field {
	if r.decoded == nil {
		return nil
	}
	return r.withEnglishMoves(public(r.decoded.Operations()))
}
