package pattern

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// parse returns one image of a pattern. Its error points at the word.
func parse(text string, image rules.Image) (t pattern, err error) {
	words := strings.Fields(text)
	switch {
	case len(words) == 0:
		return t, errors.New("the pattern is empty. " + examples)
	case len(words) > mostWords:
		return t, fmt.Errorf("a pattern has %d words, and the limit is %d", len(words), mostWords)
	case strings.Contains(words[0], "/"):
		if err := t.addFEN(words, image); err != nil {
			return t, fmt.Errorf("%.100q is read as a FEN, which must be the whole pattern: %w", text, err)
		}
		return t, nil
	}
	for i, word := range words {
		if err := t.add(word, image); err != nil {
			return t, fmt.Errorf("cannot read %.40q, word %d of %.200q: %w. %s", word, i+1, text, err, examples)
		}
	}
	return t, nil
}

const examples = "A pattern is words such as Bh7, [RQ]d[1-8], !p[a-d][5-7], KRPvKR, white or move=Bxh7, or else a FEN"

func (t *pattern) add(word string, image rules.Image) error {
	lower := strings.ToLower(word)
	switch san, isMove := strings.CutPrefix(word, "move="); {
	case isMove:
		return t.addMove(san, image)
	case strings.Contains(lower, "move"):
		return errors.New("a move is written as move=Bxh7, with no ! before it")
	case lower == rules.White.String():
		t.turns[image.Color(rules.Black)] = true
	case lower == rules.Black.String():
		t.turns[image.Color(rules.White)] = true
	case strings.Contains(word, "/"):
		return errors.New("a FEN must be the whole pattern")
	case strings.Contains(lower, "v") || len(word) > 1 && strings.Trim(word, roleLetters) == "":
		return t.addMaterial(word, image)
	default:
		return t.addPlace(word, image)
	}
	return nil
}

const roleLetters, fileLetters, rankDigits = "PNBRQK", "abcdefgh", "12345678"

func (t *pattern) addMaterial(word string, image rules.Image) error {
	var m material
	white, black, _ := strings.Cut(word, "v")
	for side, letters := range []string{white, black} {
		c := image.Color(rules.Color(side))
		if strings.Trim(letters, roleLetters) != "" || strings.Count(letters, "K") != 1 {
			return errors.New("material is White's men, a small v and Black's men, in one word of capitals, with both kings and no !, as KRPvKR")
		}
		for _, letter := range letters {
			m.roles[c][strings.IndexRune(roleLetters, letter)]++
		}
		m.men[c] = len(letters)
	}
	t.isVoid = t.isVoid || t.material != nil && *t.material != m
	t.material = &m
	return nil
}

func (t *pattern) addPlace(word string, image rules.Image) error {
	var w place
	word, w.isDenied = strings.CutPrefix(word, "!")
	if len(word) == len("e4") && strings.Contains(fileLetters, word[:1]) && strings.Contains(rankDigits, word[1:]) {
		return fmt.Errorf("name the man too, as P%s for a white pawn, or write move=%[1]s", word)
	}
	if strings.ContainsAny(word, "x+#=") || strings.HasPrefix(word, "O-O") {
		return fmt.Errorf("for a move, write move=%.20s", word)
	}
	const letters = roleLetters + "pnbrqk_"
	men, rest, ok := cutChoice(word, letters, false)
	if !ok {
		return errors.New("a word starts with a man: one of KQRBNP for White, kqrbnp for Black or _ for an empty square, or several in [ ]")
	}
	files, rest, hasFiles := cutChoice(rest, fileLetters, true)
	ranks, rest, hasRanks := cutChoice(rest, rankDigits, true)
	switch {
	case !hasFiles:
		return errors.New("after the man comes a file from a to h, or several, as [ce] or [a-d]")
	case !hasRanks:
		return errors.New("after the file comes a rank from 1 to 8, or several, as [45] or [1-8]")
	case rest != "":
		return errors.New("a word ends with its rank, and only spaces stand between words")
	}
	for ; ranks != 0; ranks = ranks.Rest() {
		w.squares |= image.Squares(files << (8 * ranks.First()))
	}
	w.orNothing = men.Has(rules.Square(len(letters) - 1))
	for i := range 2 * len(roleLetters) {
		if men.Has(rules.Square(i)) {
			w.addMan(image.Color(rules.Color(i/len(roleLetters))), rules.Role(i%len(roleLetters)))
		}
	}
	t.keep(w)
	return nil
}

// cutChoice reads one of some letters, or several in brackets, as a set of their places.
func cutChoice(text, letters string, hasRanges bool) (set rules.Bitboard, rest string, ok bool) {
	choice, rest := text[:min(len(text), 1)], text[min(len(text), 1):]
	if choice == "[" {
		choice, rest, ok = strings.Cut(rest, "]")
		if !ok {
			return 0, text, false
		}
	}
	for choice != "" {
		size := 1
		if hasRanges && len(choice) >= len("a-d") && choice[1] == '-' {
			size = len("a-d")
		}
		first, last := strings.IndexByte(letters, choice[0]), strings.IndexByte(letters, choice[size-1])
		if first < 0 || last < first {
			return 0, text, false
		}
		set, choice = set|(2<<last-1<<first), choice[size:]
	}
	return set, rest, set != 0
}

// addMan needs the squares.
func (w *place) addMan(c rules.Color, role rules.Role) {
	m := man{color: c, role: role}
	switch role {
	case rules.King:
	case rules.Pawn:
		m.pawns = w.squares
		for range 7 {
			m.pawns |= rules.Forward(c.Other(), m.pawns) | rules.PawnSpread(c.Other(), m.pawns)
		}
	default:
		m.pawns = rules.Everywhere
	}
	w.men = append(w.men, m)
}

func (t *pattern) keep(w place) {
	t.places = append(t.places, w)
	needsMan := !w.isDenied && !w.orNothing
	if needsMan && !w.squares.Many() && w.men[0].color == w.men[len(w.men)-1].color { // the men of one side stand together
		t.taken[w.men[0].color] |= w.squares
	}
}

var sanForm = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:([NBRQK])[a-h]?[1-8]?x?([a-h][1-8])|(?:[a-h]x)?([a-h][2-7])|(?:[a-h]x)?([a-h][18])=[NBRQ])$`)
})

func (t *pattern) addMove(san string, image rules.Image) error {
	san = strings.ReplaceAll(strings.TrimRight(san, "+#!?"), "0", "O")
	if san == "O-O" || san == "O-O-O" {
		t.moves = append(t.moves, move{[]byte(san), rules.King, rules.Everywhere})
		t.isVoid = t.isVoid || image&rules.Mirrored != 0
		return nil
	}
	turned := []byte(san)
	for i, c := range turned {
		if 'a' <= c && c <= 'h' {
			turned[i] = 'a' + byte(image.Square(rules.SquareAt(int(c-'a'), 0)).File())
		} else if '1' <= c && c <= '8' {
			turned[i] = '1' + byte(image.Square(rules.SquareAt(0, int(c-'1'))).Rank())
		}
	}
	parts := sanForm().FindStringSubmatch(string(turned))
	if parts == nil || isFarCapture(san) {
		return errors.New("the move must be in SAN, with capitals for either side, as e4, exd5, Nbd2, Bxh7, e8=Q or O-O")
	}
	to := parts[2] + parts[3] + parts[4]
	role := rules.Role(strings.Index(roleLetters, parts[1]))
	t.moves = append(t.moves, move{turned, role, rules.SquareAt(int(to[0]-'a'), int(to[1]-'1')).Bit()})
	return nil
}

// isFarCapture reports whether a move in SAN has a pawn take on a file that is not next to its own.
func isFarCapture(san string) bool {
	return san[0] >= 'a' && san[1] == 'x' && max(san[0], san[2])-min(san[0], san[2]) != 1
}

// addFEN holds a position to as many of the first four fields as are given.
func (t *pattern) addFEN(fields []string, image rules.Image) error {
	var given rules.Position
	text := strings.Join(fields, " ")
	dropped, err := given.SetFEN([]byte(text), false)
	if err != nil && len(fields) == 1 {
		dropped, err = given.SetFEN([]byte(text+" b"), false)
	}
	if err == nil && dropped&rules.BadCastling != 0 {
		_, err = given.SetFEN([]byte(text), true)
	}
	if err != nil {
		return err
	}
	if given.All(rules.King) == 0 {
		return errors.New("it has no king; for a part of the board, write words such as Pd4")
	}
	p := image.Position(&given)
	t.material = new(material)
	for men := p.Occupied(); men != 0; men = men.Rest() {
		w, c, role := place{squares: men & -men}, rules.White, p.RoleAt(men.First())
		if p.Side(rules.Black).Has(men.First()) {
			c = rules.Black
		}
		w.addMan(c, role)
		t.keep(w)
		t.material.roles[c][role]++
		t.material.men[c]++
	}
	t.turns[p.Turn().Other()] = len(fields) > 1
	if len(fields) > 2 && (image&rules.Mirrored == 0 || p.CastlingRooks() == 0) {
		t.castling = new(p.CastlingRooks())
	}
	if len(fields) > 3 {
		t.enPassant = new(enPassantOf(&p))
	}
	return nil
}
