package grade

import (
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/reply"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// What the rules of chess tell of the moves in a reply.

// moveValue takes whatever is spelt as a move. Prose is full of squares, and of moves that are legal only later.
func moveValue(a *analysis.Analysis, word string) (string, reply.Likeness) {
	if isProse := !strings.ContainsFunc(word, func(r rune) bool { return r <= '9' }); isProse {
		return "", reply.Unlike
	}
	if number := strings.TrimLeft(word, digits); strings.HasPrefix(number, ".") && strings.Trim(number, ".") != "" { // as in 1.e4
		word = strings.TrimLeft(number, ".")
	}
	if !strings.ContainsAny(word, digits+"-") || word == "00" {
		return joinerValue(word)
	}
	_, _, isSquare := square.Cut([]byte(word))
	switch _, refusal := a.Position.ParseMove([]byte(word)); {
	case a.Scanned && !a.Kind.Playable() && isSquare:
		return word, reply.Clear
	case refusal.IsNoMove():
		return joinerValue(word)
	case refusal != nil || len(word) == 2:
		return word, reply.Faint
	}
	return word, reply.Clear
}

// lineFrom is PlayLine on a copy.
func lineFrom(p rules.Position, words []string) ([]rules.Move, *rules.MoveError) {
	return p.PlayLine(words)
}

func isLegalIn(p *rules.Position, word string) bool {
	_, refusal := p.ParseMove([]byte(word))
	return refusal == nil
}

// follows reports whether some moves go on from a line, at once or after one that is left out, and are not rather played in its place.
func follows(start *rules.Position, line, later string) bool {
	next, _, _ := strings.Cut(later, " ")
	var after rules.Position
	if m, refusal := start.ParseMove([]byte(next)); refusal == nil {
		start.After(m, &after)
		if isLaterMate := strings.HasSuffix(next, "#") && after.Status() != rules.Checkmate; !isLaterMate {
			return false
		}
	}
	p := *start
	played, _ := p.PlayLine(strings.Fields(line))
	return len(played) > 0 && (isLegalIn(&p, next) || slices.ContainsFunc(p.AppendMoves(nil), func(m rules.Move) bool {
		p.After(m, &after)
		return isLegalIn(&after, next)
	}))
}

// keysIn returns the first of some moves, and any of the others that are offered in its place and not after it.
func keysIn(p *rules.Position, answer string) string {
	words := strings.Fields(answer)
	if line, _ := lineFrom(*p, words); len(line) > 1 {
		return words[0]
	}
	return strings.Join(slices.Concat(words[:1], slices.DeleteFunc(words[1:], func(word string) bool {
		return !isLegalIn(p, word) || follows(p, words[0], word)
	})), " ")
}

// linesIn returns a line as it is. Of one side's moves it keeps the first, and several first moves it takes apart.
func linesIn(p *rules.Position, answer string) []string {
	words := strings.Fields(answer)
	switch line, _ := lineFrom(*p, words); {
	case len(line) != 1 || len(words) == 1:
	case follows(p, words[0], words[1]) && !strings.HasPrefix(words[1], "K"): // a king's move is more likely the other side's, and illegal
		return words[:1]
	case isLegalIn(p, words[1]):
		return words[:2]
	}
	return []string{answer}
}
