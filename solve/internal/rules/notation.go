package rules

import (
	"slices"
	"strconv"

	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
)

// AppendUCI appends a move such as "e2e4" or "e7e8q" to dst. Castling is the
// king's two steps, but in Chess960 the king takes its rook.
func (p *Position) AppendUCI(dst []byte, m Move) []byte {
	to := m.To()
	if m >= moveCastles {
		if m.IsNull() {
			return append(dst, "0000"...)
		}
		if !p.chess960 {
			to = m.Landing()
		}
	}
	dst = to.AppendTo(m.From().AppendTo(dst))
	if m.Promotes() {
		dst = append(dst, m.Placed().Letter()|0x20)
	}
	return dst
}

// UCI returns what AppendUCI appends.
func (p *Position) UCI(m Move) string { return string(p.AppendUCI(nil, m)) }

// SAN returns what AppendSAN appends.
func (p *Position) SAN(m Move) string { return string(p.AppendSAN(nil, m)) }

// MoveLabel returns "12." or "12...", for the move to be played.
func (p *Position) MoveLabel() string {
	return strconv.Itoa(p.MoveNumber()) + [2]string{White: ".", Black: "..."}[p.turn]
}

// NumberedSAN returns a legal move with its label, as "12... Nf6".
func (p *Position) NumberedSAN(m Move) string { return p.MoveLabel() + " " + p.SAN(m) }

// AppendSAN appends a legal move in standard algebraic notation, such as "Nbd2+", to dst.
func (p *Position) AppendSAN(dst []byte, m Move) []byte {
	var next Position
	p.After(m, &next)
	return next.appendMark(p.appendBareSAN(dst, m))
}

// appendMark appends + if the side to move is in check, and # if it is mated.
func (p *Position) appendMark(dst []byte) []byte {
	switch {
	case p.Checkers() == 0:
		return dst
	case p.Status() == Checkmate:
		return append(dst, '#')
	}
	return append(dst, '+')
}

// appendBareSAN leaves out the mark of check or mate. For the usual move it has no branch on the role or the capture.
func (p *Position) appendBareSAN(dst []byte, m Move) []byte {
	from, to, role := m.From(), m.To(), m.Role()
	if m&(moveCastles|movePasses) != 0 {
		switch {
		case m.IsNull():
			return append(dst, "--"...)
		case to > from:
			return append(dst, "O-O"...)
		}
		return append(dst, "O-O-O"...)
	}
	captures, isPiece := int(p.them>>to&1)|int(m/moveEnPassant&1), int(role+7)>>3
	first := role.Letter()
	if file := 'a' + byte(from.File()); role == Pawn {
		first = file
	}
	dst = append(dst, first)[:len(dst)+(isPiece|captures)]
	if plainOrigins[White][0][role][to]&p.roles[role]&p.us&^from.Bit()&^p.roles[Pawn] != 0 {
		dst = p.appendOrigin(dst, m)
	}
	dst = to.AppendTo(append(dst, 'x')[:len(dst)+captures])
	if m.Promotes() {
		return append(dst, '=', m.Placed().Letter())
	}
	return dst
}

// appendOrigin appends as much of the starting square as tells m from the moves of like men.
func (p *Position) appendOrigin(dst []byte, m Move) []byte {
	from, to, role := m.From(), m.To(), m.Role()
	others := Attacks(p.turn, role, to, p.Occupied()) & p.roles[role] & p.us &^ from.Bit()
	for b := others; b != 0; b = b.Rest() {
		if !p.IsSafe(NewMove(role, b.First(), to)) {
			others &^= b.First().Bit()
		}
	}
	switch g := &geometry[from]; {
	case others == 0:
		return dst
	case others&g.file == 0:
		return append(dst, 'a'+byte(from.File()))
	case others&g.rank == 0:
		return append(dst, '1'+byte(from.Rank()))
	}
	return from.AppendTo(dst)
}

const longestPlainSAN = len("Qxe4+ ")

// AppendSANLine appends legal moves that follow one another and end in a status, with spaces between them.
func (p *Position) AppendSANLine(dst []byte, line []Move, ending Status) []byte {
	if len(line) == 0 {
		return dst
	}
	var at Position
	if cpulevel.Current == cpulevel.Portable {
		at = *p
	}
	for len(line) > 0 {
		if cpulevel.Current > cpulevel.Portable {
			dst = slices.Grow(dst, longestPlainSAN*len(line))
			moves, length := p.writePlainSAN(dst, line, &at)
			dst = dst[:len(dst)+length]
			if moves == len(line) {
				break
			}
			p, line = &at, line[moves:]
		}
		dst = at.appendBareSAN(dst, line[0])
		marks := ending & Check
		if len(line) > 1 {
			at.Play(line[0])
			marks = Status(min(at.Checkers(), 1))
		}
		dst = append(dst, " +"[marks&1], ' ')
		dst, line = dst[:len(dst)-1+int(marks)], line[1:]
	}
	dst[len(dst)-2] ^= ('+' ^ '#') * byte(ending&(ending>>1)) // a branch would have to wait until the ending is known
	return dst[:len(dst)-1]
}

// AppendUCIList appends moves in UCI, with spaces between them.
func (p *Position) AppendUCIList(dst []byte, moves []Move) []byte {
	for i, m := range moves {
		if i > 0 {
			dst = append(dst, ' ')
		}
		dst = p.AppendUCI(dst, m)
	}
	return dst
}

// SortAsText sorts moves of the position by their UCI.
func (p *Position) SortAsText(moves []Move) {
	slices.SortFunc(moves, func(a, b Move) int { return p.TextOrder(a) - p.TextOrder(b) })
}

// TextOrder returns a number that sorts moves as their UCI text sorts.
func (p *Position) TextOrder(m Move) int {
	var text [5]byte
	order := 0
	p.AppendUCI(text[:0], m)
	for _, c := range text {
		order = order<<6 | int(c&63)
	}
	return order
}
