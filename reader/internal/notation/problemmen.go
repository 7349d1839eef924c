package notation

import (
	"bytes"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
)

// The men of a problem, as a list or in Forsyth's notation.

// AddMen reads a list such as "White Ka3 Pb2c2 Black K b1".
func (p *Problem) AddMen(list []byte) {
	p.hasMen = true
	colour, traits := noKind, ""
	for word, rest := CutProblemWord(list); len(word) > 0; word, rest = CutProblemWord(rest) {
		name, squares := cutManName(word)
		if next, after := CutProblemWord(rest); len(squares) == 0 && isManName(word) && isSquareList(next) {
			name, squares, rest = word, next, after
		}
		named, trait := colours.Find(word, p.Language), fairyTraits.Find(word, p.Language)
		switch {
		case len(squares) > 0 && colour == noKind:
			p.fail(code.BadRecord, "%s has no colour before it", code.Quote(word))
		case len(squares) > 0:
			p.addMan(colour, traits, name, squares)
		case named != nil && named.Meaning == fairyMen:
			colour, traits = fairyMen, named.Spellings[English]+" "
			if count, after := CutProblemWord(rest); isNumber(count) { // of men that are invisible
				p.fairyMen, rest = append(p.fairyMen, traits+string(count)), after
			}
		case named != nil:
			colour, traits = named.Meaning, ""
		case trait != nil && !strings.Contains(traits, trait.Spellings[English]):
			traits += trait.Spellings[English] + " "
		default:
			p.fail(code.BadRecord, "%s is no colour, and no man with a square such as Ka1", code.Quote(word))
		}
	}
}

// cutManName parts a word such as Pb2c2 or NHa6. It returns nothing for any other.
func cutManName(word []byte) (name, squares []byte) {
	end := len(word)
	for end > 2 && isSquareList(word[end-2:end]) {
		end -= 2
	}
	if end == len(word) || !isManName(word[:end]) {
		return nil, nil
	}
	return word[:end], word[end:]
}

// isManName takes one or two letters or digits, and a hunter such as R/B.
func isManName(name []byte) bool {
	isWalk := func(walk []byte) bool {
		return 0 < len(walk) && len(walk) <= 2 && ascii.IsAlphanumeric(walk[0]) && ascii.IsAlphanumeric(walk[len(walk)-1])
	}
	away, home, isHunter := bytes.Cut(name, []byte{'/'})
	return isWalk(away) && (!isHunter || isWalk(home))
}

func isSquareList(word []byte) bool {
	for i := 0; i+1 < len(word); i += 2 {
		if !isSquare(word[i]|0x20, word[i+1]) {
			return false
		}
	}
	return len(word) > 0 && len(word)%2 == 0
}

func isNumber(word []byte) bool { return len(word) > 0 && len(bytes.Trim(word, "0123456789:")) == 0 }

// placesOf returns those of a list of squares, from a1 = 0.
func placesOf(squares []byte) (places []int) {
	for i := 0; i < len(squares); i += 2 {
		places = append(places, int(squares[i]|0x20-'a')+8*int(squares[i+1]-'1'))
	}
	return places
}

func nameOfPlace(place int) []byte { return []byte{'a' + byte(place%8), '1' + byte(place/8)} }

func (p *Problem) addMan(colour manKind, traits string, name, squares []byte) {
	kind := strings.IndexByte(orthodoxLetters[p.Language], name[0]|0x20)
	if kind < 0 || len(name) > 1 || traits != "" {
		p.fairyMen = append(p.fairyMen, traits+string(name)+string(squares))
		p.hasNightrider = p.hasNightrider || ascii.IsWord(name, "n")
		return
	}
	letter := "KQRBNP"[kind]
	if colour == blackMen {
		letter |= 0x20
	}
	for _, place := range placesOf(squares) {
		if p.men[place] != 0 && p.men[place] != letter {
			p.fail(code.BadRecord, "two men stand on %s", nameOfPlace(place))
		}
		p.men[place] = letter
	}
}

// AddForsyth reads a board from a8 on. Slashes and the last empty squares may be left out, and a number may have two digits.
func (p *Problem) AddForsyth(board []byte) {
	p.hasMen = true
	for at, rest := 0, board; len(rest) > 0; {
		switch {
		case rest[0] == '/' && at%8 != 0:
			p.fail(code.BadFEN, "rank %d of %s has not 8 squares", 8-at/8, code.Quote(board))
			return
		case rest[0] == '/':
			rest = rest[1:]
		case len(rest) > 1 && ascii.IsDigit(rest[0]) && ascii.IsDigit(rest[1]):
			at, rest = at+10*int(rest[0]-'0')+int(rest[1]-'0'), rest[2:]
		case ascii.IsDigit(rest[0]):
			at, rest = at+int(rest[0]-'0'), rest[1:]
		default:
			at, rest = at+1, p.addForsythMan(rest, at)
		}
		if at > len(p.men) {
			p.fail(code.BadFEN, "%s has more than 64 squares", code.Quote(board))
			return
		}
	}
}

// addForsythMan reads one such as K, -k, =p or .PA onto the square that is at places from a8, and returns what follows it.
func (p *Problem) addForsythMan(text []byte, at int) (rest []byte) {
	sign, length := text[0], 1
	rest = text
	if strings.IndexByte("+-=", sign) >= 0 {
		rest = rest[1:]
	}
	if after, isLong := bytes.CutPrefix(rest, []byte{'.'}); isLong {
		rest, length = after, 2
	}
	if len(rest) < length || !isManName(rest[:length]) {
		p.fail(code.BadFEN, "%s starts with no man of Forsyth's notation", code.Quote(text))
		return nil
	}
	colour, traits := whiteMen, ""
	switch {
	case sign == '=':
		colour, traits = fairyMen, "Neutral "
	case sign == '-' || sign != '+' && rest[0] >= 'a':
		colour = blackMen
	}
	if at < len(p.men) {
		p.addMan(colour, traits, rest[:length], nameOfPlace(at^56))
	}
	return rest[length:]
}

// AddInitialMen sets up those of a game.
func (p *Problem) AddInitialMen() {
	own := p.Language
	p.Language = English
	p.AddForsyth([]byte("rsbqkbsrpppppppp32PPPPPPPPRSBQKBSR"))
	p.Language = own
}
