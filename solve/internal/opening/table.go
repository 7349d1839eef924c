package opening

import (
	_ "embed"
	"math"
	"strings"
	"sync"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// tableText is Lichess's table of openings (CC0), as notnil/chess has it, whose own book takes most of a second to build.
// After a remark, each line has a code, a name and the moves in UCI, with tabs between them.
//
//go:embed table_generated.tsv
var tableText string

// A table finds an opening by its position.
type table struct {
	start   rules.Hash
	entries []entry
	// slots has 1 more than an entry's index, at the first free place from its hash on. Most are empty, so a miss is quick.
	slots [1 << 15]uint16
	// fewestMen has, for each value of pawnsAtHome, the fewest men of a named position that has no other pawns at home.
	fewestMen [1 << 16]uint8
}

type entry struct {
	hash rules.Hash
	Opening
}

var (
	loading sync.Once
	loaded  *table
)

// loadedTable reads the table at first use, so that it costs other runs nothing.
func loadedTable() *table {
	loading.Do(func() { loaded = readTable() })
	return loaded
}

func readTable() *table {
	start := rules.Initial()
	t := &table{start: start.Hash(), entries: make([]entry, 0, strings.Count(tableText, "\n"))}
	for pawns := range t.fewestMen {
		t.fewestMen[pawns] = math.MaxUint8
	}
	_, rows, _ := strings.Cut(tableText, "\n")
	for row := range strings.Lines(rows) {
		eco, rest, _ := strings.Cut(row, "\t")
		name, moves, _ := strings.Cut(rest, "\t")
		p := start
		for written := range strings.FieldsSeq(moves) {
			m, refusal := p.ParseWritten([]byte(written))
			if refusal != nil {
				panic("opening: " + name + " has the illegal move " + written)
			}
			p.Play(m)
		}
		t.add(&p, Opening{eco, name})
	}
	for pawn := 1; pawn < len(t.fewestMen); pawn <<= 1 {
		for pawns := pawn; pawns < len(t.fewestMen); pawns = (pawns + 1) | pawn {
			t.fewestMen[pawns] = min(t.fewestMen[pawns], t.fewestMen[pawns&^pawn])
		}
	}
	return t
}

func (t *table) add(p *rules.Position, o Opening) {
	hash := p.Hash()
	t.entries = append(t.entries, entry{hash, o})
	*t.slotOf(hash) = uint16(len(t.entries))
	fewest := &t.fewestMen[pawnsAtHome(p)]
	*fewest = min(*fewest, uint8(p.Occupied().Count()))
}

// slotOf returns the slot that has the hash's entry, or else the free one that would get it.
func (t *table) slotOf(hash rules.Hash) *uint16 {
	for i := hash.Index; ; i++ {
		if slot := &t.slots[i%uint64(len(t.slots))]; *slot == 0 || t.entries[*slot-1].hash == hash {
			return slot
		}
	}
}

// find returns nil if p has no name.
func (t *table) find(p *rules.Position) *Opening {
	if slot := *t.slotOf(p.Hash()); slot != 0 {
		return &t.entries[slot-1].Opening
	}
	return nil
}

// isOutOfReach reports that no moves lead from p to a named position, as no man comes back, and no pawn goes home again.
func (t *table) isOutOfReach(p *rules.Position) bool {
	return p.Occupied().Count() < int(t.fewestMen[pawnsAtHome(p)])
}

// pawnsAtHome has a bit for each pawn that has not moved.
func pawnsAtHome(p *rules.Position) uint16 {
	pawns := p.All(rules.Pawn)
	return uint16(uint8(pawns&p.Side(rules.White)>>8)) | uint16(uint8(pawns&p.Side(rules.Black)>>48))<<8
}
