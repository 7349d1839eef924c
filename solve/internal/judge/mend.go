package judge

import (
	"bytes"
	"cmp"
	"errors"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/export"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
)

var (
	errStillFails = errors.New("the proved solution does not settle it")
	errOddLayout  = errors.New("a comment among its tags, or a line that starts with %, would be moved or lost")
)

// mend rewrites a wrong game of PGN by the first solution that a check hands over.
func (t *trial) mend() (m analysis.Mending) {
	if t.Verdict != analysis.Wrong || !t.Kind.Playable() || !t.Record.FromPGN() {
		return m
	}
	report := t.Report
	t.Report = new(analysis.Report) // what the checks find again is not reported again
	defer func() { t.Report = report }()

	m.Obstacle = errNoSolution
	for _, check := range t.plan.checks {
		if check.Solves == nil || !errors.Is(m.Obstacle, errNoSolution) {
			continue
		}
		proved, err := check.Solves(t)
		if err != nil {
			m.Obstacle = err
			continue
		}
		if t.hasSetupMove() {
			proved.proof = setupProof{t.Played[0], proved.proof}
		}
		m = t.rewrite(&editor{solution: proved})
		if errors.Is(m.Obstacle, errStillFails) {
			m = t.rewrite(&editor{solution: proved, showsAll: true})
		}
	}
	return m
}

// hasSetupMove reports whether the record's text has one move before the subject's position.
func (t *trial) hasSetupMove() bool { return t.Record.SetupMove && t.Shown == 1 }

// rewrite gives the new text only if that passes all the checks.
func (t *trial) rewrite(e *editor) analysis.Mending {
	tags, moves, ok := t.Record.CutTags()
	if !ok || bytes.Contains(moves, []byte("\n%")) {
		return analysis.Mending{Obstacle: errOddLayout}
	}
	start, tree := t.Position, t.Record.Tree()
	if t.hasSetupMove() {
		start = *t.Start()
	}
	first := e.edit(start, choicesOf(start, nil, tree.Nodes), e.solution)
	head := t.restate(heading{tags: tags, comments: tree.Comments}, e.solution.moves)
	if len(first) == 0 && len(head.changes) > 0 { // a change needs a move for its comment
		first = e.mend(start, nil, e.solution, true, true)
	}
	if e.err != nil || len(first) == 0 {
		return analysis.Mending{Obstacle: cmp.Or(e.err, errStillFails)}
	}
	key := first[0]
	if t.hasSetupMove() && len(key.next) > 0 { // before the key, the old words would be read for a stipulation
		key = key.next[0]
	}
	for _, change := range head.changes {
		e.note(key, "%s", change)
	}
	body := analysis.AppendTree(nil, start, movetext.Line{Comments: head.comments, Nodes: lineOf(first)})
	body = export.EndGame(body, 0, cmp.Or(movetext.FinalResult(t.Record.Solution), movetext.Result([]byte(t.Record.Result())), "*"))
	body = append([]byte("\n\n"), body...)
	if bytes.Contains(tags, []byte("\r\n")) || bytes.HasPrefix(moves, []byte("\r\n")) {
		body = bytes.ReplaceAll(bytes.ReplaceAll(body, []byte("\r\n"), []byte("\n")), []byte("\n"), []byte("\r\n"))
	}
	text := slices.Concat(bytes.TrimSpace(head.tags), body)
	if len(e.changes) == 0 || !t.passes(text) {
		return analysis.Mending{Obstacle: errStillFails}
	}
	return analysis.Mending{Text: text, Changes: e.changes}
}

// passes reads a game afresh, and reports whether its verdict is ok.
func (t *trial) passes(game []byte) bool {
	options := *t.plan.options.Mend
	options.Format, options.Encoding = "pgn", ""
	games, err := reader.New(bytes.NewReader(game), t.Record.File, options)
	if err != nil {
		return false
	}
	defer games.Close()
	if t.retrial == nil {
		t.retrial = &trial{Analysis: &analysis.Analysis{Options: t.Options, Context: t.Context, Sources: t.Sources}, plan: t.plan}
		t.retrial.OnSlow = t.OnSlow
	}
	passed := 0
	for record, err := range games.Records() {
		again := t.retrial
		again.Forget()
		if err != nil || again.Load(record) != nil {
			return false
		}
		again.Report, again.known = new(analysis.Report), known{}
		again.runChecks()
		if again.Verdict != analysis.OK || again.Refusal() != nil {
			return false
		}
		passed++
	}
	return passed == 1
}
