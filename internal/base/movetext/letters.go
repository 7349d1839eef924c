package movetext

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// The letters of the pieces in other languages. The shape of a move is the same in all, so only its meaning needs to know which.

const english = "KQRBN"

// languages are those of the PGN standard's table, and Russian, by their codes in ISO 639-1.
var languages = []struct{ code, letters string }{
	{"cs", "KDVSJ"}, {"da", "KDTLS"}, {"de", "KDTLS"}, {"en", english}, {"es", "RDTAC"}, {"et", "KLVOR"},
	{"fi", "KDTLR"}, {"fr", "RDTFC"}, {"hu", "KVBFH"}, {"is", "KDHBR"}, {"it", "RDTAC"}, {"nl", "KDTLP"},
	{"no", "KDTLS"}, {"pl", "KHWGS"}, {"pt", "RDTBC"}, {"ro", "RDTNC"}, {"ru", "КрФЛСК"}, {"sv", "KDTLS"},
}

// Letters are those of the king, queen, rook, bishop and knight.
type Letters [len(english)]rune

// LettersOf takes the code of a language, or five capitals in that order. It returns nil for "".
func LettersOf(name string) (*Letters, error) {
	if name == "" {
		return nil, nil
	}
	var codes []string
	rest := []byte(name)
	for _, language := range languages {
		codes = append(codes, language.code)
		if strings.EqualFold(name, language.code) {
			rest = []byte(language.letters)
		}
	}
	l, isSound := new(Letters), true
	for i := range l {
		l[i], rest = cutLetter(rest)
		isSound = isSound && unicode.IsUpper(l[i]) && !slices.Contains(l[:i], l[i])
	}
	if !isSound || len(rest) > 0 {
		return nil, fmt.Errorf("%q is neither five different capitals for %s nor a language (there are %s)",
			name, english, strings.Join(codes, ", "))
	}
	return l, nil
}

// AppendEnglish appends a line with its moves and variations in English, and all else as it is.
func (l *Letters) AppendEnglish(dst []byte, d Dialect, line []byte) []byte {
	for len(line) > 0 {
		t, rest := d.next(line)
		passed := line[:len(line)-len(rest)]
		if t.kind == moveToken {
			dst = l.appendMove(append(dst, passed[:len(passed)-len(t.text)]...), t.text)
		} else {
			dst = append(dst, passed...)
		}
		line = rest
	}
	return dst
}

// proseWords matches a FEN's board as one word, so that none of its ranks is taken for a move.
var proseWords = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\w+(?:/\w+){6,}|О(?:-О)+|[\pL\d]+(?:[-:×][a-hасе][1-8]\pL?)?(?:=\pL|\(\pL\))?`)
})

// InEnglish translates the words of any text that have the shape of moves. If l is nil, it returns text itself.
func (l *Letters) InEnglish(text []byte) []byte {
	if l == nil {
		return text
	}
	return l.translateWords(text)
}

func (l *Letters) translateWords(text []byte) []byte {
	return proseWords().ReplaceAllFunc(text, func(word []byte) []byte {
		if !isShaped(word) {
			return word
		}
		return l.appendMove(nil, word)
	})
}

// appendMove leaves a letter that l lacks. No pawn becomes a king, so the R of e7e8R stays a rook in French.
func (l *Letters) appendMove(dst, move []byte) []byte {
	role, rest := cutRole(move)
	if i := slices.Index(l[:], role); i >= 0 {
		return appendLatin(append(dst, english[i]), rest)
	}
	before, promotion, after := cutPromotion(move)
	if i := slices.Index(l[:], promotion); i > 0 && role == 0 {
		return appendLatin(append(appendLatin(dst, before), english[i]), after)
	}
	return appendLatin(dst, move)
}

// English returns the first move of the main line whose letter is only English, if l gives some
// English letter another meaning. Either reading of that letter could then be wrong.
func (l *Letters) English(line []byte) []byte {
	clashes := false
	for i, letter := range l {
		clashes = clashes || letter != rune(english[i]) && strings.ContainsRune(english, letter)
	}
	for move, rest := Cut(line); clashes && len(move) > 0; move, rest = Cut(rest) {
		if role, _ := cutRole(move); strings.ContainsRune(english, role) && !slices.Contains(l[:], role) {
			return move
		}
	}
	return nil
}

// Foreign returns the first move, also of a variation, with a letter that only another language has, or nil.
func (d Dialect) Foreign(line []byte) []byte {
	if !slices.ContainsFunc(line, mayBeForeign) {
		return nil
	}
	for len(line) > 0 {
		var t token
		t, line = d.next(line)
		if t.kind == moveToken && slices.ContainsFunc(t.text, mayBeForeign) && isForeign(t.text) {
			return t.text
		}
	}
	return nil
}

// foreignCapitals are those of the languages that English lacks. Its P is a pawn.
var foreignCapitals = ascii.NewSet("ACDFGHJLOSTVW")

func mayBeForeign(c byte) bool { return foreignCapitals[c] || c == 'p' || c >= utf8.RuneSelf }

func isForeign(move []byte) bool {
	role, _ := cutRole(move)
	_, promotion, _ := cutPromotion(move)
	letter := cmp.Or(role, promotion)
	isOfOtherScript := bytes.ContainsFunc(move, func(r rune) bool { return r >= utf8.RuneSelf && unicode.IsLetter(r) })
	hasForeignLetter := isOfOtherScript || letter == russianKing || letter < utf8.RuneSelf && foreignCapitals[letter]
	return hasForeignLetter && isShaped(move)
}

// cutRole returns, as a capital, the letter of the piece that a move starts with. That is 0 for a pawn, for castling and in UCI.
func cutRole(move []byte) (role rune, rest []byte) {
	role, rest = cutLetter(move)
	file, end := lastSquare(rest)
	isPawn := 'a' <= role && role <= 'h'
	isUpperCaseUCI := end > 0 && 'A' <= role && role <= 'H' && ascii.IsDigit(rest[0]) && unicode.IsUpper(file)
	if end == 0 || isPawn || isUpperCaseUCI || !unicode.IsLetter(role) {
		return 0, move
	}
	return unicode.ToUpper(role), rest
}

// cutPromotion returns the capital that follows a move to the first or last rank, or 0.
func cutPromotion(move []byte) (before []byte, promotion rune, after []byte) {
	_, end := lastSquare(move)
	rest := bytes.TrimLeft(move[end:], "=(/: ")
	promotion, after = cutLetter(rest)
	if end == 0 || move[end-1] != '1' && move[end-1] != '8' || !unicode.IsUpper(promotion) {
		return move, 0, nil
	}
	return move[:len(move)-len(rest)], promotion, after
}

// lastSquare returns the file, in either case, of the last square in text, and where that square ends; or 0.
func lastSquare(text []byte) (file rune, end int) {
	end = bytes.LastIndexAny(text, "12345678")
	file, _ = utf8.DecodeLastRune(text[:max(end, 0)])
	file = latin(file)
	if lower := file | 0x20; lower < 'a' || lower > 'h' {
		return 0, 0
	}
	return file, end + 1
}

// russianKing stands for the two letters Кр.
const russianKing = 'Ќ'

func cutLetter(text []byte) (letter rune, rest []byte) {
	letter, size := utf8.DecodeRune(text)
	letter, rest = latin(letter), text[size:]
	if second, size := utf8.DecodeRune(rest); letter|0x20 == 'k' && latin(second)|0x20 == 'p' {
		return russianKing, rest[size:]
	}
	return letter, rest
}

// latin returns the letter that a Cyrillic one looks like, or else r. Typists mix the two freely.
func latin(r rune) rune {
	const cyrillic, same = "асекрхКОРСТХ", "acekpxKOPCTX"
	if r < utf8.RuneSelf {
		return r
	}
	if at := strings.IndexRune(cyrillic, r); at >= 0 {
		return rune(same[at/len("а")])
	}
	return r
}

// appendLatin also spells a capture as SAN does.
func appendLatin(dst, text []byte) []byte {
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		switch {
		case r == ':' || r == '×':
			dst = append(dst, 'x')
		case latin(r) != r:
			dst = append(dst, byte(latin(r)))
		default:
			dst = append(dst, text[:size]...)
		}
		text = text[size:]
	}
	return dst
}
