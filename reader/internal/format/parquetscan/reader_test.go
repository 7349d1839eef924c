package parquetscan

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
)

type step struct {
	Move  string `parquet:"move" json:"move"`
	Clock *int32 `parquet:"clock,optional" json:"clock"`
}

// A mixedRow has each encoding and each way of nesting.
type mixedRow struct {
	Plain    *string          `parquet:"plain,optional,plain" json:"plain"`
	Lengths  string           `parquet:"lengths" json:"lengths"`
	Prefixes string           `parquet:"prefixes,delta" json:"prefixes"`
	Few      *string          `parquet:"few,optional,dict" json:"few"`
	Many     string           `parquet:"many,dict" json:"many"`
	Delta    int64            `parquet:"delta,delta" json:"delta"`
	Small    uint32           `parquet:"small,dict" json:"small"`
	Split    float64          `parquet:"split,split" json:"split"`
	Truth    *bool            `parquet:"truth,optional" json:"truth"`
	Moves    []string         `parquet:"moves,list" parquet-element:",dict" json:"moves"`
	Line     []string         `parquet:"line,list" parquet-element:",dict" json:"line"`
	Phrases  []string         `parquet:"phrases,optional,list" json:"phrases"`
	Table    [][]int64        `parquet:"table,list" parquet-element:",list" json:"table"`
	Steps    []step           `parquet:"steps,list" json:"steps"`
	Counts   map[string]int64 `parquet:"counts" json:"counts"`
}

func mixedRows(count int) (rows []mixedRow) {
	random := rand.New(rand.NewPCG(1, 2))
	word := func(kinds int) string { n := random.IntN(kinds); return fmt.Sprint("w", n, strings.Repeat("x", n%20)) }
	for i := range count {
		r := mixedRow{
			Lengths: strings.Repeat("é\"", i%4), Prefixes: fmt.Sprint("row ", i), Many: word(1e9) + strings.Repeat("y", i%70),
			Delta: random.Int64() >> (i % 64), Small: -uint32(i % 7), Split: float64(i) / 4,
			Moves: []string{}, Table: [][]int64{}, Steps: []step{}, Counts: map[string]int64{},
		}
		r.Line = []string{"e2e4", "a7a8q", "K", "Nbxd2Q"}[i%2 : 2+i%3]
		if random.IntN(3) > 0 {
			r.Plain, r.Few, r.Truth, r.Phrases = new(word(100)), new(word(3)), new(i%5 < 2), []string{"a b", ""}[:i%3]
			r.Counts[word(9)] = int64(i)
		}
		for k := range random.IntN(5) {
			r.Moves, r.Table = append(r.Moves, word(i+1)), append(r.Table, []int64{1, -2, 3}[:k])
			r.Steps = append(r.Steps, step{word(9), []*int32{nil, new(int32(i))}[k%2]})
		}
		rows = append(rows, r)
	}
	return rows
}

func written[T any](t testing.TB, rows []T, options ...parquet.WriterOption) []byte {
	var file bytes.Buffer
	testkit.Must(t, parquet.Write(&file, rows, options...))
	return file.Bytes()
}

func TestRowsAreThoseThatTheLibraryWrote(t *testing.T) {
	rows := mixedRows(6000)
	for name, options := range map[string][]parquet.WriterOption{
		"large pages":          {parquet.Compression(&parquet.Zstd), parquet.PageBufferSize(20 << 10)},
		"small old pages":      {parquet.DataPageVersion(1), parquet.PageBufferSize(300), parquet.Compression(&parquet.Snappy)},
		"full dictionaries":    {parquet.DictionaryMaxBytes(2000), parquet.PageBufferSize(1000)},
		"groups within blocks": {parquet.MaxRowsPerRowGroup(70)},
	} {
		t.Run(name, func(t *testing.T) {
			file := written(t, rows, options...)
			wantRows(t, file, rows)
			want, _ := readAll(file, 300)
			for _, most := range []int{1, 2000} {
				if got, err := readAll(file, most); err != nil || !slices.Equal(got, want) {
					t.Errorf("blocks of %d rows give others, or %v", most, err)
				}
			}
		})
	}
}

func TestRowsAreThoseThatDuckDBWrote(t *testing.T) {
	const query = `SELECT 'p' || i AS id, CASE WHEN i % 3 > 0 THEN 'é' || i % 5 END AS kind, (i * 7919 % 3001 - 50)::INT AS rating,
		i / 8 AS score, i % 2 = 0 AS even, (i % 200)::UTINYINT AS small,
		CASE WHEN i % 7 > 0 THEN ['e2e4', 'e7e8q', CASE WHEN i % 11 > 0 THEN 'm' || i % 900 END][1:i % 4] END AS moves,
		[{'a': i, 'b': [[i], []]}, NULL] AS nested, MAP {'k' || i % 2: i} AS counts FROM range(5000) AS t(i)`
	duckDB := testkit.Program(t, "duckdb")
	for _, options := range []string{"COMPRESSION snappy", "COMPRESSION zstd, PARQUET_VERSION V2, ROW_GROUP_SIZE 2048"} {
		path := filepath.Join(t.TempDir(), "rows")
		script := fmt.Sprintf("COPY (%s) TO '%s.parquet' (%s); COPY (%[1]s) TO '%[2]s.json'", query, path, options)
		if out, err := exec.Command(duckDB, "-c", script).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		got, err := readAll(testkit.Read(t, path+".parquet"), 2000)
		testkit.Must(t, err)
		want := strings.Fields(string(testkit.Read(t, path+".json")))
		if len(got) != len(want) {
			t.Fatalf("%s: read %d rows of %d", options, len(got), len(want))
		}
		for i := range want {
			var ours, theirs map[string]any
			testkit.Must(t, json.Unmarshal([]byte(got[i]), &ours))
			testkit.Must(t, json.Unmarshal([]byte(want[i]), &theirs))
			if !reflect.DeepEqual(ours, theirs) {
				t.Fatalf("%s: got %s, want %s", options, got[i], want[i])
			}
		}
	}
}

// The library never ends a page within a row, but other writers do.
func TestARowMayGoOnOverSeveralPages(t *testing.T) {
	type list struct {
		Items []int32 `parquet:"items,plain" json:"items"`
	}
	rows := []list{{[]int32{1}}, {[]int32{2, 3, 4, 5}}, {[]int32{6}}}
	original := written(t, rows)
	f, err := readFooter(bytes.NewReader(original), int64(len(original)))
	testkit.Must(t, err)
	file, item := []byte(magic), byte(0)
	for _, repeats := range [][]byte{{0, 0}, {1, 1}, {1, 0}} {
		body := []byte{4, 0, 0, 0, 2, repeats[0], 2, repeats[1], 2, 0, 0, 0, 4, 1, item + 1, 0, 0, 0, item + 2, 0, 0, 0}
		levels := format.DataPageHeader{NumValues: 2, DefinitionLevelEncoding: format.RLE, RepetitionLevelEncoding: format.RLE}
		header, err := thrift.Marshal(protocol, &format.PageHeader{
			UncompressedPageSize: int32(len(body)), CompressedPageSize: int32(len(body)), DataPageHeader: thrift.New(levels),
		})
		testkit.Must(t, err)
		file, item = slices.Concat(file, header, body), item+2
	}
	f.RowGroups[0].Columns[0].MetaData.TotalCompressedSize = int64(len(file) - len(magic))
	wantRows(t, withFooter(t, file, f), rows)
}

// Checksums guard the pages' contents, and nothing but their counts guards the headers.
func TestDamageToAPageNeverGivesAWrongRow(t *testing.T) {
	type row struct {
		ID    string   `parquet:"id"`
		Moves []string `parquet:"moves,list" parquet-element:",dict"`
		Score *int64   `parquet:"score,optional"`
	}
	file := written(t, []row{{"a", []string{"e2e4", "e7e5"}, nil}, {"bc", nil, new(int64(7))}, {"", []string{"e2e4"}, new(int64(9))}},
		parquet.Compression(&parquet.Zstd))
	want, err := readAll(file, 10)
	testkit.Must(t, err)
	f, err := readFooter(bytes.NewReader(file), int64(len(file)))
	testkit.Must(t, err)
	last := f.RowGroups[0].Columns[2].MetaData
	for at := range last.DataPageOffset + last.TotalCompressedSize {
		for bit := range 8 {
			file[at] ^= 1 << bit
			got, err := readAll(file, 10)
			if len(got) > len(want) || !slices.Equal(got, want[:len(got)]) || err == nil && len(got) < len(want) {
				t.Errorf("byte %d, bit %d: got %s and %v", at, bit, got, err)
			}
			file[at] ^= 1 << bit
		}
	}
}

// withoutChecksums lets damage through to the decoders.
func withoutChecksums(t testing.TB, file []byte) []byte {
	f, err := readFooter(bytes.NewReader(file), int64(len(file)))
	testkit.Must(t, err)
	reader, bare := &Reader{File: &File{src: bytes.NewReader(file), size: int64(len(file))}}, []byte(magic)
	for i := range f.RowGroups[0].Columns {
		data, start := &f.RowGroups[0].Columns[i].MetaData, int64(len(bare))
		for c := newChunk(nil, data, 0); c.at < c.end; {
			var p page
			testkit.Must(t, reader.readStored(&c, &p))
			p.header.CRC = 0
			header, err := thrift.Marshal(protocol, &p.header)
			testkit.Must(t, err)
			bare = slices.Concat(bare, header, p.stored)
		}
		data.DictionaryPageOffset, data.DataPageOffset, data.TotalCompressedSize = 0, start, int64(len(bare))-start
	}
	return withFooter(t, bare, f)
}

func TestDamageWithoutChecksumsTakesLittleMemory(t *testing.T) {
	rows := []row{{new(strings.Repeat("note ", 40)), new("b"), []string{"c", "d"}}}
	for _, codec := range []compress.Codec{&parquet.Snappy, &parquet.Zstd, &parquet.Lz4Raw} {
		file := withoutChecksums(t, written(t, rows, parquet.Compression(codec), parquet.DataPageStatistics(false)))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		for at := range len(file) - 4 {
			damaged := slices.Clone(file)
			copy(damaged[at:], "\xff\xff\xff\xff\x07")
			_, _ = readAll(damaged, 10) // it may go unnoticed
		}
		runtime.ReadMemStats(&after)
		if each := (after.TotalAlloc - before.TotalAlloc) / uint64(len(file)); each > 1<<20 {
			t.Errorf("%v takes %d bytes for each", codec, each)
		}
	}
}

// FuzzRows holds that damage is found before a row is handed out, and that the rows do not depend on the size of a block.
func FuzzRows(f *testing.F) {
	for version := range 2 {
		f.Add(withoutChecksums(f, written(f, mixedRows(12), parquet.DataPageVersion(version+1), parquet.DataPageStatistics(false))))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		rows, err := readAll(file, 2000)
		inPairs, errInPairs := readAll(file, 2)
		shared := min(len(rows), len(inPairs))
		if !slices.Equal(rows[:shared], inPairs[:shared]) || err == nil && errInPairs == nil && len(rows) != len(inPairs) && shared < 100_000 {
			t.Errorf("got %q, and in pairs %q", rows, inPairs)
		}
		for _, row := range rows {
			if len(row) < 1<<20 && !json.Valid([]byte(row)) {
				t.Errorf("%q is no JSON", row)
			}
		}
	})
}
