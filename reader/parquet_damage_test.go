package reader

import (
	"bytes"
	"encoding/binary"
	"errors"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress/uncompressed"
	thrift "github.com/parquet-go/parquet-go/format"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/parquetscan"
)

// Whatever bit of the footer is damaged, a value is never read under another column's name.
func TestADamagedParquetFooterShiftsNoColumn(t *testing.T) {
	type row struct {
		ID   string `parquet:"id"`
		Note string `parquet:"note"`
		FEN  string `parquet:"fen"`
	}
	var file bytes.Buffer
	testkit.Must(t, parquet.Write(&file, []row{{"a", "b", bareKings}}))
	data := file.Bytes()
	end, refused := len(data)-8, 0
	for at := end - int(binary.LittleEndian.Uint32(data[end:])); at < end; at++ {
		data[at] ^= 1 // which flips the sign of a number
		r, err := New(bytes.NewReader(data), "test", Options{})
		if err == nil {
			for rec, readErr := range r.Records() {
				err = readErr
				if err == nil && len(rec.Fields()) == 3 && len(rec.Fields()[2].Value) == 0 {
					t.Errorf("byte %d: read as %s", at, rec.Text)
				}
			}
			r.Close()
		}
		if err != nil {
			refused++
		}
		data[at] ^= 1
	}
	if refused == 0 {
		t.Error("no damage was noticed")
	}
}

// hadoopLZ4 has only the name of that codec.
type hadoopLZ4 struct{ uncompressed.Codec }

func (*hadoopLZ4) CompressionCodec() thrift.CompressionCodec { return thrift.Lz4 }

func TestSoundParquetIsNotCalledDamaged(t *testing.T) {
	write := func(options ...parquet.WriterOption) []byte {
		var file bytes.Buffer
		testkit.Must(t, parquet.Write(&file, []parquetRow{{FEN: bareKings}}, options...))
		return file.Bytes()
	}
	_, err := New(bytes.NewReader(write(parquet.Compression(new(hadoopLZ4)))), "test", Options{})
	if !errors.Is(err, parquetscan.ErrOldCodec) {
		t.Errorf("LZ4 gives %v", err)
	}
	data := write()
	end := len(data) - 8
	summary := append([]byte("PAR1"), data[end-int(binary.LittleEndian.Uint32(data[end:])):]...)
	_, err = New(bytes.NewReader(summary), "_metadata", Options{})
	if !errors.Is(err, ErrNotText) || !errors.Is(err, parquetscan.ErrSummary) {
		t.Errorf("a footer alone gives %v", err)
	}
}

// FuzzParquet holds that no damage panics or hangs.
func FuzzParquet(f *testing.F) {
	var file bytes.Buffer
	testkit.Must(f, parquet.Write(&file, []parquetRow{{"a", bareKings, new("x"), []string{"pin", "fork"}, 900, 0.5, true}}))
	f.Add(file.Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		in, err := New(bytes.NewReader(data), "fuzz", Options{})
		if err != nil {
			return
		}
		defer in.Close()
		for rec, err := range in.Records() {
			if err != nil || rec.Number > 100 {
				return
			}
			if rec.Err == nil && rec.Kind == Unknown {
				t.Errorf("%q is neither read nor refused", rec.Text)
			}
		}
	})
}
