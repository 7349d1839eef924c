package judge

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/seen"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
)

// A Baseline is the rows of an earlier verify or compare that were wrong or bad.
type Baseline struct {
	columns []*column.Column    // those of identity that it has
	failed  map[string][]string // the lines of the rows that failed, by their key
	passed  seen.Set
}

// identity lists what tells rows apart: the first three where they are filled, else the others, which shift when a file is edited.
var identity = []*column.Column{column.ID, column.FEN, column.Input, column.File, column.Line}

func identityNames() string {
	var names []string
	for _, c := range identity {
		names = append(names, c.Name)
	}
	return strings.Join(names, ", ")
}

// ReadBaseline reads earlier output, in any format that has the column verdict.
func ReadBaseline(src io.Reader, name string) (*Baseline, error) {
	// Its rows need not hold a position, so the reader is pointed at the one column that they must have.
	in, err := reader.New(src, name, reader.Options{FENColumn: column.Verdict.Name, MovesColumn: "none"})
	if err != nil || in.Outline().Format == "text" && in.Outline().Fields != nil {
		return nil, fmt.Errorf("%s is no output of verify or compare with the column verdict", name)
	}
	defer in.Close()
	b := &Baseline{failed: map[string][]string{}}
	for rec, err := range in.Records() {
		if err != nil {
			return nil, err
		}
		value := func(c *column.Column) string {
			field, _ := rec.Field(c.Name)
			return string(field.Given())
		}
		if _, ok := rec.Field(column.Verdict.Name); !ok {
			return nil, fmt.Errorf("%s:%d: the row has no verdict", name, rec.Line)
		}
		if b.columns == nil {
			b.columns = slices.DeleteFunc(slices.Clone(identity), func(c *column.Column) bool { _, ok := rec.Field(c.Name); return !ok })
			if len(b.columns) == 0 {
				return nil, fmt.Errorf("%s has none of the columns %s, by which its rows could be told apart", name, identityNames())
			}
		}
		if key, verdict := b.key(value), value(column.Verdict); verdict == analysis.Wrong.String() || verdict == "" {
			b.failed[key] = append(b.failed[key], value(column.Line))
		} else {
			b.passed.Add(seen.KeyOf([]byte(key)))
		}
	}
	return b, nil
}

func (b *Baseline) reads(field string) bool {
	return slices.ContainsFunc(b.columns, func(c *column.Column) bool { return c.ReadsField(field) })
}

func (b *Baseline) key(value func(*column.Column) string) string {
	var key string
	for _, c := range b.columns {
		if key != "" && key[0] != '@' && (c == column.File || c == column.Line) {
			break
		}
		// Text that starts with a quote may have lost it, as the guard of a formula.
		if text := strings.TrimLeft(value(c), "'"); text != "" && c == column.File {
			key += "@" + text
		} else if text != "" {
			key += "\x00" + text
		}
	}
	return key
}

// compare adds to the report how the row differs from the baseline.
func (b *Baseline) compare(t *trial) {
	key := b.key(func(c *column.Column) string {
		var filled cell.Cell
		c.Compute(t.Analysis, &filled)
		return filled.String()
	})
	// Where rows of one key fared differently, only the line tells them apart.
	lines, failed := b.failed[key]
	if failed && b.passed.Has(seen.KeyOf([]byte(key))) {
		failed = slices.Contains(lines, strconv.FormatInt(t.Record.Line, 10))
	}
	switch fails := t.Verdict == analysis.Wrong || t.Err != nil; {
	case fails && failed:
		t.Change, t.Findings = analysis.StillWrong, append(t.Findings, "still_wrong")
	case fails:
		t.Change, t.Findings = analysis.Broke, append(t.Findings, "broke")
	case failed && t.Verdict == analysis.OK:
		t.Change, t.Findings = analysis.Fixed, append(t.Findings, "fixed")
	}
}
