package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
)

// A chart counts the values of one column over a run, in bounded memory.
type chart struct {
	title   string
	bucket  int // for whole numbers, the least width of a bar; 0 for words
	words   map[string]*int64
	numbers map[int]int64 // by the bar's first number
	others  int64         // words that came after the table was full
}

const (
	mostWords = 1000 // distinct ones counted
	mostBars  = 32
)

func (c *chart) count(value []byte) {
	if len(value) == 0 {
		return
	}
	if c.bucket > 0 {
		if n, err := strconv.Atoi(string(value)); err == nil {
			c.countNumber(n)
		}
		return
	}
	const longest = 40
	value = value[:min(len(value), longest)]
	switch total := c.words[string(value)]; {
	case total != nil:
		*total++
	case len(c.words) < mostWords:
		c.words[string(value)] = new(int64(1))
	default:
		c.others++
	}
}

// countNumber doubles the width of the bars whenever there are too many.
func (c *chart) countNumber(n int) {
	c.numbers[n-n%c.bucket]++
	for len(c.numbers) > mostBars {
		c.bucket *= 2
		wider := map[int]int64{}
		for first, count := range c.numbers {
			wider[first-first%c.bucket] += count
		}
		c.numbers = wider
	}
}

type bar struct {
	label string
	count int64
}

func (c *chart) bars() (bars []bar) {
	for _, first := range slices.Sorted(maps.Keys(c.numbers)) {
		label := strconv.Itoa(first)
		if c.bucket > 1 {
			label += "–" + strconv.Itoa(first+c.bucket-1)
		}
		bars = append(bars, bar{label, c.numbers[first]})
	}
	if c.bucket > 0 {
		return bars
	}
	for word, count := range c.words {
		bars = append(bars, bar{word, *count})
	}
	slices.SortFunc(bars, func(a, b bar) int { return cmp.Or(cmp.Compare(b.count, a.count), cmp.Compare(a.label, b.label)) })
	others := c.others
	for ; len(bars) > mostBars-1; bars = bars[:len(bars)-1] {
		others += bars[len(bars)-1].count
	}
	if others > 0 {
		bars = append(bars, bar{"(others)", others})
	}
	return bars
}

// html returns nothing for a chart that counted nothing.
func (c *chart) html() string {
	bars := c.bars()
	if len(bars) == 0 {
		return ""
	}
	most := slices.MaxFunc(bars, func(a, b bar) int { return cmp.Compare(a.count, b.count) }).count
	var rows strings.Builder
	for _, b := range bars {
		fmt.Fprintf(&rows, `<tr><th scope="row">%s</th><td><span style="width:%.1f%%"></span></td><td>%s</td></tr>`,
			escape(b.label), 100*float64(b.count)/float64(most), number.Grouped(b.count))
	}
	return fmt.Sprintf("<figure class=\"chart\"><figcaption>%s</figcaption><table>%s</table></figure>\n", c.title, rows.String())
}
