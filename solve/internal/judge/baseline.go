package judge

import (
	"fmt"
	"io"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/seen"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
)

// A Baseline is how each row of an earlier verify or compare has fared.
type Baseline struct {
	columns  []*column.Column // those of identity that it has
	byFate   [4]seen.Set      // for each bit of fates, the rows' keys, alone and with their lines
	repeated seen.Set         // the keys of several rows
	met      fates            // of all rows
}

// fates are the ways in which some rows have fared.
type fates uint8

const (
	wasOK fates = 1 << iota
	wasWrong
	wasBad
	wasUndecided
)

func fateOf(verdict string) fates {
	switch verdict {
	case analysis.OK.String():
		return wasOK
	case analysis.Wrong.String():
		return wasWrong
	case "":
		return wasBad
	}
	return wasUndecided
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
	b := new(Baseline)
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
		b.add(b.key(value), value(column.Line), fateOf(value(column.Verdict)))
	}
	return b, nil
}

func (b *Baseline) add(key, line string, fate fates) {
	hash, rows := seen.KeyOf([]byte(key)), &b.byFate[bits.TrailingZeros8(uint8(fate))]
	if b.fatesOf(hash) != 0 {
		b.repeated.Add(hash)
	}
	rows.Add(hash)
	rows.Add(keyAt(key, line))
	b.met |= fate
}

func keyAt(key, line string) seen.Key { return seen.KeyOf([]byte(line + ":" + key)) }

func (b *Baseline) fatesOf(hash seen.Key) (met fates) {
	for bit := range b.byFate {
		if b.byFate[bit].Has(hash) {
			met |= 1 << bit
		}
	}
	return met
}

func (b *Baseline) reads(field string) bool {
	return slices.ContainsFunc(b.columns, func(c *column.Column) bool { return c.ReadsField(field) })
}

func (b *Baseline) key(value func(*column.Column) string) string {
	var key string
	for _, c := range b.columns {
		isByContents, isPlace := strings.HasPrefix(key, "\x00"), c == column.File || c == column.Line
		if isByContents && isPlace {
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
	was, failed := b.recall(key, strconv.FormatInt(t.Record.Line, 10))
	switch fails := t.Verdict == analysis.Wrong || t.Err != nil; {
	case fails && failed:
		t.Change, t.Findings = analysis.StillWrong, append(t.Findings, "still_wrong")
	case fails:
		t.Change, t.Findings = analysis.Broke, append(t.Findings, "broke")
	case failed && t.Verdict == analysis.OK:
		t.Change, t.Findings = analysis.Fixed, append(t.Findings, "fixed")
	}
	isDecided := t.Err == nil && (t.Verdict == analysis.OK || t.Verdict == analysis.Wrong)
	switch {
	case was == 0 && b.met&wasOK == 0:
		t.Pairing = analysis.MaybeOmitted
	case isDecided && (was == wasOK || was == wasWrong):
		t.Pairing = analysis.Paired
	default:
		t.Pairing = analysis.Unpaired
	}
}

// recall returns how the very row of a key and a line has fared, and whether the baseline excuses its failure.
// Only the line tells the rows of one key apart. If that has shifted, the row is excused where all of them have failed.
func (b *Baseline) recall(key, line string) (was fates, failed bool) {
	const failures = wasWrong | wasBad
	hash := seen.KeyOf([]byte(key))
	ofKey := b.fatesOf(hash)
	was = ofKey
	if b.repeated.Has(hash) {
		was = b.fatesOf(keyAt(key, line))
	}
	return was, was&failures != 0 || ofKey != 0 && ofKey&^failures == 0
}
