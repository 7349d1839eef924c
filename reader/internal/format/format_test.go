package format

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/puzzlemill/puzzlemill/internal/base/bytescan"
	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

const kings = "4k3/8/8/8/8/8/8/4K3 w - - 0 1"

// split returns "line:text" or "line:error" for each record, parted by |. In both, @ is a position and ¶ ends a line.
func split(t *testing.T, s Splitter, src io.Reader) string {
	source, err := unpack.Open(src, unpack.Encoding{})
	testkit.Must(t, err)
	stream := NewStream(source, 1)
	stream.Start(s, 0)
	var b Batch
	var raw Raw
	var records []string
	for stream.Fill(&b); b.Len() > 0; stream.Fill(&b) {
		if b.First != int64(len(records)+1) {
			t.Errorf("a batch starts with record %d after %d", b.First, len(records))
		}
		for i := range b.Len() {
			if err := b.Load(i, &raw); err != nil {
				raw.Text = []byte("error")
			}
			records = append(records, fmt.Sprintf("%d:%s", raw.Line, raw.Text))
		}
	}
	if _, err := stream.End(); !errors.Is(err, io.EOF) {
		t.Errorf("it ends with %v", err)
	}
	return strings.NewReplacer(kings, "@", "\n", "¶").Replace(strings.Join(records, "|"))
}

func expand(text string) string { return strings.NewReplacer("@", kings, "¶", "\n").Replace(text) }

func TestRecordsEndAlikeHoweverTheyArrive(t *testing.T) {
	text, perft := func() Splitter { return Text{} }, func() Splitter { return Perft{} }
	blocks, games := func() Splitter { return Blocks{} }, func() Splitter { return new(Games) }
	table := func() Splitter { return &Table{Delimiter: ',', Header: []byte("a,b"), Names: make([][]byte, 2)} }
	for _, c := range []struct {
		splitter   func() Splitter
		text, want string
	}{
		{text, "@¶¶# no¶#4 @¶```¶// no¶g2 a8", "1:@|4:#4 @|7:g2 a8"},
		{text, "k..¶.x.¶..K¶@¶Gr\xfcn", "1:k..¶.x.¶..K|4:@|5:Grün"},
		{perft, "id a¶epd @¶# x¶perft 1 5¶¶epd @¶epd @", "1:id a¶epd @¶# x¶perft 1 5|6:epd @|7:epd @"},
		{blocks, "A¶@¶1. Ke2¶Ke7¶¶b4 Gambit¶@¶Kd1¶oops¶¶@¶#2¶@", "1:A¶@¶1. Ke2¶Ke7|6:b4 Gambit¶@¶Kd1¶oops|11:@|12:#2¶@"},
		{games, "[A \"a\"]¶e4 1-0 1-0¶1. d4 * 0-1¶¶{x}¶¶[A \"b\"] {x", "1:[A \"a\"]¶e4 1-0|3:1. d4 *|3:error|7:error"},
		{games, "[A \"a\"] *¶¶(1. c4)¶¶[A \"b\"] *¶¶1-0", "1:[A \"a\"] *|3:error|5:[A \"b\"] *|7:1-0"},
		{blocks, "@¶e4 --¶@¶e4 e5¶@¶e4 fine¶@", "1:@¶e4 --|3:@¶e4 e5|5:@|6:e4 fine¶@"},
		{table, "1,2¶a,b¶,¶# no¶#3,4¶\"5¶6\",7¶\"8,9", "1:1,2|5:#3,4|6:\"5¶6\",7|8:error"},
		{table, "\"1,2¶\"3\",4", "1:error|2:\"3\",4"},
	} {
		for _, src := range []io.Reader{strings.NewReader(expand(c.text)), iotest.OneByteReader(strings.NewReader(expand(c.text)))} {
			if got := split(t, c.splitter(), src); got != c.want {
				t.Errorf("%s:\n got %s\nwant %s", c.text, got, c.want)
			}
		}
	}
}

// pairsOfLines never asks whether more will come.
type pairsOfLines struct{ byLine }

func (pairsOfLines) split(c *cursor) {
	for {
		_, second, _ := c.lineAt(c.at)
		_, end, isWhole := c.lineAt(second)
		if !isWhole {
			return
		}
		c.emit(end)
		c.pass(end)
	}
}

func TestARepeatedTagStartsAGameOnlyIfTheTagsStartOver(t *testing.T) {
	tag := regexp.MustCompile(`(\w+)=(\w)`)
	for text, want := range map[string]string{ // the lines on which games start
		"Date=a¶Event=a¶FEN=a¶Date=a¶¶*": "1", "Date=a¶FEN=a¶Date=b¶Site=a¶¶*": "1", "Event=a¶Event=a¶FEN=a¶¶*": "1",
		"Event=a¶FEN=a¶FEN=a¶¶*": "1", "Event=a¶FEN=a¶Site=a¶FEN=b¶¶*": "1", "FEN=a¶Site=a¶FEN=a¶¶*": "1",
		"Event=a¶Site=a¶FEN=a¶Event=a¶Site=a¶¶*": "1", "Event=a FEN=a Event=a *": "1", "Event=a¶FEN=a¶FEN=a¶Event=b¶FEN=b": "1 4",
		"Date=a¶Event=a¶FEN=a¶Date=a¶Date=a¶¶*": "1", "Event=a¶FEN=a¶Event=a¶¶Event=b¶FEN=b¶Event=b": "1 5",

		"FEN=a¶FEN=b¶FEN=b": "1 2 3", "Event=a¶FEN=a¶FEN=b¶FEN=c": "1 3 4", "Event=a¶FEN=a¶Event=a¶FEN=a": "1 3",
		"Event=a¶Site=a¶FEN=a¶Event=a¶Round=a¶FEN=b": "1 4", "Event=a¶Site=a¶Event=a¶Site=a¶Date=a¶¶*": "1 3",
		"Event=a FEN=a¶Event=b FEN=b": "1 2", "[Event a]¶[FEN a]¶[Event b]¶[FEN b]": "1 3",
		"Date=a¶¶Date=a¶¶*": "1 3", "Event=a¶{x}¶Event=b¶¶*": "1 3", "Event=a¶[Si¶Event=b¶¶*": "1 3", "Event=a¶FEN=a¶[Event \"b": "1 3",

		"[¶Event¶\"a\"¶]¶¶1. e4¶¶[¶Event¶\"b\"¶]¶¶1. d4¶[Site¶\"c\"]¶*": "1 8 14", "Event=a¶1. e4¶[¶1. d4¶]¶*": "1",
	} {
		input := expand(tag.ReplaceAllString(text, `[$1 "$2"]`))
		for _, src := range []io.Reader{
			strings.NewReader(input), iotest.OneByteReader(strings.NewReader(input)), strings.NewReader(strings.ReplaceAll(input, "\n", "\r\n")),
		} {
			var lines []string
			for record := range strings.SplitSeq(split(t, new(Games), src), "|") {
				line, _, _ := strings.Cut(record, ":")
				lines = append(lines, line)
			}
			if got := strings.Join(lines, " "); got != want {
				t.Errorf("%s: games start on the lines %s, want %s", text, got, want)
			}
		}
	}
}

func TestWhatAFormatLeavesAtTheEndIsABadRecord(t *testing.T) {
	for text, want := range map[string]string{"a¶b¶ c¶": "1:a¶b|3:error", "a¶b¶ ¶": "1:a¶b"} {
		if got := split(t, pairsOfLines{}, strings.NewReader(expand(text))); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestARecordMayHaveJustTheLimit(t *testing.T) {
	for more, want := range []int{limit.Record, len("error")} {
		got := split(t, Text{}, strings.NewReader(strings.Repeat("x", limit.Record+more)+"\ng2 a8"))
		if !strings.HasSuffix(got, "|2:g2 a8") || len(got) != len("1:|2:g2 a8")+want {
			t.Errorf("%d bytes over it: got %d bytes, %.20s", more, len(got), got)
		}
	}
}

func TestSkippingEndsWithTheRecordInAnyPieces(t *testing.T) {
	table := func() Splitter {
		return &Table{Delimiter: ',', IsRecord: func(line []byte) bool { return line[0] == '=' }}
	}
	member := func() Splitter { return &JSON{top: holder{opener: '{'}} }
	json := func() Splitter { return &JSON{top: holder{opener: '['}} }
	for _, c := range []struct {
		splitter      func() Splitter
		skipped, rest string
	}{
		{table, "a\"b,c\n", "d\n"},
		{table, "a, \"b\"\"\nc\n=\"\"\nd\",e\n", "f\n"},
		{table, "a,\"b\nc\n", "=good\n"},
		{json, `{"a":[1,{"b":"]}\""}],"c":2}`, `,{}`},
		{json, `[[1],2]`, `,{}`},
		{json, `"a,b"`, `,{}`},
		{json, `123,`, `{}`},
		{member, `"a":"b,c",`, `"d":{}`},
		{member, `"a":"b"`, `}`},
	} {
		text := []byte(c.skipped + c.rest)
		for piece := 1; piece <= len(text); piece++ {
			s, at := c.splitter(), cursor{Batch: new(Batch)}
			for isDone := false; !isDone && !at.final; isDone = s.skip(&at) {
				at.data = text[:min(len(at.data)+piece, len(text))]
				at.final = len(at.data) == len(text)
			}
			if at.at != len(c.skipped) {
				t.Errorf("in pieces of %d, %q is skipped of %q", piece, text[:at.at], text)
			}
		}
	}
}

func TestOnlyFilledCellsBeyondTheHeaderAreFields(t *testing.T) {
	raw := Raw{Text: []byte(",,x")}
	(&Table{Delimiter: ',', Names: [][]byte{[]byte("a")}}).CutFields(&raw)
	if len(raw.Fields) != 2 || string(raw.Fields[1].Name) != "column3" {
		t.Errorf("got %v", raw.Fields)
	}
}

func TestCellsAreTheSameInAnyOrderOfAsking(t *testing.T) {
	testkit.EachLevel(t, func(t *testing.T) {
		table := &Table{Delimiter: ',', Names: [][]byte{[]byte("a"), []byte("b")}}
		long := strings.Repeat("x", bytescan.Window)
		for row, want := range map[string][]string{
			"1, 2 ,'=3,": {"1", "2", "=3", "", ""}, `"1,""",2`: {`1,"`, "2", ""}, long + ",2": {long, "2", ""},
		} {
			for _, order := range [][]int{{1, 2, len(want)}, {len(want), 3, 2, 1}} {
				raw := Raw{Text: []byte(row), quoted: row[0] == '"'}
				count := cmp.Or(table.Index(&raw, 1), table.MostCells(&raw))
				for _, column := range order {
					if got := table.Cell(&raw, column); string(got) != want[column-1] || count != len(want)-1 {
						t.Errorf("%.20s: column %d of %d is %.20q", row, column, count, got)
					}
				}
			}
		}
	})
}

func TestABlockIsCutIntoItsParts(t *testing.T) {
	b := CutBlock([]byte(expand("A  trap¶@¶White to move¶Solution: 1. Ke2¶Note: x¶Ke7¶Rating: 900")))
	got := fmt.Sprintf("%s|%s|%s|%d", b.Caption, b.Position, b.Solution, len(b.Labels))
	if want := expand("A trap White to move|@|1. Ke2¶Note: x¶Ke7|1"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

type allPlain struct{ JSONSurveyor }

func (allPlain) IsPlainRecord(item []byte) bool { return len(item) > 0 }

func TestJustKeysMeansNoOtherInAnyRecord(t *testing.T) {
	j := &JSON{Lines: true, Surveyor: allPlain{}}
	for last, want := range map[string]bool{`{"a":3,"b":4}`: true, `{"a":3,"c":4}`: false, `{"a":3,"b":4,"c":5}`: false} {
		c := cursor{Batch: &Batch{data: []byte(`{"a":1,"b":2}` + "\n" + last)}, final: true, places: new(bytescan.Places)}
		j.split(&c)
		if got := j.HasJustKeys(c.Batch, []string{"a", "b"}); got != want {
			t.Errorf("%s: got %t", last, got)
		}
	}
}
