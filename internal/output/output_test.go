package output

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/files"
	"github.com/puzzlemill/puzzlemill/internal/base/seen"
	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/internal/summary"
)

func open(t *testing.T, path string) *Output {
	t.Helper()
	o, err := Open(path, nil, true)
	testkit.Must(t, err)
	return o
}

func write(t *testing.T, o *Output, text string) {
	t.Helper()
	_, err := o.WriteString(text)
	testkit.Must(t, err)
}

func TestAFileIsReplacedOnlyWhenItIsWhole(t *testing.T) {
	for name, c := range map[string]struct {
		end   func(*Output)
		want  string
		files int
	}{
		"committed": {func(o *Output) { testkit.Must(t, o.Commit()) }, "new", 1},
		"dropped":   {func(o *Output) { o.Abandon(false) }, "old", 1},
		"kept":      {func(o *Output) { o.Abandon(true) }, "old", 3}, // with the mark
	} {
		path := testkit.Write(t, "out", "old")
		earlier := open(t, path)
		write(t, earlier, "from an earlier run")
		earlier.Abandon(true)
		o := open(t, path)
		_, err := o.Restart()
		testkit.Must(t, err)
		write(t, o, "new")
		c.end(o)
		left, _ := os.ReadDir(filepath.Dir(path))
		if got := testkit.Read(t, path); string(got) != c.want || len(left) != c.files {
			t.Errorf("%s: got %q, among %v", name, got, left)
		}
	}
}

func TestOpenRefusesWhatWouldDoHarm(t *testing.T) {
	source, busy := testkit.Write(t, "in", "g2 a8\n"), filepath.Join(t.TempDir(), "busy")
	inputs, err := input.Find(source)
	testkit.Must(t, err)
	defer open(t, busy).Abandon(false)
	for path, want := range map[string]string{source: "is also the input", busy: "another run is writing it", busy + ".xz": "not as .xz"} {
		if _, err := Open(path, inputs, false); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
}

var (
	place, totals, key = input.Place{Input: 1, Records: 2, Before: 3}, summary.Totals{Read: 5, Written: 4, Duplicates: 1}, seen.Key{1, 2, 3}
	flags              = []string{"--dedupe=true"}
)

// interrupt leaves a run that saved a checkpoint after text, and then wrote some more.
func interrupt(t *testing.T, path, text string) {
	o := open(t, path)
	s := NewSaver(o, "v1", flags, nil)
	write(t, o, text)
	testkit.Must(t, errors.Join(s.AddKey(key), s.Save(place, totals), s.Wait()))
	write(t, o, "rows after the checkpoint\n")
	s.Close()
	o.Abandon(true)
}

func TestAResumedOutputHasEachRowOnce(t *testing.T) {
	text := strings.Repeat("a row\n", frameBytes/5) // which ends within the second frame
	for _, name := range []string{"out.csv", "out.csv.zst", "out.csv.gz"} {
		path := filepath.Join(t.TempDir(), name)
		interrupt(t, path, text)
		o := open(t, path)
		s := NewSaver(o, "v2", flags, nil)
		r, err := s.Resume()
		testkit.Must(t, err)
		if r.Place != place || r.Totals != totals || r.Seen.Add(key) || !strings.Contains(r.Note, "v1 began this run") {
			t.Errorf("%s: resumed as %+v", name, r)
		}
		write(t, o, "end\n")
		s.Close()
		testkit.Must(t, o.Commit())
		stored, err := os.ReadFile(path)
		testkit.Must(t, err)
		got := testkit.Read(t, path)
		if filepath.Ext(name) == ".gz" {
			unpacked, err := gzip.NewReader(bytes.NewReader(stored))
			testkit.Must(t, err)
			got, err = io.ReadAll(unpacked)
			testkit.Must(t, err)
		}
		left, _ := os.ReadDir(filepath.Dir(path))
		if string(got) != text+"end\n" || o.SHA256() != fmt.Sprintf("%x", sha256.Sum256(stored)) || len(left) != 1 {
			t.Errorf("%s: got %d bytes with the hash %s, among %v", name, len(got), o.SHA256(), left)
		}
	}
}

func TestResumeRefusesWhatHasChanged(t *testing.T) {
	for _, c := range []struct {
		flags                  []string
		inputs                 []input.Input
		ending, old, new, want string // the file with that ending is edited
	}{
		{want: "the flags have changed"},
		{flags: flags, inputs: []input.Input{input.Inline("other", "")}, want: "the input has changed"},
		{flags, nil, files.Partial, "a row", "a cow", "or has changed"},
		{flags, nil, files.Keys, "\x03", "", "shorter than"},
		{flags, nil, files.Checkpoint, `"read":5`, `"read":6`, "damaged"},
		{flags, nil, files.Checkpoint, `"format":1`, `"format":99`, "newer version"},
	} {
		path := filepath.Join(t.TempDir(), "out")
		interrupt(t, path, "a row\n")
		if c.ending != "" {
			testkit.Must(t, os.WriteFile(path+c.ending, bytes.Replace(testkit.Read(t, path+c.ending), []byte(c.old), []byte(c.new), 1), 0o666))
		}
		o := open(t, path)
		s := NewSaver(o, "v1", c.flags, c.inputs)
		if _, err := s.Resume(); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
		s.Close()
		o.Abandon(false)
	}
}

func TestTheInputThatHasChangedIsNamed(t *testing.T) {
	a, b := input.Inline("a", "g2 a8"), input.Inline("b", "g2 a8")
	was := identityOf("v1", flags, []input.Input{a, b})
	for want, inputs := range map[string][]input.Input{
		"bytes of b are":   {a, input.Inline("b", "g2 a8 ")},
		"bytes of c are":   {a, input.Inline("c", ""), b},
		"fewer files":      {a},
		"in another order": {b, a},
	} {
		if err := was.differenceFrom(identityOf("v1", flags, inputs)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	was.Each = nil
	if err := was.differenceFrom(identityOf("v1", flags, []input.Input{b, a})); !strings.Contains(fmt.Sprint(err), "one of the files") {
		t.Errorf("an older checkpoint gives %v", err)
	}
}

func TestAUsersFileWithTheNameOfASideFileIsLeftAlone(t *testing.T) {
	for _, ending := range files.Unfinished {
		for _, isWhole := range []bool{true, false} {
			path := testkit.Write(t, "out", "old")
			testkit.Must(t, os.WriteFile(path+ending, []byte("mine"), 0o666))
			o := open(t, path)
			_, err := o.Restart()
			testkit.Must(t, err)
			write(t, o, "new")
			want := "old"
			if isWhole {
				want = "new"
				testkit.Must(t, o.Commit())
			} else {
				o.Abandon(false)
			}
			left, _ := os.ReadDir(filepath.Dir(path))
			if string(testkit.Read(t, path)) != want || string(testkit.Read(t, path+ending)) != "mine" || len(left) != 2 {
				t.Errorf("%s, whole %t: left %v", ending, isWhole, left)
			}
		}
	}
}

func TestAFileThatMayNotBeWrittenIsNotReplaced(t *testing.T) {
	path := testkit.Write(t, "out", "old")
	testkit.Must(t, os.Chmod(path, 0o444))
	if _, err := Open(path, nil, false); !strings.Contains(fmt.Sprint(err), "permission denied") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyARegularFileIsStaged(t *testing.T) {
	old := testkit.Write(t, "out", "old")
	for path, want := range map[string]bool{old: true, old + ".new": true, "": false, "-": false, os.DevNull: false, "/dev/fd/999": false} {
		if IsStaged(path) != want {
			t.Errorf("%q: got %t", path, !want)
		}
	}
}
