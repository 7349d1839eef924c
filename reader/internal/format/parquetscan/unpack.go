package parquetscan

import (
	"errors"
	"fmt"
	"slices"

	"github.com/klauspost/compress/snappy"
	"github.com/klauspost/compress/zstd"
	"github.com/parquet-go/parquet-go/compress"
	"github.com/parquet-go/parquet-go/compress/brotli"
	"github.com/parquet-go/parquet-go/compress/gzip"
	snappycodec "github.com/parquet-go/parquet-go/compress/snappy"
	zstdcodec "github.com/parquet-go/parquet-go/compress/zstd"
	"github.com/parquet-go/parquet-go/format"
	"github.com/pierrec/lz4/v4"
)

var errSize = errors.New("a page has more or fewer bytes than it says")

// unpack takes no more memory than both the header and the packed bytes ask for, as one of them may be damaged.
func (p *page) unpack(packed []byte, size int) []byte {
	if p.codec == format.Uncompressed || len(packed) == 0 { // a page of nulls may have no bytes of values, which no codec unpacks
		return packed
	}
	if size < 0 || statedSize(p.codec, packed) > uint64(size) {
		panic(errSize)
	}
	const ratio, slack = 256, 64 // LZ4 never packs better than that; zstd is quicker with room to spare
	room := slices.Grow(p.unpacked[:0], min(size, ratio*len(packed))+slack)
	room = room[:cap(room)]
	if p.codec == format.Lz4Raw { // the library's codec takes any damage for a lack of room, until memory runs out
		p.unpacked = room[:must(lz4.UncompressBlock(packed, room))]
	} else {
		p.unpacked = must(codecOf(p.codec).Decode(room, packed))
	}
	if len(p.unpacked) != size {
		panic(errSize)
	}
	return p.unpacked
}

// codecs are named one by one, as the library's main package links much that would slow every start.
var codecs = [...]compress.Codec{
	format.Snappy: new(snappycodec.Codec), format.Gzip: new(gzip.Codec), format.Brotli: new(brotli.Codec), format.Zstd: new(zstdcodec.Codec),
}

func codecOf(codec format.CompressionCodec) compress.Codec {
	if codec < 0 || int(codec) >= len(codecs) || codecs[codec] == nil {
		panic(fmt.Errorf("a page is packed with the unknown codec %d", codec))
	}
	return codecs[codec]
}

// statedSize returns what a codec would take at once on the word of the packed bytes, or 0.
func statedSize(codec format.CompressionCodec, packed []byte) uint64 {
	var frame zstd.Header
	switch {
	case codec == format.Snappy:
		return uint64(must(snappy.DecodedLen(packed)))
	case codec == format.Zstd && frame.Decode(packed) == nil:
		return frame.FrameContentSize
	}
	return 0
}
