package sniff_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/puzzlemill/puzzlemill/reader"
)

// The guesses need the reader's parsers, so they are tested through it.

const fen = "4k3/8/8/8/8/8/8/4K3 w - - 0 1"

// guessesOf returns "about=answer" for each guess but those about bytes, and then any warning or error.
// In text, @ is a position and ¶ ends a line.
func guessesOf(text string, options reader.Options, wrap func(io.Reader) io.Reader) (guesses, message string) {
	in, err := reader.New(wrap(strings.NewReader(strings.NewReplacer("@", fen, "¶", "\n").Replace(text)+"\n")), "input", options)
	if err != nil {
		return "", err.Error()
	}
	defer in.Close()
	in.Survey()
	var made []string
	for _, guess := range in.Guesses()[2:] {
		if guess.Reason == "" {
			return "", guess.About + " has no reason"
		}
		made = append(made, guess.About+"="+guess.Answer)
	}
	return strings.Join(slices.DeleteFunc(made, func(g string) bool { return g == "setup move=no" }), " "), strings.Join(in.Warnings(), "\n")
}

func TestGuessesGoByChoiceThenNameThenContentAtAnySpeed(t *testing.T) {
	const even, odd = "¶@,a1b1 g8h8", "¶@,a1a8"
	many := strings.Repeat
	for name, c := range map[string]struct {
		text    string
		options reader.Options
		want    string
		message string // in the warning or error
	}{
		"the dump's names": {text: "PuzzleId,FEN,Moves,Rating,Themes¶a,@,e2e4,900,fork",
			want: "format=csv position=FEN line=Moves id=PuzzleId rating=Rating themes=Themes schema=the Lichess puzzle dump"},
		"foreign names": {text: "Nr,Stellung,Zug,Wert,Art¶a,@,Ke2,900,fork",
			want: "format=csv position=Stellung line=Zug id=Nr rating=Wert themes=Art", message: `"Zug" is taken`},
		"the surer name":        {text: "board,fen¶@,@", want: "format=csv position=fen"},
		"a damaged row":         {text: "fen,other¶oops,@", want: "format=csv position=fen"},
		"a count":               {text: "fen,moves¶@,3", want: "format=csv position=fen"},
		"answers are no line":   {text: "fen,bm,escapes,src.line¶@,e4,d1,e4", want: "format=csv position=fen"},
		"two squares":           {text: "p,q,r¶g2,a8,x", want: "format=csv from=p to=q"},
		"two positions":         {text: "p,q¶@,@", message: "choose with --fen-column"},
		"centipawns":            {text: "state,points¶@,412¶@,-350¶@,900", want: "format=csv position=state"},
		"a late line":           {text: "fen,hint¶@,¶@,Ke2", want: "format=csv position=fen line=hint", message: `"hint" is taken`},
		"moves that do not fit": {text: "fen,hint¶@,Ra8#", want: "format=csv position=fen", message: `"hint" is not taken`},
		"an id like a magic":    {text: "%PDF-1,@", want: "format=csv position=column2 id=column1"},

		"a choice by number":       {text: "fen,q¶@,@", options: reader.Options{FENColumn: "2"}, want: "format=csv position=q"},
		"a choice in another case": {text: "p,q¶@,@", options: reader.Options{FENColumn: "P"}, want: "format=csv position=p"},
		"a choice of none":         {text: "fen,moves¶@,e4", options: reader.Options{MovesColumn: "none"}, want: "format=csv position=fen"},
		"a choice that is absent":  {text: "fen¶@", options: reader.Options{IDColumn: "2"}, message: `--id-column: the input has no column "2"`},
		"a choice with dots": {text: `{"a":{"fen":"@"},"b":{"fen":"@"}}`, options: reader.Options{FENColumn: "b.fen"},
			want: "format=json position=b.fen"},

		"even lines":         {text: "fen,moves" + many(even, 5), want: "format=csv position=fen line=moves setup move=yes"},
		"one damaged line":   {text: "fen,moves" + odd + many(even, 9), want: "format=csv position=fen line=moves setup move=yes"},
		"one even line":      {text: "fen,moves" + even + many(odd, 9), want: "format=csv position=fen line=moves"},
		"mixed lines":        {text: "fen,moves" + many(even+odd, 5), want: "format=csv position=fen line=moves", message: "--setup-move"},
		"lines past the 200": {text: "fen,moves" + many(even, 200) + many(odd, 900), want: "format=csv position=fen line=moves setup move=yes"},
		"an engine's lines":  {text: "fen,pv" + many(even, 5), want: "format=csv position=fen line=pv"},
		"an engine's moves": {text: `{"fen":"@","pvs":[{"moves":"a1b1 g8h8"}]}`, options: reader.Options{MovesColumn: "pvs.0.moves"},
			want: "format=json position=fen line=pvs.0.moves"},
		"moves described": {text: "fen,solution¶@,1. R-R8", want: "format=csv position=fen", message: `"solution" is not taken`},
		"numbered lines":  {text: "fen,moves¶@,1. Rb1 Kh8", want: "format=csv position=fen line=moves"},
		"whole games":     {text: "id,moves¶a,e4 e5", want: "format=csv line=moves id=id"},
		"the flag": {text: "fen,pv" + odd, options: reader.Options{SetupMove: "yes"},
			want: "format=csv position=fen line=pv setup move=yes"},

		"where a game ends": {text: "epd,pgn¶rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -,1. e4",
			want: "format=csv line=pgn last position=epd"},
		"blocks":          {text: "A trap¶@¶1. Ra8#", want: "format=blocks"},
		"a remark in PGN": {text: "; one / two / three¶[Event \"x\"]¶¶1. e4 *", want: "format=pgn"},
	} {
		for _, wrap := range []func(io.Reader) io.Reader{func(r io.Reader) io.Reader { return r }, iotest.OneByteReader} {
			got, said := guessesOf(c.text, c.options, wrap)
			if got != c.want || !strings.Contains(said, c.message) || (said == "") != (c.message == "") {
				t.Errorf("%s: got %q and %q, want %q and %q", name, got, said, c.want, c.message)
			}
		}
	}
}

func TestFilesWithoutRecordsAreNamed(t *testing.T) {
	for head, want := range map[string]string{
		"\x89PNG\r\n": "a picture", "%PDF-1.7": "PDF", "SQLite format 3\x00": "SQLite", "\x7fELF": "a program",
		"a" + strings.Repeat("\x00", 256) + "ustar": "tar archive", strings.Repeat("abc\x01", 50): "binary data",
		strings.Repeat("m", 257) + "ustard": "", strings.Repeat("g2\ta8\x00\r\n", 50): "", "g2 a8\x01": "", "": "",
	} {
		_, err := reader.New(strings.NewReader(head), "input", reader.Options{})
		if errors.Is(err, reader.ErrNotText) != (want != "") || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.20q: got %v, want %q", head, err, want)
		}
	}
}
