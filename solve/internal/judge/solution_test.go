package judge

import (
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
)

// The chess of these is from python-chess.
const (
	smothered = "5r1k/6pp/7N/3Q4/8/8/8/K7 w - - 0 1"      // only Qg8+ Rxg8 Nf7 mates in 2
	twoWays   = "K7/8/3N4/1p6/k7/8/4Q3/8 w - - 0 1"       // only Qb2, with Ka5 Qxb5 and b4 Qa2
	doubled   = "2r3k1/5ppp/8/8/8/8/4R3/K3R3 w - - 0 1"   // only Re8+ Rxe8 Rxe8
	careless  = "4r1k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1" // Rd7 allows Re1 mate
	cornered  = "7k/R7/8/8/8/8/8/KR6 b - - 0 1"           // Kg8 Rb8 mates
	lone      = "1k6/8/2K5/8/8/8/8/3R4 w - - 0 1"         // only Ra1 mates in 2, and Kb6 in 3
	rooks     = ladder + "0 1"
)

// book returns a game in PGN. The tags are as "Event=Mate in 2|Result=1-0".
func book(tags, fen, moves string) (text string) {
	for tag := range strings.SplitSeq("FEN="+fen+"|"+tags, "|") {
		if name, value, ok := strings.Cut(tag, "="); ok {
			text += "[" + name + " \"" + value + "\"]\n"
		}
	}
	return text + "\n" + moves + "\n"
}

func wantOutcomes(t *testing.T, options Options, cases [][2]string) {
	t.Helper()
	options.Verify = true
	for _, c := range cases {
		if got := outcome(t, c[1], options, 0); got != c[0] {
			t.Errorf("%q: got %q, want %q", c[1], got, c[0])
		}
	}
}

func TestAStipulationIsAClaimWhereverItStands(t *testing.T) {
	for key, want := range map[string]string{"Qg8+": "ok", "Nf7+": "wrong not_forced"} {
		wantOutcomes(t, Options{}, [][2]string{
			{want, book("White=Mate in two|Black=White to move", smothered, key)},
			{want, book("Stipulation=#2", smothered, key)},
			{want, book("Event=#17|Task=White mates in 2", smothered, key)},
			{want, book("Event=Mates in 1-3", smothered, key)},
			{want, book("Event=White to play and mate in at most 2", smothered, key)},
			{want, book("Themes=Mate in 2", smothered, key)},
			{want, book("", smothered, "{#2} 1. "+key)},
			{want, "Problem 4: mate in two\n" + smothered + "\n1. " + key + "\n"},
			{want, "fen,title,solution\n" + smothered + ",Mate in 2," + key},
			{want, smothered + "|Mate in 2|" + key},
			{want, `{"fen":"` + smothered + `","description":"Checkmate in two moves","solution":"` + key + `"}`},
			{want, smothered + ` c0 "mate in 2"; pv ` + key + ";"},
		})
	}
	wantOutcomes(t, Options{}, [][2]string{
		{"ok", book("Event=Mate in 2", smothered, "*")},
		{"ok", "fen,themes\n" + smothered + ",mateIn2"},
		{"wrong not_forced", "fen,themes\n" + smothered + ",mateIn1"},
		{"wrong shorter_mate", book("Event=Mate in 3", smothered, "Qg8+")},
		{"wrong wrong_length", book("Event=Mate in 1", smothered, "Qg8+ Rxg8 Nf7#")},
		{"ok", book("Event=Black to move. White mates in 1", cornered, "1... Kg8 2. Rb8#")},
		{"ok (legal)", book("Event=Puzzle #2|Round=#3", smothered, "{[%eval #2] Black threatens mate in 9} Nf7+")},
		{"ok (legal)", "[Event \"Mate in 2\"]\n\n1. f3 e5 2. g4 Qh4# 0-1"},
		{"ok (legal)", "fen,solution,explanation\n" + smothered + ",Nf7+,It misses mate in 2"},
	})
	wantOutcomes(t, Options{Stipulation: analysis.NoStipulations}, [][2]string{{"ok (legal)", book("Event=#2", smothered, "Nf7+")}})
	wantOutcomes(t, Options{Stipulation: "Round"}, [][2]string{{"ok", book("Event=#1|Round=#2", smothered, "Qg8+")}})
}

func TestWhatCannotBeTestedIsNeverPassed(t *testing.T) {
	wantOutcomes(t, Options{}, [][2]string{
		{"unknown untested", book("Event=Series helpmate in 1", careless, "Rd7 Re1#")},
		{"unknown untested", book("Stipulation=r#2", smothered, "Qg8+ Rxg8 Nf7#")},
		{"unknown untested", book("", smothered, "{White to play and draw} Nf7+")},
		{"unknown untested", book("Event=White to play and win", smothered, "Nf7+")},
		{"ok", book("Event=White to play and win", smothered, "Qg8+ Rxg8 Nf7#")},
		{"wrong not_mate untested", book("Event=hs#1", careless, "Rd7 Re2#")},
	})
}

func TestSignsAndClaimsMustAgree(t *testing.T) {
	wantOutcomes(t, Options{}, [][2]string{
		{"wrong not_mate", smothered + " Qg8#"},
		{"wrong not_mate", smothered + " Qg8 mate"},
		{"wrong not_mate", smothered + " Qg8# Rxg8 Nf7#"},
		{"wrong not_mate", smothered + " Qg8+ (Nf7#? Rxf7) Rxg8 Nf7#"},
		{"wrong not_mate", "1. e4 f6 2. Qh5# 1-0"},
		{"wrong not_mate", "startpos moves e4 f6 Qh5#"},
		{"wrong not_mate", smothered + " bm Nf7#;"},
		{"ok", back + "bm Ra8#;"},
		{"ok", smothered + " dm 2; pv Qg8+ Rxg8;"},
		{"wrong not_forced", smothered + " dm 2; pv Qg8+ Rxg8 Nxg8;"},
		{"wrong contradiction", smothered + " bm #2; dm 3;"},
		{"wrong contradiction", smothered + " bm #2; dm -2;"},
		{"wrong contradiction", smothered + " bm Qg8+; am Qg8+;"},
		{"wrong contradiction", smothered + " dm 2; am Qg8+;"},
		{"wrong contradiction", book("Event=Mate in 2|Site=Mate in 3", smothered, "Qg8+")},
		{"wrong contradiction", book("Event=Black to move", smothered, "Nf7+")},
		{"wrong contradiction", book("Result=0-1", smothered, "Qg8+ Rxg8 Nf7#")},
		{"wrong solver_mated", careless + " Rd7 Re1#"},
		{"wrong solver_mated", book("Event=Mate in 1", careless, "Rd7 Re1# *")},
		{"wrong solver_mated", book("Event=White mates in 1", careless, "Rd7 Re1# 0-1")},
		{"ok", book("Themes=mateIn1", careless, "Rd7 Re1# 0-1")},
		{"ok", book("Event=Black to play and mate in 1", careless, "Rd7 Re1# *")},
		{"wrong not_forced", book("Event=White to move, Black mates in 1", careless, "Rd7 Re1# 0-1")},
		{"ok", cornered + " dm -1; pv Kg8 Rb8#;"},
		{"ok", cornered + " ce -32000; pv Kg8 Rb8#;"},
	})
}

func TestEveryVariationIsWalked(t *testing.T) {
	for tags, notForced := range map[string]string{"": "doubtful not_forced", "Event=Mate in 2": "wrong not_forced"} {
		wantOutcomes(t, Options{}, [][2]string{
			{"ok", book(tags, twoWays, "1. Qb2 Ka5 (1... b4 2. Qa2#) 2. Qxb5#")},
			{"ok", book(tags, twoWays, "1. Qb2 Ka5 (1... b4 2. Qa2# (2. Qxb4+? Kxb4)) 2. Qxb5#")},
			{notForced, book(tags, twoWays, "1. Qb2 Ka5 (1... b4 2. Qxb4+) 2. Qxb5#")},
			{"wrong illegal_move", book(tags, twoWays, "1. Qb2 Ka5 (1... b4 2. Qa2# (2. Qb5? Kb4)) 2. Qxb5#")},
			{"ok", book(tags, doubled, "1. Re8+ (1. Re7? h6) (1. -- h6) Rxe8 2. Rxe8#")},
			{notForced, book(tags, doubled, "1. Re8+ (1. Re7 Rc7 2. Re8#) Rxe8 2. Rxe8#")},
			{"ok", book(tags, doubled, "1. Re8+ (1. Re7? Rc7 2. Re8#) (1. Re6 $4 Rc7 2. Re8#) Rxe8 2. Rxe8#")},
			{"ok", book(tags, doubled, "1. Re7? (1. Re8+ Rxe8 2. Rxe8#) h6")},
			{"ok", book(tags, rooks, "1. Ra7 (1. Rb7) Kg8 2. Rb8#")},
			{"wrong second_solution", book(tags, rooks, "1. Ra7 (1. Rb7?) Kg8 2. Rb8#")},
		})
	}
	wantOutcomes(t, Options{}, [][2]string{
		{"wrong second_solution", book("Event=Mate in 2", rooks, "1. Ra7")},
		{"ok", rooks + " bm Ra7 Rb7; pv Ra7 Kg8 Rb8#;"},
		{"ok (legal)", book("", doubled, "1. Re7 h6 (1... Rc7 2. Re8#) 2. Ra7")},
		{"doubtful not_forced", book("", doubled, "1. Kb2 h6 (1... Rb8+ 2. Ka3 Rb7 3. Re8#) 2. Re7")},
		{"wrong illegal_move", "1. e4 (1. d4 d4) e5 *"},
		{"ok (legal)", "1. e4 (1. f3 e5 2. g4 Qh4#) e5 *"},
	})
}

func TestNoClaimHidesBehindAnother(t *testing.T) {
	wantOutcomes(t, Options{}, [][2]string{
		{"wrong shorter_mate", book("", lone, "1. Kb6 Ka8 (1... Kc8 2. Rd2 Kb8 3. Rd8#) 2. Rd8#")},
		{"wrong shorter_mate", book("Event=Mate in 3 or less", lone, "1. Kb6")},
		{"wrong not_forced", book("Event=Mate in 2", lone, "1. Ra1 (1. Kb6 Kc8 (1... Ka8 2. Rd8#))")},
		{"wrong not_forced", book("Event=Mate in 2|Site=Helpmate Club", lone, "1. Rd7")},
		{"unknown untested", book("Event=Mate in 2|Condition=Circe", lone, "1. Rd7")},
		{"wrong shorter_mate", book("Themes=Mate In 3", lone, "1. Ra1")},
		{"wrong wrong_answer", lone + " bm Rd7; pv Ra1 Kc8 Ra8#;"},
		{"wrong wrong_length", "r5rk/5p1p/5R2/4B3/8/8/7P/7K w - - dm 3; pv Ra6+ Rg7 Rxa8#;"},
		{"unknown out_of_budget", `8/8/8/3k4/8/8/8/K1R4R w - - c0 "mate in 12 or less"; am Rhd1+;`},
		{"ok", "fen,mate_in,solution\n" + lone + ",2,Ra1"},
		{"wrong not_forced", "fen,mate_in,solution\n" + lone + ",2,Rd7"},
		{"wrong not_forced", "fen,Mate in,solution\n" + lone + ",2,Rd7"},
		{"ok", book("Event=Mate in two", "2r3k1/5ppp/8/8/8/3R4/3R1PPP/6K1 w - - 0 1",
			"1. Ra2? (1. Rd8+! Rxd8 2. Rxd8#) 1... Rc1+ 2. Rd1 Rxd1# *")},
	})
}

func TestOnlyAFalseClaimIsWrong(t *testing.T) {
	const (
		win       = "Event=White to play and win"
		queenUp   = "7k/5K2/8/8/8/8/8/6Q1 w - - 0 1" // Qg6 is stalemate, and Qg7 mate
		shuffling = "1. Ra2 Kg8 2. Ra6 Kh8 3. Ra2 Kg8 4. Ra6 Kh8"
	)
	wantOutcomes(t, Options{}, [][2]string{
		{"ok", book(win, doubled, "1. Re8+ Rxe8 2. Rxe8#")},
		{"unknown untested", book(win, doubled, "1. Re7 Rc7 2. Re8#")},
		{"unknown untested", book(win, rooks, "1. Ra7 Kg8 2. Rb8#")},
		{"unknown untested", book(win, back+"0 1", "1. Ra7 Kh8 2. Ra8#")},
		{"wrong not_forced untested", book(win+"|Site=Mate in 2", doubled, "1. Re7 Rc7 2. Re8#")},
		{"doubtful not_forced", book("Result=1-0", doubled, "1. Re7 Rc7 2. Re8#")},
		{"wrong contradiction", book(win, queenUp, "1. Qg6")},
		{"wrong contradiction", book("Result=1-0", queenUp, "1. Qg6")},
		{"wrong contradiction", book(win, rooks, shuffling)},
		{"ok", book(win, queenUp, "1. Qg6?? (1. Qg7#)")},
		{"ok (legal)", book("Result=1/2-1/2", queenUp, "1. Qg6")},
		{"ok (legal)", book("Result=1-0|TimeControl=60+0", rooks, shuffling)},
		{"doubtful contradiction", book("Result=1-0|TimeControl=60+0", queenUp, "1. Qg6")},
		{"ok (legal)", book("TimeControl=60+0|Termination=Black resigned, mate in 3", doubled, "1. Re7")},
		{"doubtful shorter_mate", book("Event=My study: #3", doubled, "1. Re8+")},
		{"wrong shorter_mate", book("Event=#3", doubled, "1. Re8+")},
		{"ok (legal)", book("", careless, "1. Rd7?? Re1#")},
		{"ok (legal)", book("TimeControl=-|Termination=Normal", rooks, "1. Ra7 Kg8 2. Rb8#")},
		{"ok (legal)", book("Termination=White wins", doubled, "1. Re7")},
		{"wrong not_forced", book("TimeControl=60+0|White=Mate in 2", doubled, "1. Re7")},
		{"unknown untested", book("", rooks, "{Play and win} 1. Ra7 Kg8 2. Rb8#")},
		{"ok", "fen,solution_san,src.TimeControl\n" + doubled + ",Re8+ Rxe8 Rxe8#,60+0"},
		{"ok (legal)", book("TimeControl=60+0|White=MateIn1", doubled, "1. Re7 Rc7 2. Re8#")},
		{"wrong not_forced", book("TimeControl=60+0|Event=Mate in 2", doubled, "1. Re7 Rc7 2. Re8#")},
		{"doubtful not_forced", book("TimeControl=60+0|PuzzleId=a", doubled, "1. Re7 Rc7 2. Re8#")},
		{"ok (legal)", "fen,solution_san,turn,draw,legal_moves,pieces,path\n" + doubled + ",Re7,23,false,Re7 Re8,K R R,img/1.png"},
		{"unknown untested", "fen,solution_san,status\n" + doubled + ",Re7,published"},
		{"ok (legal)", "moves,status,turn\ne4 e5 Nf3,resign,black"},
		{"wrong wrong_answer", "moves,final_status\ne4 e5 Nf3,checkmate"},
		{"wrong wrong_answer", "fen,solution_san,legal_moves\nstartpos,e4 e5,21"},
	})
}

func TestOnlyAThemeHoldsALineWithoutMateToItsLength(t *testing.T) {
	const line = "fen,solution_uci,themes,title\n" + back + "0 1,a1a7 g8h8 a7a6,"
	wantOutcomes(t, Options{}, [][2]string{
		{"wrong wrong_length not_mate", line + "mateIn1,"},
		{"wrong not_forced", line + ",Mate in 1"},
	})
}
