package judge

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/export"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
)

var (
	errStillFails = errors.New("the proved solution does not settle it")
	errLosesMoves = errors.New("a variation that follows no move would be lost")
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
	if movetext.PGN.LosesMoves(moves) {
		return analysis.Mending{Obstacle: errLosesMoves}
	}
	if err := t.mayRestate(e.solution.moves); err != nil {
		return analysis.Mending{Obstacle: err}
	}
	start, tree := t.Position, t.Record.Tree()
	if t.hasSetupMove() {
		start = *t.Start()
	}
	first := e.edit(start, choicesOf(start, nil, tree.Nodes), e.solution.proof)
	head := t.restate(heading{tags: tags, comments: tree.Comments}, e.solution.moves)
	t.restateKeys(&head, e, first)
	if len(first) == 0 && len(head.changes) > 0 { // a change needs a move for its comment
		first = e.mend(start, nil, e.solution.proof, true, true)
	}
	if e.err != nil || len(first) == 0 {
		return analysis.Mending{Obstacle: cmp.Or(e.err, errStillFails)}
	}
	if len(e.changes)+len(head.changes) == 0 {
		return analysis.Mending{Obstacle: errStillFails}
	}
	t.setTag(&head, "PlyCount", fmt.Sprint(len(lineOf(first))))
	line, end := playMainLine(start, first)
	t.restateLine(&head, start, line, &end)
	result := t.restateResult(&head, &end)
	key := first[0]
	if t.hasSetupMove() && len(key.next) > 0 { // before the key, the old words would be read for a stipulation
		key = key.next[0]
	}
	for _, change := range head.changes {
		e.note(key, "%s", change)
	}
	body := analysis.AppendTree(nil, start, movetext.Line{Comments: head.comments, Nodes: lineOf(first)})
	body = export.EndGame(body, 0, result)
	body = append([]byte("\n\n"), body...)
	if bytes.Contains(tags, []byte("\r\n")) || bytes.HasPrefix(moves, []byte("\r\n")) {
		body = bytes.ReplaceAll(bytes.ReplaceAll(body, []byte("\r\n"), []byte("\n")), []byte("\n"), []byte("\r\n"))
	}
	text := slices.Concat(bytes.TrimSpace(head.tags), body)
	if err := t.retry(text); err != nil {
		return analysis.Mending{Obstacle: err}
	}
	return analysis.Mending{Text: text, Changes: e.changes}
}

// retry reads a game afresh. Unless its verdict is ok, it returns errStillFails with what is found.
func (t *trial) retry(game []byte) error {
	options := *t.plan.options.Mend
	options.Format, options.Encoding = "pgn", ""
	games, err := reader.New(bytes.NewReader(game), t.Record.File, options)
	if err != nil {
		return errStillFails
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
			return errStillFails
		}
		again.Report, again.known = new(analysis.Report), known{}
		again.runChecks()
		if again.Verdict != analysis.OK || again.Refusal() != nil {
			return fmt.Errorf("%w (%s would remain: %s)", errStillFails, strings.Join(again.Findings, " and "), strings.Join(again.Details, "; "))
		}
		passed++
	}
	if passed != 1 {
		return errStillFails
	}
	return nil
}

// solveNothing serves a line that claims no goal, and is whole. Only its signs of mate and its variations can be put right.
func (t *trial) solveNothing() (solution, error) {
	if t.Illegal != nil || !t.isPlainPuzzle() || !t.hasMiswrittenMove() {
		return solution{}, errNoSolution
	}
	return solution{}, nil
}

// isPlainPuzzle reports whether the record is no game, and asks neither for a mate nor for other play than to win.
func (t *trial) isPlainPuzzle() bool {
	return !t.IsGame() && !t.statesOtherPlay() && len(t.mateClaims()) == 0
}

func (t *trial) hasMiswrittenMove() bool {
	return len(t.tree().refused) > 0 || slices.ContainsFunc(t.tree().steps, func(s *step) bool { return s.claimsMate && !s.mates })
}
