package reader_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

func TestARecordOfManyLinesPastTheLimitIsOneError(t *testing.T) {
	const row = "6k1/5ppp/8/8/8/8/8/K3R3 w - - 0 1,"
	const line = "a long line of prose, with \"\"quotes\"\" and a result such as 1-0 in it, that goes on and on and on for a good while\n"
	prose := strings.Repeat(line, limit.Record/len(line)*5/4)
	game := func(comment string) string { return "[White \"a\"]\n[Black \"b\"]\n\n1. e4 {" + comment + "} e5 *\n\n" }
	for name, text := range map[string]string{
		"a cell":           "fen,note\n" + row + "a\n" + row + "\"" + prose + "\"\n" + row + "b\n",
		"an unclosed cell": "fen,note\n" + row + "a\n" + row + "\"" + prose + row + "b\n",
		"a comment":        game("a") + game(prose) + game("b"),
	} {
		in, err := reader.New(strings.NewReader(text), "in", reader.Options{})
		testkit.Must(t, err)
		var errs []error
		for rec, err := range in.Records() {
			testkit.Must(t, err)
			errs = append(errs, rec.Err)
		}
		if len(errs) != 3 || errs[0] != nil || !errors.Is(errs[1], code.TooLarge) || errs[2] != nil {
			t.Errorf("%s: %d records, with the errors %v", name, len(errs), errs[:min(len(errs), 4)])
		}
	}
}

func TestAnUnclosedQuoteBeforeRowsPastTheLimitCostsOneLine(t *testing.T) {
	const short = "6k1/5ppp/8/8/8/8/8/K3R3 w - - 0 1\n"
	const count = limit.Record / len(short) * 5 / 4
	text := "fen,note\nstartpos,a\nstartpos,\"oops\n" + strings.Repeat(short, count)
	in, err := reader.New(strings.NewReader(text), "in", reader.Options{})
	testkit.Must(t, err)
	good := 0
	for rec, err := range in.Records() {
		testkit.Must(t, err)
		if rec.Err == nil {
			good++
		}
	}
	if good != count+1 {
		t.Errorf("%d good records, want %d", good, count+1)
	}
}
