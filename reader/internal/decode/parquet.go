package decode

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// Parquet reads rows whose columns have those roles.
func Parquet(s *Settings, roles *schema.Roles) *Reading {
	p := &parquet{byRoles: byRolesOf(roles)}
	for column := range roles.Names {
		if role := roles.RoleOf(column); role.IsLabel() {
			p.labels, p.labelColumn[role] = p.labels|1<<role, column
		} else if role != schema.None {
			p.decoded = append(p.decoded, roleColumn{role, column})
		}
	}
	p.isUsual = len(p.decoded) == 2 && p.decoded[0].role == schema.FEN && isLine(p.decoded[1].role) && !p.isSpread
	return &Reading{Settings: s, decoder: p, fields: columns, parquet: p, leadingOn: roles.LeadingOn()}
}

type parquet struct {
	byRoles
	decoded     []roleColumn // those that every record needs
	labels      roleSet      // the others, which are spelled when they are asked for
	labelColumn [schema.RoleCount]int
	isUsual     bool // the former are just the position and the line
}

type roleColumn struct {
	role   schema.Role
	column int
}

// A roleSet has a bit for each.
type roleSet uint32

func (p *parquet) decode(r *Record) {
	r.labels = p.labels
	if p.isUsual && p.readUsual(r) {
		return
	}
	for _, c := range p.decoded {
		r.takeColumn(c.role, c.column)
	}
	p.readValues(r)
}

// readUsual is a shortcut through a puzzle as Lichess has it, or as we write it. It reports false for any other.
func (p *parquet) readUsual(r *Record) bool {
	row, ofLine := &r.Raw.Row, p.decoded[1]
	fen, line := row.Text(p.decoded[0].column), row.Words(ofLine.column)
	if line == nil {
		line = ascii.Trim(row.Text(ofLine.column))
	}
	if !notation.StartsWithUCI(line) || !notation.IsPlainFEN(fen) {
		return false
	}
	r.values[schema.FEN], r.values[ofLine.role] = fen, line
	r.Kind, r.FEN, r.Solution, r.AmongGames = notation.Puzzle, fen, line, p.areGames
	r.SetupMove = r.SetupMove && ofLine.role == schema.Moves
	return true
}

func isLine(role schema.Role) bool { return role == schema.Moves || role == schema.Solution }

func (p *parquet) value(r *Record, role schema.Role) []byte {
	if r.labels&(1<<role) != 0 {
		r.labels &^= 1 << role
		r.takeColumn(role, p.labelColumn[role])
	}
	return r.values[role]
}

// takeColumn gives a role its value. A list of moves in UCI or of themes comes as CSV has it, which is quicker to read than JSON.
func (r *Record) takeColumn(role schema.Role, column int) {
	row := &r.Raw.Row
	if text := row.Text(column); text != nil && role != schema.MoreMoves {
		r.values[role] = ascii.Trim(text)
		return
	}
	if isLine(role) || role == schema.Themes {
		if words := row.Words(column); notation.StartsWithUCI(words) || role == schema.Themes && len(words) > 0 {
			r.values[role] = words
			return
		}
	}
	var f field.Field
	f.Value, f.JSON = row.Value(column)
	r.values[role] = nil
	r.setValue(role, &f)
}

// WholeText is reader.Record.WholeText for one that has no Text.
func (r *Record) WholeText() []byte {
	if r.reading.parquet == nil {
		return nil
	}
	return r.Raw.Row.JSON()
}

// IsPartOfRole reports whether a column of that name may complete a FEN or a knight pair, and so must be read.
func IsPartOfRole(name string) bool {
	bare := string(ascii.AppendBare(make([]byte, 0, 24), []byte(name)))
	return fenFieldNamed([]byte(name)) >= 0 || slices.Contains(notation.RouteOptions, bare)
}
