package grade

import (
	"regexp"
	"sync"
)

// A respelling puts something that was said in words as its answer would have it.
type respelling struct{ pattern, as string }

// A respeller compiles its patterns at first use.
type respeller struct {
	all      []respelling
	once     sync.Once
	patterns []*regexp.Regexp
}

func (r *respeller) apply(text string) string {
	r.once.Do(func() {
		for _, one := range r.all {
			r.patterns = append(r.patterns, regexp.MustCompile(one.pattern))
		}
	})
	for i, pattern := range r.patterns {
		text = pattern.ReplaceAllString(text, r.all[i].as)
	}
	return text
}

const towards = `(?: (?:from |on )?[a-h][1-8])? (?:(?:goes |moves )?to|takes(?: on)?|captures(?: on)?) ([a-h][1-8])\b`

var respellMoves = &respeller{all: []respelling{
	{`\\(?:text|mathrm|mathbf)\{([^{}]*)\}`, "$1"},
	{`(?i)\bking` + towards, "K$1"},
	{`(?i)\bqueen` + towards, "Q$1"},
	{`(?i)\brook` + towards, "R$1"},
	{`(?i)\bbishop` + towards, "B$1"},
	{`(?i)\bknight` + towards, "N$1"},
	{`"from": *"([a-h][1-8])",\s*"to": *"([a-h][1-8])"`, `"move": "$1$2"`},
	{`\b([a-h][1-8]) ?(?:to|→|->) ?([a-h][1-8])\b`, "$1$2"},
	{`([a-h][18])\(([QRBN])\)`, "$1=$2"},
	{`(?i)\bcastles? (?:queenside|long)\b`, "O-O-O"},
	{`(?i)\bcastles? (?:kingside|short)\b`, "O-O"},
}}

var (
	respellStatus = &respeller{all: []respelling{{`(?i)\bnone of (?:these|those|the above)\b`, "normal"}}}
	respellCheck  = &respeller{all: []respelling{{`(?i)\bis(?: not|n't) in check\b`, "is **false**"}, {`(?i)\bis in check\b`, "is **true**"}}}
	respellTurn   = &respeller{all: []respelling{{`(?i)\b(white|black)'s (?:move|turn)\b`, "$1"}}}
)
