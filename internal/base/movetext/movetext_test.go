package movetext

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestCutGivesTheMovesAndNothingElse(t *testing.T) {
	for line, want := range map[string][]string{
		"12. 1/2-1/2":                             nil,
		"e2e4 e7e8q a1a2":                         {"e2e4", "e7e8q", "a1a2"},
		`["e2e4", 'e7e5']`:                        {"e2e4", "e7e5"},
		"1.e4 1... e5 2…Nf3 1-0":                  {"e4", "e5", "Nf3"},
		"exd6 e.p. $2 !? +- ± Qh4#! *":            {"exd6", "Qh4#"},
		"1.e4{a (b}e5(1...c5 2.Nf3(2.c3))2.Nf3$1": {"e4", "e5", "Nf3"},
		"1.e4e5 2.Nf3±Nc63.Bb51-0":                {"e4e5", "Nf3", "Nc6", "Bb5"},
		"e4\u200b \ufeffe5\u2009Nf3\u3000Z0":      {"e4", "e5", "Nf3", "Z0"},
		"1. e4 1-0 1. d4":                         {"e4", "1-0 1. d4"},
		"e4 {open e5":                             {"e4", "{open e5"},
		"1.\u00a0e4\u00a0e5":                      {"e4", "e5"},
		"e4 1-0 [Event ":                          {"e4", "1-0 [Event "},
		"e4+= e5+- Qh5++":                         {"e4", "e5", "Qh5++"},
		"N\u200bf3":                               {"N\u200bf3"},
		"2. N f3 N":                               {"N", "f3"},
		"0-0 -- 0-0-0":                            {"0-0", "--", "0-0-0"},
		"a8 = Q h2h1 = N":                         {"a8 = Q", "h2h1 = N"},
		"Ra8 = N e4 = N a8 = Nf3":                 {"Ra8", "e4", "a8", "Nf3"}, // marks for equality and a novelty
	} {
		got := allCut(line, Cut)
		if count := Count([]byte(line)); !slices.Equal(got, want) || count != len(want) {
			t.Errorf("%q: got %q, counted as %d, want %q", line, got, count, want)
		}
	}
}

func TestALineIsKnownByItsShape(t *testing.T) {
	for text, want := range map[string]bool{
		"e2e4 a7a8q": true, "1. Nbxd7+ O-O-O 2. e8=Q# 1-0": true, "♘f3 e7-e5 Pe4": true,
		"": false, "1500": false, "1-0": false, "e4 wins": false, "e9": false, "mate fork": false,
	} {
		if IsLine([]byte(text)) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func spell(line Line) string {
	text := fmt.Sprintf("%s", line.Comments)
	for _, node := range line.Nodes {
		text += fmt.Sprintf(" %s%v%s", node.Move, node.Glyphs, node.Comments)
		for _, variation := range node.Variations {
			text += "(" + spell(variation) + ")"
		}
	}
	return strings.ReplaceAll(text, "[]", "")
}

func TestParseKeepsWhatIsSaidOfEachMove(t *testing.T) {
	for text, want := range map[string]string{
		"{first} 1. e4! $14 {a} {b} e5 ; rest\n2. Nf3 *":  "[first] e4[{1 !} {14 }][a b] e5[ rest] Nf3",
		"1. e4 (1. d4?! d5 (1... f5) ({why} 1... e6)) e5": " e4( d4[{6 ?!}] d5( f5)([why] e6)) e5",
		"e4\n%d4\ne5 ({aside})":                           " e4 e5[aside]",
		"1. e4+- e5∓ 2. Qh5+ =":                           " e4[{18 }] e5[{17 }] Qh5+[{10 }]",
	} {
		if got := spell(PGN.Parse([]byte(text))); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestFinalResultIsSpeltAsPGNDoes(t *testing.T) {
	for want, texts := range map[string][]string{
		"1-0": {"e4 1-0", "Bb51-0", "1:0", "1–0\n"}, "0-1": {"0-1", "0:1", "0–1"}, "*": {"e4*"},
		"1/2-1/2": {"½-½", "½:½", "1/2", "1/2–1/2"}, "": {"", "Ra1-0", "e1", "1-0 e4", "0-0"},
	} {
		for _, text := range texts {
			if got := FinalResult([]byte(text)); got != want {
				t.Errorf("%q: got %q, want %q", text, got, want)
			}
		}
	}
}

func TestOnlyAListOfMovesIsUnwrapped(t *testing.T) {
	for text, want := range map[string]string{"{e4,e5}": "e4,e5", "(e4)": "e4", "{good}": "{good}", "{e4)": "{e4)", "": ""} {
		if got := string(Unwrap([]byte(text))); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestDamageIsNamed(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("(", depth) + strings.Repeat(")", depth) }
	for line, want := range map[string]error{
		"e4": nil, "{e4": errOpenComment, "(e4": errOpenVariation, ") e4": errStrayClose, "1-0 1. e4": errSecondGame,
		nested(MaxDepth): nil, nested(MaxDepth + 1): errTooDeep,
	} {
		if move, _ := Cut([]byte(line)); Damage(move) != want {
			t.Errorf("%.20q: got %v, want %v", line, Damage(move), want)
		}
	}
}

func TestWhatMarksSayOfAMove(t *testing.T) {
	first := func(text []byte) *Node { return &PGN.Parse(text).Nodes[0] }
	wantOnly(t, func(text []byte) bool { return first(text).IsFailure() }, []string{"e4?", "e4??", "e4 $2", "e4?!"}, []string{"e4!?", "e4!", "e4"})
	wantOnly(t, func(text []byte) bool { return MayClaimMate(text) && first(text).ClaimsMate() },
		[]string{"Qf7#", "Qf7‡", "Qf7 #", "Qf7 #!", "Qf7 mate"}, []string{"Qf7+", "Qf7 !", "Qf7 {mate}"})
}

func allCut(text string, cut func([]byte) (move, rest []byte)) (moves []string) {
	for move, rest := cut([]byte(text)); len(move) > 0; move, rest = cut(rest) {
		moves = append(moves, string(move))
	}
	return moves
}

func FuzzCutAgreesWithItsPlainForm(f *testing.F) {
	for _, seed := range []string{
		"e2e4 e7e8q", "1. e4 e5 2. Nf3!? Nc6+ 12... O-O-O# 1-0", "a8=Q+ a8 = Q a8(Q) Ra8 = N", `["e4", 'e5'];d4|d5`,
		"1.e4{a}e5(1...c5)2.Nf3 $1 *", "2. N f3 -- 0-0 exd6 e.p. ep", "e4 1-0 1. d4", "♘f3\u00a0e5 ) {",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if len(text) >= longestWord { // the plain form cuts such a word up, and no rules accept it either way
			t.Skip()
		}
		if got, want := allCut(text, Cut), allCut(text, cutByTokens); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func FuzzCutAndParseAgree(f *testing.F) {
	f.Add("{a} 1.e4!? e5 $2 (1...c5 (1...e6 {b}) 2.Nf3±) 2.a8(Q) h1 = N -- 1-0")
	f.Fuzz(func(t *testing.T, text string) {
		var cut, parsed []string
		for move, rest := Cut([]byte(text)); len(move) > 0; move, rest = Cut(rest) {
			if Damage(move) != nil {
				return
			}
			cut = append(cut, string(move))
		}
		tree := Cell.Parse([]byte(text))
		hasNotes := len(tree.Comments) > 0
		for _, node := range tree.Nodes {
			parsed, hasNotes = append(parsed, string(node.Move)), hasNotes || len(node.Glyphs)+len(node.Comments)+len(node.Variations) > 0
		}
		if len(text) < longestWord && !slices.Equal(cut, parsed) || hasNotes && !Cell.MayBeAnnotated([]byte(text)) {
			t.Errorf("Cut gives %q, and Parse %s", cut, spell(tree))
		}
	})
}
