package movetext

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
)

func lettersOf(t *testing.T, name string) *Letters {
	t.Helper()
	l, err := LettersOf(name)
	testkit.Must(t, err)
	return l
}

// The PGN standard lists them in section 17, from the pawn up to the king.
func TestEachLanguageHasTheLettersOfTheStandard(t *testing.T) {
	for code, letters := range map[string]string{
		"cs": "P J S V D K", "da": "B S L T D K", "nl": "O P L T D K", "en": "P N B R Q K", "et": "P R O V L K", "fi": "P R L T D K",
		"fr": "P C F T D R", "de": "B S L T D K", "hu": "G H F B V K", "is": "P R B H D K", "it": "P C A T D R", "no": "B S L T D K",
		"pl": "P S G W H K", "pt": "P C B T D R", "ro": "P C N T D R", "es": "P C A T D R", "sv": "B S L T D K",
	} {
		for i, letter := range strings.Fields(letters)[1:] {
			move := []byte(letter + "e4")
			if got := lettersOf(t, code).AppendEnglish(nil, Cell, move); string(got) != "NBRQK"[i:i+1]+"e4" || !IsLine(move) {
				t.Errorf("%s in %s: got %s", move, code, got)
			}
			if isKnown := Cell.Foreign(move) != nil; isKnown == strings.Contains("PNBRQK", letter) {
				t.Errorf("%s is foreign: %t", move, isKnown)
			}
		}
	}
}

func TestOnlyTheLettersOfMovesAreTranslated(t *testing.T) {
	for _, c := range [][3]string{
		{"fr", "1. Rf1 Tf8!? 2.T1xf8+ (2. Cbd2 {Ta1} Fb4) ; Dd1\n1-0", "1. Kf1 Rf8!? 2.R1xf8+ (2. Nbd2 {Ta1} Bb4) ; Dd1\n1-0"},
		{"fr", "e8=D+ e8D bxa1=C e8(T) e8 = F e7-e8D", "e8=Q+ e8Q bxa1=N e8(R) e8 = B e7-e8Q"},
		{"fr", "e7e8r e7e8R c2c4 C2C4 D7D8Q C2c4 Cg1-f3 O-O ♖a1 ra1", "e7e8r e7e8R c2c4 C2C4 D7D8Q N2c4 Ng1-f3 O-O ♖a1 Ka1"},
		{"de", "Td8(D) e52.Sf3 Nf3 bxc3 df3 Z0", "Rd8(D) e52.Nf3 Nf3 bxc3 df3 Z0"},
		{"et", "O-O Oc4 O-O-O", "O-O Bc4 O-O-O"},
		{"ru", "Крe2 Кре2 Kpe2 Кf3 Kf3 С:с6 Cc4 Лае1!Ке8", "Ke2 Ke2 Ke2 Nf3 Nf3 Bxc6 Bc4 Rae1!Ne8"},
		{"ru", "Фхd5 е:d5 с8Ф а1=К О-О", "Qxd5 exd5 c8Q a1=N O-O"},
		{"ŞVKFA", "Şe2 Ke1 Af3 e8=K", "Ke2 Re1 Nf3 e8=R"},
		{"КрФТСК", "Та1 Крb2", "Ra1 Kb2"},
	} {
		if got := lettersOf(t, c[0]).AppendEnglish(nil, PGN, []byte(c[1])); string(got) != c[2] {
			t.Errorf("%s in %s: got %s", c[1], c[0], got)
		}
	}
}

func TestMovesAreTranslatedWithinProse(t *testing.T) {
	const fen = "Rb6/8/R1b5/8/8/8/8/Rb5k w - - 0 1"
	for _, c := range [][3]string{
		{"fr", `Dans ` + fen + `, Réponse:**Rg7** ou \boxed{Ta8#}, e8=D.`, `Dans ` + fen + `, Réponse:**Kg7** ou \boxed{Ra8#}, e8=Q.`},
		{"ru", "Ответ: 1.Ф:е8+ Крg7, а не О-О", "Ответ: 1.Qxe8+ Kg7, а не O-O"},
		{"de", "Td8=10, Sg1-f3=3", "Rd8=10, Ng1-f3=3"},
	} {
		if got := lettersOf(t, c[0]).InEnglish([]byte(c[1])); string(got) != c[2] {
			t.Errorf("%s in %s: got %s", c[1], c[0], got)
		}
	}
}

func TestAnEnglishLetterMattersOnlyWhereAnotherClashes(t *testing.T) {
	for code, want := range map[string]string{"de": "", "nl": "", "en": "", "fr": "Nf3", "ro": "Qd1", "ru": "Re1"} {
		if got := lettersOf(t, code).English([]byte("e4 Re1 Nf3 Qd1")); string(got) != want {
			t.Errorf("%s: got %q, want %q", code, got, want)
		}
	}
}

func TestAForeignMoveIsKnownWithoutItsLanguage(t *testing.T) {
	wantOnly(t, func(line []byte) bool { return PGN.Foreign(line) != nil },
		[]string{"e4 Sf6", "Re1 (Ta1)", "e8=D", "e8D#", "Кf3", "Kpe2", "е4"},
		[]string{"e4 {Sf6}", "e4 ; Sf6", "O-O", "C2C4", "D7D8Q", "Pe4", "Ze4", "Td9", "Das", "♘f3±", "exd6ep"})
}

func TestTheShapeOfAMoveIsTheSameInEachLanguage(t *testing.T) {
	wantOnly(t, IsLine, []string{"Sf3 Dxd8+ e8=D", "Кре2 Ф:d5 е8Ф О-О Kpg1"},
		[]string{"SSf3", "e4D", "e8K", "Фото", "жe4", "sf3"})
	wantOnly(t, OpensGame, []string{"1. Sf3", "Cc3", "Pf3", "Кg1-f3", "е4"}, []string{"Sd2", "Kf3", "Крf3"})
}

func TestLettersAreALanguageOrFiveCapitals(t *testing.T) {
	wantOnly(t, func(name []byte) bool { _, err := LettersOf(string(name)); return err == nil },
		[]string{"de", "DE", "KQRBS", "КрФЛСК"}, []string{"xx", "dutch", "KDTL", "KDTLSB", "KDTLL", "K1234"})
}

func FuzzTranslationKeepsTheLine(f *testing.F) {
	f.Add([]byte("1. Rf1 {Ta1} Tf8!? (1... e1=D) 2. Кре2 e8(Ф) *"))
	f.Fuzz(func(t *testing.T, line []byte) {
		PGN.Foreign(line)
		for _, code := range []string{"fr", "ru"} {
			l := lettersOf(t, code)
			english, _ := l.AppendEnglish(nil, PGN, line), l.English(line)
			before, after := PGN.Parse(line), PGN.Parse(english)
			if IsLine(line) && !bytes.ContainsAny(line, ";%") && len(before.Nodes) != len(after.Nodes) {
				t.Errorf("%q becomes %q", line, english)
			}
			if !slices.EqualFunc(before.Comments, after.Comments, bytes.Equal) || len(l.InEnglish(line)) > len(line) {
				t.Errorf("%q becomes %q, and as prose %q", line, english, l.InEnglish(line))
			}
		}
	})
}
