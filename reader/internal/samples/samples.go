// Package samples holds small inputs of every format, sound and damaged, for tests and as seeds for fuzzing.
package samples

import "strings"

const outside = " stands outside any game, as a game ends at its result"
const unclosedBlock = `bad_record: the block is not closed by the line "e"`

// A Sample is an input, in which @ is a position, and its records as "line id fen moves rating themes", parted by |.
type Sample struct{ Input, Want string }

// All are by what they show.
var All = map[string]Sample{
	"semicolons and titles":   {"My puzzles\n\nsep=;\n;;\nElo;Fen;ID\n6608.0;@;a\n;;\n700;@;b;extra", "6 a @ 6608.0|8 b @ 700"},
	"tabs without a header":   {"7\tx\t@\te1e2 e8e7\t900\tshort fork\n", "1 x @ setup e1e2 e8e7 900 short fork"},
	"foreign header":          {"Nr,Stellung,Züge,Wertung\n1,@,Ke2,900\n", "2 1 @ Ke2 900"},
	"a damaged first row":     {"a,8/8/8,e1e2\nb,@,e1e2\n", "1 a 8/8/8 e1e2|2 b @ e1e2"},
	"a count called moves":    {"fen,moves,line\n@,1,e1e2\n", "2 @ e1e2"},
	"short rows":              {"id,fen,moves\na,@\nb\n", "2 a @|3 bad_record: the record has no position or knight pair"},
	"a repeated header":       {"fen\n@\nfen\n@\n", "2 @|4 @"},
	"row names from R":        {"\"id\",\"fen\"\n\"1\",\"a\",\"@\"\n", "2 a @"},
	"an unclosed quote":       {"id,fen\n\"a,@\nb,@\n\"c\",@\n", "2 bad_record: a quote opens on line 2 and is not closed|3 b @|4 c @"},
	"a FEN over columns":      {"board,side,castling\n8/8/8/8/8/8/8/K7,Black,\n", "2 8/8/8/8/8/8/8/K7 b - - 0 1"},
	"the same without names":  {"8/8/8/8/8/8/8/K7,b,-,-,3,9\n", "1 8/8/8/8/8/8/8/K7 b - - 3 9"},
	"rows without a position": {"a,,900\nb,@,900\n", "1 bad_record: the record has no position or knight pair|2 b @ 900"},
	"nan for no moves":        {"fen,moves\n@,nan\n", "2 @"},
	"a comma in a comment":    {"@ # mate, easy\n@\n", "1 @|2 @"},
	"a FEN as an operand":     {"@ pv Ke2; FEN \"8/8/8/8/8/8/8/K7 w - - 0 1\";\n", "1 @ Ke2"},
	"a slip in a diagram":     {"...k\n..x.\nR..K\n", `1 bad_record: "..x." is no rank of a diagram`},
	"an option twice":         {"a1 h8 blocked=b3 blocked=c2\n", "1 bad_record: the option blocked is given twice"},
	"lists at two depths":     {`{"easy":[{"fen":"@"}],"index":[0],"hard":{"a":[{"fen":"@"}]}}`, "1 @|1 @"},
	"games with only a FEN": {"[FEN \"@\"]\n[FEN \"@\"]\n1. Ke2 {oops\n[FEN \"@\"]\n1. Kd1 {fine} *\n\ufeff[FEN \"@\"]\n1. Kf1 N 5% *",
		"1 @|2 bad_record: a comment opens with { on line 3 and is not closed|4 @ Kd1|6 @ Kf1 %"},
	"our own answers":        {"fen,moves_uci,escapes,solution_san\n@,e1e2 e1d1,d1,Ke2 Ke7\n", "2 @ Ke2 Ke7"},
	"pairs with a board":     {"start,end,board\na1,j9,10x10\n", "2 (0,0) (9,8) (10,10)"},
	"pairs without a header": {"x,g2,a8,4\n", "1 x (6,1) (0,7) (8,8)"},

	"a game table": {"id,white,moves\na,Ila,e4 e5\nb,Oto,1. d4 {book} d5 (1... f5) 1/2-1/2\nc,Rui,\n",
		"2 a start e4 e5|3 b start d4 d5|4 c start"},
	"a PGN in a cell":          {"id,pgn\na,\"[FEN \"\"@\"\"]\n\n1. Ke2 ; Kd1\n*\"\nb,1. e4\n", "2 a @ Ke2|6 b start e4"},
	"FEN, title and solution":  {"@|Warm up|1. Ke2 Ke7\n@|Two, or more|1. Kd1\n", "1 @ Ke2 Ke7|2 @ Kd1"},
	"a title and no numbers":   {"@;Warm up;Ke2\n", "1 @ Ke2"},
	"a slip in the first line": {"@;te2+\n@;Ke2 Ke7 Kd1\n@; c1 9\n", "1 @ te2+|2 @ Ke2 Ke7 Kd1|3 @"},
	"a cut first row":          {"1 | 4k3/8\n2 | @ | Ke2\n", "1 1 4k3/8|2 2 @ Ke2"},
	"Markdown":                 {"| id | fen |\n|---|:--|\n| a | @ |\n", "3 a @"},
	"squares like a game":      {"1,a3,b5\n", "1 1 (0,2) (1,4) (8,8)"},
	"codes like squares":       {"id,eco,transcript\ng1,C20,1.e4 e5\n", "2 g1 start e4 e5"},
	"a lost FEN": {"id,fen,moves\na,@,Ke2\nb,,e4\nc,,e4 e5 Nf3 Nc6 Bb5\n",
		"2 a @ Ke2|3 bad_record: the record has no position or knight pair|4 c start e4 e5 Nf3 Nc6 Bb5"},
	"a name for a last position": {"current_position,best_move\n@,e2e4\n", "2 @ e2e4"},
	"a source game":              {"fen,pgn\n4k3/8/8/8/8/8/8/4K3 w - - 0 2,1. e4 e5 2. d4\n", "2 4k3/8/8/8/8/8/8/4K3 w - - 0 2"},
	"a damaged last position": {"fen,pgn\nx/y/z w - - 0 2,1. e4 e5\n" +
		strings.Repeat("rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1,1. d4\n", 2), "2 start e4 e5|3 start d4|4 start d4"},
	"a delimiter too many at first":  {"id,title,fen\na,Tal, Riga,@\nb,x,@\n", "2 a Riga|3 b @"},
	"EPD in a cell without a header": {"p1\t@ bm Ke2;\n", "1 p1 @"},
	"an opcode like a move":          {"@ bm Ke2; Kd1;\n8/8/8/8/8/8/8/K7 1. Ka2 mate 1:0\n", "1 @|2 8/8/8/8/8/8/8/K7 Ka2"},
	"blocks like piece lists":        {"A\n@\nKe2 Ke7\n\n@\n1. e4\n", "1 @ Ke2 Ke7|5 @ e4"},
	"JSON Lines cut at a colon": {"{\"id\":\"a\",\"fen\":\n{\"id\":\"b\",\"fen\":\"@\"}\n",
		"1 bad_record: the JSON that opens on this line is not closed|2 b @"},
	"an open array in a wrapper": {"{\"all\":[\n{\"fen\":\"@\",\"moves\":[\"e1e2\",\n{\"fen\":\"@\"}\n]}",
		`2 bad_record: the JSON is broken at "[\"e1e2\","|3 @`},
	"tags broken anywhere": {"; id;fen;moves\n[Event \"a\"\n]\n[FEN\n\"@\"]\n\n1. Ke2 --! *", "2 @ Ke2 --"},
	"games cut and joined": {"[Event \"a\"]\n\n1. e4 {cut[Event \"b\"]\n\n1. d4 {ok} (1. c[Event \"c\"]\n\n1. c4 *",
		"1 bad_record: a comment opens with { on line 3 and is not closed|3 bad_record: a variation opens with ( and is not closed|5 start c4"},
	"words before a line":   {"fen,key\n@,todo\n@,Ke2\n", "2 @ todo|3 @ Ke2"},
	"a rating alone":        {"@,1500\n", "1 @ 1500"},
	"whose move as a truth": {"board,white_to_move\n8/8/8/8/8/8/8/K7,False\n", "2 8/8/8/8/8/8/8/K7 b - - 0 1"},
	"fields like other things": {"8/8/8/8/8/8/8/K7 b e3 bm Kb1;\n8/8/8/8/8/8/8/K7 b ce -\n@ [1.0] 235\n",
		"1 8/8/8/8/8/8/8/K7 b e3|2 8/8/8/8/8/8/8/K7 b ce -|3 @"},
	"blocks with more lines": {"One\n4k3/8/8\n1. Ke2\n\nTwo\n@\nWhite to move\n1. Ke2\nRating: 900\n\nThree\n@\nTe2+\nb4 Gambit\n@\nKd1\n",
		"1 4k3/8/8 Ke2|5 @ Ke2 900|11 @ Te2+|14 @ Kd1"},
	"a numbered list": {"1. @\n2) @ Ke2\nPuzzle 3: @\n- @\n", "1 1 @|2 2 @ Ke2|3 3 @|4 @"},
	"outcomes":        {"@ [0.5]\n@ [1.0]\n@ 1-0\n@ c9 \"0-1\";\n", "1 @|2 @|3 @|4 @"},
	"bare games":      {"e4 e5 Nf3\nd2d4 d7d5\n", "1 start e4 e5 Nf3|2 start d2d4 d7d5"},
	"blocks": {"My book\n\nIla - Oto\n@\n1. Ke2 Ke7\n2. Ke1\n\nMate in two\n@\nSolution: 1.Kd1\nNo FEN here\n@\n1. Kf1\n",
		"3 @ Ke2 Ke7 Ke1|8 @ Kd1|11 @ Kf1"},

	"keyed by FEN":     {`{"@":"1. Ke2","8/8/8/8/8/8/8/K7 w":{"id":"b","moves":["a1a2"]}}`, "1 @ Ke2|1 b 8/8/8/8/8/8/8/K7 w a1a2"},
	"a Lichess puzzle": {`{"game":{"id":"g","pgn":"e4 e5"},"puzzle":{"id":"p","rating":900,"solution":["g1f3"]}}`, "1 p start g1f3 900"},
	"a brace lost in an array": {"[\n{\"id\":\"a\",\"fen\":\"@\",\n{\"id\":\"b\",\"fen\":\"@\"}\n]",
		"2 bad_record: the JSON that opens on this line is not closed|3 b @"},
	"JSON Lines": {`{"id":1,"fen":"@","moves":["e1e2"]}` + "\n{\"fen\":\n" + `{"FEN":"@","id":"\u00e9\ud83d\ude00"}`,
		"1 1 @ e1e2|2 bad_record: the JSON that opens on this line is not closed|3 é😀 @"},
	"escaped slashes":       {`[{"fen":"4k3\/8\/8\/8\/8\/8\/8\/4K3 w - - 0 1","moves":null}]`, "1 @"},
	"a fence and a comment": {"```json\n// mine\n[{\"fen\":\"@\",\"moves\":\"1.\u00a0Ke2\"}]\n```\n", "3 @ Ke2"},
	"a wrapper": {"{\"tags\":[\"x\"],\"meta\":{\"a\":{}},\n\"easy\":[{\"fen\":\"@\"}],\n" +
		"\"hard\":[{\"fen\":\"@\",\"id\":\"]\"}]}", `2 @ ["x"]|3 ] @ ["x"]`},
	"a nested position": {`[{"id":"a","puzzle":{"fen":"@","solution":["e1e2"]}}]`, "1 a @ e1e2"},
	"keyed by id":       {`{"a":{"fen":"@"},"b":{"fen":"@","id":"own"},"count":2}`, "1 a @|1 own @"},
	"ids for FENs":      {`{"a":"@","b":"@","c":"@"}`, "1 a @|1 b @|1 c @"},
	"damage among keys": {"{\n\"a\":{\"fen\":\"@\"},\n\"b\":{\"fen\":\"4k3/8\nc\":{\"fen\":\"@\"},\n\"d\":{\"fen\":\"@\"}\n}",
		`2 a @|3 bad_record: the JSON is broken at "{\"fen\":\"4k3/8}"|4 bad_record: the JSON is broken at ` +
			`"c\":{\"fen\":\"4k3/8/8/8/8/8/8/4K3 w - - 0 1"...|5 d @`},
	"JSON Lines from the middle": {"0 1\", \"moves\": \"Ke2\"}\n{\"id\": \"b\", \"fen\": \"@\", \"moves\": \"Ke2\"}\n",
		`1 bad_record: "0 1\", \"moves\": \"Ke2\"}" is no JSON object|2 b @ Ke2`},
	"a game from a position": {`{"variant":"fromPosition","initialFen":"@","moves":"Ke2 Ke7"}` + "\n" + `{"variant":"standard","moves":""}`,
		"1 @ Ke2 Ke7|2 start"},
	"strings":          {`["g2 a8","@"]`, "1 (6,1) (0,7) (8,8)|1 @"},
	"rows as arrays":   {`{"data":[["a","@","e1e2"]]}`, "1 a @ e1e2"},
	"pairs as numbers": {`{"from":[7,2],"to":[1,8]}`, "1 (6,1) (0,7) (8,8)"},
	"an array cut short": {"[{\"fen\":\"@\"},\n",
		"1 @|2 bad_record: the JSON that opens on line 1 is not closed: the file is cut short"},

	"EPD":   {"4k3/8/8/8/8/8/8/4K3 w - - bm Ke2 id \"a; b\" hmvc 0 fmvn 1\x00\n@ ;D1 5 ;id x y\n", "1 a; b @|2 x y @"},
	"perft": {"# c\nid a\nepd @\nperft 1 5\n\nepd @\nperft 1 5\n", "2 a @|6 @"},
	"typed FENs": {"\"@\"\nposition fen @\n4k3/8/8/8/8/8/8/4K3 w – - 0 1\n4k3/8/8/8/8/8/8/4K3\tw\t-\t-\t0\t1\n@ # note",
		"1 @|2 @|3 @|4 @|5 @"},
	"links": {"https://lichess.org/analysis/standard/4k3/8/8/8/8/8/8/4K3_w_-_-_0_1?color=white\n" +
		"4k3%2F8%2F8%2F8%2F8%2F8%2F8%2F4K3%20w%20-%20-%200%201\n" +
		"https://example.com/a?fen=4k3/8/8/8/8/8/8/4K3+w+-+-+0+1&x=1\nlichess.org/analysis/atomic/4k3/8/8/8/8/8/8/4K3_w",
		`1 @|2 @|3 @|4 unsupported_variant: "atomic" is not standard chess or Chess960`},

	"training text": {"fen @\nmove e1e2\nscore 1500\nply 0\nresult 1\ne\n\nfen @\nscore 900\nmove e1d1\ne\nfen @\nmove (none)\ne",
		"1 @ e1e2|8 @ e1d1|12 @"},
	"damaged training text": {"result 0\ne\nfen @\nmove e1e2\nfen @\nmove e1d1\ne\nfen @\nsco",
		`1 bad_record: the block has no fen line|3 ` + unclosedBlock + `|5 @ e1d1|8 ` + unclosedBlock},
	"the word fen in text": {"fen @\nfen @\n", "1 @|2 @"},
	"Olive": {"# mine\n---\ncomments:\n- a,b,@\nid: 7\nalgebraic:\n  white: [Ke1]\n  black:\n  - Ke8\nsolution: 1. Ke2\n...\n---\n---\n" +
		"algebraic: [\n---\nalgebraic: {white: [Ke1], black: [Ke8]}\nstipulation: +",
		"2 7 @|13 bad_record: the YAML is broken near line 14: did not find expected node content|15 @"},
	"a rule above text": {"---\n@\n", "1 bad_record: the diagram has no ranks|2 @"},
	"Popeye": {"begi\nremark next\npiec whit ke1 blac k e8 stip #2\nnext fors 4k55/4K end\n" +
		"AnfangProblem Forsyth 4k3/48/4K Weit\nStei Wei Ke1 Schw Ke8\nEnde\nnotes\nDebut pieces blanc Re1 noir Re8\n",
		`1 @|4 bad_fen: rank 1 of "4k55/4K" has not 8 squares|5 @|5 @|8 bad_record: "notes" stands outside BeginProblem and EndProblem|` +
			"9 bad_record: the problem has no EndProblem or NextProblem: it may be cut short"},
	"a caption like Popeye's": {"Begin\n@\n1. Ke2\n", "1 @ Ke2"},

	"PGN": {"{intro}\n[Event \"a\"]\n\n[FEN \"@\"]\n{x\n\ny} 1.Ke2$1 ;Kd1 {\n(1. Kf2 (1. Kd2) 1-0) 1... Ke7 1-0 {end}\n[Event " +
		"\"b\"]\n\n[Event \"c\"] 1. e4",
		"2 @ Ke2 Ke7|9 start|11 start e4"},
	"sloppy tags": {"[Event Club night]\n[FEN @]\n1. Ke2*\n\n[Event \"b\"]\n[FEN \"4k3/8\n[Event \"c\"]\n1. e4 -- 2.d4e5 *",
		`1 @ Ke2|5 bad_record: "[FEN \"4k3/8" is no tag of the form [Name "value"]|7 start e4 -- d4e5`},
	"PGN without tags": {"1. e4 e5 * 1. d4\n\n1. c4 0-1", "1 start e4 e5|1 start d4|3 start c4"},
	"a result twice": {"[Event \"a\"]\n1. e4 1-0 1-0\n\n[Event \"b\"]\n1. d4 1/2 - 1/2\n{x} 1/2-1/2 $1\n\n-----\n\n[Event \"c\"]\n" +
		"1. c4 *\n\n*\n",
		"1 start e4|4 start d4|10 start c4|13 start"},
	"more after a result": {"1. e4 1-0 0-1\n\n1. e4 e5 1-0\n2. Nf3 *\n{x} 1 d4 * (1. c4)\n",
		`1 start e4|1 bad_record: "0-1"` + outside + `|3 start e4 e5|4 bad_record: "2. Nf3 *"` + outside + `|5 start d4|5 bad_record: ` +
			`"(1. c4)"` + outside},
	"comments among tags": {"[Event \"a\"]\n{x}\n{y}\n[FEN \"@\"]\n\n1. Ke2 *\n[Event \"b\"] {x} [FEN \"@\"]\n\n{z} [#] 1.\vKd1\vKe7 *",
		"1 @ Ke2|7 @ Kd1 Ke7"},
	"bad games": {"[Event \"a\"]\n1. e4 {oops\n\n[Event \"b\"]\n1. d4 (1. c4\n\n[Event \"c\"]\n1. c4 {fine} *\n",
		"1 bad_record: a comment opens with { on line 2 and is not closed|4 bad_record: a variation opens with ( and is not closed|7 start c4"},
}
