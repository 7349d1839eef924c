package arrange

import (
	"bytes"
	"fmt"
	"math"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve"
)

// A Measure is one figure for a group, made from a column. It leaves nulls out.
type Measure struct {
	Kind   Kind
	Column string
}

// A Kind says which figure.
type Kind string

// The first four are of numbers. The others are of verdicts: the share of ok among ok and wrong, and the ends of its 95% interval.
const (
	Mean, Min, Max, Sum                 Kind = "mean", "min", "max", "sum"
	Accuracy, AccuracyLow, AccuracyHigh Kind = "accuracy", "accuracy_low", "accuracy_high"
)

func (m Measure) isOfVerdicts() bool {
	return m.Kind == Accuracy || m.Kind == AccuracyLow || m.Kind == AccuracyHigh
}

func (m Measure) isAverage() bool { return m.Kind == Mean || m.isOfVerdicts() }

func (m Measure) name() string {
	if m.isOfVerdicts() {
		return string(m.Kind)
	}
	return string(m.Kind) + "_" + m.Column
}

// typeOver returns the figure's type, for that of its column.
func (m Measure) typeOver(of solve.Type) (solve.Type, error) {
	isNumber := of == solve.Int || of == solve.Float || of == solve.Bool
	switch {
	case m.isOfVerdicts() && of != solve.Text:
		return of, fmt.Errorf("--accuracy takes verdicts, and %s is %s", m.Column, of)
	case !m.isOfVerdicts() && !isNumber:
		return of, fmt.Errorf("--%s takes numbers, and %s is %s; make them with --let 'n=float(%s)'", m.Kind, m.Column, of, m.Column)
	case m.isAverage():
		return solve.Float, nil
	case m.Kind == Sum && of == solve.Bool:
		return solve.Int, nil
	}
	return of, nil
}

// measured is what a group has so far for one Measure.
type measured struct {
	count, whole int64 // whole is the exact sum of whole numbers, or the verdicts that are ok
	sum          float64
	extreme      [9]byte // a label
}

func (m *measured) add(value label, kind Kind) {
	switch kind {
	case Mean:
		m.count, m.sum = m.count+1, m.sum+value.number()
	case Sum:
		m.count, m.sum, m.whole = m.count+1, m.sum+value.number(), m.whole+value.cell().Int
		m.extreme[0] = value[0]
	case Min, Max:
		m.count++
		now, before := value.cell(), label(m.extreme[:]).cell()
		var first, second [16]byte
		order, toBeat := appendOrder(first[:0], &now, now.Type, kind == Max), appendOrder(second[:0], &before, before.Type, kind == Max)
		if m.count == 1 || bytes.Compare(order, toBeat) < 0 {
			copy(m.extreme[:], value)
		}
	default:
		if value.isVerdict(solve.OK) {
			m.count, m.whole = m.count+1, m.whole+1
		} else if value.isVerdict(solve.Wrong) {
			m.count++
		}
	}
}

// cell is null for no values, and for a figure that its type cannot hold.
func (m *measured) cell(kind Kind) solve.Cell {
	if m.count == 0 {
		return solve.Cell{}
	}
	var figure float64
	switch kind {
	case Min, Max:
		return label(m.extreme[:]).cell()
	case Sum:
		if solve.Type(m.extreme[0]) == solve.Float {
			figure = m.sum
			break
		}
		if hasWrapped := math.Abs(m.sum-float64(m.whole)) > 1<<62; hasWrapped {
			return solve.Cell{}
		}
		return solve.Cell{Type: solve.Int, Int: m.whole}
	case Mean:
		figure = m.sum / float64(m.count)
	case Accuracy:
		figure = float64(m.whole) / float64(m.count)
	case AccuracyLow:
		figure, _ = number.Interval(m.whole, m.count)
	case AccuracyHigh:
		_, figure = number.Interval(m.whole, m.count)
	}
	if math.IsNaN(figure) || math.IsInf(figure, 0) {
		return solve.Cell{}
	}
	return solve.FloatCell(figure)
}
