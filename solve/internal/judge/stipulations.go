package judge

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/stipulation"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// A statement is a stipulation, with where the record has it.
type statement struct {
	stipulation.Stipulation
	source string
	// isLoose says that it is among the words around a set of records, which need not hold for each.
	isLoose bool
}

// failure is the verdict on a record for which the statement does not hold.
func (s statement) failure() analysis.Verdict {
	if s.isLoose {
		return analysis.Doubtful
	}
	return analysis.Wrong
}

func (s statement) String() string { return fmt.Sprintf("%s says %.80q", s.source, s.Text) }

// NoStipulations is the Options.Stipulation that reads none.
const NoStipulations = "none"

// A wording says what a field may hold, by its name.
type wording uint8

const (
	tagWording    wording = iota // a title if it is a tag of PGN, and else nothing of ours
	noWording                    // a question, a reply or an answer
	labelWording                 // a stipulation in words, as "#2" would be its number
	playerWording                // a title, unless it is the one word of a player's account
	endWording                   // of a puzzle, a mate in words; of a game, how it ended
	titleWording                 // any stipulation, among other words
	ownWording                   // only a stipulation
	fairyWording                 // as a tag of PGN a change of the rules, and else a title
	lengthWording                // the number of moves
)

var wordings = sync.OnceValue(func() map[string]wording {
	byName := map[string]wording{}
	for c := range column.All {
		byName[strings.ReplaceAll(c.Name, "_", "")] = noWording
	}
	for w, names := range map[wording]string{
		noWording:     "reply response question explanation solution result",
		labelWording:  "id puzzleid problemid number no round board site source annotator",
		endWording:    "termination",
		playerWording: "white black",
		titleWording: "caption title name label heading description desc comment type puzzletype category goal objective " +
			"event chapter chaptername c column task problem instruction instructions note notes",
		ownWording:    "stipulation stip",
		fairyWording:  "condition conditions twin",
		lengthWording: "matein movestomate",
	} {
		for name := range strings.FieldsSeq(names) {
			byName[name] = w
		}
	}
	return byName
})

// wordingOf takes c0 to c9, and the columns of a table without a header, for titles.
func wordingOf(name []byte) wording {
	var buffer [24]byte
	name = name[bytes.LastIndexByte(name, '.')+1:]
	return wordings()[string(bytes.TrimRight(ascii.AppendBare(buffer[:0], name), "0123456789"))]
}

func (p *Plan) readsStipulation(field string) bool {
	return wordingOf([]byte(field)) > noWording || column.Reaches(p.options.Stipulation, field)
}

// A namedWording is that of a field.
type namedWording struct {
	name string
	wording
}

// wordingAt is wordingOf for a record's i-th field, which mostly has the same name as in the last record.
func (t *trial) wordingAt(i int, name []byte) wording {
	if i == len(t.wordings) {
		t.wordings = append(t.wordings, namedWording{"", wordingOf(nil)})
	}
	if t.wordings[i].name != string(name) {
		t.wordings[i] = namedWording{string(name), wordingOf(name)}
	}
	return t.wordings[i].wording
}

// stipulations returns what the record asks in its tags, caption or opening comment. A game from the start asks nothing.
func (t *trial) stipulations() []statement {
	if !t.known.stipulated {
		t.known.stipulated, t.known.statements = true, t.readStipulations()
	}
	return t.known.statements
}

func (t *trial) readStipulations() (found []statement) {
	add := func(source string, isLoose bool, stipulations []stipulation.Stipulation) {
		for _, s := range stipulations {
			found = append(found, statement{s, source, isLoose})
		}
	}
	switch name := t.plan.options.Stipulation; {
	case t.Kind == subject.Puzzle && t.IsInitial() || name == NoStipulations || t.isLaterPly():
		return nil
	case name != "":
		add(name, false, stipulation.Read(t.field(name)))
		return found
	}
	nearest := math.MaxInt // a chapter's goal outweighs that of its book
	for i, field := range t.Record.Fields() {
		w := t.wordingAt(i, field.Name)
		stipulations := t.stipulationsOf(w, field.Name, field.Given())
		if len(stipulations) == 0 {
			continue
		}
		if distance, isOfAnother := t.Record.Distance(i); distance <= nearest && !isOfAnother {
			nearest = distance
			add(fmt.Sprintf("%.40s", field.Name), distance > 0 && w != ownWording, stipulations)
		}
	}
	if len(found) > 0 {
		add("a keyword", false, t.otherRules())
	}
	if areOuter, areOfAnother := t.Record.HasOuterThemes(); t.hasWordyThemes() && !areOfAnother {
		words := bytes.Join(slices.Collect(list.Items(t.Record.Themes())), []byte(" "))
		themes := stipulation.Find(words)
		isOneLength := len(themes) == 1 && themes[0].Least > 0 && bytes.Count(bytes.ToLower(words), []byte("mate in")) == 1
		add("a theme", areOuter && !isOneLength, themes)
	}
	for _, comment := range t.openingComments() {
		add("the opening comment", false, stipulation.Find(comment))
	}
	// Beside words that give the goal, "#17" is the problem's number.
	if slices.ContainsFunc(found, func(s statement) bool {
		return s.Goal != stipulation.NoGoal && !s.MayBeNumber && (!s.Goal.ForcesMate || s.Least+s.Most > 0)
	}) {
		found = slices.DeleteFunc(found, func(s statement) bool { return s.MayBeNumber })
	}
	return found
}

func (t *trial) stipulationsOf(w wording, name, value []byte) []stipulation.Stipulation {
	switch {
	case w == noWording || w == tagWording && !t.Record.FromPGN() || t.holdsNoTitle(name, value):
		return nil
	case w == playerWording && bytes.IndexByte(value, ' ') < 0 && t.WasPlayed(), w == endWording && t.IsGame():
		return nil
	case w == endWording:
		return slices.DeleteFunc(stipulation.Find(value), func(s stipulation.Stipulation) bool { return !s.Goal.ForcesMate })
	case w == ownWording || w == fairyWording && t.Record.FromPGN():
		return stipulation.Read(value)
	case w == lengthWording && claimNames()[strings.ToLower(string(name))]: // that is an answer
		return nil
	case w == lengthWording:
		return stipulation.ReadLength(value)
	case w == labelWording: // such as the Site "Helpmate Club"
		return slices.DeleteFunc(stipulation.Find(value), func(s stipulation.Stipulation) bool {
			return s.MayBeNumber || s.Goal.ChangesPlay && s.Least == 0
		})
	}
	return stipulation.Find(value)
}

// holdsNoTitle reports whether a field, whatever its wording, is an answer, the name of a task, or a whole game.
func (t *trial) holdsNoTitle(name, value []byte) bool {
	return t.plan.answers[string(name)] || column.Graded().IsTask(value) || bytes.HasPrefix(value, []byte("[Event "))
}

// hasWordyThemes reports whether a theme is spelt as "Mate in 2".
func (t *trial) hasWordyThemes() bool {
	themes := t.Record.Themes()
	for _, words := range [...]string{"ate in ", "ate In ", "ATE IN ", `ate","in"`} { // the last is how we write its words as a list
		if bytes.Contains(themes, []byte(words)) {
			return true
		}
	}
	return false
}

// openingComments returns those that stand before the solver's first move.
func (t *trial) openingComments() [][]byte {
	if !t.Record.MayBeAnnotated() {
		return nil
	}
	line := t.Record.Tree()
	if t.Record.SetupMove && len(line.Nodes) > 0 {
		return append(line.Comments, line.Nodes[0].Comments...)
	}
	return line.Comments
}

// isLaterPly reports whether the record is a row of --each-ply, whose tags and themes are about the position before the line.
func (t *trial) isLaterPly() bool {
	return !t.HasLine() && len(t.field("bm")) == 0 && t.StoredPly() > 0
}

func (t *trial) saysToMove(side rules.Color) bool {
	return slices.ContainsFunc(t.stipulations(), func(s statement) bool { return s.ToMove == side.String() })
}
