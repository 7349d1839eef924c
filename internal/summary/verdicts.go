package summary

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
	LegalOnly  int64 `json:"ok_only_legal"`    // those of OK that say no more than that the moves are legal
	ForcedOnly int64 `json:"ok_only_forced"`   // those whose mate is forced, and may not be the only or the fastest one
	EngineOnly int64 `json:"ok_engine_agrees"` // those that rest on an engine's view
	Wrong      int64 `json:"wrong"`
	Unknown    int64 `json:"unknown"`
	Doubtful   int64 `json:"doubtful"`
	LeftOut    int64 `json:"counts_left_out"` // perft counts over --max-nodes

	NoAnswer      int64    `json:"no_answer"`      // replies in which none is found
	IllegalAnswer int64    `json:"illegal_answer"` // those that give an illegal move
	Points        int64    `json:"points"`
	MaxPoints     int64    `json:"max_points"`
	Mates         Mates    `json:"mates,omitzero"`
	Endgames      Endgames `json:"endgames,omitzero"`

	Baseline *Changes            `json:"baseline,omitempty"`
	Accuracy map[string]Accuracy `json:"accuracy,omitempty"` // by column
}

// MarshalJSON adds ok_proved, which is those of OK that are proved in every part.
func (v Verdicts) MarshalJSON() ([]byte, error) {
	type counted Verdicts
	return json.Marshal(struct {
		Proved int64 `json:"ok_proved"`
		counted
	}{v.OK - v.LegalOnly - v.ForcedOnly - v.EngineOnly, counted(v)})
}

// Mates count what an engine has seen of known mates.
type Mates struct {
	Asked        int64 `json:"asked"`
	Found        int64 `json:"found"`
	Best         int64 `json:"best"`
	BadLines     int64 `json:"bad_lines"`
	WithBadLines int64 `json:"with_bad_lines"` // of those asked
}

// Endgames count the rows in which the tables have judged an engine's move.
type Endgames struct {
	Judged int64 `json:"judged"`
	Thrown int64 `json:"thrown"`
}

// Accuracy says how many of the input's own answers for a column are right.
type Accuracy struct {
	Right  int64   `json:"right"`
	Graded int64   `json:"graded"`
	Share  float64 `json:"share"`
}

// MarshalJSON adds the ends of the 95% interval.
func (a Accuracy) MarshalJSON() ([]byte, error) {
	type counted Accuracy
	low, high := number.Interval(a.Right, a.Graded)
	return json.Marshal(struct {
		counted
		Low  float64 `json:"low"`
		High float64 `json:"high"`
	}{counted(a), low, high})
}

func oneIf(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

// Add counts one judgement. claims are those of its plan, without which no accuracy is counted.
func (v *Verdicts) Add(j solve.Judgement, claims []string) {
	switch j.Verdict {
	case solve.OK:
		v.OK++
		switch {
		case j.LegalOnly:
			v.LegalOnly++
		case j.EngineOnly:
			v.EngineOnly++
		case j.ForcedOnly:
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
	v.NoAnswer, v.IllegalAnswer = v.NoAnswer+oneIf(j.NoAnswer), v.IllegalAnswer+oneIf(j.IllegalAnswer)
	v.Points, v.MaxPoints = v.Points+int64(j.Points), v.MaxPoints+int64(j.MaxPoints)
	v.Endgames.Judged += oneIf(j.IsHeldToTables)
	v.Endgames.Thrown += oneIf(j.ThrowsResult)
	if m := &v.Mates; j.MateAsked {
		m.Asked, m.Found, m.Best = m.Asked+1, m.Found+oneIf(j.MateFound), m.Best+oneIf(j.MateBest)
		m.BadLines, m.WithBadLines = m.BadLines+int64(j.BadLines), m.WithBadLines+oneIf(j.BadLines > 0)
	}
	if j.Change != solve.NoChange || j.Pairing != solve.NoBaseline {
		if v.Baseline == nil {
			v.Baseline = new(Changes)
		}
		v.Baseline.add(j)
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
	if v.EngineOnly > 0 {
		partly = append(partly, number.Grouped(v.EngineOnly)+" of them as the engine agrees")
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
	if v.Baseline != nil {
		phrases = append(phrases, v.Baseline.phrases()...)
	}
	return append(phrases, v.scores()...)
}

// scores are the figures that people quote of an engine or a model.
func (v *Verdicts) scores() (phrases []string) {
	if v.MaxPoints > 0 {
		percent := 100 * float64(v.Points) / float64(v.MaxPoints)
		phrases = append(phrases, fmt.Sprintf("%s of %s (%.1f%%)", number.Grouped(v.Points), number.Counted(v.MaxPoints, "point"), percent))
	}
	if m := v.Mates; m.Asked > 0 {
		phrases = append(phrases, fmt.Sprintf("found %s of %s, %s at the best length, with %s in %s",
			number.Grouped(m.Found), number.Counted(m.Asked, "mate"), number.Grouped(m.Best),
			number.Counted(m.BadLines, "bad line"), number.Counted(m.WithBadLines, "position")))
	}
	if e := v.Endgames; e.Judged > 0 {
		phrases = append(phrases, fmt.Sprintf("threw away %s of %s", number.Grouped(e.Thrown), number.Counted(e.Judged, "endgame")))
	}
	for _, column := range slices.Sorted(maps.Keys(v.Accuracy)) {
		a := v.Accuracy[column]
		phrase := fmt.Sprintf("%s %.1f%% right (%s of %s)", column, 100*a.Share, number.Grouped(a.Right), number.Grouped(a.Graded))
		// Beside a model's answers there often stand the true ones, of which an interval says nothing.
		if low, high := number.Interval(a.Right, a.Graded); a.Right < a.Graded || column == "reply" || len(v.Accuracy) == 1 {
			phrase += fmt.Sprintf(", 95%% interval %.1f-%.1f%%", 100*low, 100*high)
		}
		phrases = append(phrases, phrase)
	}
	if v.NoAnswer+v.IllegalAnswer > 0 {
		phrases = append(phrases, fmt.Sprintf("%s without an answer, %s with an illegal move",
			number.Grouped(v.NoAnswer), number.Grouped(v.IllegalAnswer)))
	}
	return phrases
}
