package grade

import (
	"slices"
	"strings"
	"unicode"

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
	if word == "1-0" || word == "0-1" {
		return "", reply.Joiner
	}
	if number := strings.TrimLeft(word, digits); strings.HasPrefix(number, ".") && strings.Trim(number, ".") != "" { // as in 1.e4
		word = strings.TrimLeft(number, ".")
	}
	if word == "00" {
		return joinerValue(word)
	}
	_, _, isSquare := square.Cut([]byte(word))
	switch _, refusal := a.Position.ParseMove([]byte(word)); {
	case a.Scanned && !a.Kind.Playable() && isSquare:
		return word, reply.Clear
	case refusal.IsNoMove() && !isGarbled(word):
		return joinerValue(word)
	case refusal != nil || len(word) == 2 || !a.Kind.Playable(): // off the 8x8 board, Position is an earlier record's
		return word, reply.Faint
	}
	return word, reply.Clear
}

// isGarbled reports whether a word that is no move is meant for one, as Nf9 and Qx# are. A score such as M2 is not.
func isGarbled(word string) bool {
	if strings.Trim(word, digits+"M+-") == "" {
		return false
	}
	letters := 0
	for _, r := range word {
		if unicode.IsLetter(r) || '♔' <= r && r <= '♟' {
			letters++
		}
	}
	return letters > 0 && letters <= len("Qaxb") && strings.ContainsAny(word, digits+"+#") && !strings.Contains(word, "/")
}

// isMove reports whether a word is spelt as a move, legal or not.
func isMove(p *rules.Position, word string) bool {
	_, refusal := p.ParseMove([]byte(word))
	return !refusal.IsNoMove()
}

// firstUnread returns the first word that is not spelt as a move, or "".
func firstUnread(p *rules.Position, words []string) string {
	if i := slices.IndexFunc(words, func(word string) bool { return !isMove(p, word) }); i >= 0 {
		return words[i]
	}
	return ""
}

// lineFrom is PlayLine on a copy.
func lineFrom(p rules.Position, words []string) ([]rules.Move, *rules.MoveError) {
	return p.PlayLine(words)
}

func isLine(p rules.Position, answer string) bool {
	_, refusal := p.PlayLine(strings.Fields(answer))
	return refusal == nil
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

// keysIn returns the first of some moves, and any of the others that are offered in its place and not after it, or cannot be read.
func keysIn(p *rules.Position, answer string, joint reply.Joint) string {
	words := strings.Fields(answer)
	key, others := words[0], words[1:]
	if len(others) == 0 {
		return key
	}
	if unread := firstUnread(p, others); unread != "" {
		return key + " " + unread
	}
	line, _ := lineFrom(*p, words)
	if len(line) > 1 || joint == reply.Numbers && !isLegalIn(p, others[0]) {
		return key
	}
	keys := []string{key}
	for _, word := range others {
		isListed := joint == reply.Commas && len(word) > len("e4") // a bare square may be prose
		if (isListed || isLegalIn(p, word)) && !follows(p, key, word) {
			keys = append(keys, word)
		}
	}
	return strings.Join(keys, " ")
}

// linesIn returns a line as it is, and takes several first moves apart. Of the solver's moves alone
// it keeps only the first, unless they fit the defences of the solution, which may be nil.
func linesIn(p *rules.Position, answer string, solution []rules.Move) []string {
	words := strings.Fields(answer)
	switch line, _ := lineFrom(*p, words); {
	case len(line) != 1 || len(words) == 1:
	case firstUnread(p, words) != "" || withDefences(*p, answer, solution, false) != "":
	case follows(p, words[0], words[1]) && !strings.HasPrefix(words[1], "K"): // a king's move is more likely the other side's, and illegal
		return words[:1]
	case isLegalIn(p, words[1]):
		return words[:2]
	}
	return []string{answer}
}

// withDefences puts the defences of a solution between the moves of an answer that has only the solver's. For any other it returns "".
func withDefences(p rules.Position, answer string, solution []rules.Move, isOneSided bool) string {
	words := strings.Fields(answer)
	if len(solution) < 3 || len(words) < 2 || firstUnread(&p, words) != "" {
		return ""
	}
	whole, start := words[:1:1], p
	for i := 1; i < len(words) && 2*i < len(solution); i++ {
		if m, _ := p.ParseMove([]byte(words[i-1])); m != solution[2*i-2] {
			break
		}
		p.Play(solution[2*i-2])
		whole = append(whole, p.UCI(solution[2*i-1]), words[i])
		p.Play(solution[2*i-1])
	}
	if placed := (len(whole) + 1) / 2; len(whole)+2 > len(solution) { // moves past its end must be legal as they stand
		whole = append(whole, words[placed:]...)
	}
	line, _ := lineFrom(start, whole)
	asLine, _ := lineFrom(start, words)
	if len(line) < 3 {
		return ""
	}
	if len(asLine) > 1 { // as where both sides take on one square
		asSolvers, asBoth := fit(start, whole, solution), fit(start, words, solution)
		if asSolvers == 0 || asSolvers <= asBoth && !isOneSided {
			return ""
		}
	}
	return strings.Join(whole, " ")
}

// fit is 0 for moves that leave a solution, and 1 for those that keep to it. It is 2 if the last is also spelt just as its SAN.
func fit(p rules.Position, words []string, solution []rules.Move) int {
	isExact := false
	for i, word := range words {
		m, refusal := p.ParseMove([]byte(word))
		if refusal != nil || i < len(solution) && m != solution[i] {
			return 0
		}
		isExact = p.SAN(m) == word
		p.Play(m)
	}
	if isExact {
		return 2
	}
	return 1
}
