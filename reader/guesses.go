package reader

import (
	"cmp"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// A Guess is one thing that a Reader has made of its input, and why.
type Guess struct {
	About  string `json:"about"`
	Answer string `json:"answer"`
	Reason string `json:"reason"`
}

// Guesses returns those that have been made so far.
func (r *Reader) Guesses() []Guess {
	packing := Guess{About: "compression", Answer: cmp.Or(strings.Join(r.source.Packings, ", "), "none"), Reason: "by its first bytes"}
	guesses := []Guess{packing, r.encodingGuess()}
	if r.language != "" {
		guesses = append(guesses, Guess{About: "piece letters", Answer: r.language, Reason: "--piece-letters says so"})
	}
	for _, guess := range r.input.Guesses {
		guesses = append(guesses, Guess(guess))
	}
	if !slices.ContainsFunc(guesses, func(g Guess) bool { return g.About == schema.AboutSetupMove }) {
		const reason = "the input has no column or block of moves that could start with one"
		guesses = append(guesses, Guess{About: schema.AboutSetupMove, Answer: "no", Reason: reason})
	}
	if name := r.input.Schema(); name != "" {
		guesses = append(guesses, Guess{About: "schema", Answer: name, Reason: "by the names of its columns or keys"})
	}
	return guesses
}

// Warnings returns the doubts about the guesses so far.
func (r *Reader) Warnings() []string { return r.input.Warnings }
