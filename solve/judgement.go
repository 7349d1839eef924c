package solve

import (
	"cmp"
	"io"
	"math"
	"math/bits"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/judge"
)

// A Verdict says whether what a record claims, or another program answers, is true.
type Verdict uint8

// The verdicts. Each outweighs those before it, but for Doubtful, which lies between Unknown and Wrong.
const (
	NoVerdict Verdict = iota // the record is bad, or the plan judges nothing
	OK
	Unknown
	Wrong
	Doubtful // there is a doubt, and no proof against what the record states
)

// String returns the word of the column verdict, and "" for NoVerdict.
func (v Verdict) String() string { return analysis.Verdict(v).String() }

// A Change says how a row differs from the baseline.
type Change uint8

// The changes. A row that the baseline lacks counts as having been ok.
const (
	NoChange Change = iota
	Broke
	Fixed
	StillWrong
)

// A Pairing says whether a row is evidence of how a run differs from its baseline.
type Pairing uint8

// The pairings.
const (
	NoBaseline Pairing = iota
	Paired             // both runs have the row, as ok or wrong
	Unpaired
	// MaybeOmitted says that the baseline lacks the row and has none that is ok, as if it held only a run's problems.
	MaybeOmitted
)

// A Judgement is a verdict with what it rests on.
type Judgement struct {
	Verdict Verdict
	// LegalOnly says that an OK means no more than that the moves are legal.
	LegalOnly bool
	// ForcedOnly says that a mate is proved to be forced, and that a faster or second one is not ruled out.
	ForcedOnly bool
	// EngineOnly says that an OK rests on an engine's view, which is no proof.
	EngineOnly bool
	LeftOut    uint8 // the perft counts that were over Options.MaxNodes
	Change     Change
	Pairing    Pairing
	// NoAnswer says that none is found in the record's reply, and IllegalAnswer that it is an illegal move.
	NoAnswer, IllegalAnswer bool
	// Of a known mate that an engine is asked for: whether it claims one for the right side, and of just that length.
	MateAsked, MateFound, MateBest bool
	BadLines                       uint16 // of those with which it claims mate
	Points, MaxPoints              uint16 // where a suite grades several moves
	// IsHeldToTables says that the endgame tables have judged an engine's move, and ThrowsResult that one throws the result away.
	IsHeldToTables, ThrowsResult bool
	// Graded and Right have a bit for each of the plan's first 32 Claims: those
	// that the record makes, and those that hold. Grades yields all of them.
	Graded, Right uint32

	later string // the Verdict on each later claim, a byte each, so that a Judgement can be compared and kept
}

const claimsInBits = 32

// Grades yields each claim that was graded, by its index in the plan's Claims, and whether it holds.
func (j Judgement) Grades(yield func(claim int, right bool) bool) {
	for graded := j.Graded; graded != 0; graded &= graded - 1 {
		if i := bits.TrailingZeros32(graded); !yield(i, j.Right>>i&1 != 0) {
			return
		}
	}
	for i := range len(j.later) {
		if verdict := Verdict(j.later[i]); verdict != NoVerdict && !yield(claimsInBits+i, verdict == OK) {
			return
		}
	}
}

// Judgement judges the row, once, if the plan verifies or compares. Nothing is judged only to be filtered out.
func (r *Row) Judgement() Judgement {
	if r.Filtered {
		r.solver.analysis.SkipJudging()
	}
	report := r.solver.analysis.Report()
	r.Err = cmp.Or(r.Err, r.solver.analysis.Refusal())
	return judgementOf(report)
}

func judgementOf(r *analysis.Report) Judgement {
	j := Judgement{Verdict: Verdict(r.Verdict), LegalOnly: r.LegalOnly, ForcedOnly: r.ForcedOnly, Change: Change(r.Change)}
	j.EngineOnly, j.LeftOut, j.Pairing = r.EngineOnly, uint8(min(r.LeftOut, math.MaxUint8)), Pairing(r.Pairing)
	j.NoAnswer, j.IllegalAnswer = r.Lapse == analysis.NoAnswer, r.Lapse == analysis.IllegalAnswer
	j.MateAsked, j.MateFound, j.MateBest = r.MateSeen >= analysis.MateAsked, r.MateSeen >= analysis.MateFound, r.MateSeen >= analysis.MateBest
	j.BadLines, j.Points, j.MaxPoints = uint16(r.BadLines), uint16(r.Points), uint16(r.MaxPoints)
	j.IsHeldToTables, j.ThrowsResult = r.IsHeldToTables, r.ThrowsResult
	for _, grade := range r.Grades {
		verdict := Wrong
		if grade.Right {
			verdict = OK
			j.Right |= 1 << grade.Claim
		}
		j.Graded |= 1 << grade.Claim
		if gap := grade.Claim - claimsInBits - len(j.later); gap >= 0 {
			j.later += string(append(make([]byte, gap), byte(verdict)))
		}
	}
	return j
}

// A Baseline is how each row of an earlier verify or compare has fared.
type Baseline struct{ rows *judge.Baseline }

// ReadBaseline reads earlier output, in any format that has the column verdict.
func ReadBaseline(src io.Reader, name string) (*Baseline, error) {
	rows, err := judge.ReadBaseline(src, name)
	if err != nil {
		return nil, err
	}
	return &Baseline{rows}, nil
}
