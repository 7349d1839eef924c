package solve

import (
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
)

func TestARecordBuiltByHandIsCrossCheckedAsAsked(t *testing.T) {
	for crossCheck, want := range map[string]bool{"off": false, "all": true} {
		plan, err := NewPlan([]string{"status"}, Options{CrossCheck: crossCheck})
		testkit.Must(t, err)
		row := plan.NewSolver(t.Context()).Solve(&reader.Record{Kind: reader.Position, FEN: []byte("4k3/8/8/8/8/8/8/4K3 w - - 0 1")})
		if row.Err != nil || row.CrossChecked != want {
			t.Errorf("%s: cross-checked %t, with the error %v", crossCheck, row.CrossChecked, row.Err)
		}
	}
}

func TestAPlanReadsTheFieldsThatItNeedsAndNoOthers(t *testing.T) {
	for name, c := range map[string]struct {
		column       string
		options      Options
		read, unread string
	}{
		"a column": {"src.a.b", Options{}, "a A src.a", "b analysis White bm"},
		"a filter": {"id", Options{Filter: Filter{Where: "src.votes != nil"}}, "votes", "analysis"},
		"mining":   {"id", Options{Mining: &Mining{}}, "analysis White black_name players", "clocks bm"},
		"verify":   {"verdict", Options{Verify: true}, "bm dm D3 title legal_moves reply", "analysis NbPlays"},
	} {
		plan, err := NewPlan([]string{c.column}, c.options)
		testkit.Must(t, err)
		for want, fields := range map[bool]string{true: c.read, false: c.unread} {
			for field := range strings.FieldsSeq(fields) {
				if plan.Reads(field) != want {
					t.Errorf("%s reads %s: %t", name, field, !want)
				}
			}
		}
	}
}
