package solve

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/reader"
)

// A Verdict says whether what a record claims, or another program answers, is true.
type Verdict uint8

// The verdicts, from the weakest to the one that outweighs the rest.
const (
	NoVerdict Verdict = iota // the record is bad, or the plan judges nothing
	OK
	Unknown
	Wrong
)

func (v Verdict) String() string { return [...]string{"", "ok", "unknown", "wrong"}[v&3] }

// A Judgement is a verdict with what it rests on.
type Judgement struct {
	Verdict Verdict
	// LegalOnly says that an OK means no more than that the moves are legal.
	LegalOnly bool
	LeftOut   uint8 // the perft counts that were over Options.MaxNodes
	Change    Change
	// Graded and Right have a bit for each of the plan's Claims: those that the record makes, and those that hold.
	Graded, Right uint32
}

// A judge gathers the evidence on the current row.
type judge struct {
	judged    bool
	judgement Judgement
	findings  []string
	details   []string
	askedMate int            // the length that a prompt states
	answers   []reader.Field // those being graded
}

// Judgement judges the row, once, if the plan verifies or compares.
func (r *Row) Judgement() Judgement {
	s := r.solver
	if s.judged {
		return s.judgement
	}
	s.judge = judge{judged: true, findings: s.findings[:0], details: s.details[:0]}
	switch o := &s.plan.options; {
	case r.Err != nil:
	case o.Rival != nil:
		s.compare(o.Rival)
	case o.Verify:
		s.verify()
	}
	if baseline := s.plan.options.Baseline; baseline != nil {
		s.compareBaseline(baseline)
	}
	return s.judgement
}

// find adds a verdict, with its code if it has one, and its evidence.
func (j *judge) find(verdict Verdict, finding, format string, args ...any) {
	j.judgement.Verdict = max(j.judgement.Verdict, verdict)
	if finding != "" && !slices.Contains(j.findings, finding) {
		j.findings = append(j.findings, finding)
	}
	if format != "" {
		j.details = append(j.details, fmt.Sprintf(format, args...))
	}
}

func (s *Solver) fillVerdict(c *Cell) {
	if verdict := s.row.Judgement().Verdict; verdict != NoVerdict {
		s.setWord(c, verdict.String())
	}
}

func (s *Solver) fillFindings(c *Cell) {
	if s.row.Judgement().Verdict != NoVerdict {
		s.setWords(c, s.findings)
	}
}

func (s *Solver) fillDetail(c *Cell) {
	s.row.Judgement()
	if len(s.details) > 0 {
		s.setEscaped(c, Text, append(s.text, strings.Join(s.details, "; ")...))
	}
}
