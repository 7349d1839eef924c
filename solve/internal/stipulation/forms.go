package stipulation

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// numberWords count from 1: in English, in Roman figures, and in German, French, Spanish and Italian.
var numberWords = []string{
	"one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty",
	"i ii iii iv v vi", "einem zwei drei vier fünf sechs",
	"un deux trois quatre cinq", "una dos tres cuatro cinco", "uno due tre quattro cinque",
}

// numberOf adds up the parts of "twenty-one".
func numberOf(words string) (sum int) {
	for word := range strings.FieldsSeq(strings.ReplaceAll(words, "-", " ")) {
		n, _ := strconv.Atoi(word)
		for _, language := range numberWords {
			n = max(n, slices.Index(strings.Fields(language), word)+1)
		}
		sum += n
	}
	return sum
}

// A Spelling is one way to write a goal.
type Spelling struct {
	rank rank
	// pattern ignores letter case. Its first group is the stipulation, and others are named least, joint, most, open,
	// within, plies, half, solver and loser. Only a goal that ForcesMate uses more of them than least, half and solver.
	pattern string
}

// A rank orders the spellings. Each takes its words out of a text, so that "help mate in 2" leaves no "mate in 2".
type rank uint8

const (
	unread   rank = iota // of the goals without a row, which may have the words of any other in them
	distinct             // no other goal with a row is written with these words around them
	longer               // it may be a part of a distinct one, and a common one a part of it
	common               // its words may be a part of another goal's
	terse                // it may also be a serial number
)

// The parts of patterns.
const (
	start, end = `(?:^|^['’]|[^\pL\pN'’]['’]?)`, `(?:$|[^\pL\pN])`
	alone      = `(?:$|[.!,;:)\]])`
	gap        = `[\s\p{Z}_-]*`
	toPlayAnd  = `(?P<solver>white|black) (?:to play|to move|plays|moves),? (?:and|&) `
	solver     = `(?:(?P<solver>white|black)(?:,? (?:to play|to move|plays|moves),?)?` +
		`(?: (?:and|&|to|can|has a|has|forces?|gives?|delivers?|forced))* )?`
	mateWord = `(?:check` + gap + `)?(?:mates?|matt?|matto|мат)`
	in       = gap + `(?:in|en|em|w|в|(?P<within>within))` + gap + `(?:(?:exactly|just|only) )?(?:[:#‡] ?)?`
	count    = `{count}` // stands for a number in figures or in words
	half     = `(?P<half>[.,]5|½)?`
	figure   = `(?P<least>` + count + `)` + half + `(?:` + gap + `(?:moves?|züge?n?|coups?))?`
	length   = `(?P<within>(?:at most|no more than|up to) )?(?P<least>` + count + `)` +
		`(?:(?:(?P<joint>[-–/])| to |(?:, (?:` + count + `))*,? (?:or|and|&) )(?P<most>` + count + `))?` +
		`(?:` + gap + `(?:(?P<plies>plies|ply|half` + gap + `moves?)|moves?|züge?n?|coups?))?(?P<open>\+| or (?:more|longer|less|fewer))?`
)

// spelled takes a pattern of whole words.
func spelled(r rank, pattern string) Spelling { return Spelling{r, start + `(` + pattern + `)` + end} }

// ending is for words that may go on, as in "White wins a pawn", to say something else.
func ending(r rank, pattern string) Spelling { return Spelling{r, start + `(` + pattern + `)` + alone} }

// A form is a Spelling that is ready for use.
type form struct {
	goal    *Goal
	rank    rank
	pattern *regexp.Regexp
}

// forms are in the order of their ranks, and within one in that of the table of goals.
var forms = sync.OnceValue(func() (all []form) {
	for _, goal := range slices.Concat(goals, []*Goal{NoGoal}) {
		for _, s := range goal.Spellings {
			all = append(all, form{goal, s.rank, regexp.MustCompile(`(?i)` + withNumbers(s.pattern))})
		}
	}
	slices.SortStableFunc(all, func(a, b form) int { return cmp.Compare(a.rank, b.rank) })
	return all
})

func withNumbers(pattern string) string {
	units := strings.Join(strings.Fields(numberWords[0])[:9], "|")
	numbers := `\d{1,3}|twenty[- ](?:` + units + `)|` + strings.ReplaceAll(strings.Join(numberWords, " "), " ", "|")
	return strings.ReplaceAll(pattern, count, numbers)
}

// patterns are those that belong to no goal.
var patterns = sync.OnceValue(func() (p struct{ numbering, command, toMove, clauseEnd, urging, denial, idle, count *regexp.Regexp }) {
	p.numbering = regexp.MustCompile(`(?i)\b(?:no|nr|num|diag|pos|prob|ex|vol|ch|pt)\. ?#\d+`)
	p.command = regexp.MustCompile(`\[%(?:[\s,]"[^"]*"|[^\]])*\]`)
	p.toMove = regexp.MustCompile(`(?i)\b(white|black) to (?:play|move)\b`)
	p.clauseEnd = regexp.MustCompile(`(?i)[.;:!?,(–—]| - |\b(?:\d+|and|but)\b`)
	p.urging = regexp.MustCompile(`(?i)(?:n['’]t|not) miss\b`)
	p.denial = regexp.MustCompile(`(?i)\b(?:threat\w*|avoid\w*|prevent\w*|stop\w*|parr(?:y|ies)|defend|escapes?|allow\w*|miss(?:ed|es)|` +
		`not|no|cannot|if|unless|suppose|were|after|would)\b|\b(?:was|had) (?:a )?(?:forced )?$|n['’]t\b`)
	// What may stand beside a stipulation and adds nothing to it: the count of men, and marks for set play, tries and a computer's test.
	p.idle = regexp.MustCompile(`(?i)^(?:` + taken + `|white|black|to play|to move|stipulation|find|the|\d+ ?\+ ?\d+|c\+|v|[^\pL\pN])*$`)
	p.count = regexp.MustCompile(`(?i)^(?:[\s*,;:.(\[–—-]|\d+ ?\+ ?\d+\)|c\+|with )*(?:` + withNumbers(countPattern) + `)`)
	return p
})

var sides = map[string]string{
	"white": "white", "weiß": "white", "weiss": "white", "blancs": "white", "blancas": "white",
	"black": "black", "schwarz": "black", "noirs": "black", "negras": "black",
}

// widestRange tells "mate in 1-5" from "mate in 2-15", the fifteenth of them.
const widestRange = 4

func (f form) read(text string, match []int) Stipulation {
	groups := map[string]string{}
	for i, name := range f.pattern.SubexpNames() {
		if name != "" && match[2*i] >= 0 {
			groups[name] = strings.ToLower(text[match[2*i]:match[2*i+1]])
		}
	}
	s := Stipulation{Text: text[match[2]:match[3]], Goal: f.goal, Solver: sides[groups["solver"]], Least: numberOf(groups["least"])}
	s.MayBeNumber = f.rank == terse
	if groups["half"] != "" && !f.goal.Helps {
		s.Goal = Other
	}
	if !f.goal.ForcesMate {
		s.HasHalf = groups["half"] != ""
		return s
	}
	if loser := groups["loser"]; loser != "" {
		s.Solver = map[string]string{"white": "black", "black": "white"}[loser]
	}
	s.Most = max(s.Least, numberOf(groups["most"]))
	joint, span := groups["joint"], s.Most-s.Least
	if isSerialNumber := joint != "" && span > widestRange || joint == "/" && span > 1; isSerialNumber {
		s.Most = s.Least
	}
	if groups["plies"] != "" {
		s.Least, s.Most = (s.Least+1)/2, (s.Most+1)/2
	}
	switch open := groups["open"]; {
	case groups["within"] != "" || open == " or less" || open == " or fewer":
		s.Least = 0
	case open != "" || s.Text == "mateIn5": // which is how Lichess says five or more
		s.Most = 0
	}
	if groups["least"] != "" && s.Least+s.Most == 0 { // "mate in 0" asks nothing
		s.Goal = NoGoal
	}
	return s
}
