package judge

import "testing"

// The solutions here are Popeye's.
const (
	soleHelpmate  = "3k4/3B4/8/2K1B3/8/8/8/8 b - - 0 1"  // Ke7 Kc6 Kd8 Bf6
	twoHelpmates  = "3K4/k7/8/8/8/8/4R3/8 b - - 0 1"     // Ka6 or Ka8, and then Kc7 Ka7 Ra2
	dualHelpmate  = "8/8/8/2p5/2R5/8/3K4/k7 b - - 0 1"   // Ka2, Kc1 or Kc2, Ka1 Ra4
	selfmate      = "K7/2qB4/3Q4/k7/8/8/8/8 w - - 0 1"   // Qa3+ Kb6 Qa7+ Qxa7
	selfmateInOne = "8/8/4R3/5k2/7K/8/6Q1/6q1 w - - 0 1" // Qg4+ Qxg4
	stalemate     = "8/8/8/1p1B4/8/3K4/8/k7 w - - 0 1"   // Kc2 b4 Bb3
)

func TestAGoalIsProvedAndHoldsTheLine(t *testing.T) {
	wantOutcomes(t, Options{}, [][2]string{
		{"ok", book("Event=Helpmate in two", soleHelpmate, "*")},
		{"ok", book("Event=Helpmates|Stipulation=H#2", soleHelpmate, "1... Ke7 *")},
		{"ok", book("Event=Helpmate|Stipulation=h#2*", soleHelpmate, "1... Ke7 (1... Kxd7?) 2. Kc6 Kd8 3. Bf6# 1-0")},
		{"ok", "fen,stipulation,moves\n" + soleHelpmate + ",h#2,d8e7 c5c6 e7d8 e5f6"},
		{"wrong wrong_answer", book("Stipulation=h#2", soleHelpmate, "1... Ke7 2. Kd5 *")},
		{"wrong wrong_answer", book("Stipulation=h#2", soleHelpmate, "1... Ke7 (1... Kxd7) *")},
		{"wrong not_forced", book("Stipulation=h#1", soleHelpmate, "*")},
		{"wrong shorter_mate", book("Stipulation=h#3", soleHelpmate, "*")},
		{"ok", book("Stipulation=h#1.5", "8/3Bk3/8/2K1B3/8/8/8/8 w - - 0 1", "1. Kc6 Kd8 2. Bf6# *")},

		{"ok", book("Event=Selfmate in 2", selfmate, "1. Qa3+ Kb6 2. Qa7+ Qxa7# 0-1")},
		{"ok", "fen,goal,moves\n" + selfmate + ",s#2,d6a3 a5b6 a3a7 c7a7"},
		{"wrong not_forced", book("Stipulation=s#2", selfmate, "1. Qd5+ *")},
		{"wrong not_forced", book("Stipulation=s#2", selfmate, "1. Qa3+ Kb6 2. Qb4+ *")},
		{"wrong shorter_mate", book("Stipulation=s#2", selfmateInOne, "1. Qg4+ Qxg4# *")},

		{"ok", book("Stipulation==2", stalemate, "1. Kc2 b4 2. Bb3 1/2-1/2")},
		{"ok", book("Event=White to play and stalemate in 2", stalemate, "*")},
		{"wrong not_forced", book("Stipulation==2", stalemate, "1. Kc2 b4 2. Kb3 *")},
		{"ok (legal)", book("Event=Match, +3 =2 -1", stalemate, "1. Kc3 *")},
	})
}

func TestACookIsASolutionThatTheRecordLacks(t *testing.T) {
	const first, both = "1... Ka6 2. Kc7 Ka7 3. Ra2# *", "1... Ka6 (1... Ka8 2. Kc7 Ka7 3. Ra2#) 2. Kc7 Ka7 3. Ra2# *"
	const olive = "---\nalgebraic:\n  white: [Kd8, Re2]\n  black: [Ka7]\nstipulation: h#2\nsolution: |\n"
	wantOutcomes(t, Options{}, [][2]string{
		{"wrong second_solution", book("Stipulation=h#2", twoHelpmates, "*")},
		{"wrong second_solution", book("Stipulation=h#2", twoHelpmates, first)},
		{"wrong second_solution", book("Stipulation=h#2", dualHelpmate, "1... Ka2 *")},
		{"wrong second_solution", book("Event=Book 2 solutions|Stipulation=h#2", twoHelpmates, first)},
		{"ok", book("Stipulation=h#2", twoHelpmates, both)},
		{"ok", book("Stipulation=h#2 2.1.1.1", twoHelpmates, first)},
		{"ok", book("Stipulation=h#2 1.2.1.1", dualHelpmate, "*")},
		{"ok", book("Event=Helpmate in 2 (two solutions)", twoHelpmates, "*")},
		{"ok", book("Stipulation=h#2|Solutions=2", twoHelpmates, "*")},
		{"ok", book("Stipulation=h#2", twoHelpmates, "{2 solutions} "+first)},
		{"ok", olive + "  1.Ka7-a6 Kd8-c7 2.Ka6-a7 Re2-a2 #\n  1.Ka7-a8 Kd8-c7 2.Ka8-a7 Re2-a2 #\n"},
		{"wrong second_solution", olive + "  1.Ka7-a6 Kd8-c7 2.Ka6-a7 Re2-a2 #\n"},
		{"ok", olive + "  1...Ka6 2.Kc7\n  1... Ka8 2.Kc7\n"},
		{"wrong second_solution", olive + "  1...Kd8-c7 2.Ka7-a8 Re2-a2 #\n  1.Ka7-a6 Kd8-c7 2.Ka6-a7 Re2-a2 #\n"},
		{"wrong second_solution", olive + "  1.Ka7-b8 ?\n  1.Kb6? Kc7\n  1.Ka7-a6 Kd8-c7 2.Ka6-a7 Re2-a2 #\n"},
		{"ok", olive + "  1.Ka7-a6\nintended-solutions: 2.1.1.1\n"},
		{"wrong contradiction", book("Stipulation=h#2 3 solutions", twoHelpmates, both)},

		{"ok", book("Stipulation=#2 2 solutions", ladder+"0 1", "1. Rb7 Kg8 2. Ra8# *")},
		{"wrong second_solution", book("Stipulation=#2 1 solution", ladder+"0 1", "*")},
		{"wrong contradiction", book("Stipulation=#2 3 solutions", ladder+"0 1", "*")},
		{"unknown untested", book("Stipulation=mate in 1-2, 5 solutions", ladder+"0 1", "1. Rb7 *")},
		{"unknown untested", book("Event=White to play and win, 5 solutions", ladder+"0 1", "1. Rb7 (1. Ra7) Kg8 2. Ra8# *")},
	})
}

func TestAnswersAboutAGoalAreGraded(t *testing.T) {
	const head, one, other = "fen,goal,solutions\n", "a7a6-d8c7-a6a7-e2a2", "a7a8-d8c7-a8a7-e2a2"
	wantOutcomes(t, Options{}, [][2]string{
		{"ok", head + twoHelpmates + ",h#2," + other + " " + one},
		{"ok", head + twoHelpmates + ",h#2,2"},
		{"ok", head + twoHelpmates + ",h#2 2.1.1.1," + other + " " + one},
		{"ok", head + twoHelpmates + ",h#1,[]"},
		{"ok", head + selfmate + ",#1,[]"},
		{"wrong wrong_answer second_solution", head + twoHelpmates + ",h#2," + one},
		{"wrong wrong_answer", head + selfmate + ",s#2,d6a3 d6d5"},
		{"wrong wrong_answer", "fen,stipulation,goal_result\n" + selfmate + ",s#2,none"},
		{"unknown untested", "fen,goal_result\n" + selfmate + ",solved"},
	})
}

func TestAGoalThatNoSearchSettlesIsOwnedUpTo(t *testing.T) {
	for _, tags := range []string{
		"Event=Helpmate", "Event=h#2 Circe", "Stipulation=ser-h#2", "Stipulation=hs#2", "Stipulation=r#2", "Stipulation=s#2.5",
		"Stipulation=h#2|Condition=Madrasi", "Stipulation=h#2 b) Kd8-e8", "Event=White stalemates in 2",
	} {
		wantOutcomes(t, Options{}, [][2]string{{"unknown untested", book(tags, soleHelpmate, "*")}})
	}
	wantOutcomes(t, Options{}, [][2]string{{"unknown out_of_budget", book("Stipulation=h#101", soleHelpmate, "*")}})
}
