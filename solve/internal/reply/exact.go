package reply

import (
	"slices"
	"strings"
)

// Read takes all of a text for the answer, and guesses nothing. Marks such as quotes, commas and the numbers of moves do not count.
// It returns the first word that is no part of an answer, if there is one.
func Read(text string, shape Shape) (found Found, unread string) {
	tokens := spareTokens.Get().(*[]token)
	defer spareTokens.Put(tokens)
	*tokens = appendTokens((*tokens)[:0], text, shape.Arrow)
	var items []string
	joint := Spaces
	for _, t := range *tokens {
		joint = max(joint, jointOf(&t))
		if t.mark != word {
			continue
		}
		switch item, likeness := shape.Value(t.text); {
		case likeness >= Trailer:
			items, found.Joint = append(items, item), joint
		case t.is(nothing):
			items = append(items, Nothing)
		case likeness != Joiner:
			return Found{}, t.text
		}
	}
	if shape.Many && len(items) > 1 {
		found.IsOneSided = numberedAlike(*tokens) == len(items)
		items = []string{strings.Join(items, " ")}
	}
	slices.Sort(items)
	items = slices.Compact(items)
	found.Answers = items[:min(len(items), mostAnswers)]
	return found, ""
}
