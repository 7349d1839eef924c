package notation

import (
	"strings"
	"testing"
)

// outcomeOf returns the FEN without its counters, or the error.
func outcomeOf(problem *Problem) string {
	var p Parts
	p.ReadProblem(problem)
	if p.Err != nil {
		return p.Err.Error()
	}
	return strings.TrimSuffix(string(p.FEN), " 0 1")
}

func TestWhoStartsAProblem(t *testing.T) {
	for want, stipulations := range map[string]string{
		"w": "|#2|s#3|r#2|=2|+|=|h#2.5|H=3,5|hs#3|hr#2|ser-#5|ser-s#4|2->ser-h#4|dia6|PG 6|How many?|#2 b) Black|white 3a[#]d",
		"b": "h#2|H#2|h#2*|h=4|h==3|h#2 2.1.1.1|hZg74|exact-h#3|reci-h#2|ser-h#7|Ser.H#7|hs#2.5|dia6.5|PG 6.5|Helpmate in 2|" +
			"helpmate in two|+ black to move|= Black to move|#2 by Black|black 4hh[#]",
	} {
		for stipulation := range strings.SplitSeq(stipulations, "|") {
			problem := Problem{Stipulation: stipulation}
			problem.AddMen([]byte("white Ka1"))
			if got := strings.Fields(outcomeOf(&problem))[1]; got != want {
				t.Errorf("%q: got %s, want %s", stipulation, got, want)
			}
		}
	}
}

func TestOptionsOfAProblem(t *testing.T) {
	const board = "r3k2r/8/8/3pP3/8/8/8/R3K2R"
	for _, c := range [][3]string{
		{"#2", "Try defence 1 SET vari NonTrivial 0 1", "#2 w KQkq -"},
		{"#2", "NoCastling a1 h8", "#2 w Kq -"},
		{"#2", "noca e1e8 enpa d7d6d5", "#2 w - d6"},
		{"#2", "EnPassant d6", "#2 w KQkq d6"},
		{"#2", "HalfDuplex", "#2 b KQkq -"},
		{"#2", "WhiteToPlay", "#2 w KQkq -"},
		{"h#3", "WhiteToPlay", "h#2.5 w KQkq -"},
		{"h003", "WhiteToPlay", "h002.5 w KQkq -"},
		{"h#2.5", "WhiteToPlay", "h#2.5 w KQkq -"},
		{"h#3", "white half", "h#2.5 b KQkq -"},
		{"hs#3", "WhiteToPlay", `hs#3 unsupported_variant: the problem has the option "WhiteToPlay"`},
		{"s#2", "quod postkey", `s#2 unsupported_variant: the problem has the option "Quodlibet", "PostKeyPlay"`},
		{"#2", "EnPassant d7d5d6", "#2 bad_record: the option EnPassant needs the squares of a double step, such as e7e6e5"},
	} {
		problem := Problem{Stipulation: c[0]}
		problem.AddForsyth([]byte(board))
		if unknown := problem.AddOptions([]byte(c[1])); unknown != nil {
			t.Errorf("%s is not known", unknown)
		}
		var p Parts
		p.ReadProblem(&problem)
		got := strings.TrimSuffix(strings.TrimPrefix(string(p.FEN), board+" "), " 0 1")
		if p.Err != nil {
			got = p.Err.Error()
		}
		got = string(p.Found[0].Value) + " " + got
		if got != c[2] {
			t.Errorf("%s with %s: got %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestTheMenOfAProblem(t *testing.T) {
	const fairy = "unsupported_variant: the problem has the fairy men "
	for list, want := range map[string]string{
		"White Ka1 Sb1c1, pA2; Black K h8": "7k/8/8/8/8/8/P7/KNN5 w - -",
		"wh ka1 b b2b3 bl kh8 kh8":         "7k/8/8/8/8/1B6/1B6/K7 w - -",
		"white Ka1 Pag7 R/Bc1":             fairy + `"Pag7", "R/Bc1"`,
		"white Nb1":                        fairy + `"Nb1" (N is a nightrider, and the knight is S)`,
		"white roy Qa1 black Ka8":          fairy + `"Royal Qa1"`,
		"neutral Pa2 total 2":              fairy + `"Neutral Pa2", "TotalInvisible 2"`,
		"white Ka1 black Ka1":              "bad_record: two men stand on a1",
		"Ka1":                              `bad_record: "Ka1" has no colour before it`,
		"white Ka9":                        `bad_record: "Ka9" is no colour, and no man with a square such as Ka1`,
	} {
		var problem Problem
		problem.AddMen([]byte(list))
		if got := outcomeOf(&problem); got != want {
			t.Errorf("%s: got %s, want %s", list, got, want)
		}
	}
	for board, want := range map[string]string{
		"rsbqkbsrpppppppp32PPPPPPPPRSBQKBSR": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -",
		"+k-K":                               "Kk6/8/8/8/8/8/8/8 w - -",
		"48/5gPp/1.PA=p":                     fairy + `"gf2", "PAb1", "Neutral pc1"`,
		"k6/8":                               `bad_fen: rank 8 of "k6/8" has not 8 squares`,
		"64k":                                `bad_fen: "64k" has more than 64 squares`,
		"k*":                                 `bad_fen: "*" starts with no man of Forsyth's notation`,
	} {
		var problem Problem
		problem.AddForsyth([]byte(board))
		if got := outcomeOf(&problem); got != want {
			t.Errorf("%s: got %s, want %s", board, got, want)
		}
	}
}
