// Package stipulation reads what words ask of a problem's solver, such as "White mates in two" or "h#2".
package stipulation

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A Goal is what the solver must bring about.
type Goal uint8

// The goals.
const (
	NoGoal Goal = iota // the words only say who is to move
	Mate               // against any defence
	Win
	Draw
	Unorthodox // a helpmate, a selfmate, a stalemate and the like
)

// A Stipulation is one thing that is asked.
type Stipulation struct {
	Text        string // as it was written
	Goal        Goal
	Least, Most int    // the moves of the shortest Mate lie between these; 0 leaves that end open
	Solver      string // "white" or "black", if it is named
	ToMove      string // likewise
	// MayBeNumber says that it is a bare "#2", which is also how problems are numbered.
	MayBeNumber bool
}

var numberWords = strings.Fields("one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty")

// A form is one way to spell a stipulation. Its groups are named least, most, open, within, plies and solver.
type form struct {
	goal    Goal
	pattern *regexp.Regexp
	terse   bool
}

// forms stand in the order in which they take their words out of a text.
var forms = sync.OnceValue(func() []form {
	const (
		start, end = `(?:^|[^\pL\pN])`, `(?:$|[^\pL\pN])`
		gap        = `[\s\p{Z}_-]*`
		solver     = `(?:(?P<solver>white|black)(?:,? (?:to play|to move|plays|moves),?)?(?: (?:and|&|to|can|has a|has|forces?|gives?|delivers?|forced))* )?`
		mate       = `(?:check` + gap + `)?(?:mates?|matt?|matto|мат)`
	)
	count := `\d{1,3}|` + strings.Join(numberWords, "|")
	length := `(?P<within>(?:at most|no more than|up to) )?(?P<least>` + count + `)(?:(?:\s*[-–/]\s*| to | or | and | & )(?P<most>` + count + `))?` +
		`(?:` + gap + `(?:(?P<plies>plies|ply|half` + gap + `moves?)|moves?))?(?P<open>\+| or (?:more|longer|less|fewer))?`
	spelled := func(goal Goal, pattern string) form {
		return form{goal: goal, pattern: regexp.MustCompile(`(?i)` + start + `(` + pattern + `)` + end)}
	}
	return []form{
		spelled(Unorthodox, `(?:help|self|reflex|series|sui|hilfs|selbst)`+gap+`(?:help|self|stale)?`+gap+`(?:mates?|matt|movers?)(?: in `+length+`)?|stalemates? in `+length),
		spelled(Unorthodox, `(?:ser[.-]? ?(?:hs|[hsr])?|hs|[hsr]) ?[#‡=] ?\d+(?:[.,]5)?`),
		spelled(Mate, solver+mate+gap+`(?:in|en|em|w|в|(?P<within>within))`+gap+length),
		spelled(Mate, `(?P<least>`+count+`)`+gap+`(?:mover|move`+gap+mate+`)`),
		spelled(Mate, `(?P<solver>white|black) (?:to play|to move|plays|moves),? (?:and|&) (?:check)?mates?`),
		spelled(Win, `(?P<solver>white|black) (?:to play|to move|plays|moves),? (?:and|&) wins?|(?P<solver>white|black) to win`),
		spelled(Draw, `(?P<solver>white|black) (?:to play|to move|plays|moves),? (?:and|&) draws?|(?P<solver>white|black) to draw`),
		// After another word, as in "Puzzle #2", it is a number.
		{Mate, regexp.MustCompile(`(?i)(?:^|^mate|[(\[,;:|–—-]|\d |[.)] |to play|to move|stipulation)\s*([#‡] ?(?P<least>\d{1,2}))(?:$|[^\pL\pN])`), true},
		{Mate, regexp.MustCompile(`(?i)(?:^|[(\[,;:])\s*((?P<least>\d{1,2})[#‡]|M(?P<least>\d{1,2}))\s*(?:$|[)\],;:.])`), true},
	}
})

var helpers = sync.OnceValue(func() (p struct{ numbering, command, denial, toMove *regexp.Regexp }) {
	p.numbering = regexp.MustCompile(`(?i)\b(?:no|nr|num|diag|pos|prob|ex)\. ?#\d+`)
	p.command = regexp.MustCompile(`\[%[^\]]*\]`)
	p.denial = regexp.MustCompile(`(?i)\b(?:threat\w*|avoid\w*|prevent\w*|stop\w*|parr(?:y|ies)|defend|escapes?|allow\w*|not|no|cannot|if|were|after|would)\b[^.;:!?,(]*$|n['’]t\b[^.;:!?,(]*$`)
	p.toMove = regexp.MustCompile(`(?i)\b(white|black) to (?:play|move)\b`)
	return p
})

var signs = [][]byte{[]byte("mat"), []byte("мат"), []byte("mover"), []byte("to "), []byte("white "), []byte("black "), []byte("#"), []byte("‡"), []byte("=")}

// mayStipulate spares most texts the patterns.
func mayStipulate(text []byte) bool {
	var buffer [64]byte
	lower := append(buffer[:0], text...)
	for i, c := range lower {
		if 'A' <= c && c <= 'Z' {
			lower[i] = c | 0x20
		}
	}
	return slices.ContainsFunc(signs, func(sign []byte) bool { return bytes.Contains(lower, sign) }) ||
		bytes.Contains(text, []byte("Мат")) || len(text) <= len("M20") && bytes.HasPrefix(text, []byte("M"))
}

// Find returns the stipulations in a title or comment. A mate that is only threatened, denied or to be avoided is none.
func Find(written []byte) (found []Stipulation) {
	if !mayStipulate(written) {
		return nil
	}
	text := helpers().numbering.ReplaceAllString(strings.Join(strings.Fields(string(written)), " "), "")
	text = helpers().command.ReplaceAllString(text, "")
	for _, match := range helpers().toMove.FindAllStringSubmatchIndex(text, mostPerForm) {
		if !isDenied(text[:match[0]], "") {
			found = append(found, Stipulation{Text: text[match[0]:match[1]], ToMove: strings.ToLower(text[match[2]:match[3]])})
		}
	}
	rest := text // with what a form has taken blotted out
	for _, f := range forms() {
		for _, match := range f.pattern.FindAllStringSubmatchIndex(rest, mostPerForm) {
			from, to := match[2], match[3]
			if !isDenied(text[:from], text[to:]) {
				found = append(found, f.read(text, match))
			}
			rest = rest[:from] + strings.Repeat("x", to-from) + rest[to:]
		}
	}
	return found
}

// mostPerForm keeps the work linear in the length of a text.
const mostPerForm = 8

func isDenied(before, after string) bool {
	return helpers().denial.MatchString(before) || strings.HasPrefix(after, " is threatened") || strings.HasPrefix(after, " threat")
}

func (f form) read(text string, match []int) Stipulation {
	groups := map[string]string{}
	for i, name := range f.pattern.SubexpNames() {
		if name != "" && match[2*i] >= 0 {
			groups[name] = strings.ToLower(text[match[2*i]:match[2*i+1]])
		}
	}
	s := Stipulation{Text: text[match[2]:match[3]], Goal: f.goal, Solver: groups["solver"], MayBeNumber: f.terse}
	if f.goal != Mate {
		return s
	}
	s.Least = numberOf(groups["least"])
	s.Most = max(s.Least, numberOf(groups["most"]))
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

func numberOf(word string) int {
	if n, err := strconv.Atoi(word); err == nil {
		return n
	}
	return slices.Index(numberWords, word) + 1
}

// Read is Find for a text that is known to be a stipulation, such as the tag Stipulation. What it cannot read is Unorthodox.
func Read(written []byte) []Stipulation {
	found := Find(written)
	for i := range found {
		found[i].MayBeNumber = false
	}
	text := string(bytes.TrimSpace(written))
	if text == "" || text == "?" || text == "-" || slices.ContainsFunc(found, func(s Stipulation) bool { return s.Goal != NoGoal }) {
		return found
	}
	switch strings.ToLower(text) {
	case "#", "mate":
		return append(found, Stipulation{Text: text, Goal: Mate})
	case "+", "win":
		return append(found, Stipulation{Text: text, Goal: Win})
	case "=", "draw":
		return append(found, Stipulation{Text: text, Goal: Draw})
	}
	return append(found, Stipulation{Text: text, Goal: Unorthodox})
}
