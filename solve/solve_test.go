package solve

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/picture"
	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/rulestest"
)

func newSolver(t *testing.T, columns string, options Options) *Solver {
	t.Helper()
	plan, err := NewPlan(strings.Fields(columns), options)
	testkit.Must(t, err)
	return plan.NewSolver(t.Context())
}

func puzzle(fen, line string) *reader.Record {
	return &reader.Record{Kind: reader.Puzzle, FEN: []byte(fen), Solution: []byte(line)}
}

// route returns a1 to h8, with a change.
func route(change func(*reader.Route)) *reader.Record {
	r := &reader.Route{To: image.Pt(7, 7), Board: image.Pt(8, 8), Leaper: image.Pt(1, 2)}
	change(r)
	return &reader.Record{Kind: reader.Knight, Route: r}
}

func diagram(width, height int, men string) *reader.Record {
	squares := []byte(strings.ReplaceAll(men, ".", "\x00"))
	return &reader.Record{Kind: reader.Position, Diagram: &reader.Diagram{Size: image.Pt(width, height), Men: squares}}
}

func TestAnswerNeedsOneGoodAndWantedRecord(t *testing.T) {
	for _, text := range []string{"", "a1 h8\na1 b3", "kk6/8/8/8/8/8/8/K7 w", "a1 b3"} {
		if got, err := Answer(text, Options{Filter: Filter{Where: "distance != 1"}}); err == nil {
			t.Errorf("%q: got %v", text, got)
		}
	}
	for _, named := range [][]string{nil, {"fen"}} {
		got, err := Answer("a1 h8", Options{}, named...)
		if _, has := got["fen"]; err != nil || has != (named != nil) {
			t.Errorf("a null cell is given only if it is named, but %q gives %v and %v", named, got, err)
		}
	}
}

func TestAHandBuiltRecordGetsAnswersOrAnError(t *testing.T) {
	for _, eachPly := range []bool{false, true} {
		columns := "status" // and then every other
		for _, c := range Columns() {
			needsSource := strings.HasPrefix(c.Requires, "--engine") || strings.HasPrefix(c.Requires, "--syzygy")
			if (eachPly || c.Requires != "--each-ply") && !needsSource && c.Group != "mine" {
				columns += " " + c.Name
			}
		}
		s := newSolver(t, columns, Options{
			Mate: 1, AnyMate: true, Goal: "h#1", Filter: Filter{Match: []string{"_e[1-8]"}}, Perft: 1, HashMiB: 1,
			Verify: true, EachPly: eachPly, Split: []Share{{"all", 1}}, CrossCheck: "all",
		})
		for i, c := range []struct {
			rec    *reader.Record
			status string // or "" for an error
		}{
			{puzzle(rules.StartFEN, "e4"), "normal"},
			{puzzle(rules.StartFEN, ""), "normal"},
			{&reader.Record{FEN: []byte(rules.StartFEN), SetupMove: true, Kind: reader.Puzzle}, "normal"},
			{route(func(*reader.Route) {}), "reachable"},
			{route(func(r *reader.Route) { r.Infinite, r.Board = true, image.Point{} }), "reachable"},
			{diagram(3, 3, "K.....k.R"), "checkmate"},
			{&reader.Record{}, ""},
			{&reader.Record{Kind: reader.Knight}, ""},
			{&reader.Record{Err: errors.New("unreadable")}, ""},
			{puzzle("8/8", "e4"), ""},
			{route(func(r *reader.Route) { *r = reader.Route{} }), ""},
			{route(func(r *reader.Route) { r.From.X = -1 }), ""},
			{route(func(r *reader.Route) { r.Leaper = image.Point{} }), ""},
			{route(func(r *reader.Route) { r.Blocked = []image.Point{{8, 8}} }), ""},
			{route(func(r *reader.Route) { r.Board = image.Pt(1<<30, 1<<30) }), ""},
			{route(func(r *reader.Route) { r.Infinite, r.Leaper = true, image.Point{} }), ""},
			{diagram(0, 0, ""), ""},
			{diagram(3, 3, "k"), ""},
			{diagram(2, 1, "k?"), ""},
		} {
			row := s.Solve(c.rec)
			got, scene := row.Cells()[0].String(), row.Scene(picture.Details{Attacks: true, Distances: true})
			if got != c.status || (row.Err != nil) != (got == "") || scene.Title == "" {
				t.Errorf("record %d: got %q and %v, want %q", i, got, row.Err, c.status)
			}
		}
	}
}

func TestGameSpeaksAsChessProgramsDo(t *testing.T) {
	s := newSolver(t, "id", Options{})
	for _, c := range []struct{ fields, line, want string }{
		{"r3k3/8/8/8/8/8/5PPP/1R4K1 b q -", "a8a7 b1b2 a7a1 b2b1 a1b1", "24... Ra7 25. Rb2 Ra1+ 26. Rb1 Rxb1# 0-1"},
		{"7k/8/8/6Q1/8/8/8/K7 w - -", "g5g6", "24. Qg6 1/2-1/2"},
		{"7k/8/8/6Q1/8/8/8/K7 w - -", "a1a2", "24. Ka2 "},
	} {
		game, ok := s.Solve(puzzle(c.fields+" 3 24", c.line)).Game()
		if !ok {
			t.Fatalf("%s is no game", c.fields)
		}
		if got := string(game.AppendMovetext(nil)) + " " + game.Result(); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
		if fields, clock, number := game.EPD(); string(fields) != c.fields || clock != 3 || number != 24 || game.Chess960() {
			t.Errorf("%s: got %s, %d and %d", c.fields, fields, clock, number)
		}
	}
	for _, rec := range []*reader.Record{route(func(*reader.Route) {}), diagram(1, 1, "k"), {}} {
		if _, ok := s.Solve(rec).Game(); ok {
			t.Errorf("a record of kind %q is a game", rec.Kind)
		}
	}
}

func TestGradesYieldsClaimsPastTheBits(t *testing.T) {
	want := map[int]bool{0: true, 5: false, 31: true, 32: false, 33: true, 70: true}
	var report analysis.Report
	for _, claim := range slices.Sorted(maps.Keys(want)) {
		report.Grades = append(report.Grades, analysis.Grade{Claim: claim, Right: want[claim]})
	}
	j := judgementOf(&report)
	if got := maps.Collect(j.Grades); !maps.Equal(got, want) || j.Graded != 1|1<<5|1<<31 || j.Right != 1|1<<31 {
		t.Errorf("got %v, with the bits %b and %b", got, j.Graded, j.Right)
	}
	for last := range want {
		j.Grades(func(claim int, _ bool) bool {
			if claim > last {
				t.Errorf("it yields %d after being stopped at %d", claim, last)
			}
			return claim != last
		})
	}
}

func TestOptionsAddTheirColumns(t *testing.T) {
	for want, options := range map[string]Options{
		"": {Strict: true},
		"mate_result mate_in mate_keys mate_line": {Mate: 2},
		"ply move split perft":                    {Perft: 2, EachPly: true, Split: []Share{{"all", 1}}},
		"verdict findings detail":                 {Verify: true, Mate: 2, Perft: 2}, // those only say how deep to test
	} {
		if got := strings.Join(options.AddedColumns(), " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNewPlanRefusesBadOptions(t *testing.T) {
	for _, options := range []Options{
		{Mate: -1}, {Nodes: -1}, {Perft: 31}, {CrossCheck: "some"}, {Split: []Share{{"none", 0}}}, {Filter: Filter{Where: "("}},
		{Compared: &Program{}}, {Verify: true, Claims: map[string]string{"id": "guess"}},
	} {
		if _, err := NewPlan([]string{"id"}, options); err == nil {
			t.Errorf("%+v is taken", options)
		}
	}
}

func TestNextPlyWalksALineOnlyUnderEachPly(t *testing.T) {
	s := newSolver(t, "ply move status", Options{EachPly: true})
	for line, want := range map[string]string{
		"f3 e5 g4 Qh4": "[1 f2f3 normal][2 e7e5 normal][3 g2g4 normal][4 d8h4 checkmate]", "": "[0  normal]", "e4 e4": "[  ]",
	} {
		var got string
		for row := s.Solve(puzzle(rules.StartFEN, line)); row != nil; row = s.NextPly() {
			got += fmt.Sprint(row.Cells())
			if errors.Is(row.Err, code.IllegalMove) != (line == "e4 e4") {
				t.Errorf("%q: got %v", line, row.Err)
			}
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", line, got, want)
		}
	}
	s = newSolver(t, "fen", Options{})
	if s.Solve(puzzle(rules.StartFEN, "e4 e5")).Err != nil || s.NextPly() != nil {
		t.Error("a puzzle is not one good row")
	}
}

func TestOurFENAndSANReadBackAsTheSamePuzzle(t *testing.T) {
	random, s := rand.New(rand.NewPCG(1, 1)), newSolver(t, "fen solution_san solution_uci final_fen", Options{CrossCheck: "off"})
	for range 500 {
		start := rulestest.Scatter(random, 30)
		p := start
		var line []string
		for moves := p.AppendMoves(nil); len(moves) > 0 && len(line) < 12; moves = p.AppendMoves(nil) {
			m := moves[random.IntN(len(moves))]
			line = append(line, p.UCI(m))
			p.Play(m)
		}
		cells := s.Solve(puzzle(start.FEN(), strings.Join(line, " "))).Cells()
		row := s.Solve(puzzle(cells[0].String(), cells[1].String()))
		if got := row.Cells(); got[0].String() != start.FEN() || got[2].String() != strings.Join(line, " ") || got[3].String() != p.FEN() {
			t.Fatalf("%s %s reads back as %v, %v", start.FEN(), line, got, row.Err)
		}
	}
}

func TestTheCommonPathAllocatesNothing(t *testing.T) {
	s := newSolver(t, "id kind fen status checkers escapes legal_moves moves_uci "+
		"solution_uci solution_san final_fen found_themes distance path error", Options{CrossCheck: "off"})
	for _, rec := range []*reader.Record{
		{Kind: reader.Position, FEN: []byte(rules.StartFEN)}, puzzle(rules.StartFEN, "f2f3 e7e5 g2g4 d8h4"), route(func(*reader.Route) {}),
	} {
		rec.Number = 1
		testkit.Must(t, s.Solve(rec).Err)
		if n := testing.AllocsPerRun(100, func() { s.Solve(rec).Cells() }); n != 0 {
			t.Errorf("a %s allocates %v times", rec.Kind, n)
		}
	}
}
