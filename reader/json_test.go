package reader

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// spellJSON gives each record as "position line #id ~rating +themes (sources)" or "!error", parted by |, and then the warnings.
// The sources are those whose names start with x, or are key. @ is a position, and ¶ ends a line.
func spellJSON(t testing.TB, src io.Reader, options Options) string {
	in, err := New(src, "test", options)
	if err != nil {
		return "refused"
	}
	var records []string
	for rec, err := range in.Records() {
		testkit.Must(t, err)
		words := []string{string(rec.FEN), string(rec.Solution), "#" + string(rec.ID()), "~" + string(rec.Rating()), "+" + string(rec.Themes())}
		if rec.Kind == Knight {
			words[0] = "pair"
		}
		for _, f := range rec.Sources() {
			if name := string(f.Name); strings.HasPrefix(name, "x") || strings.HasPrefix(name, "key") {
				words = append(words, fmt.Sprintf("%s=%.20s", name, f.Value))
			}
		}
		if rec.Err != nil {
			name, _, _ := strings.Cut(rec.Err.Error(), ":")
			words = []string{"!" + strings.TrimPrefix(name, string(code.BadRecord))}
		}
		records = append(records, strings.Join(words, " ")+" ")
	}
	shorter := strings.NewReplacer(bareKings, "@", string(notation.StartFEN), "start", "# ", "", "~ ", "", "+ ", "")
	text := shorter.Replace(strings.Join(records, "|"))
	return strings.ReplaceAll(strings.Join(strings.Fields(text+strings.Join(in.Warnings(), " ")), " "), " |", "|")
}

func expandJSON(text string) string {
	return strings.NewReplacer("@", bareKings, "¶", "\n").Replace(text)
}

// inPieces hands text over as a pipe might.
type inPieces struct {
	io.Reader
	size int
}

func (p inPieces) Read(b []byte) (int, error) { return p.Reader.Read(b[:min(len(b), p.size)]) }

var nestings = [][2]string{
	// Lists and rows.
	{`[["@","@"],["@"],[],[["@",["@"]]],"@"]`, "@|@|@|@|@|@"},
	{`[["@","Ke2",900],["@","Kd1",1200]]`, "@ Ke2 ~900|@ Kd1 ~1200"},
	{`{"a":[[["@",["Ke2"],900]]]}`, `@ ["Ke2"] ~900 key=a`},
	{`["@","Ke2"]¶["@","Kd1"]`, "@ Ke2|@ Kd1"},
	{`[["@","Ke2","@"]]`, "@ Ke2"},
	{`[["oops","@","@"],["@","4k3/8/8/8"]]`, "!|@|@|@|4k3/8/8/8"},
	{`{"n":["x"],"a":["g2 a8","y"]}`, "pair key=a|!"},
	{`{"a":["e4 e5 Nf3"]}`, "start e4 e5 Nf3 key=a"},

	// What shows a record.
	{`{"a":[{"from":"a1","to":"b2"}],"b":[{"from":[1,1],"to":[2,2]}]}`, "pair key=a|pair key=b"},
	{`{"a":[{"moves":"e4"}],"b":[{"moves":["d4","d5","c4"]}]}`, `start e4 key=a|start ["d4","d5","c4"] key=b`},
	{`{"a":[{"input":"g2 a8"}]}`, "pair key=a"},
	{`{"a":{"a":{"fen":"@"},"b":{"fen":"@"}},"x":1}`, "@ #a key=a x=1|@ #b key=a x=1"},
	{`{"xmeta":{"n":1},"1":{"fen":"@"},"2":{"n":2}}`, `@ #1 xmeta={"n":1}|!`},
	{`[{"@":"Ke2"},{"@":{"id":1}}]`, "@ Ke2|@ #1"},
	{`{"a":{"fen":"@"},"b":{"fen":"@"}}¶{"a":{"fen":"@"},"b":{"fen":"@"}}`, "@|@"},

	// The fields around.
	{`{"x":1,"easy":[{"fen":"@"}],"hard":["@"],"x2":2}`, "@ key=easy x=1 x2=2|@ key=hard x=1 x2=2"},
	{`{"id":"b","c":[{"x":1,"p":[{"fen":"@","x":2},{"fen":"@","uuid":"u"}],"puzzle_id":"c"}],"x":3,"elo":900,"tags":["pin"]}`,
		`@ #c ~900 +["pin"] x=2 key=p x_2=1 key_2=c x_3=3|@ #u ~900 +["pin"] key=p x=1 key_2=c x_2=3`},
	{`{"theme":"a","themes":"b","rating":"easy","p":[{"fen":"@","themes":null}]}`, "@ +b key=p"},
	{`{"id":"a","x":1,"p":["@ id b; x 2;","@"]}`, "@ #b key=p x_2=1 x=2|@ #a key=p x=1"},
	{`{"p":[{"fen":"8/8/8/8/8/8/8/K7"}],"q":["8/8/8/8/8/8/8/K7"],"turn":"b"}`,
		"8/8/8/8/8/8/8/K7 b - - 0 1 key=p|8/8/8/8/8/8/8/K7 b - - 0 1 key=q"},
	{`{"variant":{"key":"atomic"},"p":[{"fen":"@"},{"fen":"@","variant":"standard"},"@"]}`,
		"!unsupported_variant|@ key=p|!unsupported_variant"},
	{`{"pgn":"1. e4 e5","puzzles":[{"fen":"@"}]}`, "start 1. e4 e5|@ key=puzzles"},
	{"{\"x\":\"Gr\xfcn\",\"p\\u00e9\":[\"@\"]}", "@ key=pé x=Grün"},

	// Records within records.
	{`{"p":[{"fen":"@","p":[{"fen":"@"}]}],"fen":"@","id":1}`, "@ #1|@ #1 key=p|@ #1 key=p key_2=p"},
	{`{"state":"@","p":[{"state":"@"}]}`, "@|@ key=p"},
	{`{"start":"@","daily":{"fen":"@"},"all":[{"fen":"@"}]}`, "@ #start|@ #daily|@ key=all"},
	{`{"fen":"@"}¶{"fen":"@","id":1,"p":[{"fen":"@"}]}¶{"p":["@","@"]}¶[{"fen":"@"}]¶{"fen":"@"}`,
		"@|@ #1|@ #1 key=p|@ key=p|@ key=p|@|@"},
	{`{"games":[]}¶{"id":1,"games":[{"pgn":"e4"}]}¶{"games":[{"pgn":"d4"}],"id":2}`, "start e4 #1 key=games|start d4 #2 key=games"},

	// Lists that belong to one record.
	{`{"pvs":[{"moves":"e2e4"}],"options":["@","@"],"arrows":[{"from":"a1","to":"b2"}],"chat":[{"text":"@"}],"fen":"@"}`, "@"},
	{`{"fen":"@","moves":[{"san":"Ke2","fen":"@"}],"src.steps":[{"fen":"@"}]}`, "@ Ke2"},
	{`{"fen":"@","top":[{"move":"Ke2","score":3}],"best_moves":[{"Move":"e1e2","Centipawn":3},{"Move":"e1d1","Centipawn":1}]}`, "@"},
	{`{"fen":"@","solution":[{"move":"Ke2","score":3}]}`, "@ Ke2"},
	{`{"moves":"e4 e5","fens":["@","@"]}`, "start e4 e5"},
	{`{"moves":[{"from":"e2","to":"e4"},{"from":"e7","to":"e5"},{"from":"d2","to":"d4"}]}`, "start e2e4 e7e5 d2d4"},
	{`{"moves":[{"fen":"@","uci":"e1e2"}]}`, "@ e1e2 key=moves"},
	{`[{"id":1,"pgn":"1. e4 e5","plies":[{"fen":"@"}]}]`, "start 1. e4 e5 #1"},
	{`{"a":[{"pgn":"1. e4 e5","positions":[{"fen":"@"},{"fen":"@"}]}]}`, "start 1. e4 e5 key=a"},
	{`{"moves":[{"san":"f3","fen":"@"},{"san":"e5","fen":"@"}],"pgn":"1. f3 e5"}`, "start f3 e5"},
	{`{"moves":[{"san":"f3","fen":"@"},{"san":"e5","fen":"@"},{"san":"g4","fen":"@"}]}`, "start f3 e5 g4"},
	{`{"positions":["@","@"],"fen":"@","solution":"Ke2"}`, "@ Ke2"},
	{`{"fen":"@","chat":[{"role":"user","content":[{"text":"@"}]}]}¶{"id":2,"chat":[{"role":"user","content":"@"}]}`, "@|!"},

	// What is like the record before it, but not plain.
	{`{"fen":"@"}¶{"a":{"fen":"@"},"b":{"fen":"@"},"c":{"fen":"@"}}`, "@|@ #a|@ #b|@ #c"},
	{`{"pgn":"e4"}¶{"games":[{"pgn":"d4"},{"pgn":"c4"}]}`, "start e4|start d4 key=games|start c4 key=games"},
	{`{"fen":"@"}¶{"@":"Ke2"}¶{"fen":"@"}¶{"fen":"","p":["g2 a8"]}`, "@|@ Ke2|@|pair key=p"},

	// Records that lack their position.
	{`[{"fen":"@"},{"fen":null,"steps":[]},{"steps":[]},[],"@",{"games":[]}]`, "@|!|!|!|@|!"},
	{`[{"fen":"","steps":[]},{"p":["@"]},{"board":7,"p":[]}]`, "!|@ key=p|!"},
	{`{"a":{"fen":null,"steps":[]},"b":{"fen":"@"},"c":{"fen":"@"}}`, "!|@ #b|@ #c"},
	{`{"moves":[]}`, "!"},
	{`["oops","",{"pos":"@","line":"Ke2"}]`, "!|!|@ Ke2"},
	{`[null,7,{"pos":"@"}]`, "!|!|@"},

	// No records.
	{`[]`, ""}, {`{"games":[]}`, ""}, {`{¶"count":0,¶"data":[]¶}`, ""}, {`{"easy":[],"hard":[[]]}`, ""}, {`{}`, "!"},
	{`[{"x":1,"puzzles":[]},{"x":2,"p":["@"]},{"x":3,"p":[]}]`, "@ key=p x=2"},
	{`[{"id":1,"themes":[]},{"fen":"@"},{"id":3,"p":[]}]`, "!|@|!"},

	// Damage.
	{`{"n":1,"a":[{"fen":"@"},7],"x":2}`, "@ key=a x=2|!"},
	{`[{"fen":"@"},¶"a":1},¶{"fen":"@"}`, "@|!|@|!"},
	{`[{"fen":"@","a":[1,2,¶{"fen":"@","a":[3]}`, "!|@|!"},
	{`[{"x":1,"p":[{"fen":"@"}}],"id":1},{"x":2,"p":["@"]}]`, "@ #1 key=p x=1|@ key=p x=2"},
	{`[{"x":1,"p":[{"fen":"@"}],¶{"p":["@"]}]`, "@ key=p x=1|!|@ key=p"},
	{`[{"x":1,"p":[{"fen":"@"},"id":1},¶{"p":["@"]}]`, "@ key=p x=1|!|@ key=p"},
	{`{"x":1,"p":[{"fen":"@"},¶{"p":["@"]}¶{"p":["@"]}`, "@ key=p x=1|!|@ key=p|@ key=p"},
	{`{¶"a":{"fen":"@","m" {}},¶"b":{"fen":"@"},¶"c":"id":1,"fen":"@"}¶}`, "!|@ #b|!"},
	{`{¶"a":{"m":["Ke2]},¶"b":{"fen":"@"},¶"c":{"fen":"@"}¶}`, "!|@ #b|@ #c"},
	{`{"x":,"p":["@"]}`, "!|@ key=p"},
	{`{"x":"a "b" c",p:["@"]}`, "!|!|@ x=a"},
}

func TestJSONOfAnyShapeReadsAlikeHoweverItArrives(t *testing.T) {
	for _, c := range nestings {
		text := expandJSON(c[0])
		for _, src := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text + "\n"))} {
			if got, _, _ := strings.Cut(spellJSON(t, src, Options{}), " bytes that"); got != c[1] {
				t.Errorf("%s:\n got %s\nwant %s", c[0], got, c[1])
			}
		}
	}
}

func TestAFlagReachesTheFieldsAround(t *testing.T) {
	for _, c := range []struct {
		options    Options
		text, want string
	}{
		{Options{IDColumn: "key", RatingColumn: "m.r"}, `{"a":[{"fen":"@"},"@"],"m":{"r":900}}`, "@ #a ~900 key=a|@ #a ~900 key=a"},
		{Options{IDColumn: "none", MovesColumn: "best"}, `{"id":1,"best":"Ke2","a":[{"fen":"@"}]}`, "@ Ke2 key=a"},
		{Options{FENColumn: "b.state"}, `{"a":[{"b":{"state":"oops"}}]}`, "oops key=a"},
		{Options{FENColumn: "start"}, `{"start":"@","puzzles":[{"fen":"@"}]}`, "@"},
		{Options{FENColumn: "p.0.fen"}, `{"p":[{"fen":"@"},{"fen":"@"}]}`, "@"},
		{Options{FENColumn: "after"}, `{"fen":"@","moves":[{"after":"@"},{"after":"@"}]}`, "@ key=moves|@ key=moves"},
		{Options{FENColumn: "options"}, `{"fen":"@","options":["@","@"]}`, "@ key=options|@ key=options"},
		{Options{FENColumn: "s"}, `{"a":{"s":"@"},"b":{"s":"@"}}`, "@ #a|@ #b"},
	} {
		if got := spellJSON(t, strings.NewReader(expandJSON(c.text)), c.options); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestAChatIsOneRecordAndItsFlagIsNamed(t *testing.T) {
	for text, flag := range map[string]string{
		`{"messages":[{"role":"user","content":"@"},{"role":"assistant","content":"Ke2"}]}`: "messages.0.content",
		`{"conversations":[{"from":"system","value":"Play"},{"from":"human","value":"@"}]}`: "conversations.1.value",
	} {
		got := spellJSON(t, strings.NewReader(expandJSON(text+"¶"+text)), Options{})
		if !strings.HasPrefix(got, "!|! the records") || !strings.HasSuffix(got, "--fen-column "+flag) {
			t.Errorf("%s: got %s", text, got)
		}
	}
}

func TestWhatALargeObjectCannotGiveIsAnnounced(t *testing.T) {
	const after, beside = " is not given to the records before it", " is not given to the records beside it"
	pad := func(size int) string { return strings.Repeat(" ", size) }
	long := func(size int) string { return `"` + strings.Repeat("a", size) + `"` }
	for name, c := range map[string][2]string{
		"just within":   {`{"p":["@"],` + pad(format.Lookahead-100) + `"x":1,"q":["@"]}`, "@ key=p x=1|@ key=q x=1"},
		"just beyond":   {`{"p":["@"],` + pad(format.Lookahead) + `"x":1,"q":["@"]}`, `@ key=p|@ key=q x=1 the field "x" on line 1` + after},
		"an inner one":  {`{"c":[` + pad(format.Lookahead-50) + `{"p":["@"],"x":1}]}`, "@ key=p x=1 key_2=c"},
		"its own":       {`{"fen":"@","moves":"Ke2","games":[{"fen":"@"}` + pad(format.Lookahead) + `]}`, "@ Ke2|@ key=games"},
		"a large field": {`{"xl":` + long(3*format.Lookahead) + `,"x":1,"p":["@"]}`, `@ key=p x=1 the field "xl" on line 1` + beside},
		"too large":     {`{"xl":` + long(limit.Record+1<<16) + `,"x":1,"p":["@"]}`, "!too_large|@ key=p x=1"},
		"a large line":  {`{"fen":"@"}¶{"p":["@",` + pad(limit.Record+1<<16) + `"@"]}¶{"fen":"@"}`, "@|@ key=p|@ key=p|@"},
		"a large one":   {`{"p":["@",{"n":` + long(2*format.Lookahead) + `,"fen":"@"}]}`, "@ key=p|@ key=p"},
		"too deep":      {`["@",` + strings.Repeat("[", limit.Nesting) + `"@"` + strings.Repeat("]", limit.Nesting) + `,"@"]`, "@|!too_large|@"},
		"deep":          {strings.Repeat("[", limit.Nesting) + `"@"` + strings.Repeat("]", limit.Nesting), "@"},
	} {
		if testing.Short() && len(c[0]) > limit.Record {
			continue
		}
		text := expandJSON(c[0])
		for _, src := range []io.Reader{strings.NewReader(text), inPieces{strings.NewReader(text), 99_991}} {
			if got, _, _ := strings.Cut(spellJSON(t, src, Options{}), ":"); got != c[1] {
				t.Errorf("%s:\n got %.200s\nwant %s", name, got, c[1])
			}
		}
	}
}

// endless is a text that repeats.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(b []byte) (int, error) {
	n := copy(b, e.text[e.at%len(e.text):])
	e.at += n
	return n, nil
}

func TestAWrapperWithoutEndStreamsInSmallBatches(t *testing.T) {
	records := &endless{text: strings.Repeat(expandJSON(`{"p":[{"fen":"@"}],"rating":900},`), 1000)}
	in, err := New(io.MultiReader(strings.NewReader(`{"id":"all","games":[`), records), "test", Options{})
	testkit.Must(t, err)
	var b Batch
	var decoder Decoder
	for records.at < 12<<20 {
		testkit.Must(t, in.ReadBatch(&b))
		if rec := b.Decode(b.Len()-1, &decoder); string(rec.ID()) != "all" || string(rec.Rating()) != "900" {
			t.Fatalf("record %d has the id %q and the rating %q", rec.Number, rec.ID(), rec.Rating())
		}
	}
	if b.Size() > 2*format.BatchBytes {
		t.Errorf("a batch has %d bytes", b.Size())
	}
}

func FuzzNestedJSONReadsAlikeHoweverItArrives(f *testing.F) {
	for _, c := range nestings {
		f.Add(c[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		wantAlikeByteByByte(t, strings.ToValidUTF8(strings.NewReplacer("\r", "", "\x00", "").Replace(text), ""))
	})
}

func TestDamagedNestingsReadAlikeHoweverTheyArrive(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 25))
	pieces := []string{"", "", "{", "}", "[", "]", `"`, ":", ",", "¶", "¶", `\`, "#", `"@"`, `"p":`, `{"fen":"@"`, `¶{"fen":"@"}`}
	for range 1500 {
		text := nestings[random.IntN(len(nestings))][0]
		for range 1 + random.IntN(3) {
			at := random.IntN(len(text) + 1)
			text = text[:at] + pieces[random.IntN(len(pieces))] + text[min(at+random.IntN(3), len(text)):]
		}
		wantAlikeByteByByte(t, strings.ToValidUTF8(text, ""))
	}
}

func wantAlikeByteByByte(t *testing.T, text string) {
	whole := spellJSON(t, strings.NewReader(expandJSON(text)), Options{Format: "json"})
	if slow := spellJSON(t, iotest.OneByteReader(strings.NewReader(expandJSON(text))), Options{Format: "json"}); slow != whole {
		t.Errorf("%s: got %s, but byte by byte %s", text, whole, slow)
	}
}
