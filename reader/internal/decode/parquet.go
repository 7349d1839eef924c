package decode

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// Parquet reads rows whose columns have those roles.
func Parquet(s *Settings, roles *schema.Roles) *Reading {
	p := &parquet{byRoles: byRolesOf(roles)}
	for column := range roles.Names {
		p.roles = append(p.roles, roles.RoleOf(column))
	}
	return &Reading{Settings: s, decoder: p, fields: columns, leadingOn: roles.LeadingOn()}
}

type parquet struct {
	byRoles
	roles []schema.Role // by column
}

func (p *parquet) decode(r *Record) {
	clear(r.values[:])
	for i, column := range r.Raw.Columns {
		r.setValue(p.roles[column], &r.Raw.Fields[i])
	}
	p.readValues(r)
}

// IsPartOfRole reports whether a column of that name may complete a FEN or a knight pair, and so must be read.
func IsPartOfRole(name string) bool {
	bare := string(ascii.AppendBare(make([]byte, 0, 24), []byte(name)))
	return fenFieldNamed([]byte(name)) >= 0 || slices.Contains(notation.RouteOptions, bare)
}
