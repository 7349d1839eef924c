package notation

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
)

// A Problem gathers what a composer states, which has no side to move and no castling rights, until ReadProblem makes a position of it.
type Problem struct {
	Language    Language
	Stipulation string
	Conditions  []string
	Twins       []string // each with its letter, as "b) Move a1 a2"
	// IsZeroposition says that the diagram is only what the twins are made from.
	IsZeroposition bool

	men           [64]byte // letters of FEN, from a1
	hasMen        bool
	fairyMen      []string
	hasNightrider bool

	hasEffect    [effects]bool
	otherPlay    []string // the options that change it
	enPassant    []byte
	cannotCastle [64]bool

	err error // the first
}

func (p *Problem) fail(c code.Code, format string, args ...any) {
	if p.err == nil {
		p.err = c.Errorf(format, args...)
	}
}

// AddOptions reads a list such as "SetPlay Defence 1 NoCastling a1". It stops at a word that is none, and returns that.
func (p *Problem) AddOptions(list []byte) (unknown []byte) {
	for word, rest := CutProblemWord(list); len(word) > 0; word, rest = CutProblemWord(rest) {
		option := options.Find(word, p.Language)
		if option == nil {
			return word
		}
		var squares []byte
		for next, after := CutProblemWord(rest); isNumber(next) || isSquareList(next); next, after = CutProblemWord(rest) {
			if isSquareList(next) {
				squares = append(squares, next...)
			}
			rest = after
		}
		p.addOption(option, placesOf(squares))
	}
	return nil
}

func (p *Problem) addOption(option *Term[effect], places []int) {
	p.hasEffect[option.Meaning] = true
	switch option.Meaning {
	case changesPlay:
		p.otherPlay = append(p.otherPlay, option.Spellings[English])
	case lastDoubleStep:
		p.setDoubleStep(places)
	case lostCastling:
		if len(places) == 0 {
			p.fail(code.BadRecord, "the option NoCastling needs the squares of kings or rooks, such as a1e8")
		}
		for _, place := range places {
			p.cannotCastle[place] = true
		}
	}
}

// setDoubleStep takes the three squares of a pawn's last move, or only the one that it has passed.
func (p *Problem) setDoubleStep(places []int) {
	for file := range 8 {
		for _, step := range [][]int{{8 + file, 16 + file, 24 + file}, {48 + file, 40 + file, 32 + file}} {
			if slices.Equal(places, step) || slices.Equal(places, step[1:2]) {
				p.enPassant = nameOfPlace(step[1])
				return
			}
		}
	}
	p.fail(code.BadRecord, "the option EnPassant needs the squares of a double step, such as e7e6e5")
}

// SetStructuredStipulation takes one such as "white 5s[#]", and spells the side that starts in English.
func (p *Problem) SetStructuredStipulation(words []byte) {
	p.Stipulation = string(words)
	side, play := CutProblemWord(words)
	if colour := colours.Find(side, p.Language); colour != nil {
		p.Stipulation = strings.ToLower(colour.Spellings[English]) + string(play)
	}
}

var stipulationName, twinsName = []byte("stipulation"), []byte("twins")

// ReadProblem makes a position of one, and fields of its stipulation and its twins.
func (p *Parts) ReadProblem(problem *Problem) {
	stipulation, blackStarts := problem.start()
	twins := problem.Twins
	if problem.hasEffect[bothSides] {
		twins = append(twins, "Duplex")
	}
	if stipulation != "" {
		p.addFound(stipulationName, []byte(stipulation))
	}
	if len(twins) > 0 {
		p.addFound(twinsName, []byte(strings.Join(twins, "; ")))
	}
	p.Err = cmp.Or(problem.refusal(), problem.err)
	if p.Err == nil && !problem.hasMen {
		p.Err = code.BadRecord.Errorf("the problem has no diagram")
	}
	if p.Err != nil {
		return
	}
	start := len(p.Scratch)
	p.Scratch = problem.appendFEN(p.Scratch, blackStarts)
	p.Kind, p.FEN = Position, p.since(start)
	if stipulation != problem.Stipulation {
		p.Warn("with the option WhiteToPlay, %s is read as %s", code.Quote(problem.Stipulation), code.Quote(stipulation))
	}
	if len(twins) > 0 {
		p.Warn("only the diagram is answered, and not its twins: %s", someOf(twins))
	}
}

// refusal names all that makes the diagram no problem of standard chess. It is nil if nothing does.
func (p *Problem) refusal() error {
	var causes []string
	add := func(what string, names []string) {
		if len(names) > 0 {
			causes = append(causes, what+" "+someOf(names))
		}
	}
	add("the condition", p.Conditions)
	add("the option", p.otherPlay)
	add("the fairy men", p.fairyMen)
	if p.hasNightrider {
		causes[len(causes)-1] += fmt.Sprintf(" (N is a nightrider, and the knight is %c)", orthodoxLetters[p.Language][4]&^0x20)
	}
	if strings.Contains(strings.ToLower(p.Stipulation), "a=>b") {
		add("two diagrams, by the stipulation", []string{p.Stipulation})
	}
	if p.IsZeroposition {
		add("a zeroposition, which is not for solving, with the twins", p.Twins)
	}
	if len(causes) == 0 {
		return nil
	}
	return code.UnsupportedVariant.Errorf("the problem has %s", strings.Join(causes, ", and "))
}

// someOf quotes as many names as fit in a message.
func someOf(names []string) string {
	const most = 8
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, code.Quote(name))
	}
	if len(names) > most {
		quoted = append(quoted, fmt.Sprint(len(names)-most, " more"))
	}
	return strings.Join(quoted, ", ")
}

var stipulationForms = sync.OnceValue(func() (f struct{ black, help, whiteFirst *regexp.Regexp }) {
	const length = ` ?(\d+)([.,]5)?(?:$|\D)`
	const inWords = `\bblack (?:to (?:move|play)|moves|plays|begins)\b|\bby black\b|^help[- ]?(?:stale)?mate(?:$| in \pL)`
	const structured, series = `^black [(!\d]|^white -`, `^(?:exact-)?p?ser[-. ]*(?:h|reci-h|dia)`
	f.black = regexp.MustCompile(`(?i)` + inWords + `|` + structured + `|` + series)
	f.help = regexp.MustCompile(`(?i)^(?:exact-)?(?:reci-)?h(?:elp[- ]?(?:stale)?mate in| ?[^\s\d]{0,6}(?:00)?)` + length)
	f.whiteFirst = regexp.MustCompile(`(?i)^(?:exact-)?(?:h[sr]|dia|pg)[^\s\d]{0,6}` + length)
	return f
})

// start returns the stipulation as the options leave it, and who moves first.
// In help play and proof games, half a move more gives the start to the other side.
func (p *Problem) start() (stipulation string, blackStarts bool) {
	stipulation = p.Stipulation
	forms := stipulationForms()
	whiteFirst, help := forms.whiteFirst.FindStringSubmatch(stipulation), forms.help.FindStringSubmatchIndex(stipulation)
	switch {
	case forms.black.MatchString(stipulation):
		blackStarts = true
	case whiteFirst != nil:
		blackStarts = whiteFirst[2] != ""
		if p.hasEffect[whiteStarts] && !blackStarts {
			p.otherPlay = append(p.otherPlay, "WhiteToPlay")
		}
	case help == nil || help[4] >= 0:
	case p.hasEffect[whiteStarts]: // Black loses the first move
		moves, _ := strconv.Atoi(stipulation[help[2]:help[3]])
		stipulation = fmt.Sprintf("%s%d.5%s", stipulation[:help[2]], max(moves-1, 0), stipulation[help[3]:])
	default:
		blackStarts = true
	}
	return stipulation, blackStarts != p.hasEffect[sidesSwapped]
}

func (p *Problem) appendFEN(dst []byte, blackStarts bool) []byte {
	for rank := 7; rank >= 0; rank-- {
		for file, letter := range p.men[8*rank:][:8] {
			switch {
			case letter != 0:
				dst = append(dst, letter)
			case file > 0 && ascii.IsDigit(dst[len(dst)-1]):
				dst[len(dst)-1]++
			default:
				dst = append(dst, '1')
			}
		}
		dst = append(dst, '/')
	}
	side := 'w'
	if blackStarts {
		side = 'b'
	}
	castling, enPassant := cmp.Or(p.castling(), "-"), cmp.Or(string(p.enPassant), "-")
	return fmt.Appendf(bytes.TrimSuffix(dst, []byte{'/'}), " %c %s %s 0 1", side, castling, enPassant)
}

// castling grants each right whose king and rook are at home, unless an option denies it.
func (p *Problem) castling() (rights string) {
	isAtHome := func(letter byte, place int) bool { return p.men[place] == letter && !p.cannotCastle[place] }
	for _, c := range [...]struct {
		right, men string
		king, rook int
	}{{"K", "KR", 4, 7}, {"Q", "KR", 4, 0}, {"k", "kr", 60, 63}, {"q", "kr", 60, 56}} {
		if isAtHome(c.men[0], c.king) && isAtHome(c.men[1], c.rook) {
			rights += c.right
		}
	}
	return rights
}
