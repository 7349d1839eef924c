package judge

import (
	"encoding/json"
	"errors"

	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// programAnswers grades whichever of our columns a program's reply has.
var programAnswers = &Check{
	For: subject.Good, Final: true, Findings: append([]string{"unsupported", "no_claim"}, gradeFindings...),
	Applies: func(t *trial) bool { return t.program.Program != "" },
	Test:    (*trial).compareProgram,
}

func (t *trial) compareProgram() error {
	var answers []reader.Field
	var refusal string
	err := t.client.Filter(string(t.AppendQuestion(nil)), func(reply string) error {
		var object map[string]json.RawMessage
		if json.Unmarshal([]byte(reply), &object) != nil || object == nil {
			return errors.New("it is no JSON object")
		}
		_ = json.Unmarshal(object["error"], &refusal) // it need not be there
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
		if answers == nil && refusal == "" {
			return errors.New("it has none of our columns")
		}
		return nil
	})
	switch {
	case err != nil:
	case refusal != "":
		t.Find(analysis.Unknown, "unsupported", "the program says %.200q", refusal)
	default:
		t.grade(answers)
		if t.Verdict == analysis.NoVerdict {
			t.Find(analysis.Unknown, "no_claim", "the program answered nothing that applies to this record")
		}
	}
	return err
}
