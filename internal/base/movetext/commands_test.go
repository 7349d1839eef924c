package movetext_test

import (
	"fmt"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
)

func TestCommandsInComments(t *testing.T) {
	for comments, want := range map[string]string{
		"{ [%eval 0.24] [%clk 0:05:00] }":                    "24|300|",
		"{Good. [%clk 1:01:07.1]\n  So!} {[%eval -3.1,20]}":  "-310|3667.1|Good. So!",
		"{[%eval -35,18]}":                                   "-35||",
		"{[%eval 32766,1]}":                                  "||",
		"{[%eval 28999,1] [%clk 0:59:59]}":                   "28999|3599|",
		"{[%eval 29000,1] [%clk 0:00:60]}":                   "||",
		"{[%eval 3]}":                                        "300||",
		"{[%eval #-3]}":                                      "#-3||",
		"{[%eval +1.15][%emt 0:00:03]}":                      "115||",
		"{[%eval\n#4]}":                                      "#4||",
		"{[%eval NaN] [%clk 5:00]}":                          "||",
		"{[%eval #1.5] [%clk 0:61:00]}":                      "||",
		"{[%eval 1e3] [%clk 0.5:01:00]}":                     "||",
		"{[%eval --1] [%clk -0:01:00]}":                      "||",
		"{[%eval 1,deep] [%clk ::]}":                         "||",
		`{[%tqu "a","see [1], [%eval 9]",10] Go. [%eval 1]}`: "100||Go.",
		`{[%size 5"] a "b" [%eval 1]}`:                       `100||a "b"`,
		`{[%note "open] a [%eval 1]}`:                        "100||a",
		`{[%note "a]"}`:                                      `||[%note "a]"`,
		"{[%evaluation 1] a [b] [%clk 0:01:00}":              "||a [b] [%clk 0:01:00",
	} {
		node := movetext.PGN.Parse([]byte("e4 " + comments)).Nodes[0]
		got := scoreText(node.Eval()) + "|"
		if seconds, ok := node.Clock(); ok {
			got += fmt.Sprint(seconds)
		}
		got += "|" + string(node.AppendProse(nil))
		if got != want {
			t.Errorf("%s: got %s, want %s", comments, got, want)
		}
	}
}
