package analysis

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/stipulation"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// NoStipulations is the Wording.Field that reads none.
const NoStipulations = "none"

// A Wording says which of a record's fields are read for what it asks.
type Wording struct {
	Field   string          // the only one, or NoStipulations. Without it, all likely fields are.
	Answers map[string]bool // the fields that a flag has graded
	// Columns are our own, as bare names. Tasks are what a prompt may be named.
	Columns, Tasks Names
}

// Names are a set that is made at its first use, which most runs never come to. Nil has none.
type Names func() map[string]bool

func (n Names) has(name []byte) bool { return n != nil && n()[string(name)] }

// holdsNoTitle reports whether a field, whatever its wording, is an answer, the name of a task, or a whole game.
func (w *Wording) holdsNoTitle(name, value []byte) bool {
	return w.Answers[string(name)] || w.Tasks.has(value) || bytes.HasPrefix(value, []byte("[Event "))
}

// A wording says what a field may hold, by its name.
type wording uint8

const (
	tagWording    wording = iota // a title if it is a tag of PGN, and else nothing of ours
	noWording                    // a question, a reply or an answer
	labelWording                 // a stipulation in words, as "#2" would be its number
	playerWording                // a title, unless it is the one word of a player's account
	endWording                   // of a puzzle, a mate in words; of a game, how it ended
	titleWording                 // any stipulation, among other words
	setWording                   // as a tag of PGN, the title of a set of records
	ownWording                   // only a stipulation
	fairyWording                 // as a tag of PGN a change of the rules, and else a title
	countWording                 // the number of solutions
	lengthWording                // the number of moves
)

var wordings = sync.OnceValue(func() map[string]wording {
	byName := map[string]wording{}
	for w, names := range map[wording]string{
		noWording:     "reply response question explanation solution result",
		labelWording:  "id puzzleid problemid number no round board site source annotator",
		endWording:    "termination",
		playerWording: "white black",
		titleWording: "caption title name label heading description desc comment type puzzletype category goal objective " +
			"event chapter chaptername c column task problem instruction instructions note notes remark",
		setWording:    "studyname",
		ownWording:    "stipulation stip",
		fairyWording:  "condition conditions twin",
		countWording:  "solutions intendedsolutions numsolutions nsolutions solutioncount",
		lengthWording: "matein movestomate",
	} {
		for name := range strings.FieldsSeq(names) {
			byName[name] = w
		}
	}
	return byName
})

// of takes c0 to c9, and the columns of a table without a header, for titles.
func (w *Wording) of(name []byte) wording {
	var buffer [24]byte
	name = name[bytes.LastIndexByte(name, '.')+1:]
	bare := bytes.TrimRight(ascii.AppendBare(buffer[:0], name), "0123456789")
	known, ok := wordings()[string(bare)]
	if !ok && w.Columns.has(bare) {
		return noWording
	}
	return known
}

// MayState reports whether, unless a flag names another, a field may be looked at for what a record asks.
func MayState(field string) bool {
	name, _, _ := strings.Cut(field, ".")
	return new(Wording).of([]byte(field)) > noWording || slices.ContainsFunc([]string{"dm", "bm", "keywords"}, func(other string) bool {
		return strings.EqualFold(name, other)
	})
}

// A namedWording is that of a field.
type namedWording struct {
	name string
	wording
}

// wordingAt is Wording.of for a record's i-th field, which mostly has the same name as in the last record.
func (a *Analysis) wordingAt(i int, name []byte) wording {
	if i == len(a.wordings) {
		a.wordings = append(a.wordings, namedWording{"", a.Options.Wording.of(nil)})
	}
	if a.wordings[i].name != string(name) {
		a.wordings[i] = namedWording{string(name), a.Options.Wording.of(name)}
	}
	return a.wordings[i].wording
}

// A titledHeader remembers whether the last table had a column for a title or a goal.
type titledHeader struct {
	first    *[]byte
	hasTitle bool
}

// MayStateBeyond reports false if the record has no title or goal but in the fields that are kept. It spares most records their Statements.
func (a *Analysis) MayStateBeyond(kept []reader.Field) bool {
	if a.Options.Wording.Field != "" {
		return true
	}
	if header := a.Record.Header(); len(header) > 0 {
		if a.header.first != &header[0] {
			isTitle := func(name []byte) bool { return a.Options.Wording.of(name) > labelWording }
			a.header = titledHeader{&header[0], slices.ContainsFunc(header, isTitle)}
		}
		return a.header.hasTitle
	}
	fields := a.Record.Fields()
	if len(kept) >= len(fields) || a.Kind == subject.Puzzle && a.IsInitial() {
		return false
	}
	for i, field := range fields {
		w := a.wordingAt(i, field.Name)
		isRead := w > noWording || w == tagWording && a.Record.FromPGN()
		if !isRead || slices.ContainsFunc(kept, func(k reader.Field) bool { return bytes.Equal(k.Name, field.Name) }) {
			continue
		}
		isUnknown := bytes.HasPrefix(field.Value, []byte{'?'}) // as most tags of a puzzle are
		if w >= ownWording || !isUnknown && stipulation.MayStipulate(field.Given()) {
			return true
		}
	}
	return a.Record.FromPGN() && a.Record.MayBeAnnotated()
}
