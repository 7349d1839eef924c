package solve

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/seen"
	"github.com/puzzlemill/puzzlemill/reader"
)

// A Baseline is the rows of an earlier verify or compare that were wrong or bad.
type Baseline struct {
	columns []string            // those of identity that it has
	failed  map[string][]string // the lines of the rows that failed, by their key
	passed  seen.Set
}

// A Change says how a row differs from the baseline.
type Change uint8

// The changes. A row that the baseline lacks counts as having been ok.
const (
	NoChange Change = iota
	Broke
	Fixed
	StillWrong
)

// identity lists what tells rows apart: the first three where they are filled, else the others, which shift when a file is edited.
var identity = [...]string{"id", "fen", "input", "file", "line"}

// ReadBaseline reads earlier output, in any format that has the column verdict.
func ReadBaseline(src io.Reader, name string) (*Baseline, error) {
	// Its rows need not hold a position, so the reader is pointed at the one column that they must have.
	in, err := reader.New(src, name, reader.Options{FENColumn: "verdict", MovesColumn: "none"})
	if err != nil || in.Outline().Format == "text" && in.Outline().Fields != nil {
		return nil, fmt.Errorf("%s is no output of verify or compare with the column verdict", name)
	}
	defer in.Close()
	b := &Baseline{failed: map[string][]string{}}
	for rec, err := range in.Records() {
		if err != nil {
			return nil, err
		}
		value := func(column string) string {
			field, _ := rec.Field(column)
			if field.JSON && string(field.Value) == "null" {
				return ""
			}
			return string(field.Value)
		}
		if _, ok := rec.Field("verdict"); !ok {
			return nil, fmt.Errorf("%s:%d: the row has no verdict", name, rec.Line)
		}
		if b.columns == nil {
			b.columns = slices.DeleteFunc(slices.Clone(identity[:]), func(column string) bool { _, ok := rec.Field(column); return !ok })
			if len(b.columns) == 0 {
				return nil, fmt.Errorf("%s has none of the columns %s, by which its rows could be told apart", name, strings.Join(identity[:], ", "))
			}
		}
		if key, verdict := b.key(value), value("verdict"); verdict == Wrong.String() || verdict == "" {
			b.failed[key] = append(b.failed[key], value("line"))
		} else {
			b.passed.Add(seen.KeyOf([]byte(key)))
		}
	}
	return b, nil
}

func (b *Baseline) key(value func(column string) string) string {
	var key string
	for _, column := range b.columns {
		if key != "" && key[0] != '@' && (column == "file" || column == "line") {
			break
		}
		// CSV puts a quote before what looks like a formula.
		if text := strings.TrimPrefix(value(column), "'"); text != "" && column == "file" {
			key += "@" + text
		} else if text != "" {
			key += "\x00" + text
		}
	}
	return key
}

func (s *Solver) compareBaseline(b *Baseline) {
	key := b.key(func(name string) string {
		var c Cell
		column := s.plan.identity[slices.Index(identity[:], name)]
		column.compute(s, &c)
		if c.Type == Int {
			return spell(&c)
		}
		return string(c.Text)
	})
	// Where rows of one key fared differently, only the line tells them apart.
	lines, failed := b.failed[key]
	if failed && b.passed.Has(seen.KeyOf([]byte(key))) {
		failed = slices.Contains(lines, strconv.FormatInt(s.rec.Line, 10))
	}
	fails := s.judgement.Verdict == Wrong || s.row.Err != nil
	switch {
	case fails && failed:
		s.judgement.Change, s.findings = StillWrong, append(s.findings, "still_wrong")
	case fails:
		s.judgement.Change, s.findings = Broke, append(s.findings, "broke")
	case failed && s.judgement.Verdict == OK:
		s.judgement.Change, s.findings = Fixed, append(s.findings, "fixed")
	}
}
