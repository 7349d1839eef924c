package parquetscan

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress"
	"github.com/parquet-go/parquet-go/encoding/thrift"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
)

type row struct {
	Note  *string  `parquet:"note,optional,plain" json:"note"`
	Kind  *string  `parquet:"kind,optional,dict" json:"kind"`
	Words []string `parquet:"words,list" parquet-element:",plain" json:"words"`
}

func wantRows[T any](t *testing.T, data []byte, want []T) {
	t.Helper()
	got, err := readAll(data, 300)
	if err != nil || len(got) != len(want) {
		t.Fatalf("read %d rows of %d, and then %v", len(got), len(want), err)
	}
	for i, wanted := range want {
		if text, _ := json.Marshal(wanted); got[i] != string(text) {
			t.Fatalf("row %d is %s, want %s", i+1, got[i], text)
		}
	}
}

// readAll returns the rows as JSON, from blocks of at most so many. It also asks for each field in every other way.
func readAll(data []byte, most int) (rows []string, err error) {
	file, err := Open(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	var block Block
	var row Row
	reader := file.NewReader(nil)
	reader.pagesAhead = most % 3
	for err == nil && len(rows) < 100_000 {
		err = reader.Read(&block, most, 1<<20)
		for i := range block.Len() {
			row.Set(&block, i)
			rows = append(rows, string(row.JSON()))
			for column, f := range row.AppendFields(nil) {
				if text := row.Text(column); text != nil && (f.JSON || !bytes.Equal(text, f.Value)) {
					panic(fmt.Sprintf("%s has the text %q", f.Value, text))
				}
				words := string(row.Words(column))
				if words != "" && string(f.Value) != `["`+strings.ReplaceAll(words, " ", `","`)+`"]` {
					panic(fmt.Sprintf("%s has the words %q", f.Value, words))
				}
			}
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return rows, err
}

// sparing packs no bytes as none, as some writers do.
type sparing struct {
	compress.Codec
	spared int
}

func (s *sparing) Encode(dst, src []byte) ([]byte, error) {
	if len(src) == 0 {
		s.spared++
		return dst[:0], nil
	}
	return s.Codec.Encode(dst, src)
}

func TestPagesOfOnlyNullsMayHaveNoBytesOfValues(t *testing.T) {
	empty, full := []row{{Words: []string{}}}, []row{{new("a"), new("b"), []string{"c", "d"}}}
	rows := slices.Concat(slices.Repeat(empty, 500), slices.Repeat(full, 300), slices.Repeat(empty, 500), full)
	for _, packing := range []compress.Codec{&parquet.Snappy, &parquet.Gzip, &parquet.Brotli, &parquet.Zstd, &parquet.Lz4Raw} {
		t.Run(packing.String(), func(t *testing.T) {
			var file bytes.Buffer
			codec := &sparing{Codec: packing}
			testkit.Must(t, parquet.Write(&file, rows, parquet.Compression(codec), parquet.DataPageVersion(2), parquet.PageBufferSize(64)))
			if codec.spared == 0 {
				t.Fatal("no page is empty")
			}
			wantRows(t, file.Bytes(), rows)
		})
	}
}

func TestTheLastPageMayReachPastItsChunk(t *testing.T) {
	rows := []row{{new("a"), new("b"), []string{"c"}}}
	var file bytes.Buffer
	testkit.Must(t, parquet.Write(&file, rows))
	f, err := readFooter(bytes.NewReader(file.Bytes()), int64(file.Len()))
	testkit.Must(t, err)
	f.RowGroups[0].Columns[1].MetaData.TotalCompressedSize -= 13 // a dictionary's header
	wantRows(t, withFooter(t, file.Bytes(), f), rows)
}

func TestAHeaderMayHoldLongValues(t *testing.T) {
	rows := []row{{Note: new(strings.Repeat("long", 5000)), Words: []string{}}}
	wantRows(t, written(t, rows, parquet.DataPageStatistics(true)), rows)
}

func TestAHugeListInTheFooterTakesNoMemory(t *testing.T) {
	const schemaOfTwoBillion = "\x15\x02\x19\xfc\xff\xff\xff\xff\x07"
	if _, err := readAll([]byte(magic+schemaOfTwoBillion+"\x09\x00\x00\x00"+magic), 1); err == nil {
		t.Error("it is read")
	}
}

func withFooter(t testing.TB, pages []byte, f *footer) []byte {
	data, err := thrift.Marshal(protocol, f)
	testkit.Must(t, err)
	return slices.Concat(pages, data, binary.LittleEndian.AppendUint32(nil, uint32(len(data))), []byte(magic))
}
