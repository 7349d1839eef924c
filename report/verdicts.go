package report

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve"
)

// Verdicts count the judgements of a run. The zero value is ready for use.
type Verdicts struct {
	OK         int64 `json:"ok"`
	LegalOnly  int64 `json:"ok_only_legal"`  // those of OK that say no more than that the moves are legal
	ForcedOnly int64 `json:"ok_only_forced"` // those whose mate is forced, and may not be the only or the fastest one
	Wrong      int64 `json:"wrong"`
	Unknown    int64 `json:"unknown"`
	Doubtful   int64 `json:"doubtful"`
	LeftOut    int64 `json:"counts_left_out"` // perft counts over --max-nodes

	Baseline *Changes            `json:"baseline,omitempty"`
	Accuracy map[string]Accuracy `json:"accuracy,omitempty"` // by column
}

// MarshalJSON adds ok_proved, which is those of OK that are proved in every part.
func (v Verdicts) MarshalJSON() ([]byte, error) {
	type counted Verdicts
	return json.Marshal(struct {
		Proved int64 `json:"ok_proved"`
		counted
	}{v.OK - v.LegalOnly - v.ForcedOnly, counted(v)})
}

// Changes count how rows differ from a baseline.
type Changes struct {
	Broke      int64 `json:"broke"`
	Fixed      int64 `json:"fixed"`
	StillWrong int64 `json:"still_wrong"`
}

// Accuracy says how many of the input's own answers for a column are right.
type Accuracy struct {
	Right  int64   `json:"right"`
	Graded int64   `json:"graded"`
	Share  float64 `json:"share"`
}

// Add counts one judgement. claims are those of its plan, without which no accuracy is counted.
func (v *Verdicts) Add(j solve.Judgement, claims []string) {
	switch j.Verdict {
	case solve.OK:
		v.OK++
		if j.LegalOnly {
			v.LegalOnly++
		} else if j.ForcedOnly {
			v.ForcedOnly++
		}
	case solve.Wrong:
		v.Wrong++
	case solve.Unknown:
		v.Unknown++
	case solve.Doubtful:
		v.Doubtful++
	}
	v.LeftOut += int64(j.LeftOut)
	if j.Change != solve.NoChange && v.Baseline == nil {
		v.Baseline = new(Changes)
	}
	switch j.Change {
	case solve.Broke:
		v.Baseline.Broke++
	case solve.Fixed:
		v.Baseline.Fixed++
	case solve.StillWrong:
		v.Baseline.StillWrong++
	}
	for i, right := range j.Grades {
		if i >= len(claims) {
			break
		}
		if v.Accuracy == nil {
			v.Accuracy = map[string]Accuracy{}
		}
		a := v.Accuracy[claims[i]]
		a.Graded++
		if right {
			a.Right++
		}
		a.Share = float64(a.Right) / float64(a.Graded)
		v.Accuracy[claims[i]] = a
	}
}

func (v *Verdicts) phrases() []string {
	ok := number.Grouped(v.OK) + " ok"
	var partly []string
	if v.LegalOnly > 0 {
		partly = append(partly, number.Grouped(v.LegalOnly)+" of them only as legal moves")
	}
	if v.ForcedOnly > 0 {
		partly = append(partly, number.Grouped(v.ForcedOnly)+" of them as forced mates that may not be the only or fastest")
	}
	if partly != nil {
		ok += " (" + strings.Join(partly, ", ") + ")"
	}
	phrases := []string{fmt.Sprintf("%s, %s wrong, %s unknown", ok, number.Grouped(v.Wrong), number.Grouped(v.Unknown))}
	if v.Doubtful > 0 {
		phrases[0] += ", " + number.Grouped(v.Doubtful) + " doubtful"
	}
	if v.LeftOut > 0 {
		phrases = append(phrases, "left out "+number.Counted(v.LeftOut, "count")+" over --max-nodes")
	}
	if b := v.Baseline; b != nil {
		phrases = append(phrases, fmt.Sprintf("%s broke, %s fixed, %s still wrong", number.Grouped(b.Broke), number.Grouped(b.Fixed), number.Grouped(b.StillWrong)))
	}
	for _, column := range slices.Sorted(maps.Keys(v.Accuracy)) {
		a := v.Accuracy[column]
		phrases = append(phrases, fmt.Sprintf("%s %.1f%% right (%s of %s)", column, 100*a.Share, number.Grouped(a.Right), number.Grouped(a.Graded)))
	}
	return phrases
}
