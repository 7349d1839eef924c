package notation

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
)

var standardBoard = image.Pt(8, 8)

// RouteOptions are the names that may follow a knight pair.
var RouteOptions = []string{"board", "blocked", "leaper", "avoid"}

// Defaults hold for a knight pair or a piece list, where it does not say otherwise.
type Defaults struct {
	route   Route
	isUsual bool // every pair of squares from a1 to h8 is a route
}

// NewDefaults takes the options as they are written after the = in a record. An empty one is not given.
func NewDefaults(board, blocked, leaper string, zeroBased bool) (Defaults, error) {
	d := Defaults{Route{Board: standardBoard, Leaper: image.Pt(1, 2), Origin: 1}, board == "" && blocked == ""}
	if zeroBased {
		d.route.Origin = 0
	}
	for _, option := range [][2]string{{"board", board}, {"blocked", blocked}, {"leaper", leaper}} {
		if option[1] == "" {
			continue
		}
		if err := d.route.setOption(option[0], []byte(option[1]), nil); err != nil {
			return d, fmt.Errorf("--%s: %w", option[0], err)
		}
	}
	return d, nil
}

// IsPlainPair reports whether text is two squares of an 8x8 board, as in "g2 a8".
func IsPlainPair(text []byte) bool {
	return len(text) == 5 && (text[0]-'a')|(text[1]-'1')|(text[3]-'a')|(text[4]-'1') < 8 &&
		(text[2] == ' ' || text[2] == ',' || text[2] == '-')
}

func (p *Parts) readPlainPair(text []byte, d *Defaults) {
	if p.routeHas != d {
		p.route, p.routeHas = d.route, d
	}
	p.Kind, p.Route = Knight, &p.route
	p.route.From = image.Pt(int(text[0]-'a'), int(text[1]-'1'))
	p.route.To = image.Pt(int(text[3]-'a'), int(text[4]-'1'))
	if !d.isUsual {
		p.Err = p.route.check(false)
	}
}

// ReadRoute reads a knight pair or a piece list, with its options. It reports false if text is neither.
func (p *Parts) ReadRoute(text []byte, d *Defaults) bool {
	text, fen, onFEN := cutOnFEN(text)
	subject, options := cutOptions(text)
	route := &p.route
	*route, p.routeHas = d.route, nil
	var ends [3]image.Point
	pair := square.Scan(ends[:0], subject, route.Origin, len(ends))
	isPair, isList := len(pair.Squares) == 2 && pair.Rest == nil, !onFEN && isPieceList(subject)
	if !isPair && !isList && pair.Err == nil {
		return false
	}
	if onFEN {
		route.Board, route.Infinite = standardBoard, false
	}
	optionsErr := p.setOptions(options)
	if isPair {
		route.From, route.To = pair.Squares[0], pair.Squares[1]
		if pair.Reversed {
			route.From, route.To = route.To, route.From
		}
	}
	pairOnBoard := isPair && pair.Err == nil && route.has(route.From) && route.has(route.To)
	if isList && !pairOnBoard {
		p.Kind, p.Err = Position, optionsErr
		if p.Err == nil {
			p.Err = p.readPieceList(subject)
		}
		return true
	}
	if onFEN {
		p.ReadPosition(fen)
	}
	p.Kind, p.Route = Knight, route
	p.Err = cmp.Or(pair.Err, optionsErr, p.Err, route.check(pair.Numeric), route.checkPosition(onFEN))
	return true
}

func cutOnFEN(text []byte) (before, fen []byte, found bool) {
	for rest := text; len(rest) > 0; {
		word, after := ascii.CutWord(rest)
		if ascii.IsWord(word, "on") {
			return text[:len(text)-len(rest)], after, true
		}
		rest = after
	}
	return text, nil, false
}

// cutOptions splits text before its first name=value that is not an end of the route.
func cutOptions(text []byte) (before, options []byte) {
	for at := 0; ; at++ {
		equals := bytes.IndexByte(text[at:], '=')
		if equals < 0 {
			return text, nil
		}
		at += equals
		end := len(bytes.TrimRight(text[:at], " \t"))
		start := end
		for start > 0 && ascii.IsLetter(text[start-1]) {
			start--
		}
		if start < end && square.EndNamed(text[start:end]) == 0 {
			return text[:start], text[start:]
		}
	}
}

func (p *Parts) setOptions(options []byte) error {
	for given := make([]string, 0, 4); len(options) > 0; {
		word, value, _ := bytes.Cut(options, []byte{'='})
		value, options = cutOptions(value)
		name := strings.ToLower(string(ascii.Trim(word)))
		if slices.Contains(given, name) {
			return code.BadRecord.Errorf("the option %s is given twice", name)
		}
		given = append(given, name)
		if err := p.route.setOption(name, ascii.Trim(value), &p.points); err != nil {
			return err
		}
	}
	return nil
}

// setOption sets one option. Blocked squares go into *buffer, if there is one.
func (r *Route) setOption(name string, value []byte, buffer *[]image.Point) (err error) {
	switch name {
	case "board":
		r.Infinite = ascii.IsWord(value, "infinite")
		if r.Infinite {
			return nil
		}
		var ok bool
		r.Board, ok = parseTwo(value, "xX×")
		if !ok || r.Board.X < 1 || r.Board.Y < 1 {
			return code.BadRecord.Errorf("the board is %s, not a size such as 10x12 or infinite", code.Quote(value))
		}
	case "leaper":
		var ok bool
		r.Leaper, ok = parseTwo(bytes.Trim(value, "()"), ",")
		if !ok || r.Leaper == (image.Point{}) {
			return code.BadRecord.Errorf("the leaper is %s, not two lengths such as 1,3", code.Quote(value))
		}
		r.Leaper = image.Pt(min(r.Leaper.X, r.Leaper.Y), max(r.Leaper.X, r.Leaper.Y))
	case "blocked":
		if buffer == nil {
			buffer = new([]image.Point)
		}
		list := square.Scan((*buffer)[:0], value, r.Origin, len(value))
		r.Blocked, *buffer = list.Squares, list.Squares
		if list.Err == nil && list.Rest != nil {
			return code.BadSquare.Errorf("blocked has %s, which is no square", code.Quote(list.Rest))
		}
		return list.Err
	case "avoid":
		r.AvoidAttacked = ascii.IsWord(value, "attacked")
		if !r.AvoidAttacked {
			return code.BadRecord.Errorf("avoid is %s, not attacked", code.Quote(value))
		}
	default:
		return code.BadRecord.Errorf("unknown option %s%s", code.Quote(name), suggest.Hint(name[:min(len(name), 20)], RouteOptions))
	}
	return nil
}

// parseTwo reads two whole numbers around one of the separators. A huge one is held at square.MaxCoordinate.
func parseTwo(text []byte, separators string) (p image.Point, ok bool) {
	parts := bytes.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(separators, r) })
	if len(parts) != 2 {
		return p, false
	}
	var numbers [2]int
	for i, part := range parts {
		part = ascii.Trim(part)
		if len(part) == 0 || slices.ContainsFunc(part, func(c byte) bool { return !ascii.IsDigit(c) }) {
			return p, false
		}
		n, _ := strconv.Atoi(string(part)) // out of range gives the largest int
		numbers[i] = min(n, square.MaxCoordinate)
	}
	return image.Pt(numbers[0], numbers[1]), true
}

func (r *Route) has(p image.Point) bool { return r.Infinite || square.On(p, r.Board) }

// check finds a square that is off the board, and names it as the user would.
func (r *Route) check(numeric bool) error {
	if r.Infinite && (len(r.Blocked) > 0 || r.Leaper != image.Pt(1, 2)) {
		return code.BadRecord.Errorf("an infinite board takes only the plain knight, and no blocked squares")
	}
	for _, p := range [...]image.Point{r.From, r.To} {
		if !r.has(p) {
			return r.offBoard("", p, numeric)
		}
	}
	for _, p := range r.Blocked {
		if !r.has(p) {
			return r.offBoard("the blocked square ", p, numeric)
		}
	}
	return nil
}

func (r *Route) checkPosition(onFEN bool) error {
	switch {
	case onFEN && (r.Infinite || r.Board != standardBoard):
		return code.BadRecord.Errorf("on FEN needs the 8x8 board")
	case r.AvoidAttacked && !onFEN:
		return code.BadRecord.Errorf("avoid=attacked needs a position: add on FEN")
	}
	return nil
}

func (r *Route) offBoard(what string, p image.Point, numeric bool) error {
	name := square.AppendXY(nil, p, r.Origin)
	if !numeric && p.X >= 0 {
		name = square.Append(nil, p)
	}
	return code.BadSquare.Errorf("%s%s is off the %dx%d board", what, name, r.Board.X, r.Board.Y)
}
