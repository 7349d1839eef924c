package sniff

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/decode"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// What a value of JSON is, at any depth. It is a record if it shows one. It holds records if it lists
// some, or has several as its members, and if they show that no less surely than it does itself.

// evidence is how surely something shows a record.
type evidence = uint8

const (
	nothing         evidence = iota
	hinted                   // a game, a knight pair or any text named as input
	barePosition             // an item that is one
	unnamedPosition          // a member or cell that is one
	namedPosition            // under a name for positions
)

// needs has, for the evidence of an object, the least that the records within it must have.
// So a puzzle's engine lines and a game's list of FENs stay fields.
var needs = [...]evidence{nothing: hinted, hinted: unnamedPosition, unnamedPosition: barePosition, namedPosition: namedPosition}

// asCell has, for the evidence of an item, that of a row in which it stands.
var asCell = [...]evidence{hinted: hinted, barePosition: unnamedPosition}

// A finding is what a value shows.
type finding struct {
	own  evidence // that it is a record,
	by   []byte   // under this key
	held evidence // that it holds records

	asPart      evidence // of a member: that its object is a record
	isLine      bool     // of a member: its items are moves
	isKeyed     bool
	isBoth      bool // it is a record beside those that it holds
	hasLine     bool // it is a game, or a position with its moves
	listsOthers bool // of a member: what it holds are no steps of such a line
	isOfRecord  bool // it has, or as a member is under, a key for a position or a line

	isEmpty      bool // it is an empty list, or has nothing to show but one of records
	hasEmptyList bool // it has one that may be of records; of a member: it is one that surely is
}

// A surveyor is for one goroutine.
type surveyor struct {
	jsonscan.Scanner
	keys    jsonKeys
	scratch []byte
	usual   usualKey

	offset    int64    // of Text in the input
	plain     []extent // the plain records that surveys have passed over, in order
	nextPlain int      // the one of those that is likely to be asked for
	memos     map[int64]memo
	swept     int64 // where the earlier ones were last dropped
}

func newSurveyor(choices *schema.Choices) *surveyor {
	return &surveyor{keys: newJSONKeys(choices), memos: map[int64]memo{}}
}

// Survey is that of a format.JSONSurveyor.
func (s *surveyor) Survey(text []byte, place format.JSONPlace) format.JSONValue {
	s.Scanner, s.offset = jsonscan.Scanner{Text: text}, place.Offset
	s.forget()
	var v format.JSONValue
	var f finding
	if place.IsMember {
		f = s.member(s.keys.of(place.Key), nothing, text)
		v = s.judgeMember(text, f, place)
	} else {
		f = s.value(place.IsItem)
		isEmpty := !place.Before.IsRecord && (f.isEmpty || f.hasEmptyList && place.Before.HoldsRecords)
		v.HoldsRecords, v.IsRecord = f.held > nothing, f.held == nothing && (!isEmpty || s.IsDamaged || s.RanOut)
	}
	if s.RanOut && !v.HoldsRecords && s.memos[s.offset].ranOut { // its end is needed after all
		delete(s.memos, s.offset)
		return s.Survey(text, place)
	}
	v.Length, v.IsDamaged, v.IsKeyed, v.Evidence, v.HasLine = s.At, s.IsDamaged, f.isKeyed, f.own, f.hasLine
	if s.RanOut {
		v.Length = -1
	} else if v.HoldsRecords {
		v.IsRecord = f.isBoth
	}
	return v
}

// judgeMember takes one of an object that holds records. No position in it is passed over, unless that object is their record.
func (s *surveyor) judgeMember(text []byte, f finding, place format.JSONPlace) (v format.JSONValue) {
	within, isObject := place.Within, text[0] == '{'
	switch {
	case s.admits(within.Evidence, within.HasLine, f):
		return format.JSONValue{HoldsRecords: true}
	case f.isEmpty:
		return v
	case within.IsRecord:
	case s.keys.of(place.Key).isPosition:
		v.IsRecord = true
	case isObject && within.IsKeyed:
		v.IsRecord = f.own > nothing || f.isOfRecord || place.Before.IsRecord
	case isObject:
		v.IsRecord = f.own == namedPosition
	case within.IsKeyed:
		v.IsRecord = f.asPart >= unnamedPosition || text[0] == '"' && decode.MayBePosition(text[1:max(s.At-1, 1)])
	default:
		return format.JSONValue{IsRecord: f.asPart >= unnamedPosition, IsField: true}
	}
	v.IsField = !v.IsRecord
	return v
}

// admits reports whether what a member holds are records, given what its object shows.
func (s *surveyor) admits(own evidence, hasLine bool, member finding) bool {
	switch {
	case hasLine && !member.listsOthers, member.isLine && own >= unnamedPosition:
		return false
	case member.isLine || s.keys.hasChosenPosition:
		return member.held == namedPosition
	}
	return member.held >= needs[own]
}

// value looks at the list or object that comes next.
func (s *surveyor) value(isItem bool) finding {
	switch {
	case s.Depth == limit.Nesting:
		s.Pass()
		return finding{}
	case s.Text[s.At] == '{':
		return s.remembered(func() finding { return s.object(isItem) })
	}
	return s.remembered(func() finding { return s.list(isItem, s.Text[s.At:], true) })
}

// member looks at the value of a key, in an object that has shown so much. outer is the text from that object on.
func (s *surveyor) member(name jsonKey, shown evidence, outer []byte) (f finding) {
	start := s.At
	switch sign := s.Text[start]; {
	case sign == '[' && s.Depth < limit.Nesting:
		f = s.remembered(func() finding { return s.list(false, outer, shown < namedPosition || name.listsRecords) })
	case sign == '{':
		f = s.value(false)
	default:
		s.Pass()
	}
	raw := s.Text[start:s.At]
	if shown == namedPosition && f.held == nothing {
		return finding{}
	}
	f.listsOthers = name.listsOthers && f.held > nothing
	switch {
	case name.isPosition:
		return finding{own: namedPosition, isKeyed: true}
	case name.isChosen && (len(raw) == 0 || raw[0] != '[' || name.leadsOn):
		return finding{asPart: namedPosition}
	case name.leadsToLine && f.held <= hinted:
		return finding{asPart: hinted}
	case ascii.HasPrefix(raw, `"`):
		return finding{asPart: s.evidenceOf(name, s.unquoted(raw))}
	case name.isCopy:
		return finding{}
	case ascii.HasPrefix(raw, "["):
		f.asPart = s.evidenceOfList(name, raw)
		f.isLine = f.held > nothing && name.mayBeLine && notation.IsLine(raw)
		f.hasEmptyList = f.isEmpty && name.listsAnything
		if f.held > nothing && (name.listsRecords || name.isChosen) {
			f.held = namedPosition
		}
	default:
		f.hasEmptyList = f.isEmpty
	}
	return f
}

// evidenceOf takes a member that is a string.
func (s *surveyor) evidenceOf(name jsonKey, value []byte) evidence {
	switch {
	case s.keys.hasChosenPosition || len(value) == 0:
		return nothing
	case name.role == schema.FEN && (name.isSurest || hasPosition(value)):
		return namedPosition
	case hasPosition(value):
		return unnamedPosition
	case name.role == schema.Input,
		name.role == schema.From && notation.IsSquare(value),
		name.role == schema.Moves && notation.OpensGame(value):
		return hinted
	}
	return nothing
}

func (s *surveyor) evidenceOfList(name jsonKey, raw []byte) evidence {
	if name.role == schema.From && notation.IsSquare(raw) || name.mayBeLine && notation.IsGame(raw) {
		return hinted
	}
	return nothing
}

// A tally is what the members of an object show.
type tally struct {
	finding                      // of the object, by its members alone
	inner                finding // the surest of the members that are records,
	alike                int     // and how many show that under the same key
	positions            int     // without a name for one
	lists, lines, others evidence
	line                 []byte // the longest value under a key for moves
	isMessage            bool
	members, idle        int // the latter are empty lists
}

func (t *tally) add(key []byte, m finding) {
	t.members++
	switch {
	case m.isLine:
		t.lines = max(t.lines, m.held)
	case m.listsOthers:
		t.others = max(t.others, m.held)
	case m.held > nothing:
		t.lists = max(t.lists, m.held)
	case m.isEmpty:
		t.idle++
	case m.own > t.inner.own:
		t.inner, t.alike = m, 1
	case m.own > nothing && bytes.Equal(m.by, t.inner.by):
		t.alike++
	}
	if m.asPart > t.own {
		t.own, t.by = m.asPart, key
	}
	if m.asPart == unnamedPosition {
		t.positions++
	}
	t.isEmpty = t.isEmpty || m.hasEmptyList
}

// note takes what a member says apart from records.
func (t *tally) note(name *jsonKey, raw []byte) {
	t.isOfRecord = t.isOfRecord || name.isOfRecord
	t.isMessage = t.isMessage || name.isSpeaker && isAmong(bytes.Trim(raw, `"`), speakers)
	if name.mayBeLine && len(raw) > len(t.line) && raw[0] != '{' {
		t.line = raw
	}
}

func (s *surveyor) object(isItem bool) finding {
	var t tally
	start := s.Text[s.At:]
	s.Open()
	for key, ok := s.NextKey(start); ok; key, ok = s.NextKey(start) {
		name, valueAt := s.keys.of(key), s.At
		m := s.member(name, t.own, start)
		t.add(key, m)
		t.note(&name, s.Text[valueAt:s.At])
		isNumbered := !isItem && (m.own > nothing || m.asPart == unnamedPosition) && isNumber(key)
		t.isKeyed = t.isKeyed || m.held == nothing && (m.isKeyed || isNumbered)
	}
	if t.isMessage && t.own < namedPosition && (t.own == nothing || isAmong(t.by, textKeys)) {
		return finding{}
	}
	// An item with evidence of its own holds others only if there is a board within its brackets. IsPlainRecord rests on that.
	if text := start[:len(start)-len(s.Text)+s.At]; isItem && t.own > nothing {
		s.noteUsual(t.by)
		mayHold := t.isKeyed || t.alike > 2 || t.lists+t.lines+t.others > nothing
		if mayHold && !hasBoard(text[firstInner(text):]) {
			return finding{own: t.own, by: t.by}
		}
	}
	// One record may well have two positions, as before and after a move, and an item any number under names of its own.
	hasSeveral := t.alike > 2 || !isItem && (t.alike > 1 || t.positions > 2)
	t.isKeyed = (t.isKeyed || hasSeveral) && (needs[t.own] <= barePosition || s.IsDamaged)
	return s.conclude(&t)
}

// conclude weighs an object's own evidence against that of its members.
func (s *surveyor) conclude(t *tally) finding {
	o := t.finding
	switch {
	case o.isKeyed && s.keys.hasChosenPosition:
		o.held = namedPosition
	case o.isKeyed:
		o.held = min(max(t.inner.own, t.own), barePosition)
	case t.own == nothing && t.inner.own >= unnamedPosition:
		o.own = unnamedPosition
	}
	if t.lists+t.lines+t.others > nothing {
		isRecord := !o.isKeyed && (o.own > hinted || o.own == hinted && !s.keys.hasChosenPosition)
		o.hasLine = isRecord && s.isLine(t.line)
		for _, m := range [...]finding{{held: t.lists}, {held: t.lines, isLine: true}, {held: t.others, listsOthers: true}} {
			if s.admits(o.own, o.hasLine, m) {
				o.held = max(o.held, m.held)
			}
		}
	}
	o.isBoth = o.hasLine || !o.isKeyed && t.own >= max(unnamedPosition, o.held)
	if o.held == nothing && t.inner.own > t.own {
		o.own, o.by = t.inner.own, t.inner.by
	}
	o.hasEmptyList = o.own+o.held == nothing && t.idle > 0 && !o.isOfRecord
	o.isEmpty = o.hasEmptyList && (t.isEmpty || t.idle == t.members)
	return o
}

func (s *surveyor) isLine(raw []byte) bool {
	if ascii.HasPrefix(raw, `"`) {
		raw = s.unquoted(raw)
	}
	return len(raw) > 0 && notation.IsLine(raw)
}

// list takes an item for a row if it has one record among other values, or two positions beside a move or a number.
func (s *surveyor) list(isItem bool, outer []byte, stringsCount bool) (l finding) {
	var bare evidence // the surest of its strings
	var cell []byte   // the last item that shows no record
	items, empty, records, mayBePlain := 0, 0, 0, false
	s.Open()
	for ; s.NextItem(outer); items++ {
		if mayBePlain && l.held == namedPosition && s.passPlainRecord() { // which could show no more
			continue
		}
		if sign := s.Text[s.At]; sign == '{' || sign == '[' {
			item := s.value(true)
			l.held = max(l.held, item.own, item.held)
			mayBePlain = item.held == nothing && item.own > nothing
			if item.isEmpty {
				empty++
			}
			continue
		}
		raw := s.Pass()
		if !stringsCount || records > 2 && bare == barePosition {
			continue
		}
		switch shown := s.evidenceOfItem(raw, bare); {
		case shown == nothing:
			cell = raw
		case shown > bare:
			bare, records = shown, 1
		default:
			records++
		}
	}
	isTransition := records == 2 && bare == barePosition && isMoveOrNumber(cell)
	hasShapeOfRow := records == 1 && items > 1 || isTransition
	if isItem && hasShapeOfRow && l.held < bare {
		return finding{own: asCell[bare]}
	}
	return finding{held: max(l.held, bare), isEmpty: empty == items}
}

func isMoveOrNumber(raw []byte) bool {
	return len(raw) > 0 && (ascii.IsDigit(raw[len(raw)-1]) || notation.IsLine(raw))
}

// evidenceOfItem returns nothing for less than the least.
func (s *surveyor) evidenceOfItem(raw []byte, least evidence) evidence {
	if raw[0] != '"' {
		return nothing
	}
	switch value := s.unquoted(raw); {
	case decode.MayBePosition(value):
		return barePosition
	case least <= hinted && bytes.IndexByte(value, ' ') > 0 && (notation.IsPlainPair(value) || notation.IsGame(value)):
		return hinted
	}
	return nothing
}

func (s *surveyor) unquoted(raw []byte) []byte {
	s.scratch = s.scratch[:0]
	value, _, _ := jsonscan.CutString(&s.scratch, raw)
	return value
}

func hasPosition(value []byte) bool {
	return len(value) >= len("startpos") && (notation.IsPlainFEN(value) || notation.HasPosition(value))
}

func isNumber(key []byte) bool { return len(key) > 0 && len(bytes.Trim(key, "0123456789")) == 0 }
