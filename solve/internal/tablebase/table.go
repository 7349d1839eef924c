package tablebase

import (
	"errors"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A kind is one of the two files that a material has.
type kind uint8

const (
	results kind = iota
	distances
)

var kinds = [...]struct{ ending, magic string }{results: {".rtbw", "\x71\xe8\x23\x5d"}, distances: {".rtbz", "\xd7\x66\x0c\xa5"}}

// A table is a file, taken apart. Its slices point into the file's bytes.
type table struct {
	material Material // with the colours that the file gives it
	sides    int      // 2 if it has parts for each side to move
	parts    []part   // by the file of the leading pawn, and then by side
}

type part struct {
	*numbering
	packedValues
	flags byte
	// meanings has, if isMapped, the distance that each value stands for: in a win, a loss, a cursed win and a blessed loss.
	meanings [4][]uint16
}

// The flags of a part. All but the last are for distances.
const (
	blackMoves  = 1 << 0
	isMapped    = 1 << 1
	winsInPlies = 1 << 2
	lossInPlies = 1 << 3
	hasWideMap  = 1 << 4
	isConstant  = 1 << 7
)

var (
	errSize     = errors.New("its size is not what its header says, so it is cut or damaged")
	errMagic    = errors.New("it does not start as a Syzygy table of its kind does")
	errMaterial = errors.New("it does not hold the men of its name")
	errDamaged  = errors.New("it is damaged")
)

// A cursor reads a file from its start. Past the end it gives nothing, or zeros.
type cursor struct {
	data []byte
	at   uint64
}

func (c *cursor) take(size uint64) []byte {
	start := c.at
	c.at += size
	if c.at > uint64(len(c.data)) {
		return nil
	}
	return c.data[start:c.at]
}

func (c *cursor) byte() byte {
	if taken := c.take(1); taken != nil {
		return taken[0]
	}
	return 0
}

func (c *cursor) uint16() uint16  { return uint16(c.byte()) | uint16(c.byte())<<8 }
func (c *cursor) align(to uint64) { c.at += -c.at % to }

// parseTable checks the header, and that the sections which it names fill the file exactly. No probe then reads outside data.
func parseTable(data []byte, k kind, named Material) (*table, error) {
	c := &cursor{data: data}
	if string(c.take(4)) != kinds[k].magic {
		return nil, errMagic
	}
	if len(data)%64 != checksumSize {
		return nil, errSize
	}
	t := &table{sides: 1}
	if k == results && named != named.swapped() {
		t.sides = 2
	}
	if err := t.readNumberings(c, named); err != nil {
		return nil, err
	}
	for i := range t.parts {
		c.align(2)
		p := &t.parts[i]
		p.flags = c.byte()
		if p.flags&isConstant != 0 {
			p.isConstant, p.constant = true, int(c.byte())
		} else if !p.readCodes(c) {
			return nil, errDamaged
		}
	}
	c.align(2)
	for i := range t.parts {
		if p := &t.parts[i]; k == distances && p.flags&isMapped != 0 {
			p.readMeanings(c)
		}
	}
	c.align(2)
	t.findSections(c)
	if c.at+checksumSize != uint64(len(data)) {
		return nil, errSize
	}
	return t, nil
}

// readNumberings reads bytes whose low half is for White to move, and whose high half is for Black.
func (t *table) readNumberings(c *cursor, named Material) error {
	c.take(1) // which says no more than the name
	files, digits := 1, 1
	if named.pawns(rules.White)+named.pawns(rules.Black) > 0 {
		files = 4
	}
	if named.pawns(rules.White) > 0 && named.pawns(rules.Black) > 0 {
		digits = 2
	}
	for file := range files {
		order, listed := c.take(uint64(digits)), c.take(uint64(named.Men()))
		for side := range t.sides {
			var own []int
			for _, b := range order {
				own = append(own, int(b>>(4*side)&15))
			}
			var men []man
			var held Material
			for _, b := range listed {
				m := man(b >> (4 * side) & 15)
				men, held = append(men, m), held+m.material()
			}
			if len(t.parts) == 0 {
				t.material = held
			}
			if held != t.material || held != named && held != named.swapped() {
				return errMaterial
			}
			n := newNumbering(men, held, own, file)
			hasOtherLeader := files > 1 && len(t.parts) > 0 && men[0] != t.parts[0].men[0]
			if n == nil || hasOtherLeader {
				return errDamaged
			}
			t.parts = append(t.parts, part{numbering: n})
		}
	}
	return nil
}

func (p *part) readMeanings(c *cursor) {
	next := func() uint16 { return uint16(c.byte()) }
	if p.flags&hasWideMap != 0 {
		c.align(2)
		next = c.uint16
	}
	for i := range p.meanings {
		for range next() {
			p.meanings[i] = append(p.meanings[i], next())
		}
	}
}

func (t *table) findSections(c *cursor) {
	for i := range t.parts {
		if p := &t.parts[i]; !p.isConstant {
			p.signposts = c.take(6 * ((p.size-1)>>p.spanBits + 1))
		}
	}
	for i := range t.parts {
		p := &t.parts[i]
		p.lengths = c.take(2 * (p.blockCount + p.padding))
	}
	c.align(64)
	for i := range t.parts {
		p := &t.parts[i]
		p.blocks = c.take(p.blockCount << p.blockBits)
		c.align(64)
	}
}

// partFor returns the part that a position of material m belongs to, and who is to move there. It sets v for that part.
func (t *table) partFor(v *view, m Material) (*part, rules.Color) {
	turn := v.position.Turn()
	if m != t.material || m == m.swapped() && turn == rules.Black {
		v.swap, v.mirror, turn = 1, 0o70, turn.Other()
	}
	file := 0
	if leader := t.parts[0].men[0]; leader.role() == rules.Pawn {
		file = v.followPawn(leader).File()
	}
	return &t.parts[file*t.sides+int(turn)&(t.sides-1)], turn
}

// result returns what is stored, which knows no en passant, and may be too low where a capture is best.
func (t *table) result(p *rules.Position, m Material) (Result, error) {
	v := view{position: p}
	part, _ := t.partFor(&v, m)
	value, ok := part.at(part.place(&v))
	if !ok || value > int(Win-Loss) {
		return Draw, errDamaged
	}
	return Loss + Result(value), nil
}

// plies returns the stored distance of a position that is no draw. It is 0 if the file has only the other side to move.
func (t *table) plies(p *rules.Position, m Material, r Result) (int, error) {
	v := view{position: p}
	part, turn := t.partFor(&v, m)
	servesBoth := m == m.swapped() && len(t.parts) == 1
	if rules.Color(part.flags&blackMoves) != turn && !servesBoth {
		return 0, nil
	}
	value, ok := part.at(part.place(&v))
	meanings := part.meanings[[...]int{Win - Loss: 0, 0: 1, CursedWin - Loss: 2, BlessedLoss - Loss: 3}[r-Loss]]
	if !ok || part.flags&isMapped != 0 && value >= len(meanings) {
		return 0, errDamaged
	}
	if part.flags&isMapped != 0 {
		value = int(meanings[value])
	}
	if inPlies := r == Win && part.flags&winsInPlies != 0 || r == Loss && part.flags&lossInPlies != 0; !inPlies {
		value *= 2
	}
	return r.leastPlies() + value, nil
}
