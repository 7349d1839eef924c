package decode_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader/internal/decode"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

var withSetupMove = decode.Settings{Choices: schema.Choices{SetupMove: schema.Yes}}

const kings = "4k3/8/8/8/8/8/8/4K3 w - - 0 1"

// each decodes text, in which @ is a position, and ¶ ends a line.
func each(t *testing.T, text string, o sniff.Options, visit func(*decode.Record)) {
	t.Helper()
	source, err := unpack.Open(strings.NewReader(strings.NewReplacer("@", kings, "¶", "\n").Replace(text)), unpack.Encoding{})
	testkit.Must(t, err)
	o.Defaults, _ = notation.NewDefaults("", "", "", false)
	in, err := sniff.Open(source, "test", &o)
	testkit.Must(t, err)
	var b format.Batch
	var r decode.Record
	for in.Source.Fill(&b); b.Len() > 0; in.Source.Fill(&b) {
		for i := range b.Len() {
			r.Decode(&b, i, in.Reading, in.SetupMove)
			visit(&r)
		}
	}
}

// want holds what each record shows, parted by |.
func want(t *testing.T, o sniff.Options, show func(*decode.Record) string, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		var shown []string
		each(t, c[0], o, func(r *decode.Record) { shown = append(shown, strings.Join(strings.Fields(show(r)), " ")) })
		if got := strings.NewReplacer(kings, "@", string(notation.StartFEN), "start").Replace(strings.Join(shown, "|")); got != c[1] {
			t.Errorf("%s:\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}

func parts(r *decode.Record) string {
	if r.Err != nil {
		return "error"
	}
	text := fmt.Sprintf("%s %s", r.FEN, r.Solution)
	for _, extra := range []struct {
		has  bool
		text string
	}{
		{len(r.Moves) > 0, "after " + string(r.Moves)}, {r.SetupMove, "setup"}, {r.AmongGames, "game"},
		{r.Diagram != nil, "diagram"}, {r.Route != nil, "route"}, {r.Chess960, "960"}, {r.Warning != "", "!"},
	} {
		if extra.has {
			text += " " + extra.text
		}
	}
	return text
}

func TestRolesBecomeParts(t *testing.T) {
	const board = "8/8/8/8/8/8/8/K7"
	want(t, sniff.Options{}, parts, [][2]string{
		{"fen,moves¶@,e1e2¶@,Ke2¶@,nan¶nan,Ke2¶,e4 e5 d4 d5", "@ e1e2|@ Ke2|@|error|start e4 e5 d4 d5"},
		{"fen,moves,n¶@,e1e2¶@¶@,e1e2,1,¶@,e1e2,1,x", "@ e1e2|@ !|@ e1e2|@ e1e2 !"},
		{"fen,moves,variant¶@,e1e2,chess960¶@,e1e2,Sicilian¶@,e1e2,atomic", "@ e1e2 960|@ e1e2|error"},
		{"initialFen,moves,speed¶@,e1e2,a¶,e4,a¶,,a", "@ e1e2 game|start e4 game|start game"},
		{`id,pgn¶a,e4 e5¶b,"[FEN ""@""] Ke2"`, "start e4 e5 game|@ Ke2"},
		{"pgn,solution¶e4 e5,g1f3", "start g1f3 after e4 e5"},
		{"setup_fen,setup_move¶@,e1e2¶@,", "@ after e1e2|@"},
		{"input,fen¶Ka1 kc1,@¶oops,@¶g2 a8,", "diagram|@|route"},
		{"board,white_to_move,ep¶" + board + ",0,¶" + board + ",,", board + " b - - 0 1|" + board},
		{"board,side¶" + board + ",White¶" + board + ",1", board + " w - - 0 1|" + board + " 1 - - 0 1"},
		{board + ",w,x¶" + board + ",x,-", board + " w|" + board},
		{"from,to,board¶a1,j9,10x10¶a1,j9,¶a1,,", "route|error|error"},
		{`{"fen":"@","moves":["e1e2"]}¶{"FEN":"@"}¶{"a":{"fen":"@"}}¶{"board":"oak"}¶"@"`, `@ ["e1e2"]|@|@|error|@`},
		{`{"fen":"@"}¶{"fen":"@","best":"Ke2"}¶{"fen":"@","bm":"Ke2"}¶{"fen":"@","moves":3}¶{"fen":"@","pv":"Ke2","moves":"Kd1"}`,
			"@|@ !|@|@|@ Kd1"},
		{`[SetUp "1"] e4 *¶[SetUp "1"][FEN "@"] Ke2 *¶[SetUp "0"] e4 *`, "start e4 * !|@ Ke2 *|start e4 *"},
		{"A¶@¶1. Ke2¶¶B¶@¶1. Kd1¶¶C¶@¶¶D", "@ 1. Ke2|@ 1. Kd1|@|error"},
		{"from,to¶a1,b2¶Ka1,kc1", "route|error"},
		{"epd @¶perft 1 5¶¶id a¶¶oops", "@|error|error"},
		{"e4 e5 Nf3¶d4 d5¶g2 a8", "start e4 e5 Nf3|start d4 d5|route"},
	})
	want(t, sniff.Options{Settings: withSetupMove}, parts, [][2]string{
		{"fen,moves,solution_uci¶@,e1e2,¶@,,e1d1¶,e4 e5 d4 d5,", "@ e1e2 setup|@ e1d1 setup|error"},
		{"setup_fen,setup_move,moves¶@,e1d1,e1e2", "@ e1e2 setup"},
	})
}

// A column that no row fills is enough to keep a table from the shortcut.
func TestTheShortcutThroughTheDumpReadsAsTheGeneralWayDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	pick := func(words ...string) string { return words[random.IntN(len(words))] }
	rows := strings.Repeat("¶@,e1e2,x,", schema.SampledRecords)
	for range 500 {
		rows += "¶" + pick("@", "@", " @", "@ bm Ke2;", "", "startpos") + "," + pick("e1e2", "e1e2 [e8e7]", "Ke2", "", "e2e4 e7e5") + ",x,"
	}
	for _, names := range []string{"fen,moves,n,", "initialFen,moves,speed,"} {
		var got [2][]string
		for i, last := range []string{"note", "variant"} {
			each(t, names+last+rows, sniff.Options{Settings: withSetupMove}, func(r *decode.Record) { got[i] = append(got[i], r.Result()+parts(r)) })
		}
		if !slices.Equal(got[0], got[1]) || len(got[0]) < 700 {
			t.Errorf("%s: the rows differ", names)
		}
	}
}

func TestOnlyAColumnOfMovesIsEvidenceOfASetupMove(t *testing.T) {
	want(t, sniff.Options{}, func(r *decode.Record) string { return fmt.Sprint(r.HasLine(), r.IsGame()) }, [][2]string{
		{`fen,moves¶@,"[FEN ""@""] Ke2"`, "true true"},
		{"initialFen,moves,speed¶@,e1e2,a", "true true"},
		{"fen,moves¶@,e1e2¶@,todo¶@ pv Ke2;,¶startpos,e4¶startpos moves e4,e5", "true false|false false|false false|true true|true false"},
	})
}

func labels(r *decode.Record) string {
	return fmt.Sprintf("%s/%s/%s", r.Value(schema.ID), r.Value(schema.Rating), r.Value(schema.Themes))
}

func TestLabelsComeFromTheirFieldsOrFromWithinACell(t *testing.T) {
	want(t, sniff.Options{}, labels, [][2]string{
		{`1. @ id "a"; Rating 9; themes pin;¶2. @¶@`, "a//pin|2//|//"},
		{`[PuzzleId " a "][Rating "9"][Rating "8"] e4 *¶[A "b"] e4 *`, "a/8/|//"},
		{"A¶@ Themes x;¶1. Ke2¶Rating: 900", "/900/"},
		{"id a¶epd @¶perft 1 5", "a//"},
		{`id,epd¶a,@ id b; rating 9;¶,@ id b;¶"c,@`, "a/9/|b//|//"},
		{`{"fen":"@","id":"a"}¶{"fen":"@"}¶{"id":"c",¶"@"`, "a//|//|c//|//"},
		{`{"fen":"@","id":["\u00e9"],"themes":["\u00e9"]}¶{"fen":"@","id":"","PuzzleId":"b","x":1}`, `["é"]//["\u00e9"]|//`},
		{`{"a":{"fen":"@"},"b":{"fen":"@","PuzzleId":"own"}}`, "a//|own//"},
	})
	var o sniff.Options
	o.Columns[schema.ID], o.Columns[schema.Rating] = "c0", "none"
	want(t, o, labels, [][2]string{
		{`@ id a; c0 " b "; rating 9;`, "b//"},
		{"epd @ c0 b;¶perft 1 5", "b//"},
		{"c0,epd¶,@ id b; rating 9; themes pin;", "//pin"},
	})
}

func spell(fields []field.Field) (text string) {
	for _, f := range fields {
		text += fmt.Sprintf(" %s=%s", f.Name, f.Value)
	}
	return text
}

func TestSourcesHaveNoNameTwice(t *testing.T) {
	want(t, sniff.Options{}, func(r *decode.Record) string { return spell(r.Sources()) }, [][2]string{
		{"fen,a,a,a_2¶@,1,1,2¶@,1,,2,3", "fen=@ a=1 a_3=1 a_2=2|fen=@ a=1 a_2=2 column5=3"},
		{"epd,a¶@ b 1; b 2;,0", "epd=@ b 1; b 2; a=0 b=1 b_2=2"},
		{"fen,a,src.a¶@,1,2", "fen=@ a_2=1 a=2"},
		{"@ a 1; a 1; a 2;", "a=1 a_2=2"},
		{"epd,a¶@ a 1; b 2;,0¶@ c 3;,0", "epd=@ a 1; b 2; a=0 b=2|epd=@ c 3; a=0 c=3"},
		{`[A "a"] e4 1-0¶[Result "*"] e4 1-0¶[A "a"] e4 *`, "A=a Result=1-0|Result=*|A=a"},
		{"id a¶epd @ c0 x;¶perft 1 5", "id=a c0=x D1=5"},
	})
}

func TestAFieldIsFoundAmongManyAsAmongFew(t *testing.T) {
	var many string
	for i := range field.Few {
		many += fmt.Sprintf(`"k%d":0,`, i)
	}
	show := func(r *decode.Record) (text string) {
		for _, name := range []string{"A", "B", "o.p", "c"} {
			found, _ := r.Field(name)
			text += string(found.Value) + ","
		}
		return text
	}
	for _, others := range []string{"", many} {
		text := `{` + others + `"fen":"@","a":1,"A":2,"b":3,"o":{"p":4}}¶{` + others + `"fen":"@","c":5,"d":0,"e":0,"f":0}`
		want(t, sniff.Options{}, show, [][2]string{{text, "2,3,4,,|,,,5,"}})
	}
}

func TestWhatPGNAndEPDKeep(t *testing.T) {
	want(t, sniff.Options{}, func(r *decode.Record) string { return spell(r.Tags()) + " /" + spell(r.Opcodes()) }, [][2]string{
		{"@ c0 x; pv Ke2;", "c0=x / c0=x pv=Ke2"},
		{`[White "a"][dm "2"][ce "5"] e4 *`, "White=a dm=2 ce=5 / dm=2 ce=5"},
		{"fen,note,White,bm,ce,D2,src.x,am¶@,1,a,Ke2,5,20,y,", "White=a bm=Ke2 D2=20 x=y / bm=Ke2 D2=20"},
		{"fen,Note¶@,1¶@ c0 x;,1", "/|c0=x / c0=x"},
		{"Moves,Annotator,note,Zone¶e4 e5,1,2,3", "Annotator=1 Zone=3 /"},
		{`{"fen":"@","bm":["Ke2"],"White":["a"],"Black":{},"Site":null,"Round":3}`, `bm=["Ke2"] Round=3 / bm=["Ke2"]`},
	})
}
