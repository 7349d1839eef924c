package judge

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// How the checks read a record's own fields.

// field is short for OwnField.
func (t *trial) field(name string) []byte { return t.OwnField(name) }

// moves is field for one that holds moves, which it gives in English.
func (t *trial) moves(name string) []byte { return t.Record.Letters().InEnglish(t.field(name)) }

// moveList returns a field of moves, or nil if it is a list of none.
func (t *trial) moveList(name string) []byte {
	if text := t.moves(name); movetext.Count(text) > 0 {
		return text
	}
	return nil
}

// operands is field for an opcode that may mean anything as the name of a column. In PGN, it is a tag of just that name.
func (t *trial) operands(opcode string) []byte {
	if t.known.operations == nil {
		t.known.operations = t.Record.Operations()
	}
	if _, ok := t.known.operations.Named(opcode); ok {
		return t.moves(opcode)
	}
	if !t.Record.FromPGN() {
		return nil
	}
	if tag, _ := t.Record.Field(opcode); string(tag.Name) == opcode {
		return t.moves(opcode)
	}
	return nil
}

// bm returns the length in "bm #N", or else the moves.
func (t *trial) bm() (mateIn, best []byte) {
	if moves, isMate := bytes.CutPrefix(t.field("bm"), []byte{'#'}); isMate {
		return moves, nil
	}
	return nil, t.moveList("bm")
}

// bestMoves returns the legal moves of bm.
func (t *trial) bestMoves() []rules.Move {
	_, best := t.bm()
	moves, _ := t.Position.ParseMoves(best)
	return moves
}

func hasField(fields []string, name string) bool {
	return slices.ContainsFunc(fields, func(field string) bool { return strings.EqualFold(field, name) })
}

// isClaim reports whether a field of that name says something of the record's own position that may be tested.
func isClaim(field string) bool {
	field = strings.TrimPrefix(field, column.SourcePrefix)
	_, isCount := countedDepth([]byte(field))
	return isCount || claimNames()[strings.ToLower(field)]
}

// claimNames has the names of all columns and of what checks test, and says which of them claim something.
// It is set apart from its declaration, as some checks use it.
var claimNames func() map[string]bool

func init() {
	claimNames = sync.OnceValue(func() map[string]bool {
		names := map[string]bool{}
		for c := range column.All {
			names[c.Name] = c.Grade.IsGradable()
		}
		for _, check := range verifyChecks {
			for _, name := range check.Tests {
				names[name] = true
			}
		}
		return names
	})
}
