package grade_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
	"github.com/puzzlemill/puzzlemill/solve/internal/grade"
	"github.com/puzzlemill/puzzlemill/solve/internal/perft"
	"github.com/puzzlemill/puzzlemill/solve/internal/recordtest"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/stipulation"
)

const ladder = "7k/8/R7/8/8/8/8/KR6 w - - 0 1" // Ra7 and Rb7 mate in 2

// Between them, these fill every gradable column.
var samples = []string{
	"g2 a8", "a1 c4 board=5x9", "a1 b2 board=3x3", "0 0 4 5 board=infinite", "k.R\n...\nK..", "k...\n....\n.R.K", "ke8 Re3 Nf6",
	rules.StartFEN, ladder, ladder + " b1b7 h8g8 a6a8", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1 e1e2",
	"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1 a1a8", "4k3/8/8/8/8/8/8/4K3 w KQ", "kk6/8/8/8/8/8/8/K7 w", "r5k1/5r2/8/3B4/8/8/8/1K6 w",
}

func newAnalysis(t *testing.T, mate, depth int) *analysis.Analysis {
	return &analysis.Analysis{Context: t.Context(), Options: &analysis.Options{
		Mate: mate, AnyMate: mate > 0, Perft: depth, Nodes: 100_000, Counter: perft.NewCounter(1, 0),
		Split: []analysis.Share{{Name: "a", Weight: 1}, {Name: "b", Weight: 1}},
	}}
}

func load(a *analysis.Analysis, rec *reader.Record) *analysis.Analysis {
	a.Forget()
	_ = a.Load(rec) // a bad record has cells too
	return a
}

func compute(t *testing.T, name string, a *analysis.Analysis) (filled cell.Cell) {
	t.Helper()
	every := newAnalysis(t, 1, 1).Options
	every.Goal.IsStated = true
	c, err := column.Find(name, every, nil)
	testkit.Must(t, err)
	c.Compute(a, &filled)
	return filled
}

func withPrompt(prompt []byte) reader.Fields {
	return reader.Fields{{Name: []byte("prompt"), Value: prompt}}
}

func gradable(name string) *grade.Column {
	all := column.Graded().Gradable
	return all[slices.IndexFunc(all, func(c *grade.Column) bool { return c.Name == name })]
}

func TestAGradableColumnAcceptsItsOwnAnswerAndRefusesAChangedOne(t *testing.T) {
	a := newAnalysis(t, 2, 2)
	for _, c := range column.Graded().Gradable {
		if slices.Contains(column.SourceFlags(), c.Requires) { // it is tested with its source's files, in fixtures
			continue
		}
		a.Options.Goal = analysis.Goal{}
		if c.IsOfGoal() {
			a.Options.Goal.Task = stipulation.Mate.In(2)
		}
		filled := false
		for _, text := range samples {
			load(a, recordtest.First(t, text))
			if !c.For[a.Kind] {
				continue
			}
			ours, prompt := compute(t, c.Name, a).String(), []byte(compute(t, "prompt", a).String())
			if ours == "" && c.Name == "answer" { // the prompt asks for a mate that there is not
				continue
			}
			filled = filled || ours != ""
			changed := ours + "1"
			if c.Kind == grade.MateBound && ours != "" { // a looser bound is true as well
				changed = strconv.Itoa(int(compute(t, c.Name, a).Int) - 1)
			}
			for theirs, want := range map[string]analysis.Verdict{ours: analysis.OK, " `" + ours + "`.": analysis.OK, changed: analysis.Wrong} {
				a.Forget()
				if got := c.Grade(a, grade.Answer{Text: []byte(theirs), Fields: withPrompt(prompt)}); got != want || a.Report().Verdict != want {
					t.Errorf("%s of %q: %q is %q, want %q", c.Name, text, theirs, got, want)
				}
			}
		}
		if !filled {
			t.Errorf("no sample fills %s", c.Name)
		}
	}
}

func TestAnswersAreGradedByMeaning(t *testing.T) {
	for _, c := range []struct{ text, column, right, wrong string }{
		{"a1 d4", "path", "a1-c2-d4", "a1 b3 c5 e6 d4"},
		{"a1 b2 board=3x3", "distance", "unreachable", "0"},
		{"a1 b2 board=3x3", "path_count", "0", "1"},
		{"a1 d4", "answer", "Not 4. The answer is 2", "Not 2. Answer: 4"},
		{"ke8 Re3 Nf6", "checkers", "f6, e3", "Re3"},
		{"ke8 Re3 Nf6", "check", "Yes", "no"},
		{"7k/8/8/8/8/8/8/K7 w", "moves_uci", "Kb2 a1a2 Kb1", "Kb2 Kb2 Kb1"},
		{"R5k1/5ppp/8/8/8/8/8/K7 b", "status", "MATE", "check"},
		{ladder, "mate_in", "#2", "3"},
		{ladder, "mate_keys", "Rb7", "Rb7 Rb8"},
		{ladder, "mate_line", "Rb7 Kg8 Ra8#", "Rb7 Kg8 Ra7"},
	} {
		for theirs, want := range map[string]analysis.Verdict{c.right: analysis.OK, c.wrong: analysis.Wrong} {
			a := load(newAnalysis(t, 0, 0), recordtest.First(t, c.text))
			if got := gradable(c.column).Grade(a, grade.Answer{Text: []byte(theirs)}); got != want {
				t.Errorf("%s of %s: %q is %q, want %q", c.column, c.text, theirs, got, want)
			}
		}
	}
}

// The run that grades has none of the options of the run that asked.
func TestAStoredPromptNamesItsTask(t *testing.T) {
	tasks := []struct {
		text        string
		mate, perft int
		answer      string
	}{{ladder, 0, 0, "normal"}, {ladder, 2, 0, "a6a7"}, {rules.StartFEN, 0, 2, "400"}, {rules.StartFEN, 0, 3, "8902"}, {"a1 h8", 2, 2, "6"}}
	for _, task := range tasks {
		asking := load(newAnalysis(t, task.mate, task.perft), recordtest.First(t, task.text))
		if got := compute(t, "answer", asking).String(); got != task.answer {
			t.Errorf("%+v: the answer is %q", task, got)
		}
		for _, other := range tasks {
			reply := grade.Answer{Text: []byte(other.answer), Fields: withPrompt(compute(t, "prompt", asking).Text), IsReply: true}
			if got := column.Graded().Reply.Grade(load(newAnalysis(t, 0, 0), asking.Record), reply); (got == analysis.OK) != (other == task) {
				t.Errorf("%s: %s is %q", reply.Fields[0].Value, reply.Text, got)
			}
		}
	}
}

func fields(namesAndValues ...string) (all reader.Fields) {
	for pair := range slices.Chunk(namesAndValues, 2) {
		all = append(all, reader.Field{Name: []byte(pair[0]), Value: []byte(pair[1])})
	}
	return all
}

func TestWhatStandsAroundAnAnswerBearsOnItsGrade(t *testing.T) {
	const kings = "7k/8/8/8/8/8/8/K7 w"
	length := map[string]string{"mate_in": "length"}
	for name, c := range map[string]struct {
		text, column, says string
		answer             grade.Answer
		want               analysis.Verdict
	}{
		"a person may give SAN as UCI":  {kings, "moves_san", "a1a2 a1b1 a1b2", grade.Answer{}, analysis.OK},
		"a program may not":             {kings, "moves_san", "a1a2 a1b1 a1b2", grade.Answer{IsExact: true}, analysis.Wrong},
		"no mate, within no length":     {ladder, "mate_in", "none", grade.Answer{}, analysis.NoVerdict},
		"a key of the length beside it": {ladder, "mate_keys", "Rb7", grade.Answer{Fields: fields("mate_in", "2")}, analysis.OK},
		"a key of too short a length":   {ladder, "mate_keys", "Rb7", grade.Answer{Fields: fields("mate_in", "1")}, analysis.Wrong},
		"a length under another name": {
			ladder, "mate_keys", "Rb7", grade.Answer{Fields: fields("length", "1"), Renamed: length}, analysis.Wrong,
		},
	} {
		c.answer.Text = []byte(c.says)
		if got := gradable(c.column).Grade(load(newAnalysis(t, 0, 0), recordtest.First(t, c.text)), c.answer); got != c.want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestHowAReplyIsGraded(t *testing.T) {
	const twoMates = "6k1/5ppp/8/8/8/8/8/RR2K3 w - - 0 1 a1a8"
	for _, c := range []struct{ text, task, reply, want string }{
		{twoMates, "solution_uci", "Rb8#", "ok"},
		{twoMates, "solution_uci", "Rb7", "wrong wrong_answer"},
		{twoMates, "solution_uci", "Answer: Rc8", "wrong illegal_move"},
		{twoMates, "pieces", "Answer: 7 or 8", "wrong wrong_answer"},
		{twoMates, "solution_uci", "1.Ra8#", "ok"},
		{twoMates, "escapes", "It may go to d1, d2, e2, f1 and f2.", "ok"},
		{twoMates, "pieces", "Who knows?", "wrong no_answer"},
	} {
		a := load(newAnalysis(t, 0, 0), recordtest.First(t, c.text))
		verdict := column.Graded().Reply.Grade(a, grade.Answer{Text: []byte(c.reply), Fields: fields("task", c.task), IsReply: true})
		if got := strings.Join(append([]string{verdict.String()}, a.Report().Findings...), " "); got != c.want {
			t.Errorf("%s: %q is %q, want %q", c.task, c.reply, got, c.want)
		}
	}
}

func TestOnlyWritingAPromptNeedsItsColumnsOption(t *testing.T) {
	for _, judges := range []bool{false, true} {
		if err := column.Graded().CheckAsk(&analysis.Options{Ask: "mate_in", Judges: judges}); (err == nil) != judges {
			t.Errorf("judging %t: got %v", judges, err)
		}
	}
}

func TestOnlyAPromptThatIsAskedForOffersNone(t *testing.T) {
	for ask, want := range map[string]bool{"": false, "mate_keys": true} {
		a := load(newAnalysis(t, 2, 0), recordtest.First(t, ladder))
		a.Options.Ask = ask
		if prompt := compute(t, "prompt", a).String(); strings.Contains(prompt, `"none"`) != want {
			t.Errorf("--ask %q: got %q", ask, prompt)
		}
	}
}

func TestALineIsTakenFromThePromptOfARecordWithoutOne(t *testing.T) {
	asking := load(newAnalysis(t, 0, 0), recordtest.First(t, ladder+" b1b7 h8g8 a6a8"))
	asking.Options.Ask = "final_status"
	stored := withPrompt(compute(t, "prompt", asking).Text)
	for reply, want := range map[string]analysis.Verdict{"checkmate": analysis.OK, "check": analysis.Wrong} {
		a := load(newAnalysis(t, 0, 0), recordtest.First(t, ladder))
		if got := column.Graded().Reply.Grade(a, grade.Answer{Text: []byte(reply), Fields: stored, IsReply: true}); got != want {
			t.Errorf("%s: got %q", reply, got)
		}
	}
}

func TestASearchThatRunsOutRefutesNoLength(t *testing.T) {
	a := load(newAnalysis(t, 0, 0), recordtest.First(t, rules.StartFEN))
	a.Options.Nodes = 10
	if got := gradable("mate_in").Grade(a, grade.Answer{Text: []byte("9")}); got != analysis.Unknown {
		t.Errorf("got %q", got)
	}
}
