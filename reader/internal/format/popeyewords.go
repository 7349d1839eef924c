package format

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// The commands of Popeye's input, and how far each reaches.

// A Command is named as Popeye does in English.
type Command = notation.Term[reach]

// A reach says what belongs to a command.
type reach uint8

const (
	opensProblem reach = iota
	endsProblems
	noWords
	oneWord // and a number after it, as in "dia 6.5"
	restOfLine
	restOfLineIdle // which says nothing of a problem
	glyphLines     // the rest of the line, and those after it that start with the name of a man
	menWords       // These four go on to the next command.
	optionWords
	twinWords
	anyWords
)

var commands = notation.Terms[reach]{
	{Meaning: opensProblem, Spellings: [...]string{"BeginProblem", "AnfangProblem", "DebutProbleme"}},
	{Meaning: opensProblem, Spellings: [...]string{"NextProblem", "WeiteresProblem", "ASuivre"}},
	{Meaning: endsProblems, Spellings: [...]string{"EndProblem", "EndeProblem", "FinProbleme"}},
	{Meaning: noWords, Spellings: [...]string{"InitialGameArray", "PartieAnfangsStellung", "PositionInitialePartie"}},
	{Meaning: oneWord, Spellings: [...]string{"Stipulation", "Forderung", "Enonce"}},
	{Meaning: oneWord, Spellings: [...]string{"Forsyth", "Forsyth", "Forsyth"}},
	{Meaning: restOfLine, Spellings: [...]string{"Author", "Autor", "Auteur"}},
	{Meaning: restOfLine, Spellings: [...]string{"Origin", "Quelle", "Source"}},
	{Meaning: restOfLine, Spellings: [...]string{"Title", "Titel", "Titre"}},
	{Meaning: restOfLine, Spellings: [...]string{"Award", "Auszeichnung", "Prix"}},
	{Meaning: restOfLineIdle, Spellings: [...]string{"Remark", "Bemerkung", "Remarque"}},
	{Meaning: restOfLineIdle, Spellings: [...]string{"Protocol", "Protokoll", "Protocol"}},
	{Meaning: glyphLines, Spellings: [...]string{"LaTeX", "LaTeX", "LaTeX"}},
	{Meaning: menWords, Spellings: [...]string{"Pieces", "Steine", "Pieces"}},
	{Meaning: optionWords, Spellings: [...]string{"Option", "Option", "Option"}},
	{Meaning: twinWords, Spellings: [...]string{"Twin", "Zwilling", "Jumeau"}},
	{Meaning: twinWords, Spellings: [...]string{"ZeroPosition", "NullStellung", "ZeroPosition"}},
	{Meaning: anyWords, Spellings: [...]string{"Condition", "Bedingung", "Condition"}},
	{Meaning: anyWords, Spellings: [...]string{"SStipulation", "SForderung", "SEnonce"}},
	{Meaning: glyphLines, Spellings: [...]string{"LaTeXPieces", "LaTeXSteine", "PiecesLaTeX"}},
}

var beginProblem = &commands[0]

// twinChanges are those that start like a command.
var twinChanges = notation.Terms[reach]{
	{Spellings: [...]string{"Remove", "Entferne", "Remplace"}},
	{Spellings: [...]string{"Stipulation", "Forderung", "Enonce"}},
	{Spellings: [...]string{"SStipulation", "SForderung", "SEnonce"}},
	{Spellings: [...]string{"Condition", "Bedingung", "Condition"}},
}

// shortestBound is the fewest letters of a word that opens or ends a problem, or that ends a list in which men are named.
const shortestBound = 3

// commandOf returns nil for a word that is none.
func commandOf(word []byte, in notation.Language) *Command {
	switch command := commands.Find(word, in); {
	case command != nil && command.Meaning <= endsProblems && len(word) < shortestBound:
		return nil
	case command != nil:
		return command
	}
	if _, command := OpeningOf(word); command == beginProblem { // which may change the language
		return command
	}
	return nil
}

// OpeningOf returns the command if a word is BeginProblem or NextProblem in some language, and else nil and English.
func OpeningOf(word []byte) (notation.Language, *Command) {
	for in := range notation.Languages {
		if command := commands[:2].Find(word, in); command != nil && len(word) >= shortestBound {
			return in, command
		}
	}
	return notation.English, nil
}

// endsList reports whether a word is the command after a list. As in Popeye, the list's own words come first.
func endsList(word []byte, list reach, in notation.Language) bool {
	command := commandOf(word, in)
	switch {
	case command == nil:
		return false
	case list == optionWords:
		return !notation.IsOption(word, in)
	case len(word) < shortestBound, list == twinWords && twinChanges.Find(word, in) != nil:
		return false
	}
	return list == anyWords || !notation.IsWordOfMen(word, in)
}

// A Statement is a command with its words. Where a word is no command, that is all its Words, and it has no Command.
type Statement struct {
	Command *Command
	Words   []byte
}

// CutStatement returns the first of a text, and what follows it. If the text is blank, it has neither Command nor Words.
func CutStatement(text []byte, in notation.Language) (s Statement, rest []byte) {
	word, words := notation.CutProblemWord(text)
	s.Command, rest = commandOf(word, in), words
	if s.Command == nil {
		return Statement{Words: word}, rest
	}
	switch reach := s.Command.Meaning; {
	case reach == oneWord:
		_, rest = notation.CutProblemWord(words)
		if number, after := notation.CutProblemWord(rest); len(number) > 0 && ascii.IsDigit(number[0]) {
			rest = after
		}
	case reach == restOfLine || reach == restOfLineIdle:
		rest = words[ascii.LineLength(words):]
	case reach == glyphLines:
		rest = afterGlyphs(words)
	case reach >= menWords:
		for next, after := notation.CutProblemWord(rest); len(next) > 0 && !endsList(next, reach, in); {
			rest = after
			next, after = notation.CutProblemWord(rest)
		}
	}
	s.Words = ascii.Trim(bytes.TrimLeft(words[:len(words)-len(rest)], " \t;,"))
	return s, rest
}

func afterGlyphs(text []byte) []byte {
	for {
		text = text[ascii.LineLength(text):]
		man, rest := notation.CutProblemWord(text)
		if len(man) == 0 || len(man) >= shortestBound {
			return text
		}
		text = rest
	}
}
