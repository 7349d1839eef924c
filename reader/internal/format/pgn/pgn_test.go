package pgn

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/bytescan"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
)

var (
	movetextParts = strings.Split("e4 |Nf3 |exd5|Qh4xe1+ |O-O |a8 = Q |Rb1#\n|Kh1!? |1. |12... |3.|100...|"+
		"{ [%clk 0:05:00] } |{ [%eval -0.1] [%clk 1:00:00] }| |\n", "|")
	movetextSlips = strings.Split("{|}|{a\nb}|(|)|(1. d4 {)} 1-0) |; {\n|\n% x\n|%|$14 |$|"+
		"1-0 |* |1/2-1/2|½-½ |0-0 |7 |1.5|..|…|\u00a0|\r\n|\t|\f|\x00|"+
		"Nb1xd2Nb1xd2Nb1xd2 |{"+strings.Repeat("long-", 30)+"}|\n\n|\n[Event \"x\"]\n", "|")
	tagLines = strings.Split(`[Event "a"]|[White "b c"]|[PuzzleId "7"]|[ Themes  "x" ]|[FEN "8/8/8/8/8/8/8/K7 w"]|`+
		`[Black "d \"e\" \\"]|[A ""][id "f"]|[R_ating "5"]|[Site "g|[Round]|[I "]"]|`, "|")
)

func randomMovetext(random *rand.Rand) (text []byte) {
	for range random.IntN(120) {
		parts := movetextParts
		if random.IntN(40) == 0 {
			parts = movetextSlips
		}
		text = append(text, parts[random.IntN(len(parts))]...)
	}
	return text
}

func movesOf(line []byte) (moves []string) {
	for move, rest := movetext.Cut(line); len(move) > 0; move, rest = movetext.Cut(rest) {
		if movetext.Damage(move) != nil {
			return append(moves, "damage")
		}
		moves = append(moves, string(move))
	}
	return moves
}

// asides is a second way to find what is no move, in movetext that has no variation.
var asides = regexp.MustCompile(`\{[^}]*\}|;[^\n]*|\n%[^\n]*|\$[0-9]*`)

func TestEveryLevelFindsTheMainLine(t *testing.T) {
	page := testkit.NewPage(t)
	testkit.EachLevel(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(6, 6))
		for i := range 6000 {
			text := []func([]byte) []byte{page.AtEnd, page.AtStart}[i%2](randomMovetext(random))
			read := func() string {
				line, _, err := AppendMainLine(nil, text)
				return fmt.Sprintf("%q %v", movesOf(line), err)
			}
			want := testkit.InGo(read)
			if bare := asides.ReplaceAll(text, []byte{' '}); !bytes.ContainsAny(bare, "()%{½*/") && !bytes.Contains(bare, []byte("1-0")) {
				want = fmt.Sprintf("%q <nil>", movesOf(bare))
			}
			if got := read(); got != want {
				t.Fatalf("%q:\n got %s\nwant %s", text, got, want)
			}
		}
	})
}

func TestEveryLevelNoticesEachLostBrace(t *testing.T) {
	for _, comment := range []string{" { [%clk 0:05:00] } ", "{[%clk 0:05:00]}", " {" + strings.Repeat("so ", 30) + "} "} {
		game := strings.Repeat("1. Nf3"+comment+"1... Nf6"+comment, 20)
		testkit.EachLevel(t, func(t *testing.T) {
			if _, swallowed, _ := AppendMainLine(nil, []byte(game)); swallowed != nil {
				t.Errorf("%q in a sound game is taken for damage", swallowed)
			}
			for at := range strings.LastIndexByte(game, '}') {
				if game[at] != '}' {
					continue
				}
				_, swallowed, _ := AppendMainLine(nil, []byte(game[:at]+game[at+1:]))
				if !bytes.HasPrefix(swallowed, []byte("{")) || !bytes.Contains(swallowed, []byte(" Nf")) {
					t.Errorf("without byte %d of %.60q, %q is swallowed", at, game, swallowed)
				}
			}
		})
	}
}

func TestPlainMovetextHidesNoStop(t *testing.T) {
	page, plain := testkit.NewPage(t), regexp.MustCompile(`^([^\n{;()*/½…\x{a0}-]|\{[^}\n]*\})*$`)
	testkit.EachLevel(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(7, 7))
		for range 6000 {
			text := page.AtEnd(randomMovetext(random))
			if passed := text[:plainMovetext(text)]; !plain.Match(passed) {
				t.Fatalf("%q is not plain", passed)
			}
		}
	})
}

func TestPlainTagsAreWhatCutTagReads(t *testing.T) {
	page := testkit.NewPage(t)
	testkit.EachLevel(t, func(t *testing.T) {
		random, found := rand.New(rand.NewPCG(9, 9)), 0
		var room PlainTags
		var places bytescan.Places
		for range 6000 {
			text := randomTags(random, 40)
			at := random.IntN(len(text) + 1)
			text = page.AtEnd(slices.Replace(text, at, min(at+random.IntN(3), len(text)), "\n\" ]["[random.IntN(5)]))
			tags, length := room.Find(&places, text)
			lines := slices.Collect(bytes.Lines(text[:length]))
			if len(lines) != len(tags) {
				t.Fatalf("%d tags in %q", len(tags), lines)
			}
			for i, tag := range tags {
				name, value, rest, _ := CutTag(lines[i])
				if !bytes.Equal(name, tag.Name(text)) || !bytes.Equal(value, tag.Value(text)) || len(ascii.Trim(rest)) > 0 {
					t.Fatalf("%q reads as %q and %q", lines[i], tag.Name(text), tag.Value(text))
				}
			}
			found += len(tags)
		}
		if found < 6000 {
			t.Errorf("only %d tags were plain", found)
		}
	})
}

func randomTags(random *rand.Rand, most int) (text []byte) {
	for range random.IntN(most) {
		line := tagLines[random.IntN([]int{3, 3, 3, len(tagLines)}[random.IntN(4)])]
		text = append(append(text, line...), []string{"\n", "\r\n"}[random.IntN(2)]...)
	}
	return text
}

// games returns the extent and the moves of each game in text.
func games(text []byte) (found []string) {
	var room PlainTags
	var places bytescan.Places
	for text = ascii.TrimLeft(text); len(text) > 0; {
		game, _ := Scan(text, true, &room, &places)
		line, swallowed, err := AppendMainLine(nil, text[:game.Length])
		found, text = append(found, fmt.Sprint(game, movesOf(line), string(swallowed), err)), ascii.TrimLeft(text[game.Length:])
	}
	return found
}

// FuzzScan holds that the end which is found in a part of the input is the one in the whole.
func FuzzScan(f *testing.F) {
	f.Add("[A \"a\"]\n[FEN \"b\"]\n[A \"c\"]\n[\nFEN\n\"d\"\n]\n\n1. e4\n[\nA \"e\"]\n\n\n")
	f.Add("[A \"a\"] {x}\n[FEN b]\n[FEN b][FEN \"c\n[A \"a\"]\n\n*\n")
	f.Fuzz(func(t *testing.T, input string) {
		var room PlainTags
		var places bytescan.Places
		text := ascii.TrimLeft([]byte(input[:min(len(input), 200)]))
		whole, _ := Scan(text, true, &room, &places)
		for end := range len(text) {
			if part, ended := Scan(text[:end], false, &room, &places); ended && part != whole {
				t.Fatalf("%q gives %v, and %q gives %v", text[:end], part, text, whole)
			}
		}
	})
}

func TestEveryLevelReadsTheSameGames(t *testing.T) {
	random := rand.New(rand.NewPCG(10, 10))
	var damaged []byte
	for range 3000 {
		damaged = fmt.Appendf(damaged, "%s%s\n\n", randomTags(random, 6), randomMovetext(random))
	}
	same := func(t *testing.T, text []byte) {
		read := func() []string { return games(text) }
		want := testkit.InGo(read)
		testkit.EachLevel(t, func(t *testing.T) {
			if got := read(); !slices.Equal(got, want) || len(got) < 300 {
				t.Errorf("read %d games, which differ from the %d that Go alone reads", len(got), len(want))
			}
		})
	}
	t.Run("damaged", func(t *testing.T) { same(t, damaged) })
	t.Run("real", func(t *testing.T) { same(t, testkit.Read(t, testkit.Shared(t, "lichess/games.pgn.zst"))) })
}
