package tablebase

import (
	"bytes"
	"encoding/hex"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

var positions = flag.String("positions", "20", "how many of each table python-chess is asked about")

func open(t testing.TB, folders ...string) *Set {
	s, err := Open(folders...)
	testkit.Must(t, err)
	t.Cleanup(s.Close)
	return s
}

func position(t testing.TB, fen string) *rules.Position {
	var p rules.Position
	_, err := p.SetFEN([]byte(fen), false)
	testkit.Must(t, err)
	return &p
}

func TestAgreesWithPythonChess(t *testing.T) {
	folder := testkit.Shared(t, "syzygy")
	lines, err := exec.Command(testkit.Python(t, "chess"), "testdata/oracle.py", folder, *positions).Output()
	testkit.Must(t, err)
	s, met := open(t, folder), map[Result]int{}
	for line := range strings.Lines(string(lines)) {
		fen, want, _ := strings.Cut(strings.TrimSpace(line), ";")
		p := position(t, fen)
		result, err1 := s.Result(p)
		dtz, err2 := s.DTZ(p)
		moves, err3 := s.AppendKeeping(nil, p)
		testkit.Must(t, errors.Join(err1, err2, err3))
		names := slices.Sorted(strings.FieldsSeq(string(p.AppendUCIList(nil, moves))))
		if got := fmt.Sprintf("%d;%d;%s", result, dtz, strings.Join(names, " ")); got != want {
			t.Errorf("%s: got %s, want %s", fen, got, want)
		}
		met[result]++
	}
	t.Log(met)
	if len(met) != 5 {
		t.Error("not every result was met")
	}
}

const rookEnding = "8/8/8/3k4/8/8/8/KR6 w - - "

func TestByClock(t *testing.T) {
	s := open(t, testkit.Shared(t, "syzygy"))
	dtz, err := s.DTZ(position(t, rookEnding+"0 1"))
	testkit.Must(t, err)
	for fen, want := range map[string]string{
		fmt.Sprint(rookEnding, 99-dtz, " 90"):  "win true",
		fmt.Sprint(rookEnding, 100-dtz, " 90"): "win false",
		fmt.Sprint(rookEnding, 101-dtz, " 90"): "cursed_win true",
		"8/8/8/3k4/8/8/8/KR6 b - - 90 90":      "blessed_loss true",
		"R6k/8/7K/8/8/8/8/8 b - - 100 90":      "loss true",
	} {
		if r, isSure, err := s.ByClock(position(t, fen)); err != nil || fmt.Sprint(r, isSure) != want {
			t.Errorf("%s: got %v %v %v, want %s", fen, r, isSure, err, want)
		}
	}
}

func TestProbesAllocateNothing(t *testing.T) {
	s, p, moves := open(t, testkit.Shared(t, "syzygy")), position(t, "8/8/8/3k4/3Pp3/8/8/K7 b - d3"), make([]rules.Move, 0, 64)
	if n := testing.AllocsPerRun(10, func() {
		_, _ = s.DTZ(p)
		_, _ = s.AppendKeeping(moves, p)
	}); n != 0 {
		t.Errorf("allocated %v times", n)
	}
}

func TestNamesWhatIsMissing(t *testing.T) {
	s := open(t, testkit.Shared(t, "syzygy"))
	for _, fen := range []string{
		"k7/pp6/8/8/8/8/8/KQ6 w", "kq6/8/8/8/8/8/PP6/K7 w", "krb5/8/8/8/8/8/8/KRN5 w",
		"4k3/8/8/8/8/8/8/4K2R w K", "4k3/8/8/8/8/8/8/4K2P w", "4k3/8/8/8/8/8/8/7R w", "kn6/pp6/8/8/8/8/PP6/KN6 w",
	} {
		if _, err := s.Result(position(t, fen)); !errors.Is(err, ErrNoTable) {
			t.Errorf("%s: got %v", fen, err)
		}
	}
	if got := s.Missing(); !slices.Equal(got, []string{"KPPvKQ.rtbw", "KRBvKRN.rtbw"}) {
		t.Errorf("missing are %v", got)
	}
}

func TestAnyDamageIsAnError(t *testing.T) {
	whole := testkit.Read(t, testkit.Shared(t, "syzygy/KRvK.rtbw"))
	damaged := [][]byte{testkit.Read(t, testkit.Shared(t, "syzygy/KQvK.rtbw")), slices.Concat(whole, make([]byte, 64))}
	for i := range whole {
		flipped := bytes.Clone(whole)
		flipped[i] ^= 1 << (i % 8)
		damaged = append(damaged, whole[:i], flipped)
	}
	for i, data := range damaged {
		path := testkit.Write(t, "KRvK.rtbw", data)
		if _, err := open(t, filepath.Dir(path)).Result(position(t, rookEnding+"0 1")); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("damage %d: got %v", i, err)
		}
	}
}

func TestAFileThatShrinksIsAnError(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems may keep the pages, or refuse to cut a mapped file")
	}
	path := testkit.Write(t, "KRvK.rtbw", testkit.Read(t, testkit.Shared(t, "syzygy/KRvK.rtbw")))
	s, p := open(t, filepath.Dir(path)), position(t, "8/8/8/3k4/8/8/8/KR6 b")
	_, err := s.Result(p)
	testkit.Must(t, errors.Join(err, os.Truncate(path, 0)))
	if _, err := s.Result(p); err == nil {
		t.Error("got no error")
	}
}

// The sums are those of CityHash's own code, for the lengths that the digests of larger files have.
func TestCityCrc128(t *testing.T) {
	for size, want := range map[int]string{
		32:   "69fabd54e48fa2564667f0473dc1f129",
		64:   "41f2d366d90998e4b6232d030f55c94a",
		128:  "d0f6755188a195f2e36fc47f1f9e3ef2",
		160:  "c712a34e7d5e51649f7d9d9513ee520a",
		256:  "e3f310a8843205473714221342ce373e",
		896:  "30674c9c84e9afd5b9c7d21ecd31feb1",
		928:  "454fdae02f7efca6f4754e5519f7ea85",
		8192: "73cf482935442217fd1f5ff0c8bfeebc",
	} {
		data := make([]byte, size)
		for i := range data {
			data[i] = byte(i * i / 7)
		}
		if got := hex.EncodeToString(cityCrc128(data)); got != want {
			t.Errorf("%d bytes: got %s, want %s", size, got, want)
		}
	}
}

func scatter(m Material, random *rand.Rand) (p rules.Position) {
	for {
		board := bytes.Repeat([]byte("11111111/"), 8)[:71]
		men := m.side(rules.White) + strings.ToLower(m.side(rules.Black))
		for i, sq := range random.Perm(64)[:len(men)] {
			board[sq+sq/8] = men[i]
		}
		if _, err := p.SetFEN(append(board, ' ', "wb"[random.IntN(2)]), false); err == nil && covers(&p) {
			return p
		}
	}
}

// No table of seven men is small enough for a test, so this holds their numbering to what it must do: stay in range, and tell apart
// all positions but mirror images.
func TestNumberingOfSevenMen(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for name, men := range map[string][]man{
		"KPPPPPvK": {1, 1, 1, 1, 1, 6, 14}, "KPPPvKPP": {9, 9, 1, 1, 1, 6, 14},
		"KNNNvKRR": {6, 14, 2, 2, 2, 12, 12}, "KQRBvKRN": {5, 4, 3, 6, 14, 12, 10},
	} {
		m, err := ParseMaterial(name)
		testkit.Must(t, err)
		table, places := table{material: m, sides: 1}, map[[2]uint64]bool{}
		for file := range 4 {
			table.parts = append(table.parts, part{numbering: newNumbering(men, m, []int{1, 0}[:1+min(m.pawns(rules.Black), 1)], file)})
		}
		for range 2000 {
			p := scatter(m, random)
			v := view{position: &p}
			part, _ := table.partFor(&v, m)
			place := [2]uint64{part.size, part.place(&v)}
			if place[1] >= part.size || places[place] {
				t.Errorf("%s has the place %d of %d", p.FEN(), place[1], part.size)
			}
			places[place] = true
		}
	}
}

// FuzzTable goes round the checksum, as a file over MostSummed does.
func FuzzTable(f *testing.F) {
	for _, name := range []string{"KRvK", "KPvK", "KNNvK", "KRvKR"} {
		for k := range kinds {
			f.Add(name, k == int(distances), testkit.Read(f, testkit.Shared(f, "syzygy/"+name+kinds[k].ending)))
		}
	}
	f.Fuzz(func(t *testing.T, name string, hasDistances bool, data []byte) {
		m, err := ParseMaterial(name)
		if err != nil {
			return
		}
		k := results
		if hasDistances {
			k = distances
		}
		table, err := parseTable(slices.Clip(data), k, m)
		for i, random := 0, rand.New(rand.NewPCG(1, 2)); err == nil && i < 20; i++ {
			p := scatter(m, random)
			if hasDistances {
				_, _ = table.plies(&p, m, []Result{Loss, BlessedLoss, CursedWin, Win}[i%4])
			} else if r, _ := table.result(&p, m); r < Loss || r > Win {
				t.Errorf("%s has the result %d", p.FEN(), r)
			}
		}
	})
}
