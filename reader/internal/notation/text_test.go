package notation

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
)

const kings = "4k3/8/8/8/8/8/8/4K3"

func expand(text string) []byte {
	return []byte(strings.NewReplacer("@", kings, "¶", "\n").Replace(text))
}

// spell gives the parts that are set, with @ for the two kings.
func spell(p *Parts) string {
	if p.Err != nil {
		return p.Err.Error()
	}
	words := []string{string(p.FEN)}
	for _, part := range []struct {
		name  string
		value []byte
	}{{"after", p.Moves}, {"line", ascii.Trim(p.Solution)}, {"warning", []byte(p.Warning)}} {
		if len(part.value) > 0 {
			words = append(words, part.name+":"+string(part.value))
		}
	}
	for _, f := range p.Found {
		words = append(words, fmt.Sprintf("%s=%s", f.Name, f.Value))
	}
	if p.Route != nil {
		words = append(words, fmt.Sprint(p.Route.From, p.Route.To, p.Route.Board, p.Route.Blocked))
	}
	if p.Diagram != nil {
		words = append(words, strings.Trim(strings.ReplaceAll(string(p.Diagram.Men), "\x00", "."), "."))
	}
	if p.Chess960 {
		words = append(words, "960")
	}
	return strings.TrimSpace(strings.NewReplacer(kings, "@", string(StartFEN), "start").Replace(strings.Join(words, " ")))
}

var texts = [][2]string{
	{"@ w - - 0 1", "@ w - - 0 1"},
	{"@ w - - 0 1 # easy", "@ w - - 0 1"},
	{"@ w - - - -", "@ w - -"},
	{"@ w - - 0 1x", "@ w - - 0 1x"},
	{"@ w - - 0,1", "@ w - - 0,1"},
	{"@ w e3 0 1", "@ w e3 0 1"},
	{"@ w e4 e5", "@ w line:e4 e5"},
	{"@ w e4", "@ w line:e4"},
	{"@ w - e3 e4", "@ w - e3 line:e4"},
	{"@ 1. Ke2", "@ line:1. Ke2"},
	{"@ w - - 1. Ke2", "@ w - - line:1. Ke2"},
	{"@ w - - 0-0 Ke7", "@ w - - line:0-0 Ke7"},
	{"@ w - - 0 1 moves e1e2", "@ w - - 0 1 after:e1e2"},
	{"position startpos moves e2e4", "start after:e2e4"},
	{"@ w - - [0.5]", "@ w - - result=0.5"},
	{"@ w - - 0 1 1.0", "@ w - - 0 1 result=1.0"},
	{"@ w - - 0 1 [1.0] 235", "@ w - - 0 1 result=1.0 score=235"},
	{`@ w - - bm Ke2; id "a; b"; pv Kd1 Kd8;`, "@ w - - line:Kd1 Kd8 bm=Ke2 id=a; b pv=Kd1 Kd8"},
	{"@ w - - hmvc 3; fmvn 9;", "@ w - - 3 9 hmvc=3 fmvn=9"},
	{"@ w - - fmvn 9;", "@ w - - 0 9 fmvn=9"},
	{"@ w - - 5 7 hmvc 5;", "@ w - - 5 7 hmvc=5"},
	{"@ w - - 0 1 fmvn 9;", `@ w - - 0 1 warning:fmvn is "9", but the FEN's own "1" counts fmvn=9`},
	{"@ 12 - - 0 1", "@ 12 - - 0 1"},
	{"a1 a2 board=0x2", `bad_record: the board is "0x2", not a size such as 10x12 or infinite`},
	{"Ka1 board=256x256", "K"},
	{"Ka1 board=257x1", "too_large: the board is 257x1, over the limit of 256x256"},
	{"@ w - - bm Ke2 am Kd1", "@ w - - bm=Ke2 am=Kd1"},
	{"@ w - - bm Ke2; bm Kd1;", `@ w - - warning:"bm" is given twice, and only one of its values counts bm=Ke2 bm=Kd1`},
	{"@ w - -;Ke2 Ke7;Kd1", "@ w - - line:Ke2 Ke7"},
	{"@ w - -; c1 a2", "@ w - - c1=a2"},
	{"Puzzle 3: @ w", "@ w id=3"},
	{"- @ w", "@ w"},
	{"* @ w", "@ w"},
	{"• @ w", "@ w"},
	{"a1 a2 board=1x2", "(0,0) (0,1) (1,2) []"},
	{"lichess.org/analysis/chess960/@_w", "@ w 960"},
	{"1. e4 e5", "start line:1. e4 e5"},
	{"Ke2 Ke7 Kd1 O-O", `bad_record: "O-O" is no piece with its square, such as Re3 or R(5,3)`},
	{"g2 a8", "(6,1) (0,7) (8,8) []"},
	{"a1 j9 board=10x10 blocked=b3", "(0,0) (9,8) (10,10) [(1,2)]"},
	{"a1-h8", "(0,0) (7,7) (8,8) []"}, // after the options of the last
	{"a1 i9", "bad_square: i9 is off the 8x8 board"},
	{"Ka1 kc1 board=3x1", "K.k"},
	{"k.¶.K", "Kk"},
	{"2 k .¶1 . K¶  b a", "K..k"},
	{`[FEN "@ w"] [White "a"] 1. Ke2 {x} Ke7 *`, "@ w line:Ke2 Ke7 * FEN=@ w White=a"},
	{`[Variant "Chess960"] e4`, "start line:e4 Variant=Chess960 960"},
	{`[Variant "Shogi"] e4`, `unsupported_variant: "Shogi" is not standard chess or Chess960`},
	{`[Result "0-0"] e4 0-0`, "start line:e4 Result=0-0"},
	{`[Result "1-0"] e4 0-0`, "start line:e4 0-0 Result=1-0"},
	{`[Result "0-0"] e4 0-0-0`, "start line:e4 0-0-0 Result=0-0"},
	{"hello", `bad_record: "hello" is no knight pair, FEN, diagram or piece list`},
}

func TestTextIsTakenApartWhateverWasReadBefore(t *testing.T) {
	defaults, err := NewDefaults("", "", "", false)
	testkit.Must(t, err)
	var p Parts
	for _, c := range texts {
		p.Reset()
		p.Chess960 = false
		p.ReadText(expand(c[0]), &defaults)
		if p.HasOperations() != strings.Contains(c[0], ";") && !strings.Contains(c[0], " am ") {
			t.Errorf("%s: HasOperations is %t", c[0], p.HasOperations())
		}
		if got := spell(&p); got != c[1] {
			t.Errorf("%s:\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestOperationsKeepTheirQuotesAndLeaveOutALine(t *testing.T) {
	var p Parts
	p.ReadPosition(expand(`@ w - -;Ke2 Ke7; id "a";`))
	if got := p.Operations(); len(got) != 1 || string(got[0].Value) != `"a"` {
		t.Errorf("got %v", got)
	}
}

func TestAPlainPairIsHeldToTheDefaults(t *testing.T) {
	for _, c := range []struct{ board, blocked, want string }{
		{"4x4", "", "bad_square: a8 is off the 4x4 board"},
		{"", "i9", "bad_square: the blocked square i9 is off the 8x8 board"},
	} {
		defaults, err := NewDefaults(c.board, c.blocked, "", false)
		testkit.Must(t, err)
		var p Parts
		p.ReadText([]byte("b2 a8"), &defaults)
		if got := spell(&p); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestWhatACellLooksLike(t *testing.T) {
	for _, c := range []struct {
		test    func([]byte) bool
		yes, no string // parted by |
	}{
		{IsPosition, "@|@ w - - 0 1|startpos|8/8/8/8/8/8/k w", "@ w - - bm Ke2;|@ w # x|@ w e4|8/8/8/8/8/k|@,a|x/8/8/8/8/8/8/8|"},
		{HasPosition, "@ w - - bm Ke2;|@ w # x", "@ w e4|@ w - - [0.5]"},
		{IsPartOfBoard, "4k3/8/8|8/8/8", "1/2|12/34/56|4k3/8 w|4k3pp"},
		{IsSquare, "a1|j10|(1,2)", "B03|1,2|a1 a2|a1!|zzz1"},
		{IsGame, `1. e4|e4 e5 Nf3|[Event "a"]`, "e4 e5|Ke2 Ke7 Kd1|e4 is a fine move"},
		{IsLine, `Ke2 Ke7|[Event "a"]`, "todo|3"},
		{StartsOperation, `bm e4|note "a"|c0 a`, `|"a"|note a|c1 a2`},
		{OpensGame, `e4|[Event "a"]`, "e5|Ke2"},
		{IsListItem, "#4 @ w", "# @ w|#4 is hard"},
		{IsPlainPair, "a1 h8|a1,h8|a1-h8", "a1xh8|a1 i8|a1 h9"},
		{IsRank, "k .|8 r n", "k|a b c|+---+"},
		{StartsWithUCI, "e2e4|a7a8q", "e2e|e4 e5|Ne2e4|e9e4"},
		{HasPawnsAtHome, string(StartFEN), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b"},
	} {
		for want, cells := range map[bool]string{true: c.yes, false: c.no} {
			for cell := range strings.SplitSeq(cells, "|") {
				if c.test(expand(cell)) != want {
					t.Errorf("among %s: %q is not %t", c.yes, cell, want)
				}
			}
		}
	}
}

func TestATagOutweighsTheEndOfTheMoves(t *testing.T) {
	for _, c := range [][3]string{
		{"1-0", "e4 0-1", "1-0"}, {"*", "e4 0-1", "0-1"}, {"*", "e4", "*"}, {"?", "e4 0-1", "0-1"}, {"0-0", "e4", "0-0"},
	} {
		if got := Result([]byte(c[0]), []byte(c[1])); got != c[2] {
			t.Errorf("%q: got %s", c, got)
		}
	}
}

// FuzzPlainFEN holds the quick tests to the reading of a position as people type it.
func FuzzPlainFEN(f *testing.F) {
	for _, c := range texts {
		f.Add(expand(c[0]))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		if length := plainEPDLength(text); length > 0 {
			if fen, rest := new(Parts).cutFEN(text); !bytes.Equal(fen, text[:length]) || !bytes.Equal(rest, text[length+1:]) {
				t.Errorf("%q is cut after %q, and the slow way into %q and %q", text, text[:length], fen, rest)
			}
		}
		// Of a FEN that is spelled wrongly, the two ways may leave different faults for the rules to name.
		if IsPlainFEN(text) && wellSpelled.Match(text) {
			var typed Parts
			typed.readTypedPosition(text)
			if !bytes.Equal(typed.FEN, text) || typed.Kind != Position || len(typed.Found) > 0 {
				t.Errorf("%q is a plain FEN, and the slow way %s", text, spell(&typed))
			}
		}
	})
}

var wellSpelled = regexp.MustCompile(`^[1-8/PNBRQKpnbrqk]+ [wb] (-|K?Q?k?q?|[A-H][A-H][a-h][a-h]) (-|[a-h][36]) \d+ \d+$`)
