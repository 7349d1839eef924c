package grade

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// Each of these gives a list's items in one spelling, so that two lists can be compared.

func plainWords(text []byte) (words []string) {
	for word := range list.Words(text) {
		words = append(words, string(word))
	}
	return words
}

func lowerItems(_ *Column, _ *analysis.Analysis, text []byte) []string {
	return plainWords(bytes.ToLower(text))
}

// checkerItems takes a man's square alone for the man.
func checkerItems(c *Column, a *analysis.Analysis, text []byte) []string {
	var ours cell.Cell
	c.Fill(a, &ours)
	items := plainWords(text)
	for _, man := range plainWords(ours.Text) {
		namesHim := func(item string) bool { return strings.EqualFold(item, man) || strings.EqualFold(item, man[1:]) }
		if i := slices.IndexFunc(items, namesHim); i >= 0 {
			items[i] = man
		}
	}
	return items
}

// moveItems takes any notation, where there are bitboards to read it with.
func moveItems(spell func(*rules.Position, rules.Move) string) func(*Column, *analysis.Analysis, []byte) []string {
	return func(c *Column, a *analysis.Analysis, text []byte) (items []string) {
		if !a.Kind.Playable() {
			return lowerItems(c, a, text)
		}
		for word, rest := movetext.Cut(text); len(word) > 0; word, rest = movetext.Cut(rest) {
			if m, refusal := a.Position.ParseMove(word); refusal == nil {
				items = append(items, spell(&a.Position, m))
			} else {
				items = append(items, string(word))
			}
		}
		return items
	}
}

var uciItems, sanItems = moveItems((*rules.Position).UCI), moveItems((*rules.Position).SAN)

var manOnSquare = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)\b[kqrbnp]([a-h][1-8])`) })

// linkItems leaves out the letters of men, as in Bb4>Nc3>Ke1.
func linkItems(c *Column, a *analysis.Analysis, text []byte) []string {
	return lowerItems(c, a, manOnSquare().ReplaceAll(text, []byte("$1")))
}

// forkItems sorts each fork's targets.
func forkItems(c *Column, a *analysis.Analysis, text []byte) []string {
	items := linkItems(c, a, text)
	for i, fork := range items {
		man, targets, _ := strings.Cut(fork, ">")
		items[i] = man + ">" + strings.Join(slices.Sorted(strings.SplitSeq(targets, "-")), "-")
	}
	return items
}

// attackItems has one for each man and each square that he attacks.
func attackItems(c *Column, a *analysis.Analysis, text []byte) (items []string) {
	var man string
	for _, word := range lowerItems(c, a, text) {
		first, second, isPair := strings.Cut(word, ":")
		_, _, isMan := square.Cut([]byte(word[1:]))
		switch {
		case isPair || isMan && a.Squares().Size.X <= 26: // past that, a file has two letters too
			man = first
			if second != "" {
				items = append(items, word)
			}
		default:
			items = append(items, man+":"+word)
		}
	}
	return items
}

// branchItems also takes a count that stands apart from its move.
func branchItems(c *Column, a *analysis.Analysis, text []byte) (items []string) {
	for pair := range slices.Chunk(lowerItems(c, a, bytes.ReplaceAll(text, []byte{':'}, []byte{' '})), 2) {
		items = append(items, strings.Join(pair, ":"))
	}
	return items
}

// pathItems tells the paths on a board without edges apart by their length, as their signs look like the hyphens between squares.
func pathItems(c *Column, a *analysis.Analysis, text []byte) (items []string) {
	if !a.Record.Route.Infinite {
		return lowerItems(c, a, text)
	}
	squares := coordinatePair().FindAllString(strings.ReplaceAll(string(text), ", ", ","), -1)
	for path := range slices.Chunk(squares, max(a.Distance(), 0)+1) {
		items = append(items, "("+strings.Join(path, ")-(")+")")
	}
	return items
}

var coordinatePair = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`-?\d+(,-?\d+)?`) })
