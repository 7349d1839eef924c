package cli

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
)

// The kinds of value that flags take.

// A choice is a flag that takes one of a few words.
type choice struct {
	value *string
	words []string
}

// choiceFlag defines a choice between a default, which may be "" for none, and other words.
func choiceFlag(f flagRows, value *string, name, short, preset string, others []string, usage string) {
	c := &choice{value: value, words: others}
	*value = preset
	if preset != "" {
		c.words = append([]string{preset}, others...)
	}
	f.VarP(c, name, short, usage+" "+list.Series(c.words, "or"))
}

func (c *choice) String() string { return *c.value }

func (*choice) Type() string { return "WORD" }

func (c *choice) Set(word string) error {
	word = strings.ToLower(word)
	if !slices.Contains(c.words, word) {
		return fmt.Errorf("%q is not %s%s", word, list.Series(c.words, "or"), suggest.Hint(word, c.words))
	}
	*c.value = word
	return nil
}

// A bounded is a flag that takes a whole number within bounds. Unlike pflag's own, it does not read 010 as 8.
type bounded struct {
	value       *int
	least, most int
}

// numberFlag defines a bounded number, whose usage must state its default.
func numberFlag(f flagRows, value *int, name, short string, least, most int, usage string) {
	f.VarPF(&bounded{value, least, most}, name, short, usage).DefValue = ""
}

func (n *bounded) String() string {
	if n.value == nil {
		return ""
	}
	return strconv.Itoa(*n.value)
}

func (*bounded) Type() string { return "N" }

func (n *bounded) Set(text string) error {
	value, err := strconv.Atoi(strings.ReplaceAll(text, "_", ""))
	if err != nil || value < n.least || value > n.most {
		return fmt.Errorf("%q is not a whole number from %d to %d", text, n.least, n.most)
	}
	*n.value = value
	return nil
}

// listFlag defines one that takes items between commas, and may repeat.
func listFlag(f flagRows, name, usage string, add func(item string)) {
	f.Func(name, usage, func(text string) error {
		items := splitList(text)
		if len(items) == 0 {
			return errors.New("nothing is named")
		}
		for _, item := range items {
			add(item)
		}
		return nil
	})
}

// rangeFlag defines one that takes a number, or two with either left open.
func rangeFlag(f flagRows, value **[2]int, name, usage string) {
	f.Func(name, usage, func(text string) error {
		low, high, isRange := strings.Cut(strings.Replace(text, "..", "-", 1), "-")
		if !isRange {
			high = low
		}
		least, errLow := strconv.Atoi(cmp.Or(low, "0"))
		most, errHigh := strconv.Atoi(cmp.Or(high, strconv.Itoa(math.MaxInt)))
		if errLow != nil || errHigh != nil || least > most || low+high == "" {
			return fmt.Errorf("%q is no range from low to high, such as 3-5", text)
		}
		*value = &[2]int{least, most}
		return nil
	})
}

// pairFlag defines one that takes two numbers with a separator between them.
func pairFlag(f flagRows, value *image.Point, name, separator, usage string) {
	f.Func(name, usage, func(text string) error {
		x, y, _ := strings.Cut(strings.ToLower(text), separator)
		a, errX := strconv.ParseUint(x, 10, 16)
		b, errY := strconv.ParseUint(y, 10, 16)
		*value = image.Pt(int(a), int(b))
		if errX != nil || errY != nil || a+b == 0 {
			return fmt.Errorf("%q is not two numbers such as 3%s5", text, separator)
		}
		return nil
	})
}

// splitList returns the items between commas, trimmed, without the empty ones.
func splitList(text string) (items []string) {
	for item := range strings.SplitSeq(text, ",") {
		item = strings.TrimSpace(item)
		if item != "" {
			items = append(items, item)
		}
	}
	return items
}
