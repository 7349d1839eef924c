package movetext_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
)

// reports has each comment with its score after a move of White, its score after one of Black, and its clock.
// The spellings are those of cutechess's chessgame.cpp, fastchess's pgn_builder.cpp and the archive of TCEC.
var reports = map[string]string{
	"+0.31/14 0.52s":                       "31|-31|",
	" -1.15/9\n12s ":                       "-115|115|",
	"0.00/1 0s, Draw by 3-fold repetition": "0|0|",
	"0.00/1":                               "0|0|",
	"+250.00/3 0.001s, White wins on time": "25000|-25000|",
	"+M5/20":                               "#2|#-2|",
	"-M4":                                  "#-2|#2|",
	"-M2/245 0.010s":                       "#-1|#1|",
	"+M1/245 0.002s, White mates":          "#0|#0|",
	"[%clk 0:01:00] +0.31/14 0.52s, tl=9.68s": "31|-31|60",

	"+0.31/14 0.520s, tl=9.680s, latency=0.001s, n=812": "31|-31|9.68",
	`+0.31/14 0.520s, line="info string a, tl=5, b"`:    "31|-31|",
	"+0.31/14 0.520s, tl=0.000s":                        "31|-31|",
	"+0.31/14 0.520s, tl=-0.020s":                       "31|-31|",
	"/0 0.520s, tl=3.000s":                              "||3",
	"0.00/0 0.520s":                                     "||",
	"-M0/1 0.001s":                                      "||",
	"ERR/3 0.520s":                                      "||",

	"d=20, sd=31, mt=520, tl=61500, pv=e4 c5, tb=null,, wv=-0.20, R50=50,": "-20|-20|61.5",
	"d=20, mt=00:00:07, tl=01:00:05, s=9 kN/s,\nwv=0.40,":                  "40|40|3605",
	"d=20, wv=M5, White wins":                                              "#2|#2|",
	"d=20, wv=-M4,":                                                        "#-2|#-2|",
	"d=20, wv=-M1,":                                                        "|#0|",
	"ev=-0.18, d=20, wv=0.18,":                                             "18|18|",
	"ev=#3, d=20, wv=-#3,":                                                 "#-3|#-2|",
	"ev=-0.70, d=20, tl=00:00:09,":                                         "-70|-70|9",
	"ev=0.00, d=1, mt=00:00:00, tl=01:40:00,":                              "||6000",
	"d=20, wv=0.00,":                                                       "0|0|",
	"book, mb=+0+0+0+0+0,":                                                 "||",

	"book": "||", "0.52s": "||", "1/2 point": "||", "1/2": "||", "+1/2": "||", "+0.5/2 points": "||", "3.5/4": "||", "+0.31": "||",
	"0.31/14 5": "||", "+0.31/14 5": "||", "0.00": "||", "+/-": "||", "+Mate": "||", "+M2.5/3": "||", "+0.31/1.5": "||",
	"It shows +0.31/14 0.52s": "||", "ev=0.5": "||", "ttl=5, awv=0.30": "||", "wv=, tl=": "||",
}

func scoreText(value int, isMate, ok bool) string {
	if !ok {
		return ""
	}
	return fmt.Sprint(map[bool]string{true: "#"}[isMate], value)
}

func TestReportsOfEngineMatches(t *testing.T) {
	for comment, want := range reports {
		node := movetext.Node{Comments: [][]byte{[]byte(comment)}}
		got := scoreText(node.MoversEval(true)) + "|" + scoreText(node.MoversEval(false)) + "|"
		if seconds, ok := node.Clock(); ok {
			got += fmt.Sprint(seconds)
		}
		if got != want {
			t.Errorf("{%s}: got %s, want %s", comment, got, want)
		}
	}
}

func FuzzComments(f *testing.F) {
	for comment := range reports {
		f.Add(comment)
	}
	f.Add(`[%a "]",b] c [%eval #-2,3]`)
	f.Fuzz(func(t *testing.T, comment string) {
		node := movetext.Node{Comments: [][]byte{[]byte(comment)}}
		if seconds, ok := node.Clock(); ok && !(seconds >= 0) {
			t.Errorf("the clock is %v", seconds)
		}
		ofWhite, isMate, ok := node.MoversEval(true)
		if ofBlack, _, _ := node.MoversEval(false); ok && !isMate && ofWhite != ofBlack && ofWhite != -ofBlack {
			t.Errorf("the score is %d or %d, by the side", ofWhite, ofBlack)
		}
		if strings.Contains(comment, "[%") {
			node.Eval()
		} else if got := string(node.AppendProse(nil)); got != strings.Join(strings.Fields(comment), " ") {
			t.Errorf("the prose is %q", got)
		}
	})
}
