package solve

import (
	"encoding/json"
	"errors"

	"github.com/puzzlemill/puzzlemill/reader"
)

// compareProgram grades whichever of our columns the program's reply has.
func (s *Solver) compareProgram() error {
	var answers []reader.Field
	var refusal string
	err := s.client.Filter(string(s.appendQuestion(nil)), func(reply string) error {
		var object map[string]json.RawMessage
		if json.Unmarshal([]byte(reply), &object) != nil || object == nil {
			return errors.New("it is no JSON object")
		}
		_ = json.Unmarshal(object["error"], &refusal) // it need not be there
		for _, c := range s.plan.claims {
			// The program is given no line, so it cannot say where one ends.
			if value, ok := object[c.Name]; ok && c.needs != hasLine {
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
		s.find(Unknown, "unsupported", "the program says %.200q", refusal)
	default:
		s.gradeClaims(answers)
		if s.judgement.Verdict == NoVerdict {
			s.find(Unknown, "no_claim", "the program answered nothing that applies to this record")
		}
	}
	return err
}
