package parquetscan

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"slices"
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

func wantRows(t *testing.T, data []byte, want []row) {
	t.Helper()
	file, err := Open(bytes.NewReader(data), int64(len(data)))
	testkit.Must(t, err)
	rows := file.Rows(file.Fields)
	defer rows.Close()
	for i, wanted := range want {
		got, _, end, err := rows.Append(nil, nil)
		if text, _ := json.Marshal(wanted); err != nil || !bytes.Equal(got[:end], text) {
			t.Fatalf("row %d is %s, %v; want %s", i+1, got, err, text)
		}
	}
	if _, _, _, err := rows.Append(nil, nil); !errors.Is(err, io.EOF) {
		t.Errorf("it ends with %v", err)
	}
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
	short, err := thrift.Marshal(protocol, f)
	testkit.Must(t, err)
	wantRows(t, slices.Concat(file.Bytes(), short, binary.LittleEndian.AppendUint32(nil, uint32(len(short))), []byte(magic)), rows)
}
