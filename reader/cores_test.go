package reader

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
)

// A largeFile has usual records, and now and then an odd one. Each has its number for a #.
type largeFile struct {
	name, header, usual string
	odd                 []string
}

var largeFiles = []largeFile{
	{"text", "", bareKings + ` id "#";` + "\n", []string{
		"\n", "# a remark\n", strings.Repeat("k..\n...\n", 20) + "..K\n\n", bareKings + "\r", "caf\xe9\n", strings.Repeat("long ", 9000) + "\n",
	}},
	{"table", "id,fen,note\n", "#," + bareKings + ",a note\r\n", []string{
		"id,fen,note\n", "#," + bareKings + ",\"" + strings.Repeat("1,"+bareKings+",in a cell\n", 900) + "\"\n", "#,\"never closed\n",
		"#," + bareKings + ",caf\xe9\n", "#," + bareKings + ",\"a\rb\"\n",
	}},
	{"jsonl", "", `{"id":#,"fen":"` + bareKings + `"}` + "\n", []string{
		"\n", `[{"id":#,"fen":"` + bareKings + `"},{"id":2,"fen":"` + bareKings + `"}]` + "\n", `{"id":#,"position":"` + bareKings + `"}` + "\n",
		`{"id":#,"fen":"cut` + "\n",
	}},
	{"games", "", "[Event \"#\"]\n[Site \"?\"]\n\n1. e4 { a remark } e5 2. Nf3 1-0\n\n", []string{
		"1-0\n\n", "1. d4 d5 *\n\n", "[Event \"#\"]\n\n1. e4 { never closed\n\n", "[Event \"# has no moves\"]\n", "{ between games }\n",
		"[Event \"#\"]\n\n1. e4 {" + strings.Repeat("\n[Event \"in a comment\"]", 400) + "} e5 *\n\n", "[Event \"#\"]\n\n1. e4 e5\n",
	}},
}

func (f largeFile) text(oneIn int) []byte {
	random, text := rand.New(rand.NewPCG(3, uint64(oneIn))), []byte(f.header)
	for i := 0; len(text) < 3<<20; i++ {
		record := f.usual
		if i > 300 && random.IntN(oneIn) == 0 {
			record = f.odd[random.IntN(len(f.odd))]
		}
		text = append(text, strings.Replace(record, "#", fmt.Sprint(i), 1)...)
	}
	return text
}

// inFrames packs text as pzstd does, with a skippable frame before each other. Noise keeps the file large enough to have several parts.
func inFrames(text []byte, size int) (packed []byte) {
	const skippable = "\x50\x2a\x4d\x18\x00\x00\x02\x00"
	for ; len(text) > 0; text = text[min(size, len(text)):] {
		packed = append(append(packed, skippable...), make([]byte, 0x20000)...)
		packed = append(packed, zstd.EncodeTo(nil, text[:min(size, len(text))])...)
	}
	return packed
}

// A countedFile shows whether a file was read in parts.
type countedFile struct {
	*os.File
	wasReadInParts chan bool
}

func (f countedFile) ReadAt(p []byte, offset int64) (int, error) {
	if len(p) > zstd.HeaderMaxSize && len(f.wasReadInParts) == 0 {
		select {
		case f.wasReadInParts <- true:
		default:
		}
	}
	return f.File.ReadAt(p, offset)
}

func readOnCores(t *testing.T, path string, from int64, cores int) (records string, inParts bool) {
	opened, err := os.Open(path)
	testkit.Must(t, err)
	file := countedFile{opened, make(chan bool, 1)}
	_, err = file.Seek(from, io.SeekStart)
	testkit.Must(t, err)
	in, err := New(file, "in", Options{Cores: cores})
	testkit.Must(t, err)
	var all strings.Builder
	for rec, err := range in.Records() {
		if err != nil {
			fmt.Fprintln(&all, err)
			break
		}
		fmt.Fprintln(&all, rec.Number, rec.Line, rec.Err, rec.Warning)
		all.Write(rec.Text)
	}
	fmt.Fprintln(&all, in.Warnings())
	in.Close()
	if left, _ := io.Copy(io.Discard, file); left > 0 && !strings.Contains(all.String(), "archive") {
		t.Errorf("%d bytes are left to be read", left)
	}
	testkit.Must(t, file.Close())
	return all.String(), len(file.wasReadInParts) > 0
}

func wantSameOnCores(t *testing.T, stored []byte, from int64) (records string) {
	t.Helper()
	path := testkit.Write(t, "in", stored)
	want, _ := readOnCores(t, path, from, 1)
	got, inParts := readOnCores(t, path, from, 3)
	if !inParts {
		t.Error("the file was not read in parts")
	}
	if got != want {
		at := 0
		for at < min(len(got), len(want)) && got[at] == want[at] {
			at++
		}
		t.Errorf("three cores read\n%.300q\nand one\n%.300q", got[max(at-100, 0):], want[max(at-100, 0):])
	}
	return want
}

func TestSeveralCoresReadTheSameRecords(t *testing.T) {
	for _, f := range largeFiles {
		t.Run(f.name, func(t *testing.T) {
			t.Parallel()
			wantSameOnCores(t, f.text(30), 0)
			rarelyOdd := f.text(1500)
			if wantSameOnCores(t, rarelyOdd, 0) != wantSameOnCores(t, inFrames(rarelyOdd, 200_001), 0) {
				t.Error("the packed file has other records")
			}
		})
	}
}

func TestSeveralCoresReadFromWhereAFileStands(t *testing.T) {
	const before = "read by someone else\n"
	text := largeFiles[0].text(1500)
	for _, stored := range [][]byte{text, inFrames(text, 200_001)} {
		wantSameOnCores(t, append([]byte(before), stored...), int64(len(before)))
	}
}

func TestFramesWithAWideWindowAreUnpackedOnOneCore(t *testing.T) {
	const windowAt, window128MiB = 5, 17 << 3
	frame, err := zstd.NewWriter(nil, zstd.WithSingleSegment(false))
	testkit.Must(t, err)
	wide := frame.EncodeAll(largeFiles[0].text(1<<30), nil)
	wide[windowAt] = window128MiB
	records, inParts := readOnCores(t, testkit.Write(t, "in", bytes.Repeat(wide, 2)), 0, 3)
	if inParts || strings.Contains(records, "archive") {
		t.Errorf("read in parts: %t, and ended in %q", inParts, records[len(records)-200:])
	}
}

func TestSeveralCoresStopAtTheSameDamage(t *testing.T) {
	packed := inFrames(largeFiles[1].text(1<<30), 200_001)
	flipped := bytes.Clone(packed)
	flipped[bytes.LastIndex(packed[:len(packed)*3/4], []byte("\x28\xb5\x2f\xfd"))+500] ^= 0x55
	for _, c := range []struct {
		stored []byte
		want   string
	}{
		{packed[:len(packed)-9], "is cut short"}, {stored: flipped}, {stored: append(packed[:len(packed):len(packed)], "some junk"...)},
	} {
		if got := wantSameOnCores(t, c.stored, 0); !strings.Contains(got, "the zstd archive "+cmp.Or(c.want, "is damaged")) {
			t.Errorf("the records end in %q", got[len(got)-200:])
		}
	}
}
