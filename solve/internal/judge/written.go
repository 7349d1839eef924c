package judge

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A written is one move of a book with all that is said of it, in a form that can be edited.
type written struct {
	movetext.Node          // without its variations
	opening       [][]byte // the comments before it, if it starts a variation
	next          []*written

	before  rules.Position
	move    rules.Move
	refusal *rules.MoveError // if set, the moves after it have no position

	lostNext  bool // the next move of its line has been taken out
	hasFailed bool // the editor has marked it with ?
}

// choicesOf returns the first move of a line, and those that are played in its place.
func choicesOf(p rules.Position, opening [][]byte, nodes []movetext.Node) (choices []*written) {
	if len(nodes) == 0 {
		return nil
	}
	w := &written{Node: nodes[0], opening: opening, before: p}
	w.Variations = nil
	w.move, w.refusal = p.ParseWritten(w.Move)
	after := p
	if w.refusal == nil {
		after.Play(w.move)
	}
	w.next = choicesOf(after, nil, nodes[1:])
	choices = append(choices, w)
	for _, variation := range nodes[0].Variations {
		choices = append(choices, choicesOf(p, variation.Comments, variation.Nodes)...)
	}
	return choices
}

// lineOf is the reverse of choicesOf. A move that has come to be first has its opening comments after it.
func lineOf(choices []*written) (nodes []movetext.Node) {
	for len(choices) > 0 {
		node := choices[0].Node
		node.Comments = slices.Concat(choices[0].opening, node.Comments)
		for _, other := range choices[1:] {
			alone := *other
			alone.opening = nil
			node.Variations = append(node.Variations, movetext.Line{Comments: other.opening, Nodes: lineOf([]*written{&alone})})
		}
		nodes, choices = append(nodes, node), choices[0].next
	}
	return nodes
}

func newWritten(p rules.Position, m rules.Move) *written {
	return &written{Node: movetext.Node{Move: []byte(p.SAN(m))}, before: p, move: m}
}

func (w *written) String() string { return w.before.NumberedSAN(w.move) }

func (w *written) after() rules.Position {
	p := w.before
	p.Play(w.move)
	return p
}

func (w *written) mates() bool {
	after := w.after()
	return after.Status() == rules.Checkmate
}

// showsMateBy reports whether a side mates with this move, or in some line after it.
func (w *written) showsMateBy(side rules.Color) bool {
	return w.before.Turn() == side && w.mates() || slices.ContainsFunc(w.next, func(next *written) bool { return next.showsMateBy(side) })
}

// isTry reports whether the book does not offer the move as right.
func (w *written) isTry() bool { return w.IsFailure() || w.move.IsNull() }

// unmark takes away the signs from ! to ?!, and returns them in words.
func (w *written) unmark() (was string) {
	signs := [...]string{1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!"}
	var kept []movetext.Glyph
	for _, glyph := range w.Glyphs {
		if 0 < glyph.Number && glyph.Number < len(signs) {
			was += "; it was marked " + signs[glyph.Number]
		} else {
			kept = append(kept, glyph)
		}
	}
	w.Glyphs = kept
	return was
}

func (w *written) markAsFailure() {
	w.Glyphs = slices.Insert(w.Glyphs, 0, movetext.Glyph{Number: 2, Suffix: "?"})
}

// quoted spells the move and all that follows it, for a comment.
func (w *written) quoted() string {
	text := analysis.AppendTree(nil, w.before, movetext.Line{Nodes: lineOf([]*written{w})})
	return fmt.Sprintf(`"%s"`, bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("{"), []byte("(")), []byte("}"), []byte(")")))
}

// playMainLine returns the first of each move's choices, as far as they are legal, and where they end.
func playMainLine(p rules.Position, choices []*written) (line []rules.Move, end rules.Position) {
	for ; len(choices) > 0 && choices[0].refusal == nil; choices = choices[0].next {
		line = append(line, choices[0].move)
		p.Play(choices[0].move)
	}
	return line, p
}
