package draw

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strconv"
)

// A Chart counts the values of one column over a run, in bounded memory.
type Chart struct {
	Title   string
	bucket  int // for whole numbers, the least width of a bar; 0 for words
	words   map[string]*int64
	numbers map[int]int64 // by the bar's first number
	others  int64         // words that came after the table was full
}

const (
	mostWords = 1000 // distinct ones counted
	mostBars  = 32
)

// NewChart returns an empty Chart.
func NewChart(title string, bucket int) *Chart {
	return &Chart{Title: title, bucket: bucket, words: map[string]*int64{}, numbers: map[int]int64{}}
}

// Count counts a word or a number. An empty value is none.
func (c *Chart) Count(value []byte) {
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
	if len(value) > longest {
		value = bytes.ToValidUTF8(value[:longest], nil) // the cut may fall within a letter
	}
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
func (c *Chart) countNumber(n int) {
	c.numbers[c.barOf(n)]++
	for len(c.numbers) > mostBars {
		c.bucket *= 2
		wider := map[int]int64{}
		for first, count := range c.numbers {
			wider[c.barOf(first)] += count
		}
		c.numbers = wider
	}
}

// barOf returns the first number of n's bar, below zero too.
func (c *Chart) barOf(n int) int { return n - (n%c.bucket+c.bucket)%c.bucket }

// A Bar is one row of a chart.
type Bar struct {
	Label   string
	Count   int64
	Percent float64 // of the longest
}

// Bars returns numbers in their order, and words from the most frequent down.
func (c *Chart) Bars() []Bar {
	bars, most := c.bars(), int64(0)
	for _, b := range bars {
		most = max(most, b.Count)
	}
	for i := range bars {
		bars[i].Percent = 100 * float64(bars[i].Count) / float64(most)
	}
	return bars
}

func (c *Chart) bars() (bars []Bar) {
	for _, first := range slices.Sorted(maps.Keys(c.numbers)) {
		label := strconv.Itoa(first)
		if c.bucket > 1 {
			label += "–" + strconv.Itoa(first+c.bucket-1)
		}
		bars = append(bars, Bar{Label: label, Count: c.numbers[first]})
	}
	if c.bucket > 0 {
		return bars
	}
	for word, count := range c.words {
		bars = append(bars, Bar{Label: word, Count: *count})
	}
	slices.SortFunc(bars, func(a, b Bar) int { return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Label, b.Label)) })
	others := c.others
	for ; len(bars) > mostBars-1; bars = bars[:len(bars)-1] {
		others += bars[len(bars)-1].Count
	}
	if others > 0 {
		bars = append(bars, Bar{Label: "(others)", Count: others})
	}
	return bars
}
