package analysis

import (
	"fmt"
	"slices"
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

func (v Verdict) String() string { return [8]string{"", "ok", "unknown", "wrong", "doubtful"}[v&7] }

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

// A MateSeen says how much an engine has seen of a known mate. Each includes those before it.
type MateSeen uint8

// The degrees.
const (
	NoMate    MateSeen = iota // there is none to see
	MateAsked                 // it claims no mate for the right side
	MateFound
	MateBest // it claims just the best known length
)

// A Lapse is a way for a reply to be wrong that people count apart.
type Lapse uint8

// The lapses.
const (
	NoLapse Lapse = iota
	NoAnswer
	IllegalAnswer
)

// A Report is the verdict on a subject, with its evidence.
type Report struct {
	Verdict   Verdict
	LegalOnly bool // an OK means no more than that the moves are legal
	// ForcedOnly says that a mate is proved to be forced, and a faster or second one is not ruled out.
	ForcedOnly bool
	EngineOnly bool // an OK rests on an engine's view
	LeftOut    int  // perft counts that were too large to test
	Change     Change
	Pairing    Pairing
	// Points are what an engine's move earns, where MaxPoints is not 0.
	Points, MaxPoints int
	MateSeen          MateSeen
	BadLines          int // of those with which an engine has claimed mate
	Lapse             Lapse
	ReplyAnswer       string // what was taken from the reply
	HasLegalLine      bool   // the record's answer is a line, and is found legal
	IsHeldToTables    bool   // the endgame tables have judged an engine's move
	ThrowsResult      bool   // and have found one to throw the result away
	Grades            []Grade
	Findings          []string // codes
	Details           []string // sentences
	Fork              *Fork
	Mending           Mending
}

// A Grade says whether the answer to one of the judge's claims is right.
type Grade struct {
	Claim int
	Right bool
}

// Report asks the judge, once.
func (a *Analysis) Report() *Report {
	if !a.known.judged {
		a.SkipJudging()
		if a.Judge != nil {
			a.Judge(&a.report)
		}
	}
	return &a.report
}

// SkipJudging leaves the report empty, unless the judge has been asked already.
func (a *Analysis) SkipJudging() {
	if !a.known.judged {
		a.report.Clear()
		a.known.judged = true
	}
}

// Clear empties the report, and keeps its memory.
func (r *Report) Clear() {
	*r = Report{Grades: r.Grades[:0], Findings: r.Findings[:0], Details: r.Details[:0]}
}

// Find adds a verdict, with its code and its evidence.
func (r *Report) Find(verdict Verdict, finding, format string, args ...any) {
	r.Add(verdict, finding)
	r.Note(format, args...)
}

// Add adds a verdict and its code.
func (r *Report) Add(verdict Verdict, finding string) {
	if verdict == Wrong || verdict > r.Verdict && r.Verdict != Wrong {
		r.Verdict = verdict
	}
	if !slices.Contains(r.Findings, finding) {
		r.Findings = append(r.Findings, finding)
	}
}

// Pass says that a claim holds.
func (r *Report) Pass() { r.Verdict = max(r.Verdict, OK) }

// Note adds evidence, up to as much as anyone would read.
func (r *Report) Note(format string, args ...any) {
	const most = 100
	if len(r.Details) < most {
		r.Details = append(r.Details, fmt.Sprintf(format, args...))
	} else if len(r.Details) == most {
		r.Details = append(r.Details, "and more")
	}
}
