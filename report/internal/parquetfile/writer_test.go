package parquetfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os/exec"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
)

type row struct {
	Serial  *string  `parquet:"serial,optional"`
	Noise   *string  `parquet:"noise,optional"`
	Growing *string  `parquet:"growing,optional"`
	Absent  *string  `parquet:"absent,optional"`
	Words   []string `parquet:"words,optional,list"`
	Phrases []string `parquet:"phrases,optional,list"`
	Whole   *int64   `parquet:"whole,optional"`
	Real    *float64 `parquet:"real,optional"`
	Truth   *bool    `parquet:"truth,optional"`
}

var columns = []Column{
	{"serial", Text}, {"noise", Text}, {"growing", Text}, {"absent", Text}, {"words", List}, {"phrases", List},
	{"whole", Int}, {"real", Float}, {"truth", Bool},
}

// someRows fill several pages. The dictionaries of growing and phrases run over after their first.
func someRows(count int) (rows []row) {
	random := rand.New(rand.NewPCG(1, 2))
	word := func(kinds int) string { n := random.IntN(kinds); return fmt.Sprint(n, strings.Repeat("é", n%12)) }
	for i := range count {
		r, kinds := row{Serial: new(fmt.Sprintf("%07d", 3*i))}, 3+i/40_000*1_000_000
		if random.IntN(9) > 0 {
			r.Noise, r.Growing = new(fmt.Sprintf("%x", random.Uint64())[:i%8]+word(1e9)), new(word(kinds)[i%2:])
			r.Whole, r.Real, r.Truth = new(int64(random.Uint64())>>(i%64)), new(random.NormFloat64()), new(i%3 == 0)
			r.Words, r.Phrases = []string{}, []string{}
			for range random.IntN(5) {
				r.Words, r.Phrases = append(r.Words, word(300)), append(r.Phrases, "a b"+word(kinds))
			}
		}
		rows = append(rows, r)
	}
	return rows
}

func (r *row) appendTo(dst []byte) []byte {
	for _, text := range []*string{r.Serial, r.Noise, r.Growing, r.Absent} {
		if text == nil {
			dst = AppendNull(dst)
		} else {
			dst = append(BeginText(dst, len(*text)), *text...)
		}
	}
	if r.Whole == nil {
		return append(dst, bytes.Repeat(AppendNull(nil), 5)...)
	}
	dst = AppendPhrases(AppendPhrases(dst, r.Words), r.Phrases)
	dst = AppendNumber(AppendNumber(dst, *r.Whole), int64(math.Float64bits(*r.Real)))
	return AppendNumber(dst, map[bool]int64{true: 1}[*r.Truth])
}

func written(t *testing.T, rows []row, atOnce int) []byte {
	var file bytes.Buffer
	w := NewWriter(&file, columns)
	for some := range slices.Chunk(rows, atOnce) {
		var encoded []byte
		for _, r := range some {
			encoded = r.appendTo(encoded)
		}
		testkit.Must(t, w.Write(encoded))
	}
	testkit.Must(t, w.Close())
	return file.Bytes()
}

func TestTheLibraryReadsTheRowsAndFindsTheSameBounds(t *testing.T) {
	for _, count := range []int{0, 1, 20, groupRows + 300} {
		rows := someRows(count)
		data := written(t, rows, 1000)
		got, err := parquet.Read[row](bytes.NewReader(data), int64(len(data)))
		testkit.Must(t, err)
		if len(got) != count || count > 0 && !reflect.DeepEqual(got, rows) {
			t.Fatalf("%d rows are read back as %d others", count, len(got))
		}
		file, err := parquet.OpenFile(bytes.NewReader(data), int64(len(data)))
		testkit.Must(t, err)
		for _, group := range file.RowGroups() {
			for _, chunk := range group.ColumnChunks() {
				checkStatistics(t, chunk.(*parquet.FileColumnChunk))
			}
		}
		if count > groupRows {
			chunks := file.Metadata().RowGroups[0].Columns
			isMixed := func(i int) bool {
				used := chunks[i].MetaData.Encoding
				return slices.Contains(used, format.RLEDictionary) && slices.Contains(used, format.DeltaLengthByteArray)
			}
			if !isMixed(2) || !isMixed(5) || !slices.Contains(chunks[0].MetaData.Encoding, format.DeltaByteArray) {
				t.Error("the rows do not reach every encoding")
			}
		}
	}
}

func checkStatistics(t *testing.T, chunk *parquet.FileColumnChunk) {
	reader, buffer := parquet.NewColumnChunkValueReader(chunk), make([]parquet.Value, 1000)
	var values []parquet.Value
	var nulls int64
	for n, _ := reader.ReadValues(buffer); n > 0; n, _ = reader.ReadValues(buffer) {
		for _, v := range buffer[:n] {
			if v.IsNull() {
				nulls++
			} else {
				values = append(values, v.Clone())
			}
		}
	}
	if nulls != chunk.NullCount() {
		t.Errorf("column %d has %d nulls, and says %d", chunk.Column(), nulls, chunk.NullCount())
	}
	low, high, ok := chunk.Bounds()
	if compare := chunk.Type().Compare; len(values) > 0 {
		least, most := slices.MinFunc(values, compare), slices.MaxFunc(values, compare)
		if !ok || compare(low, least) != 0 || compare(high, most) != 0 {
			t.Errorf("column %d is from %v to %v, and says %v to %v", chunk.Column(), least, most, low, high)
		}
	} else if ok {
		t.Errorf("column %d has bounds, but no values", chunk.Column())
	}
}

func TestDuckDBReadsTheRows(t *testing.T) {
	rows := someRows(50_000)
	path := testkit.Write(t, "rows.parquet", written(t, rows, 1000))
	script := fmt.Sprintf("COPY (FROM '%s') TO '%[1]s.json' (ARRAY)", path)
	out, err := exec.Command(testkit.Program(t, "duckdb"), "-c", script).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	var got []row
	testkit.Must(t, json.Unmarshal(testkit.Read(t, path+".json"), &got))
	if !reflect.DeepEqual(got, rows) {
		t.Error("they are others")
	}
}

func TestTheBytesDependOnTheRowsAlone(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	rows := someRows(50_000)
	want, cores := written(t, rows, len(rows)), 1
	for level := range testkit.Levels {
		runtime.GOMAXPROCS(cores)
		if !bytes.Equal(written(t, rows, cores*cores), want) {
			t.Errorf("they differ at %v, on %d cores", level, cores)
		}
		cores += 3
	}
}

func TestALongValueIsNoBound(t *testing.T) {
	data := written(t, []row{{Serial: new("a")}, {Serial: new(strings.Repeat("z", 1<<20))}}, 1)
	if len(data) > 2000 {
		t.Errorf("the file has %d bytes", len(data))
	}
}

type fullDisk struct{}

var errFull = errors.New("the disk is full")

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestAFailedWriteIsReported(t *testing.T) {
	w := NewWriter(fullDisk{}, columns[:1])
	if err := w.Write(bytes.Repeat(AppendNull(nil), groupRows)); !errors.Is(err, errFull) {
		t.Errorf("a row group gives %v", err)
	}
	if err := w.Close(); !errors.Is(err, errFull) {
		t.Errorf("the end gives %v", err)
	}
}

func FuzzCodedFramesAreZstd(f *testing.F) {
	for _, text := range []string{"a", "6k1/5ppp/8/8/8/8/8/K3R3 w - - 0 1", "\x00\xff\x80"} {
		f.Add(text, uint16(5000), uint16(1500))
		f.Add(text, uint16(1), uint16(0))
	}
	f.Fuzz(func(t *testing.T, text string, times, first uint16) {
		src := []byte(strings.Repeat(text[:min(len(text), 300)], int(times)) + "!")
		got, err := zstd.DecodeTo(nil, new(packer).appendCoded(nil, src, int(first)))
		if err != nil || !bytes.Equal(got, src) {
			t.Errorf("%d bytes come back as %d others, or %v", len(src), len(got), err)
		}
	})
}
