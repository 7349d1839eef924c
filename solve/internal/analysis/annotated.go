package analysis

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/base/printable"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// AppendMovetext is AppendNumberedLine with the record's comments, glyphs and variations, as PGN writes them.
func (a *Analysis) AppendMovetext(dst []byte) []byte {
	if !a.Record.MayBeAnnotated() {
		return a.AppendNumberedLine(dst)
	}
	return AppendTree(dst, a.Position, a.solversTree())
}

// solversTree returns the record's tree without the setup move, whose comments then open it.
func (a *Analysis) solversTree() movetext.Line {
	tree := a.Record.Tree()
	if a.Record.SetupMove && len(tree.Nodes) > 0 {
		tree = movetext.Line{Comments: append(tree.Comments, tree.Nodes[0].Comments...), Nodes: tree.Nodes[1:]}
	}
	return tree
}

// AppendTree appends moves that start from p, with all that is said of them, as PGN writes them.
func AppendTree(dst []byte, p rules.Position, tree movetext.Line) []byte {
	return bytes.TrimSuffix(appendLine(dst, p, tree, 2*p.MoveNumber()+int(p.Turn()), true), []byte{' '})
}

// appendLine leaves a space after each token. From a move that is not legal on, a variation stays as it was written.
// ply numbers the first move, and isLegal says that the moves before it have led to p.
func appendLine(dst []byte, p rules.Position, line movetext.Line, ply int, isLegal bool) []byte {
	dst = appendComments(dst, line.Comments)
	interrupted := true
	for _, node := range line.Nodes {
		if ply%2 == 0 || interrupted {
			dst = append(number.Append(dst, int64(ply/2)), [2]string{". ", "... "}[ply%2]...)
		}
		before, wasLegal := p, isLegal
		m, refusal := p.ParseWritten(node.Move)
		isLegal = isLegal && refusal == nil
		if isLegal {
			dst = p.AppendSAN(dst, m)
			p.Play(m)
		} else {
			dst = append(dst, printable.Line(string(node.Move))...)
		}
		dst = appendComments(appendGlyphs(dst, node.Glyphs), node.Comments)
		for _, variation := range node.Variations {
			dst = appendLine(append(dst, '('), before, variation, ply, wasLegal)
			dst = append(dst[:len(dst)-1], ')', ' ')
		}
		ply, interrupted = ply+1, len(node.Comments)+len(node.Variations) > 0
	}
	return dst
}

func appendGlyphs(dst []byte, glyphs []movetext.Glyph) []byte {
	for i, glyph := range glyphs {
		if i == 0 && glyph.Suffix != "" {
			dst = append(dst, glyph.Suffix...)
		} else {
			dst = number.Append(append(dst, " $"...), int64(glyph.Number))
		}
	}
	return append(dst, ' ')
}

// appendComments changes only what would end a comment early, or act on a terminal.
func appendComments(dst []byte, comments [][]byte) []byte {
	for _, text := range comments {
		if slices.ContainsFunc(text, func(c byte) bool { return c < ' ' || c >= '}' }) {
			text = printable.Lines(bytes.ReplaceAll(text, []byte{'}'}, []byte{')'}))
		}
		dst = append(append(append(dst, '{'), text...), '}', ' ')
	}
	return dst
}
