// Package decode makes sense of one record in three steps: its format gives the fields,
// the schema says what they mean, and notation takes the text of each role apart.
package decode

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// Settings are the user's options, checked and parsed.
type Settings struct {
	schema.Choices
	Defaults notation.Defaults
	Chess960 bool
	Whole    bool // PGN keeps what lies between its games
}

// A Reading says how the records of one input are decoded. Any goroutine may use it.
type Reading struct {
	*Settings
	decoder interface{ decode(*Record) }
	fields  fieldKind

	table     *table   // whose cells are cut only when they are asked for
	parquet   *parquet // likewise
	leadingOn string   // see schema.Roles.LeadingOn
	place     schema.Place
	adjusts   bool // the place or a flag changes what a line is
}

// A fieldKind says what a record's own fields are.
type fieldKind uint8

const (
	keys        fieldKind = iota // which have roles by the schema,
	columns                      // as do these, which every record has
	tags                         // which have roles by their names,
	operations                   // as do these, which notation finds in the record's text,
	captions                     // and these, which a book has around such a text,
	particulars                  // and these, which describe a composed problem
)

func (k fieldKind) haveRolesByName() bool { return k >= tags }
func (k fieldKind) areFound() bool        { return k >= operations }

// unreadable is the Reading of a record whose bytes could not even be delimited.
var unreadable = Reading{Settings: new(Settings)}

// A Record is one that has been decoded, with all the room that takes. Each goroutine reuses one.
type Record struct {
	notation.Parts
	AmongGames bool // the input is a table of games that were played
	// WarnsOfFile says that the Warning is the same for many records, and so names no line.
	WarnsOfFile bool
	Whole       *format.Batch // its own, if that keeps all the input's text

	reading  *Reading
	values   [schema.RoleCount][]byte // of keys and columns
	labels   roleSet                  // of Parquet: those that are not yet among the values
	more     []byte                   // the cells in which the line goes on
	firstTag int                      // among captions, the fields from there on are named as tags are
	views    views
	Raw      format.Raw
	heritage heritage
}

// ByHand returns a record that has no fields but those which its parts imply.
func ByHand(parts notation.Parts) *Record { return &Record{Parts: parts, reading: &unreadable} }

// Decode sets r to the i-th record of a batch. The slices last until the next, or until the batch is filled again.
func (r *Record) Decode(b *format.Batch, i int, reading *Reading, hasSetupMove bool) {
	r.start(reading, hasSetupMove)
	if err := b.Load(i, &r.Raw); err != nil {
		r.Err, r.reading = err, &unreadable
		clear(r.values[:])
		return
	}
	reading.decoder.decode(r)
	if reading.leadingOn != "" && !r.SetupMove && len(r.Moves) == 0 {
		moves, _ := r.Field(reading.leadingOn)
		r.Moves = moves.Given()
	}
	if reading.adjusts {
		r.adjust()
	}
}

// SetPlace says which position of a record is in question. Call it before any is decoded.
func (r *Reading) SetPlace(place schema.Place) {
	r.place, r.adjusts = place, place != schema.AsRead || r.SetupMove == schema.Yes
}

// adjust follows what holds for the line in any format.
func (r *Record) adjust() {
	place := r.reading.place
	if place == schema.AtStart {
		r.MoveToStart()
	}
	if r.reading.SetupMove == schema.Yes {
		r.SetupMove = true
	}
	if place == schema.AtEnd || place == schema.AtEndOfGames && r.IsFromInitialPosition() {
		r.MoveToEnd()
	}
}

// IsFromInitialPosition reports whether the record is a game that starts there, and no puzzle.
func (r *Record) IsFromInitialPosition() bool {
	return r.Kind == notation.Puzzle && !r.SetupMove && len(r.Moves) == 0 && notation.HasPawnsAtHome(r.FEN)
}

func (r *Record) start(reading *Reading, hasSetupMove bool) {
	if r.reading != reading {
		r.reading = reading
		clear(r.values[:]) // a table sets only those that it has
	}
	r.Reset()
	r.SetupMove, r.Chess960 = hasSetupMove, reading.Chess960
	r.AmongGames, r.WarnsOfFile, r.views.areCurrent = false, false, false
}

// HasLine reports whether the column for the line has moves in it.
func (r *Record) HasLine() bool {
	if r.Err != nil || r.Kind != notation.Puzzle || len(r.Value(schema.Moves)) == 0 {
		return false
	}
	first, _ := movetext.Cut(r.Solution)
	return len(first) > 0 && bytes.ContainsAny(r.Solution, "12345678O")
}

// IsGame reports whether its line starts as a game does, or came as one.
func (r *Record) IsGame() bool {
	cameAsGame := r.FromPGN || r.AmongGames
	return cameAsGame || notation.HasPawnsAtHome(r.FEN) && len(r.Moves) == 0
}

// Result is notation.Result for the record.
func (r *Record) Result() string {
	var tag field.Field
	if r.FromPGN {
		tag, _ = r.Field("Result")
	}
	if r.Kind == notation.Position {
		return notation.Result(tag.Value, r.Moves)
	}
	return notation.Result(tag.Value, r.Solution)
}

// Letters returns those that the record's moves are written with, or nil. Decoding leaves them as they are.
func (r *Record) Letters() *movetext.Letters { return r.reading.Letters }
