package crosscheck

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/notnil/chess"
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

// play takes the move from ValidMoves: a decoded one has no check tag, and mate would read as stalemate.
func (o *oracle) play(uci string) bool {
	for _, m := range o.position.ValidMoves() {
		if m.S1().String() == uci[:2] && m.S2().String() == uci[2:4] && m.Promo().String() == uci[4:] {
			o.position = o.position.Update(m)
			return true
		}
	}
	return false
}

// The binary form of a position starts with twelve bitboards, White's six
// first, each with a1 in its top bit. It is several times cheaper than the text.
const (
	binaryOrder    = "KQRBNPkqrbnp"
	binaryKing     = 0
	binaryKnight   = 4
	binaryLength   = 101
	binaryBlackBit = 1 << 4
)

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
func (o *oracle) checkers() (squares []string) {
	sets := o.bitboards()
	defender, attacker, turn := 0, 6, byte(binaryBlackBit)
	if o.position.Turn() == chess.Black {
		defender, attacker, turn = 6, 0, 0
	}
	king := chess.Square(bits.LeadingZeros64(sets[defender+binaryKing]))
	sets[defender+binaryKnight] |= sets[attacker+binaryKing]
	sets[attacker+binaryKing] = 0

	data := make([]byte, binaryLength)
	for i, set := range sets {
		binary.BigEndian.PutUint64(data[8*i:], set)
	}
	data[binaryLength-1] = turn
	var swapped chess.Position
	if err := swapped.UnmarshalBinary(data); err != nil {
		return []string{err.Error()}
	}
	for _, m := range swapped.ValidMoves() {
		if m.S2() == king && !slices.Contains(squares, m.S1().String()) {
			squares = append(squares, m.S1().String())
		}
	}
	return squares
}

func (o *oracle) status() string { return o.statusWith(o.checkers) }

func (o *oracle) statusWith(checkers func() []string) string {
	switch method := o.position.Status(); {
	case method == chess.Checkmate:
		return "checkmate"
	case method == chess.Stalemate:
		return "stalemate"
	case len(checkers()) > 0:
		return "check"
	}
	return "normal"
}

func (o *oracle) answer() answer {
	moves := o.position.ValidMoves()
	a := answer{checkers: o.checkers(), count: len(moves), moves: make([]string, len(moves))}
	a.status = o.statusWith(func() []string { return a.checkers })
	king := chess.NoSquare
	for i, letter := range o.letters() {
		if letter == binaryOrder[6*(o.position.Turn()-chess.White)] {
			king = chess.Square(i)
		}
	}
	for i, m := range moves {
		a.moves[i] = m.String()
		if m.S1() == king && !m.HasTag(chess.KingSideCastle|chess.QueenSideCastle) {
			a.escapes = append(a.escapes, m.S2().String())
		}
	}
	return a
}
