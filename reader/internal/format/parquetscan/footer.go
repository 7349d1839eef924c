package parquetscan

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"github.com/puzzlemill/puzzlemill/internal/base/files"
)

// The errors of files that are sound, but cannot be read.
var (
	ErrOldCodec = fmt.Errorf("%w Parquet file: its pages are packed with LZO or Hadoop's LZ4; write it again with zstd or Snappy",
		files.ErrUnsupported)
	ErrEncrypted = fmt.Errorf("%w Parquet file: it is encrypted; write it again without a key", files.ErrUnsupported)
	ErrSummary   = errors.New("it only sums up other Parquet files")
)

const magic = "PAR1"

var protocol = new(thrift.CompactProtocol)

// A footer is as much of format.FileMetaData as rows need.
// The library refuses some of the rest that the specification allows, such as a key without a value.
type footer struct {
	Version    int32                  `thrift:"1,required"`
	Schema     []format.SchemaElement `thrift:"2,required"`
	NumRows    int64                  `thrift:"3,required"`
	RowGroups  []rowGroup             `thrift:"4,required"`
	Encryption *struct{}              `thrift:"8,optional"`
}

type rowGroup struct {
	Columns       []columnChunk `thrift:"1,required"`
	TotalByteSize int64         `thrift:"2,required"`
	NumRows       int64         `thrift:"3,required"`
}

type columnChunk struct {
	FileOffset int64     `thrift:"2,required"`
	MetaData   chunkData `thrift:"3,optional"`
}

type chunkData struct {
	Type                  format.Type             `thrift:"1,required"`
	Encodings             []format.Encoding       `thrift:"2,required"`
	PathInSchema          []string                `thrift:"3,required"`
	Codec                 format.CompressionCodec `thrift:"4,required"`
	NumValues             int64                   `thrift:"5,required"`
	TotalUncompressedSize int64                   `thrift:"6,required"`
	TotalCompressedSize   int64                   `thrift:"7,required"`
	DataPageOffset        int64                   `thrift:"9,required"`
	DictionaryPageOffset  int64                   `thrift:"11,optional"`
}

func readFooter(src io.ReaderAt, size int64) (*footer, error) {
	var tail [4 + len(magic)]byte
	room := size - int64(len(magic)+len(tail))
	if room < 0 {
		return nil, io.ErrUnexpectedEOF
	}
	if _, err := src.ReadAt(tail[:], size-int64(len(tail))); err != nil {
		return nil, err
	}
	length := int64(binary.LittleEndian.Uint32(tail[:]))
	switch {
	case string(tail[4:]) == "PARE":
		return nil, ErrEncrypted
	case string(tail[4:]) != magic:
		return nil, io.ErrUnexpectedEOF
	case length > room:
		return nil, fmt.Errorf("its footer of %d bytes is longer than the file", length)
	}
	data := make([]byte, length)
	if _, err := src.ReadAt(data, size-int64(len(tail))-length); err != nil {
		return nil, err
	}
	f := new(footer)
	used, err := unmarshal(data, f)
	if err == nil && used < len(data) {
		err = errors.New("its footer is shorter than it says")
	}
	switch {
	case f.Encryption != nil && err != nil: // a signature follows it
		return nil, ErrEncrypted
	case err != nil:
		return nil, err
	case f.NumRows > 0 && length == room:
		return nil, ErrSummary
	case slices.ContainsFunc(f.RowGroups, rowGroup.hasOldCodec):
		return nil, ErrOldCodec
	}
	return f, nil
}

// unmarshal decodes the start of data, and returns the length of that.
func unmarshal[T any](data []byte, to *T) (used int, err error) {
	from := wary{protocol.NewReaderFromBytes(data).(skipper), len(data)}
	err = thrift.NewDecoder(from).Decode(to)
	return from.BytesRead(), err
}

// A wary reader refuses a list that cannot fit, for which the library would take gigabytes before it read an item.
type wary struct {
	skipper
	size int
}

// A skipper has the method without which the library cannot pass over a field.
type skipper interface {
	thrift.BytesReader
	Discard(n int) (int, error)
}

func (w wary) ReadList() (thrift.List, error) {
	list, err := w.skipper.ReadList()
	if err == nil && int(list.Size) > w.size-w.BytesRead() {
		err = errors.New("its footer has a list that is longer than itself")
	}
	return list, err
}

func (g rowGroup) hasOldCodec() bool {
	isOld := func(c columnChunk) bool { return c.MetaData.Codec == format.Lz4 || c.MetaData.Codec == format.LZO }
	return g.NumRows > 0 && slices.ContainsFunc(g.Columns, isOld)
}
