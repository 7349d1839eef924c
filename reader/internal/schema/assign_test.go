package schema

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

const (
	kings   = "4k3/8/8/8/8/8/8/4K3 w - - 0 1"
	afterE4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
)

// tableOf takes a header and rows, parted by ¶, in which @ is a position.
func tableOf(text string) (t Table) {
	for line := range strings.SplitSeq(strings.ReplaceAll(text, "@", kings), "¶") {
		t.Rows = append(t.Rows, bytes.Split([]byte(line), []byte{','}))
	}
	return Table{Names: t.Rows[0], Named: true, Rows: t.Rows[1:]}
}

func rolesOf(t *testing.T, text string) *Roles {
	t.Helper()
	roles, err := Assign(tableOf(text), Choices{})
	testkit.Must(t, err)
	return &roles
}

func spell(roles *Roles) string {
	var words []string
	for _, guess := range roles.Guesses {
		words = append(words, guess.About+"="+guess.Answer)
	}
	if roles.HasGames() {
		words = append(words, "games")
	}
	if name := roles.LeadingOn(); name != "" {
		words = append(words, "then "+name)
	}
	return strings.Join(words, " ") + strings.Repeat("!", len(roles.Warnings))
}

func TestColumnsGetTheirRoles(t *testing.T) {
	for text, want := range map[string]string{ // with a ! for each warning
		"initialFen,moves,speed¶@,Ke2,blitz":                   "position=initialFen line=moves games",
		"initial_setup,pgn,rules¶@,Ke2,chess":                  "position=initial_setup line=pgn variant=rules games",
		"initialFen,moves¶@,Ke2":                               "position=initialFen line=moves",
		"initialFen,solution,speed¶@,Ke2,blitz":                "position=initialFen line=solution",
		"fen,initialFen,moves,speed¶@,@,Ke2,fast":              "position=fen line=moves",
		"pgn,solution¶e4 e5,g1f3":                              "line=solution game before=pgn",
		"opening,solution,game¶e4 e5,g1f3,17":                  "line=solution games",
		"setup_fen,setup_move¶@,e1e2":                          "position=setup_fen then setup_move",
		"fen,setup_fen,setup_move¶@,@,e1e2":                    "position=fen",
		"fen,move¶@,e1e2":                                      "position=fen line=move!",
		"fen,move,ply¶@,e1e2,3":                                "position=fen",
		"id,a.id,a.fen,b.rating¶1,2,@,900":                     "position=a.fen id=id",
		"a.fen,a.moves,b.moves,b.id¶@,Ke2,Kd1,1":               "position=a.fen line=a.moves",
		"n,p,q¶x,g2,a8":                                        "id=n from=p to=q",
		"fen,id¶@,{}":                                          "position=fen",
		"fen,solution_uci,moves¶@,e1e2,3":                      "position=fen solution=solution_uci",
		"fen,pgn¶4k3/8/8/8/8/8/8/4K3 w - - 0 2,1. e4 e5¶@,Ke2": "position=fen line=pgn",
		"fen,moves¶@,3":                                        "position=fen",
		"fen,bm¶@,Ke2":                                         "position=fen",
		"fen,src.moves,src.initialFen,src.speed¶@,Ke2,@,blitz": "position=fen",
		"fen,solution¶@,1. R-K2":                               "position=fen!",
		"fen,pv¶@,Ke2":                                         "position=fen line=pv",
		"fen,value¶@,3¶@,4¶@,e4":                               "position=fen",
		"fen,kind¶@,short fork":                                "position=fen themes=kind",
		"a,b,c¶x,@,300¶y,@,3600":                               "position=b id=a rating=c!",
		"a,b,c¶x,@,299¶x,@,3601":                               "position=b",
		"line,b,score¶1,@,900":                                 "position=b",
		"a,b¶900,@¶900,@":                                      "position=b",
		"id,moves¶a,e4 e5":                                     "line=moves id=id games",
		"id,moves¶a,Ke2 Ke7":                                   "id=id",
		"p,q,r¶g2,a8,a3 b4 c4":                                 "from=p to=q",
		"fen,pgn¶" + afterE4 + ",1. e4":                        "line=pgn last position=fen games",
		"final_fen,pgn¶@,e4 e5 d4":                             "line=pgn last position=final_fen games",
		"fen,pgn¶" + afterE4 + ",1. e4 e5 2. d4":               "source game=pgn position=fen",
		"fen,pgn¶@,1. e4 e5 2. c4":                             "source game=pgn position=fen",
		"fen,moves¶@,1. e4 e5 2. d4":                           "position=fen line=moves",
		"fen,moves,best¶" + afterE4 + ",e4,e5":                 "position=fen line=best!",
		"fen,moves,reply¶" + afterE4 + ",e4,No idea":           "source game=moves position=fen",
		"fen,start_fen,moves¶4k3/8/8/8/8/8/4K3/8 b - -,@,Ke2":  "position=start_fen line=moves last position=fen",
		"fen_after,uci¶@,e7e8":                                 "played=uci position=fen_after",
		"fen_after,uci,solution¶@,e7e8,Ke2":                    "position=fen_after line=solution",
		"fen_after,fen_before,uci¶" + afterE4 + ",@,e1e2":      "position=fen_before line=uci",
		"fen,san¶@,Ke8":                                        "position=fen!",
		"fen,moves¶@,Ke8":                                      "position=fen line=moves",
		"id,fen¶e2,@":                                          "position=fen id=id",
		"fen,note¶@,a long way to go":                          "position=fen",
		"fen,task¶@,short_0001":                                "position=fen",
		"fen,m1,m2,m3,m4¶@,Ke2,Ke7,,900":                       "line ends in=m3 position=fen line=m1!",
		"fen,move1,move2¶@,Ke2,Kd1":                            "position=fen line=move1!",
		"game,from,to¶e4 e5 Nf3,f1,b5":                         "line=game games",
		"moves,pgn¶e2e4 e7e5,1. e4 e5":                         "line=moves games",
		"moves,next¶e2e4 e7e5,Nf3":                             "line=next game before=moves",
		"moves,solution¶e2e4 e7e5,Nf6":                         "line=solution game before=moves",
		"input,target¶1. e4 e5 2.,Nf3":                         "line=target game before=input",
		"fen,pgn,rules,time_class¶@,e4,chess,daily":            "line=pgn variant=rules last position=fen games",
	} {
		if got := spell(rolesOf(t, text)); got != want {
			t.Errorf("%s:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestAFlagOutweighsASchemaAndASchemaGivesAnUnknownNameItsRole(t *testing.T) {
	defer func(known []*schema) { schemas = known }(schemas)
	schemas = append(slices.Clip(schemas), &schema{keys: [][]string{{"stellung"}, {"nr"}}, roles: map[Role][]string{ID: {"nr"}}})
	for text, want := range map[string]string{"fen,Stellung,Nr.1,NR¶@,x,y,7": "position=fen id=NR", "fen,NR¶@,7": "position=fen"} {
		if got := spell(rolesOf(t, text)); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
	roles, err := Assign(tableOf("fen,Stellung,NR¶@,x,7"), Choices{Columns: [RoleCount]string{ID: "2"}})
	if got := spell(&roles); err != nil || got != "position=fen id=Stellung" {
		t.Errorf("got %s and %v", got, err)
	}
}

func TestTheFirstRecordSettlesOnlyWhatNoLaterOneCanChange(t *testing.T) {
	for text, want := range map[string]bool{
		"fen,moves,n¶@,Ke2,x": true, "fen,n¶@,3": true, "fen,bm¶@,": true, "from,to¶a1,b2": true, "input¶x": true,
		"fen,note¶@,x": false, "fen,moves¶@,e4": false, "fen,pgn¶@,Ke2": false, "fen,moves¶@,": false, "fen,moves,n¶@,Ke2,": false,
		"fen¶oops": false, "state¶@": false, "fen,¶@,3": false, "fen,moves,kind¶@,Ke2,fork": false, "a,from,to¶,a1,b2": false, "fen": false,
		"PuzzleId,FEN,Moves¶a,@,e2e4 e8e7": true, "id,FEN,Moves¶a,@,e2e4 e8e7": false,
	} {
		if _, isSettled := AssignByFirst(tableOf(text), Choices{}); isSettled != want {
			t.Errorf("%s: got %t", text, isSettled)
		}
	}
}

func TestLinesShowTheSetupMove(t *testing.T) {
	const even, odd, numbered = "e1e2 e8e7", "e1e2", "1. Ke2 Ke7"
	for _, c := range []struct {
		id    string
		lines []string
		games int
		want  string
	}{
		{"id", []string{even, even, even, odd}, 0, "yes"},
		{"id", []string{even, even, odd}, 0, "no!"},
		{"puzzle_id", []string{even, even, odd}, 0, "no!"},
		{"PuzzleId", []string{even, even, odd}, 0, "yes"},
		{"PuzzleId", []string{even, odd}, 0, "yes"},
		{"PuzzleId", []string{even, odd, odd}, 0, "no!"},
		{"id", []string{even, odd, odd, odd}, 0, "no"},
		{"id", append(slices.Repeat([]string{even}, 6), odd, odd), 0, "yes"},
		{"id", append(slices.Repeat([]string{even}, 5), odd, odd), 0, "no!"},
		{"id", []string{even, even}, 1, "no"},
		{"id", []string{even, even, even}, 1, "yes"},
		{"id", []string{numbered, numbered, even}, 0, "no"},
		{"id", []string{numbered, even}, 0, "yes"},
	} {
		roles := rolesOf(t, c.id+",FEN,Moves¶a,@,e1e2")
		var evidence SetupEvidence
		for i, line := range c.lines {
			evidence.Add([]byte(line), i < c.games)
		}
		has := evidence.Decide(roles, &roles.Notes)
		if got := spell(roles); !strings.HasSuffix(got, "setup move="+c.want) || has != (c.want == "yes") {
			t.Errorf("%v: got %t and %s", c, has, got)
		}
	}
	for text, isRuledOut := range map[string]bool{
		"fen,moves¶@,Ke2": false, "fen,solution¶@,Ke2": false,
		"fen,best_move¶@,Ke2": true, "fen,pgn¶@,Ke2": true, "moves¶e4 e5": true, "pgn,solution¶e4 e5,g1f3": true,
	} {
		if reason := rolesOf(t, text).NoSetupMove(); (reason != "") != isRuledOut {
			t.Errorf("%s: got %q", text, reason)
		}
	}
}

func TestAGameWithoutAPositionNeedsNumbersOrFourPlies(t *testing.T) {
	for line, want := range map[string]bool{
		"e4 e5 d4 d5": true, "e4 e5 d4": false, "1. e4 e5": true, "1. e4": false, "Ke2 Ke7 Kd1 Kd8": false,
	} {
		if IsGameWithoutPosition([]byte(line), false) != want || IsGameWithoutPosition([]byte(line), true) != (line[0] != 'K') {
			t.Errorf("%s is not %t", line, want)
		}
	}
}

func TestATagIsALabelInAnySpellingAndAnOpcodeInOne(t *testing.T) {
	for name, want := range map[string][2]Role{
		"id": {ID, ID}, "themes": {Themes, Themes}, "Puzzle_Id": {ID, None}, "Rating": {Rating, None}, "I.D.": {ID, None},
		"_id": {ID, None}, "Round": {None, None}, "Event": {None, None}, "": {None, None},
	} {
		if got := [2]Role{LabelOfTag([]byte(name)), LabelOfOpcode([]byte(name))}; got != want {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
		if MayBeLabel([]byte(name)) != (want[0] != None) {
			t.Errorf("%s: the quick test differs", name)
		}
	}
}

func TestOneFieldSuitsItsNameOnlyIfItsValueDoes(t *testing.T) {
	for text, want := range map[string]bool{
		"moves=oops": true, "moves:3": false, `moves:["oops"]`: true, "value=Ke2": true, "value=oops": false,
		"fen=oops": true, "board=oak": false, "board=" + kings: true, "id:3": true, "id:{}": false,
	} {
		at := strings.IndexAny(text, "=:") // for text, or for other JSON
		f := field.Field{Name: []byte(text[:at]), Value: []byte(text[at+1:]), JSON: text[at] == ':'}
		if ReadName(f.Name).Suits(&f) != want {
			t.Errorf("%s is not %t", text, want)
		}
	}
}

func TestAnswersAreKnownByAnyOfFourWays(t *testing.T) {
	choices := Choices{Answers: []string{"mine"}}
	for name, want := range map[string]bool{"BM": true, "Mine": true, "src.x": true, "move": true, "best": false} {
		if choices.MayBeAnswer([]byte(name)) != want {
			t.Errorf("%s is not %t", name, want)
		}
	}
}

func TestKeysBecomeColumnsUpToTheLimit(t *testing.T) {
	var table Table
	var fields []field.Field
	for i := range limit.Columns + 1 {
		fields = field.Append(fields, field.NumberedName(i), []byte("a"))
	}
	table.Add(fields[1:2])
	table.Add(fields)
	if len(table.Names) != limit.Columns || string(table.Names[0]) != "column2" || len(table.Rows[1]) != limit.Columns {
		t.Errorf("got %d columns", len(table.Names))
	}
}

func TestASchemaIsNamedOnlyIfTheLineIsItsOwn(t *testing.T) {
	for text, want := range map[string]string{
		"PuzzleId,FEN,Moves¶a,@,e1e2":                       "the Lichess puzzle dump",
		"fen,line,rating¶@,e1e2,900":                        "Lichess Racer or Storm",
		"fen,line,rating¶@,7,900":                           "",
		"fen,line,rating,depth¶@,e1e2,900,20":               "",
		"createdAt,perf,speed,moves¶1,a,b,e4":               "Lichess games",
		"p.fen,p.solution,p.plays,p.lastMove¶@,e1e2,3,e7e8": "the Lichess puzzle API",
		"fen,legal_moves¶@,5":                               "puzzlemill's own columns",
		"fen,moves¶@,e1e2":                                  "",
	} {
		if got := rolesOf(t, text).Schema(); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestThePlaceGoesByAFlagAndThenByWhatStandsBesideAGame(t *testing.T) {
	for _, c := range []struct {
		text    string
		choices Choices
		want    Place
	}{
		{"moves¶e4 e5", Choices{}, AsRead},
		{"moves¶e4 e5", Choices{AtEnd: Yes}, AtEnd},
		{"moves¶e4 e5", Choices{AsksPosition: Yes}, AtEndOfGames},
		{"moves,reply¶e4 e5,yes", Choices{}, AtEndOfGames},
		{"moves,reply¶e4 e5,yes", Choices{AtEnd: No}, AsRead},
		{"moves,reply¶e4 e5,yes", Choices{AsksPosition: No}, AsRead},
		{"moves,legal_moves¶e4 e5,20", Choices{}, AsRead},
		{"moves,legal_moves¶e4 e5,29", Choices{}, AtEndOfGames},
		{"input,legal_moves¶1. e4 e5,20", Choices{}, AsRead},
		{"moves,status,turn¶e4 e5,resign,white", Choices{}, AsRead},
		{"moves,reply,createdAt,perf,speed¶e4 e5,gg,1,a,b", Choices{}, AsRead},
		{"fen,moves,reply¶@,Ke2,yes", Choices{AsksPosition: Yes}, AsRead},
		{"pgn,solution¶e4 e5,Nf3", Choices{AtEnd: Yes}, AsRead},
		{"pgn,solution¶e4 e5,Nf3", Choices{AtEnd: No}, AtStart},
		{"pgn,solution¶e4 e5,Nf3", Choices{Columns: [RoleCount]string{Moves: "pgn"}}, AtEndOfGames},
	} {
		roles, err := Assign(tableOf(c.text), c.choices)
		if got := roles.SettlePlace(&c.choices); err != nil || got != c.want {
			t.Errorf("%s with %+v: got %d and %v, want %d", c.text, c.choices, got, err, c.want)
		}
	}
}
