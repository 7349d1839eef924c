package analysis

import (
	"bytes"
	"fmt"
	"math"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/stipulation"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// A Statement is a stipulation, with where the record has it.
type Statement struct {
	stipulation.Stipulation
	Source string
	// IsLoose says that it is among the words around a set of records, which need not hold for each.
	IsLoose bool
}

// The Sources that are no field.
const InFlag, InTheme, InComment = "--goal", "a theme", "the opening comment"

// Failure is the verdict on a record for which the statement does not hold.
func (s Statement) Failure() Verdict {
	if s.IsLoose {
		return Doubtful
	}
	return Wrong
}

func (s Statement) String() string { return fmt.Sprintf("%s says %.80q", s.Source, s.Text) }

// IsResult reports whether it asks for a win or a draw.
func (s Statement) IsResult() bool { return s.Goal == stipulation.Win || s.Goal == stipulation.Draw }

// IsOtherGoal reports whether it asks for something, and that is no direct mate.
func (s Statement) IsOtherGoal() bool { return s.Goal != stipulation.NoGoal && !s.Goal.ForcesMate }

// IsFor reports whether it names no other solver than that side.
func (s Statement) IsFor(side rules.Color) bool { return s.Solver == "" || s.Solver == side.String() }

// Statements returns what the record asks in its tags, caption or opening comment. A game from the start asks nothing.
func (a *Analysis) Statements() []Statement {
	if !a.known.stipulated {
		a.known.stipulated, a.statements = true, withoutVague(a.readStipulations())
	}
	return a.statements
}

// SerialNumbers returns each "#2" that may be one, even where it is none of the Statements.
func (a *Analysis) SerialNumbers() []Statement {
	return slices.DeleteFunc(a.readStipulations(), func(s Statement) bool { return !s.MayBeNumber })
}

func (a *Analysis) readStipulations() (found []Statement) {
	add := func(source string, isLoose bool, stipulations []stipulation.Stipulation) {
		for _, s := range stipulations {
			found = append(found, Statement{s, source, isLoose})
		}
	}
	switch name := a.Options.Wording.Field; {
	case a.Options.Judges && a.Options.Goal.Task.Goal != nil:
		add(InFlag, false, []stipulation.Stipulation{a.Options.Goal.Task.Stipulation()})
		add("the record", false, stipulation.ReadCount(a.OwnField("solutions")))
		return found
	case a.Kind == subject.Puzzle && a.IsInitial() || a.IsLaterPly() || name == NoStipulations || a.ShowsLaterPly():
		return nil
	case name != "":
		add(name, false, stipulation.Read(a.OwnField(name)))
		return found
	}
	nearest := math.MaxInt // a chapter's goal outweighs that of its book
	for i, field := range a.Record.Fields() {
		w := a.wordingAt(i, field.Name)
		stipulations := a.stipulationsOf(w, field.Name, field.Given())
		if len(stipulations) == 0 {
			continue
		}
		if distance, isOfAnother := a.Record.Distance(i); distance <= nearest && !isOfAnother {
			nearest = distance
			add(fmt.Sprintf("%.40s", field.Name), distance > 0 && w != ownWording || w == setWording, stipulations)
		}
	}
	if len(found) > 0 {
		add("a keyword", false, a.otherRules())
	}
	if areOuter, areOfAnother := a.Record.HasOuterThemes(); a.HasWordyThemes() && !areOfAnother {
		words := bytes.Join(slices.Collect(list.Items(a.Record.Themes())), []byte(" "))
		themes := stipulation.Find(words)
		isOneLength := len(themes) == 1 && themes[0].Least > 0 && bytes.Count(bytes.ToLower(words), []byte("mate in")) == 1
		add(InTheme, areOuter && !isOneLength, themes)
	}
	for _, comment := range a.openingComments() {
		add(InComment, false, stipulation.Find(comment))
	}
	return found
}

// withoutVague drops what says less than another statement does. Beside words that give the goal, "#17" is the problem's number,
// and only a count behind it is kept. Beside "h#2" the heading "Helpmates" adds nothing.
// A number of solutions says nothing without a goal.
func withoutVague(found []Statement) []Statement {
	hasGoal, hasPlainGoal := false, false
	var withLength []*stipulation.Goal
	for _, s := range found {
		hasGoal = hasGoal || s.Goal != stipulation.NoGoal
		hasPlainGoal = hasPlainGoal || !s.MayBeNumber && (s.IsOtherGoal() || s.Goal.ForcesMate && s.Least+s.Most > 0)
		if s.IsOtherGoal() && s.Task().Goal != nil {
			withLength = append(withLength, s.Goal)
		}
	}
	for i, s := range found {
		if s.MayBeNumber && hasPlainGoal && s.Solutions > 0 {
			found[i].Stipulation = stipulation.Stipulation{Text: s.Text, Goal: stipulation.NoGoal, Solutions: s.Solutions}
		}
	}
	return slices.DeleteFunc(found, func(s Statement) bool {
		isHeading := s.Task().Goal == nil && slices.Contains(withLength, s.Goal)
		return s.MayBeNumber && hasPlainGoal || s.Solutions > 0 && !hasGoal || isHeading
	})
}

func (a *Analysis) stipulationsOf(w wording, name, value []byte) []stipulation.Stipulation {
	switch {
	case w == noWording || (w == tagWording || w == setWording) && !a.Record.FromPGN() || a.Options.Wording.holdsNoTitle(name, value):
		return nil
	case w == playerWording && bytes.IndexByte(value, ' ') < 0 && a.WasPlayed(), w == endWording && a.IsGame():
		return nil
	case w == endWording:
		return slices.DeleteFunc(stipulation.Find(value), func(s stipulation.Stipulation) bool { return !s.Goal.ForcesMate })
	case w == ownWording || w == fairyWording && a.Record.FromPGN():
		return stipulation.Read(value)
	case w == countWording:
		return stipulation.ReadCount(value)
	case w == lengthWording && a.Options.IsClaim(string(name)): // that is an answer
		return nil
	case w == lengthWording:
		return stipulation.ReadLength(value)
	case w == labelWording: // such as the Site "Helpmate Club"
		return slices.DeleteFunc(stipulation.Find(value), func(s stipulation.Stipulation) bool {
			return s.MayBeNumber || s.Goal.ChangesPlay && s.Least == 0
		})
	}
	found := stipulation.Find(value)
	if len(found) > 0 && string(name) == "Event" { // which Lichess makes of the study's name and the chapter's
		if chapter, isInStudy := bytes.CutPrefix(value, slices.Concat(a.OwnField("StudyName"), []byte(": "))); isInStudy {
			return stipulation.Find(chapter)
		}
	}
	return found
}

// HasWordyThemes reports whether a theme is spelt as "Mate in 2".
func (a *Analysis) HasWordyThemes() bool {
	themes := a.Record.Themes()
	for _, words := range [...]string{"ate in ", "ate In ", "ATE IN ", `ate","in"`} { // the last is how we write its words as a list
		if bytes.Contains(themes, []byte(words)) {
			return true
		}
	}
	return false
}

// openingComments returns those that stand before the solver's first move.
func (a *Analysis) openingComments() [][]byte {
	if !a.Record.MayBeAnnotated() {
		return nil
	}
	return a.solversTree().Comments
}

// ShowsLaterPly reports whether the record is a row of --each-ply, whose tags and themes are about the position before the line.
func (a *Analysis) ShowsLaterPly() bool {
	return !a.HasLine() && len(a.OwnField("bm")) == 0 && a.StoredPly() > 0
}

// otherRules returns the keywords by which a diagram does not show all: past play may settle the turn,
// castling and en passant of a retro problem, and a fairy problem may have its rules in a comment.
func (a *Analysis) otherRules() (found []stipulation.Stipulation) {
	for keyword := range bytes.SplitSeq(a.OwnField("keywords"), []byte{';'}) {
		if first, _ := ascii.CutWord(ascii.Trim(keyword)); ascii.IsWord(first, "retro") || ascii.IsWord(first, "fairy") {
			found = append(found, stipulation.Stipulation{Text: string(ascii.Trim(keyword)), Goal: stipulation.Other})
		}
	}
	return found
}
