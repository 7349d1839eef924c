package stipulation

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// numberWords count from 1: in English, in Roman figures, and in German, French, Spanish and Italian.
var numberWords = []string{
	"one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty",
	"i ii iii iv v vi", "einem zwei drei vier fünf sechs", "un deux trois quatre cinq", "una dos tres cuatro cinco", "uno due tre quattro cinque",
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

// A form is one way to spell a stipulation. Its groups are named least, joint, most, open, within, plies, solver and loser.
type form struct {
	goal    Goal
	pattern *regexp.Regexp
	terse   bool
}

// forms stand in the order in which they take their words out of a text.
var forms = sync.OnceValue(func() []form {
	const (
		start, end = `(?:^|^['’]|[^\pL\pN'’]['’]?)`, `(?:$|[^\pL\pN])`
		gap        = `[\s\p{Z}_-]*`
		toPlayAnd  = `(?P<solver>white|black) (?:to play|to move|plays|moves),? (?:and|&) `
		solver     = `(?:(?P<solver>white|black)(?:,? (?:to play|to move|plays|moves),?)?(?: (?:and|&|to|can|has a|has|forces?|gives?|delivers?|forced))* )?`
		mate       = `(?:check` + gap + `)?(?:mates?|matt?|matto|мат)`
		in         = gap + `(?:in|en|em|w|в|(?P<within>within))` + gap + `(?:(?:exactly|just|only) )?(?:[:#‡] ?)?`
		alone      = `(?:$|[.!,;:)\]])`
	)
	count := `\d{1,3}|twenty[- ](?:` + strings.Join(strings.Fields(numberWords[0])[:9], "|") + `)|` + strings.ReplaceAll(strings.Join(numberWords, " "), " ", "|")
	length := `(?P<within>(?:at most|no more than|up to) )?(?P<least>` + count + `)` +
		`(?:(?:(?P<joint>[-–/])| to |(?:, (?:` + count + `))*,? (?:or|and|&) )(?P<most>` + count + `))?` +
		`(?:` + gap + `(?:(?P<plies>plies|ply|half` + gap + `moves?)|moves?|züge?n?|coups?))?(?P<open>\+| or (?:more|longer|less|fewer))?`
	spelled := func(goal Goal, pattern string) form {
		return form{goal: goal, pattern: regexp.MustCompile(`(?i)` + start + `(` + pattern + `)` + end)}
	}
	// Such words may go on, as in "White wins a pawn", to say something else.
	ending := func(goal Goal, pattern string) form {
		return form{goal: goal, pattern: regexp.MustCompile(`(?i)` + start + `(` + pattern + `)` + alone)}
	}
	return []form{
		spelled(Unorthodox, `(?:(?:help|self|reflex|series|sui|hilfs|selbst)`+gap+`(?:help|self|stale)?`+gap+`(?:mates?|matt|movers?)|mat (?:aidé|inverse))(?:`+in+length+`)?`),
		spelled(Unorthodox, `stalemates? in `+length+`|`+toPlayAnd+`stalemates?`),
		spelled(Unorthodox, `(?:ser[.-]? ?(?:hs|[hsr])?|hs|[hsr]) ?[#‡=] ?(?P<least>\d+)(?:[.,]5)?`),
		spelled(Mate, solver+mate+`(?: (?:white|black|the (?:white |black )?king))?`+in+length),
		spelled(Mate, `(?P<loser>white|black) (?:is|gets) (?:check)?mated`+in+length),
		spelled(Mate, `(?P<least>`+count+`)`+gap+`(?:mover|züger|move`+gap+mate+`)`),
		spelled(Mate, toPlayAnd+`(?:check)?mates?`),
		spelled(Win, toPlayAnd+`wins?|(?P<solver>white|black) to win|(?:play|move) (?:and|&|to) win`),
		ending(Win, `(?P<solver>white|black) wins`),
		spelled(Draw, toPlayAnd+`draws?|(?P<solver>white|black) to draw|(?:play|move) (?:and|&|to) draw`),
		ending(Draw, `(?P<solver>white|black) draws`),
		// After a word or a number, as in "Puzzle #2" and "Tests 2011 #2", it is a serial number. A v for tries may follow it.
		{Mate, regexp.MustCompile(`(?i)(?:^|^mate|^\d{1,3} |[(\[,;:|–—-]|[.)] |to play|to move|stipulation)\s*([#‡] ?(?P<least>\d{1,2})v*)` + end), true},
		{Mate, regexp.MustCompile(`(?i)(?:^|[(\[,;:])\s*((?P<least>\d{1,2})[#‡]|(?:M|mate:? )(?P<least>\d{1,2}))\s*` + alone), true},
	}
})

var helpers = sync.OnceValue(func() (p struct{ numbering, command, toMove, clauseEnd, urging, denial, idle *regexp.Regexp }) {
	p.numbering = regexp.MustCompile(`(?i)\b(?:no|nr|num|diag|pos|prob|ex|vol|ch|pt)\. ?#\d+`)
	p.command = regexp.MustCompile(`\[%[^\]]*\]`)
	p.toMove = regexp.MustCompile(`(?i)\b(white|black) to (?:play|move)\b`)
	p.clauseEnd = regexp.MustCompile(`(?i)[.;:!?,(–—]| - |\b(?:\d+|and|but)\b`)
	p.urging = regexp.MustCompile(`(?i)(?:n['’]t|not) miss\b`)
	p.denial = regexp.MustCompile(`(?i)\b(?:threat\w*|avoid\w*|prevent\w*|stop\w*|parr(?:y|ies)|defend|escapes?|allow\w*|miss(?:ed|es)|not|no|cannot|if|unless|suppose|were|after|would)\b|\b(?:was|had) (?:a )?(?:forced )?$|n['’]t\b`)
	// What may stand beside a stipulation and adds nothing to it: the count of men, and marks for set play, tries and a computer's test.
	p.idle = regexp.MustCompile(`(?i)^(?:` + taken + `|white|black|to play|to move|stipulation|find|the|\d+ ?\+ ?\d+|c\+|v|[^\pL\pN])*$`)
	return p
})

// widestRange tells "mate in 1-5" from "mate in 2-15", the fifteenth of them.
const widestRange = 4

func (f form) read(text string, match []int) Stipulation {
	groups := map[string]string{}
	for i, name := range f.pattern.SubexpNames() {
		if name != "" && match[2*i] >= 0 {
			groups[name] = strings.ToLower(text[match[2*i]:match[2*i+1]])
		}
	}
	s := Stipulation{Text: text[match[2]:match[3]], Goal: f.goal, Solver: groups["solver"], Least: numberOf(groups["least"]), MayBeNumber: f.terse}
	if f.goal != Mate {
		return s
	}
	if loser := groups["loser"]; loser != "" {
		s.Solver = map[string]string{"white": "black", "black": "white"}[loser]
	}
	s.Most = max(s.Least, numberOf(groups["most"]))
	if joint := groups["joint"]; joint != "" && s.Most > s.Least+widestRange || joint == "/" && s.Most > s.Least+1 {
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
