package input

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"compress/bzip2"
	"encoding/binary"
	"fmt"
	"io"
	"slices"

	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"
	"github.com/ulikunitz/xz/lzma"

	"github.com/puzzlemill/puzzlemill/internal/base/files"
)

// A zipMethod is a way of packing a member. It has no unpack if we only know its name.
type zipMethod struct {
	name   string
	unpack func(packed io.Reader, size uint64) (io.ReadCloser, error)
}

// zipMethods are those that archive/zip lacks, by their numbers in section 4.4.5 of PKWARE's APPNOTE.
var zipMethods = map[uint16]zipMethod{
	1: {name: "Shrink"},
	6: {name: "Implode"},
	9: {name: "Deflate64"},
	12: {"bzip2", func(packed io.Reader, _ uint64) (io.ReadCloser, error) {
		return io.NopCloser(bzip2.NewReader(packed)), nil
	}},
	14: {"LZMA", unpackLZMA},
	20: {"zstd", unpackZstd},
	93: {"zstd", unpackZstd},
	95: {"xz", func(packed io.Reader, _ uint64) (io.ReadCloser, error) {
		r, err := xz.NewReader(packed)
		return io.NopCloser(r), err
	}},
	98: {name: "PPMd"},
}

func unpackZstd(packed io.Reader, _ uint64) (io.ReadCloser, error) {
	decoder, err := zstd.NewReader(packed, zstd.WithDecoderMaxWindow(1<<31), zstd.WithDecoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	return decoder.IOReadCloser(), nil
}

// unpackLZMA turns zip's header, which is a version, a length and the properties, into the classic one: the properties and the size.
func unpackLZMA(packed io.Reader, size uint64) (io.ReadCloser, error) {
	var header [2 + 2 + 5]byte
	if _, err := io.ReadFull(packed, header[:]); err != nil {
		return nil, err
	}
	classic := binary.LittleEndian.AppendUint64(slices.Clone(header[4:]), size)
	r, err := lzma.NewReader(bufio.NewReader(io.MultiReader(bytes.NewReader(classic), packed)))
	return io.NopCloser(r), err
}

// unpackMember opens one of the archive's. Reading it to its end checks its size and checksum.
func unpackMember(archive *zip.Reader, member *zip.File) (io.ReadCloser, error) {
	const encrypted = 1 // the flag, which archive/zip does not heed
	method := zipMethods[member.Method]
	switch {
	case member.Flags&encrypted != 0:
		return nil, fmt.Errorf("%w zip member: it is encrypted; unpack it first", files.ErrUnsupported)
	case member.Method == zip.Store || member.Method == zip.Deflate:
		return member.Open()
	case method.unpack == nil:
		name := cmp.Or(method.name, fmt.Sprint("method ", member.Method))
		return nil, fmt.Errorf("%w zip member: it is packed with %s; unpack it first", files.ErrUnsupported, name)
	}
	var startErr error // for which a zip.Decompressor has no place
	archive.RegisterDecompressor(member.Method, func(packed io.Reader) (content io.ReadCloser) {
		content, startErr = method.unpack(bufio.NewReader(packed), member.UncompressedSize64)
		return content
	})
	content, err := member.Open()
	if startErr != nil {
		return nil, damagedMember(startErr)
	}
	return content, err
}
