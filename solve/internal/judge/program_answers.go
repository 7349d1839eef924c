package judge

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// programAnswers grades whichever of our columns a program's reply has.
var programAnswers = &Check{
	For: subject.Good, Final: true, Findings: append([]string{"unsupported", "unknown_key"}, gradeFindings...),
	Applies: func(t *trial) bool { return t.program.Program != "" },
	Test:    (*trial).compareProgram,
}

func (t *trial) compareProgram() error {
	var object map[string]json.RawMessage
	var answers []reader.Field
	var refusal string
	err := t.client.Filter(string(t.AppendQuestion(nil)), func(reply string) error {
		if json.Unmarshal([]byte(reply), &object) != nil || object == nil {
			return errors.New("it is no JSON object")
		}
		_ = json.Unmarshal(object["error"], &refusal) // it need not be there
		answers = t.answersIn(object)
		if answers == nil && refusal == "" {
			return fmt.Errorf("it has none of our columns%s", t.plan.firstHint(object))
		}
		return nil
	})
	switch {
	case err != nil:
	case refusal != "":
		t.Find(analysis.Unknown, "unsupported", "the program says %.200q", refusal)
	default:
		t.grade(answers, anyClaim)
		for _, key := range slices.Sorted(maps.Keys(object)) {
			if hint := t.plan.hintFor(key); hint != "" {
				t.Find(analysis.Unknown, "unknown_key", "the key %.40q is not graded%s", key, hint)
			}
		}
		if t.Verdict == analysis.NoVerdict {
			t.Find(analysis.Unknown, "no_claim", "the program answered nothing that applies to this record")
		}
	}
	return err
}

func (t *trial) answersIn(object map[string]json.RawMessage) (answers []reader.Field) {
	for _, c := range t.plan.claims {
		// The program is given no line, so it cannot say where one ends.
		if value, ok := object[c.Name]; ok && c.For != subject.Puzzles {
			var text string
			if json.Unmarshal(value, &text) == nil {
				value = []byte(text)
			}
			answers = append(answers, reader.Field{Name: []byte(c.Name), Value: value})
		}
	}
	return answers
}

// hintFor returns "" unless a key looks like a misspelling of a column that is graded. A program's other keys are its own affair.
func (p *Plan) hintFor(key string) string {
	const longest = 40
	if _, isOurs := claimNames()[key]; isOurs || len(key) > longest || !suggest.IsSlip(key, suggest.Nearest(key, p.Claims())) {
		return ""
	}
	return suggest.Hint(key, p.Claims())
}

func (p *Plan) firstHint(object map[string]json.RawMessage) string {
	for _, key := range slices.Sorted(maps.Keys(object)) {
		if hint := p.hintFor(key); hint != "" {
			return fmt.Sprintf(", but %.40q%s", key, hint)
		}
	}
	return ""
}
