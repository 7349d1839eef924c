package rules

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
)

// A MoveError says why some text is no legal move.
type MoveError struct {
	Code   code.Code
	Reason string // follows the move's text in a sentence
}

var (
	errNoMove    = &MoveError{code.IllegalMove, "is not a move in UCI or SAN"}
	errIllegal   = &MoveError{code.IllegalMove, "is not legal"}
	errUnsafe    = &MoveError{code.IllegalMove, "leaves the king in check"}
	errPromotion = &MoveError{code.IllegalMove, "does not say what the pawn becomes"}
	errAmbiguous = &MoveError{code.AmbiguousMove, "fits more than one man"}
	errDrop      = &MoveError{code.UnsupportedVariant, "is a crazyhouse drop"}
)

// IsNoMove reports whether the text is not even spelt as a move of chess. e may be nil.
func (e *MoveError) IsNoMove() bool { return e == errNoMove || e == errDrop }

// ParseMove returns the legal move that text means, in UCI or in SAN as people type it.
// It tests that one move, and lists no others.
func (p *Position) ParseMove(text []byte) (Move, *MoveError) {
	if len(text) == 4 {
		fromFile, fromRank, toFile, toRank := text[0]-'a', text[1]-'1', text[2]-'a', text[3]-'1'
		if fromFile|fromRank|toFile|toRank < 8 {
			from := Square(fromRank<<3 | fromFile)
			return p.complete(p.RoleAt(from), from, Square(toRank<<3|toFile), NoRole)
		}
	}
	return p.parseTyped(text)
}

// ParseWritten is ParseMove for a move of a game, which may be a null move.
func (p *Position) ParseWritten(text []byte) (Move, *MoveError) {
	if movetext.IsNull(text) {
		return p.NullMove()
	}
	return p.ParseMove(text)
}

// complete makes the legal move of the man on from, if there is one.
func (p *Position) complete(role Role, from, to Square, promotion Role) (Move, *MoveError) {
	if !p.us.Has(from) {
		return 0, errIllegal
	}
	m := NewMove(role, from, to)
	switch {
	case p.Reach(role, from).Has(to):
	case promotion != NoRole:
		return 0, errIllegal
	case role == King:
		return p.castleTowards(from, to)
	case role == Pawn && to == p.enPassant && to != 0 && p.enPassantCapturers(to).Has(from):
		return m | moveEnPassant, nil
	default:
		return 0, errIllegal
	}
	if promotes := p.roles[Pawn]>>(from&63)&((Rank1|Rank8)>>(to&63))&1 != 0; promotes || promotion != NoRole {
		if promotion == NoRole {
			return 0, errPromotion
		}
		if !promotes || promotion == Pawn || promotion == King {
			return 0, errIllegal
		}
		m = NewPromotion(promotion, from, to)
	}
	if !p.IsSafe(m) {
		return 0, errUnsafe
	}
	return m, nil
}

// castleTowards reads a king's move onto its own rook, or two squares to where castling puts it.
func (p *Position) castleTowards(king, to Square) (Move, *MoveError) {
	m, err := p.castle(to > king)
	if err != nil || to != m.To() && to != m.Landing() || to == king {
		return 0, errIllegal
	}
	return m, nil
}

func (p *Position) castle(short bool) (Move, *MoveError) {
	if p.castling&p.us != 0 && p.Checkers() == 0 {
		king := (p.roles[King] & p.us).First()
		for b := p.readyRooks(); b != 0; b = b.Rest() {
			if b.First() > king == short {
				return NewMove(King, king, b.First()) | moveCastles, nil
			}
		}
	}
	return 0, errIllegal
}

// ignoredInMoves are the marks that do not change which move is meant.
var ignoredInMoves = [256]bool{'x': true, 'X': true, ':': true, '-': true, '=': true, '+': true, '#': true,
	'!': true, '?': true, '(': true, ')': true, '/': true, '.': true, ' ': true}

var roleOfLetter = func() (table [256]Role) {
	for c := range table {
		table[c] = NoRole
	}
	for role := Pawn; role <= King; role++ {
		table[role.Letter()], table[role.Letter()|0x20] = role, role
	}
	return table
}()

func (p *Position) parseTyped(text []byte) (Move, *MoveError) {
	var buffer [12]byte
	bare := buffer[:0]
	for _, c := range text {
		switch {
		case c >= utf8.RuneSelf:
			return p.parseTyped(bytes.Map(plainRune, text))
		case c == '@':
			return 0, errDrop
		case len(bare) == len(buffer):
			return 0, errNoMove
		case !ignoredInMoves[c]:
			bare = append(bare, c)
		}
	}
	switch string(bare) {
	case "OO", "00", "oo":
		return p.castle(true)
	case "OOO", "000", "ooo":
		return p.castle(false)
	}
	return p.parseBare(bytes.TrimSuffix(bare, []byte("ep")))
}

// plainRune turns figurines into letters, drops other marks, and spoils the rest.
func plainRune(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		return r
	case movetext.FigurineLetter(r) != 0:
		return rune(movetext.FigurineLetter(r))
	case strings.ContainsRune("“”‘’×‐‑‒–—−†‡±∓⩲⩱∞□‼⁇⁈⁉\ufe0e\ufe0f", r):
		return -1
	}
	return '_'
}

// parseBare reads [role][file][rank]square[promotion].
func (p *Position) parseBare(text []byte) (Move, *MoveError) {
	promotion := NoRole
	if n := len(text); n > 2 && roleOfLetter[text[n-1]] != NoRole {
		promotion, text = roleOfLetter[text[n-1]], text[:n-1]
	}
	if len(text) < 2 {
		return 0, errNoMove
	}
	to, ok := parseSquare(text[len(text)-2:])
	if !ok {
		return 0, errNoMove
	}
	upperCaseUCI := len(text) == 4 && text[2] < 'a'
	text = text[:len(text)-2]
	role := NoRole
	if len(text) > 0 && !isBFile(text[0], upperCaseUCI) && roleOfLetter[text[0]] != NoRole {
		role, text = roleOfLetter[text[0]], text[1:]
	}
	if from, ok := parseSquare(text); ok {
		if role != NoRole && role != p.RoleAt(from) {
			return 0, errIllegal
		}
		return p.complete(p.RoleAt(from), from, to, promotion)
	}
	if role == NoRole {
		role = Pawn
	}
	origins := p.roles[role] & p.us
	switch {
	case len(text) == 0 && role == Pawn:
		origins &= geometry[to].file
	case len(text) == 0:
	case len(text) == 1 && text[0]-'a' < 8:
		origins &= FileA << (text[0] - 'a')
	case len(text) == 1 && text[0]-'1' < 8:
		origins &= Rank1 << (8 * (text[0] - '1'))
	default:
		return 0, errNoMove
	}
	if role != Pawn {
		origins &= Attacks(p.turn, role, to, p.Occupied())
	}
	return p.onlyMove(role, origins, to, promotion)
}

// isBFile tells the file from the bishop.
func isBFile(c byte, upperCaseUCI bool) bool { return c == 'b' || c == 'B' && upperCaseUCI }

// onlyMove returns the legal move to a square if exactly one of the origins has one.
func (p *Position) onlyMove(role Role, origins Bitboard, to Square, promotion Role) (Move, *MoveError) {
	found, refusal := Move(0), errIllegal
	for ; origins != 0; origins = origins.Rest() {
		switch m, err := p.complete(role, origins.First(), to, promotion); {
		case err == nil && found != 0:
			return 0, errAmbiguous
		case err == nil:
			found = m
		case err != errIllegal:
			refusal = err
		}
	}
	if found == 0 {
		return 0, refusal
	}
	return found, nil
}

// ParseMoves reads a list of moves that are each legal in p, or returns the first that is not.
func (p *Position) ParseMoves(list []byte) (moves []Move, illegal []byte) {
	for text, rest := movetext.Cut(list); len(text) > 0; text, rest = movetext.Cut(rest) {
		m, refusal := p.ParseMove(text)
		if refusal != nil {
			return moves, text
		}
		moves = append(moves, m)
	}
	return moves, nil
}

// PlayLine plays moves as far as they are legal, and returns those and what is wrong with the next.
func (p *Position) PlayLine(words []string) (played []Move, refusal *MoveError) {
	for _, word := range words {
		m, refusal := p.ParseMove([]byte(word))
		if refusal != nil {
			return played, refusal
		}
		p.Play(m)
		played = append(played, m)
	}
	return played, nil
}
