package draw

import (
	"fmt"
	"image"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/picture"
	"github.com/puzzlemill/puzzlemill/internal/base/printable"
)

// A Terminal draws with text. Without Colour, every mark is a sign. Unicode counts only with Colour.
type Terminal struct{ Colour, Unicode bool }

// Colours of the 256 that terminals share.
const (
	inkWhite, inkBlack, inkGreen, inkRed, inkGrey = 231, 16, 22, 124, 238
	paperLight, paperDark                         = 180, 137
	paperCheck, paperRay, paperEscape, paperRoute = 167, 174, 107, 68
	paperBlocked                                  = 240
)

// Append appends a picture with its title and notes to dst.
func (t Terminal) Append(dst []byte, pic Picture) []byte {
	dst = fmt.Appendf(dst, "%s (%s)\n", t.Styled("1", printable.Line(pic.Title)), printable.Line(pic.Place))
	if len(pic.Files) > 0 {
		dst = t.appendBoard(append(dst, '\n'), pic.turned())
	}
	for _, note := range pic.sentences() {
		if note.Hue > 0 && t.Colour {
			dst = append(dst, t.Styled(ink(terminalColour(note.Hue)), t.sign("●", "o")+" ")...)
		}
		dst = append(append(dst, printable.Line(note.Text)...), '\n')
	}
	return append(dst, '\n')
}

func (t Terminal) appendBoard(dst []byte, pic Picture) []byte {
	width, margin := 3, 0
	for _, label := range pic.Files {
		width = max(width, len(label)+1)
	}
	for _, mark := range pic.Marks {
		width = max(width, len(mark.Label)+2)
	}
	for _, label := range pic.Ranks {
		margin = max(margin, len(label))
	}
	var seen spot
	for y, spots := len(pic.Ranks)-1, pic.spots(); y >= 0; y-- {
		line := fmt.Sprintf(" %*s ", margin, pic.Ranks[y])
		for x := range spots[y] {
			s := &spots[y][x]
			seen.meanings |= s.meanings
			if t.Colour {
				line += t.colourSquare(s, pic.isLight(image.Pt(x, y)), width)
			} else {
				line += centred(plainSquare(s), width)
			}
		}
		dst = append(append(dst, strings.TrimRight(line, " ")...), '\n')
	}
	labels := strings.Repeat(" ", margin+2)
	for _, label := range pic.Files {
		labels += centred(label, width)
	}
	dst = fmt.Appendf(dst, "%s\n", strings.TrimRight(labels, " "))
	if key := keyTo(&seen); key != "" && !t.Colour {
		dst = fmt.Appendf(dst, "\nKey: %s\n", key)
	}
	return append(dst, '\n')
}

func plainSquare(s *spot) string {
	man := string(rune(s.man.Letter))
	switch {
	case s.man.Letter != 0 && s.is(picture.InCheck):
		return "(" + man + ")"
	case s.man.Letter != 0 && s.is(picture.Checking):
		return "[" + man + "]"
	case s.man.Letter != 0 && len(s.attackers) > 0:
		return " " + man + strconv.Itoa(min(len(s.attackers), 9))
	case s.man.Letter != 0 && s.is(picture.Visited) && s.label != "0":
		return "[" + s.label + "]"
	case s.man.Letter != 0:
		return man
	case s.is(picture.Visited):
		return "[" + s.label + "]"
	case len(s.attackers) > 0:
		return strconv.Itoa(len(s.attackers))
	case s.label != "":
		return s.label
	}
	for _, sign := range plainSigns {
		if s.is(sign.meaning) && len(sign.sign) == 1 {
			return sign.sign
		}
	}
	return "."
}

var plainSigns = []struct {
	meaning   picture.Meaning
	sign, key string
}{
	{picture.InCheck, "( )", "in check"}, {picture.Checking, "[ ]", "gives check"}, {picture.Escape, "o", "escape"},
	{picture.Guarded, "x", "attacked"}, {picture.Ray, "*", "line of check"}, {picture.Target, "?", "target"},
	{picture.Blocked, "#", "blocked"}, {picture.Visited, "[n]", "after n moves"}, {picture.Attacked, "n", "attackers of the square"},
}

func keyTo(seen *spot) string {
	var entries []string
	for _, sign := range plainSigns {
		if seen.is(sign.meaning) {
			entries = append(entries, sign.sign+" "+sign.key)
		}
	}
	return strings.Join(entries, ", ")
}

func (t Terminal) colourSquare(s *spot, light bool, width int) string {
	paper, colour, text := paperDark, inkGrey, s.label
	switch {
	case s.is(picture.InCheck) || s.is(picture.Checking):
		paper = paperCheck
	case s.is(picture.Escape):
		paper, colour, text = paperEscape, inkGreen, t.sign("●", "o")
	case s.is(picture.Ray):
		paper = paperRay
	case s.is(picture.Visited):
		paper, colour = paperRoute, inkWhite
	case s.is(picture.Target):
		paper, colour, text = paperCheck, inkWhite, "?"
	case s.is(picture.Blocked):
		paper = paperBlocked
	case light:
		paper = paperLight
	}
	if s.is(picture.Guarded) {
		colour, text = inkRed, t.sign("×", "x")
	}
	if s.man.Letter != 0 {
		colour, text = t.man(s.man)
	}
	if s.man.Hue == 0 && len(s.attackers) == 0 {
		return t.Styled(fmt.Sprintf("1;48;5;%d;%s", paper, ink(colour)), centred(text, width))
	}
	return t.attackedSquare(s, light, colour, text)
}

// attackedSquare puts a man on its own colour, and a dot for each attacker where there is room.
func (t Terminal) attackedSquare(s *spot, light bool, colour int, man string) string {
	paper := paperDark
	if light {
		paper = paperLight
	}
	parts, places := []string{" ", " ", " "}, []int{1, 2, 0}
	if s.man.Letter != 0 {
		parts[1], places = fmt.Sprintf("\x1b[48;5;%d;%sm%s\x1b[48;5;%dm", terminalColour(s.man.Hue), ink(colour), man, paper), places[1:]
	}
	for i, hue := range s.attackers[:min(len(s.attackers), len(places))] {
		parts[places[i]] = "\x1b[" + ink(terminalColour(hue)) + "m" + t.sign("●", "o")
	}
	if len(s.attackers) > len(places) {
		parts[2] = "\x1b[" + ink(inkBlack) + "m+"
	}
	return t.Styled(fmt.Sprintf("48;5;%d", paper), strings.Join(parts, ""))
}

// man uses the filled figures for both sides, as the outlined ones are too faint.
func (t Terminal) man(man picture.Man) (colour int, text string) {
	colour = inkWhite
	if man.Letter >= 'a' {
		colour = inkBlack
	}
	figure := '♚' + rune(strings.IndexByte("kqrbnp", man.Letter|0x20))
	return colour, t.sign(string(figure), string(rune(man.Letter)))
}

func (t Terminal) sign(unicode, ascii string) string {
	if t.Unicode {
		return unicode
	}
	return ascii
}

// Styled puts text between escape sequences with these parameters, if there is Colour.
func (t Terminal) Styled(style, text string) string {
	if !t.Colour {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

func ink(colour int) string { return "38;5;" + strconv.Itoa(colour) }

func terminalColour(hue picture.Hue) int {
	level := func(channel int) int { return max(channel-35, 0) / 40 }
	r, g, b := rgb(hue)
	return 16 + 36*level(r) + 6*level(g) + level(b)
}

func centred(text string, width int) string {
	room := max(width-utf8.RuneCountInString(text), 0)
	return strings.Repeat(" ", (room+1)/2) + text + strings.Repeat(" ", room/2)
}
