package sniff

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

// layoutOf spells how a whole file is read, in which @ is a position, and ¶ ends a line.
func layoutOf(t *testing.T, name, text string, o Options) string {
	text = strings.NewReplacer("@", "4k3/8/8/8/8/8/8/4K3 w - - 0 1", "¶", "\n").Replace(text)
	source, err := unpack.Open(strings.NewReader(text), unpack.Encoding{})
	testkit.Must(t, err)
	source.Steady = true
	o.Defaults, _ = notation.NewDefaults("", "", "", false)
	in, err := Open(source, name, &o)
	if err != nil {
		return "refused"
	}
	words := []string{in.Format}
	for _, trait := range []struct {
		has  bool
		word string
	}{
		{in.Delimiter != 0, fmt.Sprintf("%q×%d", in.Delimiter, len(in.Names))}, {in.Header != nil, "header"},
		{in.jsonLines, "lines"}, {in.areGames, "games"},
		{!in.Puzzles, "mixed"}, {in.Doubtful, "doubtful"}, {len(in.Warnings) > 0, "!"},
	} {
		if trait.has {
			words = append(words, trait.word)
		}
	}
	return strings.Join(words, " ")
}

func TestTheFirstLineThatShowsAFormatDecides(t *testing.T) {
	for _, c := range [][2]string{
		{"@", "text mixed"}, {"e4 e5 Nf3", "text games mixed"}, {"hello", "text mixed doubtful"}, {"# hello", "text mixed"},
		{"@; bm Ke2", "text mixed"}, {"@; c0 a; Ke2", "text mixed"}, {"@;title;words", "text mixed"}, {"@\tbm Ke2", "text mixed"},
		{"@\t# a", "text mixed"}, {"@ bm Ke2;,a", "text mixed"}, {"a;@ bm Ke2", "text mixed doubtful"}, {"; @", "text mixed doubtful"},
		{"@;Ke2", "csv ';'×2"}, {"@;900", "csv ';'×2 !"}, {"@;title;Ke2", "csv ';'×3"}, {"a; @", "csv ';'×2"}, {";@", "csv ';'×2"},
		{"@\ta", `tsv '\t'×2`}, {"a,@ bm Ke2;", "csv ','×2"}, {"a|b,@,c|d|e", "csv ','×3"}, {"x;y,@,;@", "csv ','×3"},
		{"a,g2,a8", "csv ','×3 mixed"}, {"g2,a8", "text mixed"}, {"a,e4 e5 Nf3", "csv ','×2"}, {"% a,e4 e5 Nf3", "text mixed doubtful"},
		{"fen¶@", "csv ','×1 header"}, {"board¶@", "text mixed"}, {"pgn¶1. e4", "csv ','×1 header"}, {"#,fen¶1,@", "csv ','×2 header"},
		{"# a,fen¶@", "text mixed"}, {"from,to¶a1,b2", "csv ','×2 header mixed"}, {"sep=:¶a:fen¶1:@", "csv ':'×2 header"},
		{"Title¶a,b¶1,@", "csv ','×2 header !"}, {"Title¶id,fen¶1,@", "csv ','×2 header"}, {"a,b¶x,900¶1,@", "csv ','×2 header"},
		{`a,"[Event ""x""]¶¶1. e4 *"`, "csv ','×2"},
		{`[Event "a"]`, "pgn"}, {"1. e4", "pgn"}, {"{a¶b} 1. Ke2", "pgn"}, {"4k3/8/8¶1. e4", "text games mixed"},
		{"epd @", "perft mixed"},
		{"A¶@¶Ke2", "blocks"}, {"Book¶¶A¶@¶Ke2", "blocks !"}, {"@¶Ke2 Ke7", "text mixed"}, {"@¶1. e4", "blocks"},
		{"@¶Ke2 Ke7¶¶@¶Ke2 Ke7", "blocks"}, {"@¶g2 a8¶¶@¶g2 a8", "text mixed"}, {"A¶@¶Ke2¶@", "text mixed"},
		{"A¶@¶a¶b¶1. Ke2", "blocks"}, {"A¶@¶a¶b¶c¶d¶1. Ke2", "text mixed"}, {"A¶@¶(1,1) (2,2)¶1. Ke2", "text mixed"},
		{`{"fen":"@"}¶`, "json lines"}, {`{¶"fen":"@"}`, "json"}, {`[¶{"fen":"@"}]`, "json"}, {`[]¶[¶"@"]`, "json mixed"},
		{`["@",7]`, "json mixed"}, {`["@",7]¶["@",8]`, "json lines"}, {`{"a":[¶{"fen":"@"}¶]}`, "json"},
		{`{"a":[¶{"fen":"@"}¶{}`, "json lines"},
		{`{"pv":["g2 a8"]}`, "json lines doubtful"}, {`{"a":[{"from":"me","b":"a1","c":[1,1]}]}`, "json lines doubtful"},
		{`{"games":[]}`, "json lines"}, {`{"name":"x","files":[]}`, "json lines doubtful"},
		{`{"a":"@","b":"@"}`, "refused"}, {`{"fen":["@"]}`, "refused"}, {`1,"b":2}¶{"fen":"@"}`, "json lines"},
	} {
		if got := layoutOf(t, "test", c[0], Options{}); got != c[1] {
			t.Errorf("%s: got %s, want %s", c[0], got, c[1])
		}
	}
}

func TestAFlagComesBeforeTheLinesAndTheNameAfterThem(t *testing.T) {
	for _, c := range []struct{ name, format, column, text, want string }{
		{"a.pgn", "", "", "@", "text mixed"},
		{"a.pgn.gz", "", "", "hello", "pgn"},
		{"a.tsv", "", "", "a,b", "refused"},
		{"a", "epd", "", `[Event "a"]`, "text mixed"},
		{"a", "jsonl", "", `"@"`, "json lines mixed"},
		{"a", "csv", "", "@", "csv ','×1"},
		{"a", "csv", "", "@; bm Ke2", "csv ';'×2"},
		{"a", "tsv", "", "a,b,c\t@", `tsv '\t'×2`},
		{"a", "parquet", "", "@", "refused"},
		{"a", "", "state", "My puzzles¶State¶oops", "csv ','×1 header"},
		{"a", "", "2", "2,x¶a,b", "csv ','×2 header doubtful"},
		{"a", "", "b.state", `{"a":[{"b":{"state":"oops"}}]}`, "json lines"},
	} {
		o := Options{Format: c.format}
		o.Columns[schema.FEN] = c.column
		if got := layoutOf(t, c.name, c.text, o); got != c.want {
			t.Errorf("%v: got %s", c, got)
		}
	}
}
