package reader

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

func FuzzOlive(f *testing.F)  { fuzzFormat(f, "olive") }
func FuzzPopeye(f *testing.F) { fuzzFormat(f, "popeye") }
func FuzzPlain(f *testing.F)  { fuzzFormat(f, "plain") }

// outcomesOf spells each record as its line with its error, or else with its position, moves, fields and warning.
func outcomesOf(t *testing.T, input, format string) (outcomes []string) {
	t.Helper()
	r, err := New(strings.NewReader(input), "a", Options{Format: format})
	testkit.Must(t, err)
	for rec, err := range r.Records() {
		testkit.Must(t, err)
		text := fmt.Sprintf("%d %s %s", rec.Line, rec.FEN, rec.Solution)
		for _, f := range rec.Fields() {
			text += fmt.Sprintf(" %s=%s", f.Name, f.Value)
		}
		if rec.Err != nil {
			text = fmt.Sprint(rec.Line, " ", rec.Err)
		}
		outcomes = append(outcomes, strings.ReplaceAll(strings.Join(strings.Fields(text+" "+rec.Warning), " "), bareKings, "@"))
	}
	return outcomes
}

const (
	oliveKings  = "---\nalgebraic: {white: [Ke1], black: [Ke8]}\n"
	popeyeKings = "BeginProblem Pieces White Ke1 Black Ke8\n"
	plainKings  = "fen " + bareKings + "\nmove e1e2\nscore -3\nply 0\nresult 0\ne\n"
)

func TestTheFieldsOfAProblem(t *testing.T) {
	for _, c := range [][2]string{
		{
			oliveKings + "authors: [Ann, &b Bo]\njudge: *b\ndate: 1999-03-01\nnote: ~\nstipulation: =",
			"1 @ authors=Ann; Bo judge=Bo date=1999-03-01 note= stipulation==",
		},
		{
			oliveKings + "source: {name: a <b>, issue: 01, date: {year: 1999}}",
			`1 @ source={"name":"a <b>","issue":"01","date":{"year":1999}}`,
		},
		{oliveKings + "reprints: [{name: a}]\na: !!python/unicode 'b'\nc: !!binary w6k=", `1 @ reprints=[{"name":"a"}] a=b c=é`},
		{
			oliveKings + "twins: {a: Diagram}",
			`1 @ twins=a) Diagram a:1: only the diagram is answered, and not its twins: "a) Diagram"`,
		},
		{
			oliveKings + "algebraic: {white: [Ka1]}",
			`1 bad_record: "algebraic" is given twice: a line --- may be missing between two problems`,
		},
		{
			"---\n algebraic: {white: [Ke1]}\noptions: [Circe]",
			"1 bad_record: the YAML is broken near line 2: did not find expected <document start>",
		},
		{
			oliveKings + "options: [Try, Circe Mirror]\ntwins: {a: Remove e1}",
			`1 unsupported_variant: the problem has the condition "Circe Mirror", ` +
				`and a zeroposition, which is not for solving, with the twins "a) Remove e1"`,
		},
		{"---\nalgebraic: {}", "1 bad_record: the problem has no diagram"},
		{
			popeyeKings + "auth Ann, the end\nauth Bo\norig Club news\nopti try\nstip dia 4\nend",
			"1 @ author=Ann, the end; Bo origin=Club news options=try stipulation=dia4",
		},
		{popeyeKings + "latex a.tex\n g QU Grasshopper at the end\nprot a.out\nend", "1 @"},
		{
			popeyeKings + "twin rem e1 rema next\nend",
			`1 @ remark=next twins=b) rem e1 a:1: only the diagram is answered, and not its twins: "b) rem e1"`,
		},
		{popeyeKings + "stip #2 oops end", `1 bad_record: "oops" is no command or option of Popeye, or is short for several`},
		{
			popeyeKings + "stip a=>b3 pieces white Ke2 end",
			`1 unsupported_variant: the problem has two diagrams, by the stipulation "a=>b3"`,
		},
		{
			"anfang partie sford schwarz 4hh[#] ende",
			"1 rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1 stipulation=black 4hh[#]",
		},
	} {
		input, want, format := c[0], c[1], "popeye"
		if strings.HasPrefix(input, "---") {
			format = "olive"
		}
		if got := strings.Join(outcomesOf(t, input, format), "|"); got != want {
			t.Errorf("%q:\n got %s\nwant %s", input, got, want)
		}
	}
}

func TestAProblemOrBlockPastALimitCostsOnlyItself(t *testing.T) {
	bomb := "a0: &a0 [x, x]\n"
	for i := range 60 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	huge := strings.Repeat("remark "+strings.Repeat("x", 1000)+"\n", limit.Record/1000)
	for name, c := range map[string]struct{ sound, large string }{
		"aliases":          {oliveKings, oliveKings + bomb},
		"an alias in loop": {oliveKings, oliveKings + "a: &a [*a]\n"},
		"depth":            {oliveKings, oliveKings + "a: " + strings.Repeat("[", 300) + strings.Repeat("]", 300) + "\n"},
		"a large document": {oliveKings, oliveKings + huge[:1100*1008]},
		"a huge document":  {oliveKings, oliveKings + huge},
		"a huge problem":   {popeyeKings + "EndProblem\n", popeyeKings + huge + "EndProblem\n"},
		"a huge block":     {plainKings, "fen " + bareKings + "\n" + huge + "e\n"},
	} {
		got := outcomesOf(t, c.sound+c.large+c.sound, "")
		last := fmt.Sprint(1+strings.Count(c.sound+c.large, "\n"), " @")
		if len(got) != 3 || !strings.Contains(got[1], "too_large") || !strings.HasPrefix(got[2], last) {
			t.Errorf("%s: got %.200q", name, got)
		}
	}
}

// A tab before each line keeps a block from the shortcuts, and means nothing.
func FuzzUsualBlocksAgreeWithTheirPlainForm(f *testing.F) {
	f.Add(plainKings + strings.ReplaceAll(plainKings, "\n", "\r\n") + strings.Replace(plainKings, "ply", "fen", 1) + plainKings[:70])
	f.Add(strings.Repeat(plainKings, 200))
	f.Fuzz(func(t *testing.T, input string) {
		input = plainKings + strings.NewReplacer("\r\n", "\r\n", "\r", "", "\x00", "", "\ufeff", "").Replace(input)
		if _, err := New(strings.NewReader(input), "a", Options{Format: "plain"}); err != nil || strings.Contains(input, "\n\r") {
			return
		}
		got, want := outcomesOf(t, input, "plain"), outcomesOf(t, "\t"+strings.ReplaceAll(input, "\n", "\n\t"), "plain")
		if strings.Join(got, "|") != strings.Join(want, "|") {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestABlockOfTrainingTextAllocatesNothing(t *testing.T) {
	r, err := New(strings.NewReader(strings.Repeat(plainKings+"fen "+bareKings+"\nmove e1d1\ne\n", 50_000)), "a", Options{})
	testkit.Must(t, err)
	var batch Batch
	var decoder Decoder
	read := func() {
		testkit.Must(t, r.ReadBatch(&batch))
		for i := range batch.Len() {
			batch.Decode(i, &decoder).Sources()
		}
	}
	read()
	read()
	if n := testing.AllocsPerRun(20, read); n > 2 {
		t.Errorf("a batch of %d allocated %v times", batch.Len(), n)
	}
}
