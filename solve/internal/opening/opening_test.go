package opening

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// line returns the initial position, and some moves from it.
func line(t *testing.T, written string) (start *rules.Position, moves []rules.Move) {
	start = new(rules.Position)
	_, err := start.SetFEN([]byte(rules.StartFEN), false)
	testkit.Must(t, err)
	p := *start
	for text := range strings.FieldsSeq(written) {
		m, refusal := p.ParseWritten([]byte(text))
		if refusal != nil {
			t.Fatalf("%s in %s %s", text, written, refusal.Reason)
		}
		p.Play(m)
		moves = append(moves, m)
	}
	return start, moves
}

func TestLastNamedPosition(t *testing.T) {
	var w Walk
	for _, c := range []struct{ moves, want string }{
		{"", ""},
		{"e4 c5", "B20 Sicilian Defense"},
		{"e4 c5 Ke2 h5", "B20 Sicilian Defense: King David's Opening"},
		{"d4 Nf6 c4 e6 Nc3 Bb4", "E20 Nimzo-Indian Defense"},
		{"c4 e6 Nc3 Bb4 d4 Nf6", "E20 Nimzo-Indian Defense"},
		{strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 30) + "e4 e6", "C00 French Defense"},
		{"Nf3 Nf6 Rg1 Rg8 Rh1 Rh8 Ng1 Ng8 e4 e6", "A05 Zukertort Opening"}, // no French without its castling rights
	} {
		w.Reset()
		got := ""
		if o := w.Last(line(t, c.moves)); o != nil {
			got = o.ECO + " " + o.Name
		}
		if got != c.want {
			t.Errorf("%s is %q, want %q", c.moves, got, c.want)
		}
	}
}

// Each line of the table is played on at random. A Walk that stops early, or goes back, must find what a look at every ply does.
func TestAWalkMissesNothing(t *testing.T) {
	random, ended := rand.New(rand.NewPCG(1, 2)), 0
	rows := strings.Split(strings.TrimSpace(tableText), "\n")[1:]
	var w Walk
	for _, row := range rows {
		cells := strings.Split(row, "\t")
		start, moves := line(t, cells[2])
		w.Reset()
		if got := w.Last(start, moves); got == nil || *got != (Opening{cells[0], cells[1]}) {
			t.Fatalf("%s gives %v", row, got)
		}
		var want *Opening
		for ply, p := 0, *start; ply < 50 && p.Status() < rules.Stalemate; ply++ {
			if ply == len(moves) {
				legal := p.AppendMoves(nil)
				moves = append(moves, legal[random.IntN(len(legal))])
			}
			p.Play(moves[ply])
			if found := loadedTable().find(&p); found != nil {
				want = found
			}
			if got := w.Last(start, moves[:ply+1]); got != want {
				t.Fatalf("ply %d after %s gives %v, want %v", ply+1, row, got, want)
			}
		}
		if w.ended {
			ended++
		}
	}
	if ended < len(rows)/2 {
		t.Errorf("only %d of %d walks stop early", ended, len(rows))
	}
}

func TestAWalkAllocatesNothing(t *testing.T) {
	start, moves := line(t, "e4 c5 Nf3 d6")
	var w Walk
	if n := testing.AllocsPerRun(10, func() { w.Reset(); w.Last(start, moves) }); n != 0 {
		t.Errorf("a walk allocated %v times, want 0", n)
	}
}

func TestTags(t *testing.T) {
	for name, want := range map[string]string{
		"Sicilian Defense: Najdorf Variation, English Attack": "Sicilian_Defense Sicilian_Defense_Najdorf_Variation",
		"King's Pawn Game: Maróczy Defense":                   "Kings_Pawn_Game Kings_Pawn_Game_Maroczy_Defense",
		"St. George Defense":                                  "St_George_Defense St_George_Defense_Other_variations",
		"Nimzo-Indian Defense: Sämisch Variation":             "Nimzo-Indian_Defense Nimzo-Indian_Defense_Samisch_Variation",
	} {
		if got := string((&Opening{Name: name}).AppendTags(nil)); got != want {
			t.Errorf("%s has the tags %s, want %s", name, got, want)
		}
	}
}

// consonants is what two spellings of a name have in common, however they treat accents, case and punctuation.
func consonants(tags string) string {
	return strings.Map(func(r rune) rune {
		r = unicode.ToLower(r)
		if r < 'a' || r > 'z' || strings.ContainsRune("aeiou", r) {
			return -1
		}
		return r
	}, tags)
}

// Lichess has added and renamed openings since the table was copied, so the dump also has names that the table lacks.
func TestTagsAreSpelledAsInTheDump(t *testing.T) {
	ours, alike := map[string]bool{}, map[string]string{}
	for _, e := range loadedTable().entries {
		tags := string(e.AppendTags(nil))
		ours[tags], alike[consonants(tags)] = true, tags
	}
	renamed := regexp.MustCompile("MacLeod|Quaade") // from Macleod and Quade
	tagged, known := 0, 0
	for _, row := range testkit.Table(t, testkit.Read(t, testkit.Shared(t, "lichess/puzzles.csv.zst"))) {
		tags := row["OpeningTags"]
		if tags == "" {
			continue
		}
		tagged++
		if ours[tags] {
			known++
		} else if spelled := alike[consonants(tags)]; spelled != "" && !renamed.MatchString(tags) {
			t.Errorf("the dump has %s for our %s", tags, spelled)
		}
	}
	if tagged == 0 || known*100 < tagged*95 {
		t.Errorf("the table has the tags of only %d of %d puzzles", known, tagged)
	}
}
