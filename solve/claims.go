package solve

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
	"github.com/puzzlemill/puzzlemill/reader"
)

// A claim is one of our columns, whose answer a field of the input may give.
type claim struct {
	Column
	field string
}

// claimable lists the columns that are answers, and not part of the question. There may be 32.
var claimable = []string{
	"distance", "path", "path_count", "all_paths", "turn", "status", "check", "checkers", "escapes", "legal_moves", "moves_uci",
	"moves_san", "attacks", "pieces", "faults", "draw", "mate_result", "mate_in", "mate_keys", "mate_line", "final_fen", "final_status",
	"perft", "divide", "answer",
}

func (p *Plan) setClaims() error {
	for _, ours := range slices.Sorted(maps.Keys(p.options.Claims)) {
		theirs, fields := p.options.Claims[ours], p.options.Input.Fields
		if !slices.Contains(claimable, ours) {
			return fmt.Errorf("--claim: %q is no column that can be graded%s", ours, suggest.Hint(ours, claimable))
		}
		if fields != nil && !slices.ContainsFunc(fields, func(name string) bool { return strings.EqualFold(name, theirs) }) {
			return fmt.Errorf("--claim: the input has no column %q%s", theirs, suggest.Hint(theirs, fields))
		}
	}
	p.gradable = allColumns
	mapped := slices.Collect(maps.Values(p.options.Claims))
	for _, column := range allColumns {
		field := cmp.Or(p.options.Claims[column.Name], column.Name)
		if slices.Contains(claimable, column.Name) && (p.options.Claims[column.Name] != "" || !slices.Contains(mapped, field)) {
			p.claims = append(p.claims, claim{column, field})
		}
	}
	// A model's reply is scored apart from the true answer that may stand beside it.
	if !slices.Contains(mapped, "reply") {
		p.claims = append(p.claims, claim{Column{Name: "reply"}, "reply"})
	}
	return nil
}

// Claims returns the columns that verify may grade, in the order of a Judgement's bits.
func (p *Plan) Claims() (names []string) {
	for _, c := range p.claims {
		names = append(names, c.Name)
	}
	return names
}

func (p *Plan) claimNamed(name string) *Column {
	return &p.gradable[slices.IndexFunc(p.gradable, func(c Column) bool { return c.Name == name })]
}

func fieldNamed(fields []reader.Field, name string) (value []byte, ok bool) {
	for _, f := range fields {
		if len(f.Name) == len(name) && strings.EqualFold(string(f.Name), name) {
			return f.Value, true
		}
	}
	return nil, false
}

// gradeClaims grades those of the fields that answer one of our columns.
func (s *Solver) gradeClaims(answers []reader.Field) {
	s.answers = answers
	for i := range s.plan.claims {
		c := &s.plan.claims[i]
		answer, ok := fieldNamed(answers, c.field)
		if !ok {
			continue
		}
		grade := s.grade
		if c.Name == "answer" || c.Name == "reply" {
			grade = func(_ *Column, reply []byte) Verdict { return s.gradeAnswer(reply) }
		}
		if verdict := grade(&c.Column, answer); verdict == OK || verdict == Wrong {
			s.judgement.Graded |= 1 << i
			if verdict == OK {
				s.judgement.Right |= 1 << i
			}
		}
	}
}

// grade judges someone's answer for a column, and records the finding.
func (s *Solver) grade(column *Column, theirs []byte) Verdict {
	theirs = bareAnswer(theirs)
	var ours Cell
	var right bool
	if (column.Name == "perft" || column.Name == "divide") && s.plan.options.Perft == 0 {
		if len(theirs) > 0 {
			s.find(NoVerdict, "", "%s needs --perft N to be graded", column.Name)
		}
		return NoVerdict
	}
	if strings.HasPrefix(column.Name, "mate_") && s.facts&hasBitboards != 0 {
		verdict := s.gradeMate(column.Name, theirs, &ours)
		if verdict != OK && verdict != Wrong {
			return verdict
		}
		right = verdict == OK
	} else {
		column.compute(s, &ours)
		if ours.Type == Null && len(theirs) == 0 && column.needs&s.facts == 0 {
			return NoVerdict
		}
		right = s.isRight(column.Name, &ours, theirs)
	}
	if right {
		s.find(OK, "", "")
		return OK
	}
	s.find(Wrong, "wrong_answer", "%s is %s, not %s", column.Name, spell(&ours), cmp.Or(quoteAnswer(theirs), "empty"))
	return Wrong
}

// bareAnswer removes what people and language models put around an answer.
func bareAnswer(text []byte) []byte {
	text = bytes.Trim(text, " \t\r\n.*`\"'")
	if string(text) == "null" {
		return nil
	}
	return text
}

func quoteAnswer(text []byte) string {
	if len(text) == 0 {
		return ""
	}
	if len(text) > 400 {
		return code.Quote(text)
	}
	return fmt.Sprintf("%q", text)
}

func spell(c *Cell) string {
	switch c.Type {
	case Null:
		return "null"
	case Int:
		return fmt.Sprint(c.Int)
	case Bool:
		return fmt.Sprint(c.Int != 0)
	}
	return fmt.Sprintf("%.400q", c.Text)
}
