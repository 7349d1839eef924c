package export

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/base/printable"
	"github.com/puzzlemill/puzzlemill/reader"
)

// A Draft gathers what is said of one Game, in order, until Finish writes it.
type Draft struct {
	// Bare leaves out the line.
	Bare bool
	// KeepsTags adds to PGN what a service's JSON says of the game, under the tags that the service would write.
	// It also keeps a goal that the record states.
	KeepsTags bool

	dialect *Dialect
	game    Game
	record  *reader.Record
	own     []reader.Field // what the record itself says, which is to be written as it was given
	extras  []entry
	warning string // of an extra that is changed

	entries []entry // scratch
	numbers []byte  // what the extras that are no text point into
}

var spareDrafts = sync.Pool{New: func() any { return new(Draft) }}

// Begin starts the draft of a record's game. own are those of its fields that AddOwnFields takes.
func (d *Dialect) Begin(game Game, record *reader.Record, own []reader.Field) *Draft {
	draft := spareDrafts.Get().(*Draft)
	draft.dialect, draft.game, draft.record, draft.own = d, game, record, own
	draft.Bare, draft.KeepsTags = false, false
	draft.extras, draft.numbers, draft.warning = draft.extras[:0], draft.numbers[:0], ""
	return draft
}

// Finish appends the game to dst, and says what had to be changed in it, if anything. The draft is then not to be used.
func (d *Draft) Finish(dst []byte) (extended []byte, warning string) {
	extended = d.dialect.spell(dst, d)
	warning = d.warning
	spareDrafts.Put(d)
	return extended, warning
}

// A Key is the name of a tag or an operation, from NameOf, and that of the record's own field that it repeats, if any.
type Key struct{ Name, Field string }

// AddInt adds a column's number.
func (d *Draft) AddInt(key Key, n int64) {
	d.extras = append(d.extras, entry{key.Name, d.number(n), key.Field})
}

// AddBool adds a column's true or false.
func (d *Draft) AddBool(key Key, b bool) {
	start := len(d.numbers)
	d.numbers = strconv.AppendBool(d.numbers, b)
	d.extras = append(d.extras, entry{key.Name, d.numbers[start:], key.Field})
}

// AddText adds a column's text, unless that is empty. isPlain promises printable ASCII.
func (d *Draft) AddText(key Key, text []byte, isPlain bool) {
	if given, ok := d.givenSpelling(key.Name); ok {
		text = oneLine(given)
	} else if !isPlain {
		text = oneLine(text)
	}
	if len(text) > 0 {
		d.extras = append(d.extras, entry{key.Name, text, key.Field})
	}
}

// givenSpelling returns the record's own text for a column that would spell it otherwise.
func (d *Draft) givenSpelling(name string) (given []byte, ok bool) {
	switch {
	case len(d.own) == 0:
		return nil, false
	case strings.EqualFold(name, "themes"):
		given = d.record.Themes()
	case strings.EqualFold(name, "rating") && bytes.HasSuffix(d.record.Rating(), []byte{'?'}):
		given = d.record.Rating()
	default:
		return nil, false
	}
	field, ok := d.record.Field(name)
	return given, ok && !field.JSON && bytes.Equal(field.Value, given)
}

// AddOwnFields adds those that Begin was given, but for the ones that have a column, or that no longer hold.
// It keeps an empty one only if it was a tag or an operation.
func (d *Draft) AddOwnFields(hasColumn map[string]bool) {
	if len(d.own) == 0 {
		return
	}
	keepsEmpty := d.record.FromPGN() || len(d.record.Operations()) > 0
	isLater, isStored := d.game.IsLaterPly(), d.game.IsStoredPly()
	for _, field := range d.own {
		name, value := string(field.Name), field.Given()
		isOfAnEarlierPly := isLater || isStored && d.isCopied(name)
		isStale := isOfAnEarlierPly && d.holdsOnlyAsGiven(name)
		if !isStale && !hasColumn[name] && (len(value) > 0 || keepsEmpty) {
			d.extras = append(d.extras, entry{d.dialect.NameOf(name), oneLine(value), name})
		}
	}
}

// ofTheWhole are the tags and opcodes, besides claims, that hold only for a record as it was given.
var ofTheWhole = []string{
	"result", "termination", "plycount", "currentposition", "hmvc", "fmvn", "acd", "acn", "acs", "c0", "c1", "c7", "c8", "c9",
}

func (d *Draft) holdsOnlyAsGiven(field string) bool {
	return d.game.IsClaim(field) || slices.Contains(ofTheWhole, strings.ToLower(field))
}

// isCopied reports whether an earlier run has written the field as src.NAME.
func (d *Draft) isCopied(name string) bool {
	_, ok := d.record.Field("src." + name)
	return ok
}

func oneLine(text []byte) []byte {
	if slices.ContainsFunc(text, func(b byte) bool { return b < ' ' || b > '~' }) {
		return []byte(printable.Line(string(text)))
	}
	return text
}

// number spells n in memory that lasts as long as the draft.
func (d *Draft) number(n int64) []byte {
	start := len(d.numbers)
	d.numbers = number.Append(d.numbers, n)
	return d.numbers[start:]
}
