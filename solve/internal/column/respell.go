package column

import (
	"regexp"
	"sync"
)

// A respelling puts something that was said in words as its answer would have it.
type respelling struct{ pattern, as string }

func respeller(all ...respelling) func(string) string {
	patterns := sync.OnceValue(func() (compiled []*regexp.Regexp) {
		for _, r := range all {
			compiled = append(compiled, regexp.MustCompile(r.pattern))
		}
		return compiled
	})
	return func(text string) string {
		for i, pattern := range patterns() {
			text = pattern.ReplaceAllString(text, all[i].as)
		}
		return text
	}
}

const towards = `(?: (?:from |on )?[a-h][1-8])? (?:(?:goes |moves )?to|takes(?: on)?|captures(?: on)?) ([a-h][1-8])\b`

var respellMoves = respeller(
	respelling{`\\(?:text|mathrm|mathbf)\{([^{}]*)\}`, "$1"},
	respelling{`(?i)\bking` + towards, "K$1"},
	respelling{`(?i)\bqueen` + towards, "Q$1"},
	respelling{`(?i)\brook` + towards, "R$1"},
	respelling{`(?i)\bbishop` + towards, "B$1"},
	respelling{`(?i)\bknight` + towards, "N$1"},
	respelling{`"from": *"([a-h][1-8])",\s*"to": *"([a-h][1-8])"`, `"move": "$1$2"`},
	respelling{`\b([a-h][1-8]) ?(?:to|→|->) ?([a-h][1-8])\b`, "$1$2"},
	respelling{`([a-h][18])\(([QRBN])\)`, "$1=$2"},
	respelling{`(?i)\bcastles? (?:queenside|long)\b`, "O-O-O"},
	respelling{`(?i)\bcastles? (?:kingside|short)\b`, "O-O"},
)

var (
	respellStatus = respeller(respelling{`(?i)\bnone of (?:these|those|the above)\b`, "normal"})
	respellCheck  = respeller(respelling{`(?i)\bis(?: not|n't) in check\b`, "is **false**"}, respelling{`(?i)\bis in check\b`, "is **true**"})
	respellTurn   = respeller(respelling{`(?i)\b(white|black)'s (?:move|turn)\b`, "$1"})
)
