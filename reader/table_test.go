package reader

import (
	"encoding/csv"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
)

const bareKings = "4k3/8/8/8/8/8/8/4K3 w - - 0 1"

// each calls visit for every record of src.
func each(t testing.TB, src io.Reader, options Options, visit func(*Record)) {
	t.Helper()
	r, err := New(src, "test", options)
	testkit.Must(t, err)
	defer r.Close()
	for rec, err := range r.Records() {
		testkit.Must(t, err)
		visit(rec)
	}
}

func TestRowsSplitAsEncodingCSVSplitsThem(t *testing.T) { testkit.EachLevel(t, testRowsSplit) }

func testRowsSplit(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	var text strings.Builder
	w := csv.NewWriter(&text)
	testkit.Must(t, w.Write([]string{"id", "FEN", "b", "themes"}))
	for range 1500 {
		row := []string{"", bareKings, "", ""}
		for _, i := range []int{0, 2, 3} {
			for range random.IntN(5) {
				row[i] += []string{"x", "y", " ", ",", `"`, "\n", "é", "#"}[random.IntN(8)]
			}
		}
		row[2] += strings.Repeat("z", random.IntN(1<<random.IntN(14))*random.IntN(2))
		testkit.Must(t, w.Write(row))
	}
	w.Flush()
	for _, src := range []io.Reader{strings.NewReader(text.String()), iotest.OneByteReader(strings.NewReader(text.String()))} {
		oracle := csv.NewReader(strings.NewReader(text.String()))
		_, _ = oracle.Read()
		each(t, src, Options{}, func(rec *Record) {
			want, err := oracle.Read()
			testkit.Must(t, err)
			var got []string
			for _, field := range rec.Fields() {
				got = append(got, string(field.Value))
			}
			if string(rec.ID()) != strings.Trim(want[0], " \n") || string(rec.Themes()) != strings.Trim(want[3], " \n") {
				t.Fatalf("line %d: got the id %q and the themes %q from %q", rec.Line, rec.ID(), rec.Themes(), want)
			}
			if line, _ := oracle.FieldPos(0); !slices.Equal(got, want) || int64(line) != rec.Line {
				t.Fatalf("line %d: got %q, want %q on line %d", rec.Line, got, want, line)
			}
		})
		if row, err := oracle.Read(); err == nil {
			t.Errorf("lost the row %q", row)
		}
	}
}

func TestNoneIsNoNameOfAColumn(t *testing.T) {
	var lines []int64
	each(t, strings.NewReader("a1,h8,None\nb1,c3,x\n"), Options{MovesColumn: "none"}, func(rec *Record) { lines = append(lines, rec.Line) })
	if !slices.Equal(lines, []int64{1, 2}) {
		t.Errorf("got records on the lines %v, want 1 and 2: the first row is no header", lines)
	}
}
