package crosscheck

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"sync/atomic"

	"github.com/notnil/chess"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// An oracle is a position in notnil/chess, behind methods that avoid its traps.
// It checks no legality, so it must be given only positions that we have validated.
type oracle struct {
	position *chess.Position
}

// parse always makes a fresh Position: a reused one keeps its cached moves.
func parse(fen string) (*oracle, error) {
	position := new(chess.Position)
	return &oracle{position}, position.UnmarshalText([]byte(fen))
}

// play makes a move. The library checks legality only by listing every move, which
// costs as much as all the rest, so only castling and en passant are looked up
// that way: it needs their tags. The scanner has vouched for the others.
func (o *oracle) play(m *chess.Move) bool {
	if m == nil {
		return false
	}
	role, files := o.position.Board().Piece(m.S1()).Type(), m.S1().File()-m.S2().File()
	if role == chess.King && files*files == 4 || role == chess.Pawn && m.S2() == o.position.EnPassantSquare() {
		moves := o.checked().ValidMoves()
		i := slices.IndexFunc(moves, func(valid *chess.Move) bool { return valid.S1() == m.S1() && valid.S2() == m.S2() })
		if i < 0 {
			return false
		}
		m = moves[i]
	}
	o.position = o.position.Update(m)
	return true
}

// checked returns the position, read back so that it knows of a check. After a move without that tag it would castle out of one.
func (o *oracle) checked() *chess.Position {
	rights, turn := o.position.CastleRights(), o.position.Turn()
	if rights.CanCastle(turn, chess.KingSide) || rights.CanCastle(turn, chess.QueenSide) {
		data, _ := o.position.MarshalBinary() // writing to memory cannot fail,
		_ = o.position.UnmarshalBinary(data)  // nor reading what was written
	}
	return o.position
}

// loneMoves holds the moves from each square, by their ends. They are those of a queen and of a knight on
// an empty board, and so have no tags. Decoding a move is far slower, as it first builds an error.
var loneMoves [64]atomic.Pointer[[64]*chess.Move]

// decode returns a move without tags, which is not to be changed, or nil.
func decode(p *rules.Position, m rules.Move) *chess.Move {
	if m.Promotes() {
		theirs, _ := chess.UCINotation{}.Decode(nil, p.UCI(m))
		return theirs
	}
	known := &loneMoves[m.From()]
	if known.Load() == nil {
		moves := new([64]*chess.Move)
		for _, man := range []int{binaryQueen, binaryKnight} {
			var sets [12]uint64
			sets[man] = 1 << (63 - m.From())
			for _, theirs := range positionOf(sets, 0).ValidMoves() {
				moves[theirs.S2()] = theirs
			}
		}
		known.Store(moves)
	}
	return known.Load()[m.Landing()]
}

// The binary form of a position starts with twelve bitboards, White's six
// first, each with a1 in its top bit. It is several times cheaper than the text.
const (
	binaryOrder    = "KQRBNPkqrbnp"
	binaryKing     = 0
	binaryQueen    = 1
	binaryKnight   = 4
	binaryLength   = 101
	binaryBlackBit = 1 << 4
)

// positionOf takes the last byte of the binary form.
func positionOf(sets [12]uint64, turn byte) *chess.Position {
	data := make([]byte, binaryLength)
	for i, set := range sets {
		binary.BigEndian.PutUint64(data[8*i:], set)
	}
	data[binaryLength-1] = turn
	position := new(chess.Position)
	_ = position.UnmarshalBinary(data) // which refuses only another length
	return position
}

func (o *oracle) bitboards() (sets [12]uint64) {
	data, _ := o.position.Board().MarshalBinary() // writing to memory cannot fail
	for i := range sets {
		sets[i] = binary.BigEndian.Uint64(data[8*i:])
	}
	return sets
}

func (o *oracle) letters() (letters [64]byte) {
	for i, set := range o.bitboards() {
		for ; set != 0; set &= set - 1 {
			letters[63-bits.TrailingZeros64(set)] = binaryOrder[i]
		}
	}
	return letters
}

// checkers finds what the library does not expose. The attacker gets the move,
// and every man of its that can take the king is a checker. Its own king becomes
// an enemy knight, which still blocks rays but lets pinned men move.
func (o *oracle) checkers() (squares rules.Bitboard) {
	sets := o.bitboards()
	defender, attacker, turn := 0, 6, byte(binaryBlackBit)
	if o.position.Turn() == chess.Black {
		defender, attacker, turn = 6, 0, 0
	}
	king := chess.Square(bits.LeadingZeros64(sets[defender+binaryKing]))
	sets[defender+binaryKnight] |= sets[attacker+binaryKing]
	sets[attacker+binaryKing] = 0
	for _, m := range positionOf(sets, turn).ValidMoves() {
		if m.S2() == king {
			squares |= rules.Square(m.S1()).Bit()
		}
	}
	return squares
}

// status does not take the library's word for mate: after a move without a check tag it calls that stalemate.
func (o *oracle) status() rules.Status {
	return rules.StatusOf(o.checkers() != 0, o.checked().Status() == chess.NoMethod)
}

func (o *oracle) answer() answer {
	moves := o.checked().ValidMoves()
	a := answer{checkers: o.checkers(), count: len(moves), moves: make([]move, len(moves))}
	a.status = rules.StatusOf(a.checkers != 0, len(moves) > 0)
	letters := o.letters()
	for i, m := range moves {
		from, to := rules.Square(m.S1()), rules.Square(m.S2())
		var text [8]byte
		a.moves[i] = moveOf(append(to.AppendTo(from.AppendTo(text[:0])), m.Promo().String()...))
		if letters[from]|0x20 == 'k' && !m.HasTag(chess.KingSideCastle|chess.QueenSideCastle) {
			a.escapes |= to.Bit()
		}
	}
	return a
}
