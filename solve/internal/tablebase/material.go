package tablebase

import (
	"fmt"
	"strings"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// mostMen is as many as a table can have, with the kings.
const mostMen = 7

// A man is one as the files spell it: its role from 1, and 8 for Black.
type man uint8

func manOf(c rules.Color, role rules.Role) man { return man(c)<<3 | man(role+1) }

func (m man) color() rules.Color { return rules.Color(m >> 3) }
func (m man) role() rules.Role   { return rules.Role(m&7) - 1 }

// A Material says how many of each man there are, in four bits each.
type Material uint64

func (m man) material() Material { return 1 << (4 * m) }

func materialOf(p *rules.Position) (m Material) {
	black := p.Side(rules.Black)
	for role := rules.Pawn; role <= rules.King; role++ {
		all := p.All(role)
		m += (Material((all &^ black).Count()) | Material((all&black).Count())<<32) << (4 * (role + 1))
	}
	return m
}

// ParseMaterial reads a name such as KRPvKR, which has White's men first.
func ParseMaterial(name string) (m Material, err error) {
	white, black, _ := strings.Cut(name, "v")
	for c, letters := range [...]string{white, black} {
		if strings.Count(letters, "K") != 1 || strings.Trim(letters, "KQRBNP") != "" {
			return 0, fmt.Errorf("%q is no material such as KRPvKR", name)
		}
		for _, letter := range letters {
			m += manOf(rules.Color(c), rules.Role(strings.IndexRune("PNBRQK", letter))).material()
		}
	}
	if len(white)+len(black) > mostMen {
		return 0, fmt.Errorf("%q has more than %d men", name, mostMen)
	}
	return m, nil
}

// Count returns how many men of a role a side has.
func (m Material) Count(c rules.Color, role rules.Role) int {
	return int(m >> (4 * manOf(c, role)) & 15)
}

// Men returns how many there are in all.
func (m Material) Men() int { return len(m.side(rules.White)) + len(m.side(rules.Black)) }

func (m Material) String() string { return m.side(rules.White) + "v" + m.side(rules.Black) }

func (m Material) side(c rules.Color) (letters string) {
	for role := rules.Pawn; role <= rules.King; role++ {
		letters = strings.Repeat(string(role.Letter()), m.Count(c, role)) + letters
	}
	return letters
}

func (m Material) swapped() Material { return m<<32 | m>>32 }

func (m Material) pawns(c rules.Color) int { return m.Count(c, rules.Pawn) }

// tableName has first the side with more men, or else with the better ones.
func (m Material) tableName() string {
	lead := len(m.side(rules.White)) - len(m.side(rules.Black))
	if lead < 0 || lead == 0 && m > m.swapped() {
		return m.swapped().String()
	}
	return m.String()
}

// hasLonePiece reports whether some man other than a king is the only one of its kind.
func (m Material) hasLonePiece() bool {
	for role := rules.Knight; role < rules.King; role++ {
		if m.Count(rules.White, role) == 1 || m.Count(rules.Black, role) == 1 {
			return true
		}
	}
	return false
}
