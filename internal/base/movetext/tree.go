package movetext

import (
	"bytes"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// A Line is moves that follow one another. Its text is borrowed from what was parsed.
type Line struct {
	Comments [][]byte // before the first move
	Nodes    []Node
}

// A Node is one move, with what is said of it.
type Node struct {
	Move       []byte
	Glyphs     []Glyph
	Comments   [][]byte
	Variations []Line // each is played in place of Move

	signApart bool // a sign of mate follows as a word of its own
}

const mateSigns, mateWord = "#‡", "mate"

// ClaimsMate reports whether the move is written as mate.
func (n *Node) ClaimsMate() bool { return n.signApart || bytes.ContainsAny(n.Move, mateSigns) }

// MayClaimMate reports false if no move of text is written as mate.
func MayClaimMate(text []byte) bool {
	return bytes.IndexByte(text, '#') >= 0 || bytes.Contains(text, []byte("‡")) || bytes.Contains(text, []byte(mateWord))
}

// IsFailure reports whether the move is marked as a mistake, a blunder or dubious.
func (n *Node) IsFailure() bool {
	const mistake, blunder, dubious = 2, 4, 6
	return slices.ContainsFunc(n.Glyphs, func(g Glyph) bool { return g.Number == mistake || g.Number == blunder || g.Number == dubious })
}

// A Glyph is an annotation, by its number in PGN.
type Glyph struct {
	Number int
	Suffix string // if it was written as !, ?, !!, ??, !? or ?!
}

// glyphSigns has the signs of each glyph, the longer before those that they start with.
var glyphSigns = []struct {
	number int
	signs  []string
}{
	{3, []string{"!!", "‼"}}, {4, []string{"??", "⁇"}},
	{5, []string{"!?", "⁉"}}, {6, []string{"?!", "⁈"}}, {1, []string{"!"}}, {2, []string{"?"}},
	{20, []string{"+--"}}, {21, []string{"--+"}}, {18, []string{"+-", "+−", "+–"}}, {19, []string{"-+", "−+", "–+"}},
	{16, []string{"+/-", "+/−", "±"}}, {17, []string{"-/+", "−/+", "∓"}}, {14, []string{"+=", "+/=", "⩲"}}, {15, []string{"=+", "=/+", "⩱"}},
	{44, []string{"=/∞", "=∞", "⯹"}}, {10, []string{"="}}, {13, []string{"∞", "~"}}, {7, []string{"□"}}, {22, []string{"⨀", "⊙"}},
	{32, []string{"⟳"}}, {36, []string{"↑"}}, {40, []string{"→"}}, {132, []string{"⇆", "⇄"}}, {138, []string{"⨁", "⊕"}},
	{140, []string{"∆", "Δ"}}, {142, []string{"⌓"}}, {146, []string{"N"}},
}

const lastSuffixGlyph = 6

var annotationBytes, neverMarks = ascii.NewSet("{($!?~"), ascii.NewSet("abcdefgh0123456789KQRBOx. ")

// MayBeAnnotated is a quick test that spares most lines a Parse. If it says no, the tree has only moves.
func (d Dialect) MayBeAnnotated(text []byte) bool {
	for i, c := range text {
		if neverMarks[c] {
			continue
		}
		if annotationBytes[c] || c >= utf8.RuneSelf || c == ';' && d == PGN {
			return true
		}
		if mayBeMark := c == '=' || c == '-' || c == 'N'; mayBeMark && !isPartOfMove(text, i) {
			return true
		}
	}
	return false
}

// isPartOfMove tells the N of Nf3, the = of a8=Q and the - of O-O from marks.
func isPartOfMove(text []byte, i int) bool {
	isFollowed := i+1 < len(text) && ascii.IsAlphanumeric(text[i+1])
	return isFollowed && (text[i] == 'N' || i > 0 && ascii.IsAlphanumeric(text[i-1]))
}

// Parse returns the main line of text, with its variations. Damage ends it where it stands.
func (d Dialect) Parse(text []byte) Line {
	line, _ := d.parseLine(text, 0)
	return line
}

// LosesMoves reports whether text has a move that Parse finds no place for, such as that of "1. e4 ((1. d4))".
func (d Dialect) LosesMoves(text []byte) bool {
	written := 0
	for t, rest := d.next(text); t.kind != endToken && t.kind != unclosedToken; t, rest = d.next(rest) {
		if t.kind == moveToken {
			written++
		}
	}
	return written > d.Parse(text).size()
}

// size counts the moves of a line and of its variations.
func (l Line) size() int {
	moves := len(l.Nodes)
	for _, node := range l.Nodes {
		for _, variation := range node.Variations {
			moves += variation.size()
		}
	}
	return moves
}

func (d Dialect) parseLine(text []byte, depth int) (line Line, rest []byte) {
	var first Node // takes what is said of the first move before it comes
	for node := &first; depth <= MaxDepth; {
		var t token
		t, text = d.next(text)
		switch t.kind {
		case endToken, closeToken, unclosedToken:
			return line.orComments(first), text
		case moveToken:
			if len(line.Nodes) == 0 {
				line.Comments, first.Comments = first.Comments, nil
			}
			first.Move = t.text
			line.Nodes, first = append(line.Nodes, first), Node{}
			node = &line.Nodes[len(line.Nodes)-1]
		case marksToken:
			node.addMarks(t.text)
		case commentToken:
			node.Comments = append(node.Comments, t.text)
		case openToken:
			var variation Line
			variation, text = d.parseLine(text, depth+1)
			node.addVariation(variation)
		}
	}
	return line, nil
}

// orComments gives a line without moves the comments that it holds.
func (l Line) orComments(first Node) Line {
	l.Comments = append(l.Comments, first.Comments...)
	return l
}

func (n *Node) addVariation(variation Line) {
	if len(variation.Nodes) == 0 {
		n.Comments = append(n.Comments, variation.Comments...)
	} else {
		n.Variations = append(n.Variations, variation)
	}
}

// addMarks keeps a sign that has no number as a comment.
func (n *Node) addMarks(marks []byte) {
	if marks[0] == '$' {
		if number, err := strconv.Atoi(string(marks[1:])); err == nil {
			n.Glyphs = append(n.Glyphs, Glyph{Number: number})
		}
		return
	}
	isMateSign := bytes.ContainsAny(marks, mateSigns) && len(bytes.Trim(marks, mateSigns+"!?")) == 0
	n.signApart = n.signApart || isMateSign || string(marks) == mateWord
	for len(marks) > 0 {
		glyph, length := cutGlyph(marks)
		if glyph.Number > 0 {
			n.Glyphs = append(n.Glyphs, glyph)
		} else if length > 1 && !ascii.HasPrefix(marks, "…", "–", "—") {
			n.Comments = append(n.Comments, marks[:length])
		}
		marks = marks[length:]
	}
}

func cutGlyph(marks []byte) (glyph Glyph, length int) {
	for _, known := range glyphSigns {
		i := slices.IndexFunc(known.signs, func(sign string) bool { return bytes.HasPrefix(marks, []byte(sign)) })
		if i < 0 {
			continue
		}
		glyph.Number = known.number
		if known.number <= lastSuffixGlyph {
			glyph.Suffix = known.signs[0]
		}
		return glyph, len(known.signs[i])
	}
	_, length = utf8.DecodeRune(marks)
	return glyph, length
}
